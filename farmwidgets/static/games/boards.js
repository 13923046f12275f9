// The script that draws each game.
import * as chiyawa from "./chiyawa/board.js";
import * as chiyawaOnPaper from "./chiyawa/paper.js";
import * as ferme from "./ferme/board.js";
import * as fermeOnPaper from "./ferme/paper.js";
import * as plain from "./plain.js";

export const GAMES = { ferme: { ...ferme, ...fermeOnPaper }, chiyawa: { ...chiyawa, ...chiyawaOnPaper } };
/** @type {(game: string) => any} */
export const boardOf = (game) => GAMES[game] ?? plain;
