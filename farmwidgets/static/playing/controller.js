// Turns taps on a board into moves. It holds what has been picked up, and no rule.
import { redrawAll } from "../runtime/app.js";
import { boardOf } from "../games/boards.js";
import { t } from "../runtime/i18n.js";
import { isCalm } from "../runtime/reading.js";
import { DOUBLE_TAP, spendTap } from "../runtime/taps.js";

// Shared, so that a die picked in a DiceTray can be planted on a separate Board.
let picked = { at: null, value: null };
let last = { what: null, time: 0 };

/** @type {DrawGame} */
export function controller(app, state) {
  /** @type {(action: "move" | "roll" | "undo" | "retype", args: object) => Promise<any>} */
  const once = async (action, args) => {
    const what = JSON.stringify([action, args]);
    if (what === last.what && performance.now() - last.time < DOUBLE_TAP) return;
    last = { what, time: performance.now() };
    spendTap();
    const reply = await app.send(action, { at: state.at, ...args });
    if (!reply.notice) app.advance();
    return reply;
  };
  return {
    picked: picked.at === state.at ? picked.value : null,
    pick(value) {
      picked = { at: state.at, value };
      last = { what: null, time: 0 };
      app.notice = null;
      redrawAll();
      app.advance();
    },
    move: (action) => once("move", { action }),
    roll: (typed) => once("roll", { typed }),
    undo: () => once("undo", {}),
    retype: () => once("retype", {}),
    // A board would give a false reason for a move that only the guide holds back.
    tell: (text) => app.tell(state.guide?.is_leading ? t("guide.follow") : text),
    explain: (text, next = "") =>
      app.tell((app.ui.explanation = state.guide || !next ? text : `${text}\n${next}`)),
    /** Tries a move. If it is refused, the reason comes after a sentence on what was tapped. */
    moveOrExplain: (action, text) =>
      once("move", { action }).then((reply) => reply?.notice && app.tell(`${text}\n${reply.notice}`)),
    rename:
      state.save && state.players[state.seat].mine
        ? (name) => app.send("rename", { seat: state.seat, name })
        : null,
  };
}

/**
 * Ask for the robots’ next move, when it is due.
 * @type {DrawGame}
 */
export function stepRobots(app, { robot_due, at, together, players, legal, log }) {
  clearTimeout(app.ui.robot);
  if (!robot_due) return;
  // Robots that take turns are slow enough to follow, and leave time to take a move back.
  const watched = !together || !players.some((player) => player.mine);
  const afterPerson = players[log.at(-1)?.[0]]?.mine && !legal.length;
  const pause = !watched ? 0 : (afterPerson ? 1300 : 750) / (isCalm() ? 3 : 1);
  app.ui.robot = setTimeout(() => app.send("step", { at }), pause);
}

/** For a board that is only looked at. */
export const still = { picked: null, still: true, pick() {}, move() {}, tell() {}, explain() {} };

/** @type {(scene: Py.Scene, control?: any) => any} */
export const board = (state, control = still) => boardOf(state.game).board(state, control);
