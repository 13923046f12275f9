// A real game inside a lesson.
import { board, controller, stepRobots } from "../../playing/controller.js";
import { rules } from "../../playing/dialogs.js";
import { players } from "../../playing/panels.js";
import { tray } from "../../playing/tray.js";
import { button, tool } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";

/** @type {DrawScreen<Py.ChallengeView, Py.ChallengeMessages>} */
export function challenge({ table: state }, ui) {
  const { app } = ui;
  /** @type {App<GameState, Py.PlayPageMessages>} The game's own messages go through the lesson's. */
  const table = {
    state: { ...state, together: false }, // there is no other farm to visit
    el: app.el,
    ui: app.ui,
    closing: app.closing,
    outbox: app.outbox,
    send: (action, ...[args]) => ui.act("play", { action: /** @type {any} */ (action), args }),
    set: (changes) => app.set(changes),
    draw: () => app.draw(),
    tell: (text) => app.tell(text),
    advance: () => app.advance(),
    get notice() {
      return app.notice;
    },
    set notice(text) {
      app.notice = text;
    },
  };
  const control = controller(table, state);
  stepRobots(table, state);
  return h(
    "div.table",
    { "data-at": state.at },
    h(
      "div.row",
      players(table, table.state),
      state.result && button(t("table.again"), () => ui.act("again"), { class: { rematch: true } }),
      tool("book", t("table.rules"), () => app.set({ dialog: "rules" })),
    ),
    tray(table, state, control),
    board(state, control),
    app.ui.dialog === "rules" && rules(app, state),
  );
}

export const drawsNotice = true; // in the dice tray

export function summary({ figures: { place, score, robot } }) {
  if (place) return h("p", h("b", t(place === 1 ? "summary.race_won" : "summary.race_lost")));
  return robot != null && h("p", h("b", t("summary.game", { score, robot })));
}
