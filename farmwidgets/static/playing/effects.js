// What is seen and heard when the game on show moves on by a roll or a move.
import { boardOf } from "../games/boards.js";
import { range } from "../runtime/dom.js";
import { fly } from "../runtime/flights.js";
import { isCalm } from "../runtime/reading.js";
import { sound } from "./sounds.js";

const STARS = 16;

function celebrate() {
  for (const star of range(STARS)) {
    const [x, drift] = [(innerWidth * (star + 0.5)) / STARS, 120 * (Math.random() - 0.5)];
    const stop = (share) => [x + drift * share, innerHeight * share * 0.8, 300 * share];
    fly(star % 4 ? "star" : "trophy", [0, 0.4, 0.8, 1].map(stop), 1600, 500 * Math.random());
  }
}

/** @param {GameState} state */
const hasWon = ({ result, won, players }) => {
  const best = Math.max(...players.map(({ score }) => score));
  const isFirst = (player, seat) => (result ? result.ranks[seat] === 1 : won && player.score === best);
  return players.some((player, seat) => player.mine && isFirst(player, seat));
};

/** @type {GameAct} */
export function showEffects(app) {
  const [before, now] = [app.ui.lastShown, app.state];
  app.ui.lastShown = now;
  const isOnward = before?.id === now.id && !before.replaying && now.log.length > before.log.length;
  if (!isOnward || now.part !== "table") return;
  if (hasWon(now) && !hasWon(before)) {
    if (!isCalm()) celebrate();
    return sound(app, "win");
  }
  if (now.rolls > before.rolls) return sound(app, "roll");
  const { name, animate } = (before.seat === now.seat && boardOf(now.game).effect?.(before, now)) || {};
  const hasScored = now.players.some(({ score, mine }, seat) => mine && score > before.players[seat]?.score);
  if (!isCalm()) animate?.(app.el);
  if (name || hasScored || before.legal.length) sound(app, name ?? (hasScored ? "score" : "place"));
}
