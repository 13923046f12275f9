// The script that draws each game.
import * as chiyawa from "./chiyawa/board.js";
import * as ferme from "./ferme/board.js";
import { paper } from "./ferme/paper.js";
import * as plain from "./plain.js";

export const GAMES = { ferme: { ...ferme, paper }, chiyawa };
/** @type {(game: string) => any} */
export const boardOf = (game) => GAMES[game] ?? plain;
