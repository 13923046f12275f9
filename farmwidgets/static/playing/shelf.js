// The games that the browser keeps, newest first. docs/contributor/formats.md describes an entry.
import { device } from "../runtime/storage.js";

const KEPT = 10;

export function shelf(game) {
  const games = device.get(`games.${game}`);
  return Array.isArray(games) ? games.filter((kept) => kept?.save && Array.isArray(kept.scores)) : [];
}

export const find = (game, id) => shelf(game).find((kept) => kept.id === id);

/** Finished games make room first. Returns false if the browser refuses. */
export function shelve(game, entry) {
  const others = shelf(game).filter((kept) => kept.id !== entry.id && kept.save.moves?.length > 1);
  const byWorth = [...others.filter((kept) => !kept.finished), ...others.filter((kept) => kept.finished)];
  const staying = byWorth.slice(0, KEPT - 1);
  return device.set(`games.${game}`, [entry, ...others.filter((kept) => staying.includes(kept))]);
}
