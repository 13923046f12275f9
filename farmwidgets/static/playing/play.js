// A game's screen, or one part of it.
import { BOARD_STYLES } from "./styles.js";
import { askReview, choiceDialog, coach, followCoach, hintButton, marks, odds, why } from "./coach.js";
import { button, notice, SHORT_NAME, tabs, tool, topBar } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { board, controller, stepRobots } from "./controller.js";
import { files, openSetup, rules, setup } from "./dialogs.js";
import { showEffects } from "./effects.js";
import { followGuide, guideOffer } from "./guide.js";
import { keep, offer, offering, offerKept, restoreSwitches } from "./kept.js";
import { diceChart, log, players, result, scoreChart } from "./panels.js";
import { bringIntoView } from "./scrolling.js";
import { soundSwitch } from "./sounds.js";
import { tray } from "./tray.js";

export const styles = [...BOARD_STYLES, "playing/coach", "playing/guide"];
const DIALOGS = { rules, setup, files, why, choice: choiceDialog };
const PANELS = {
  charts: (app, state) => h("div.charts", scoreChart(state), diceChart(state)),
  odds,
  coach,
  log,
};

export { intercept } from "./kept.js";

/**
 * A move waits in the outbox through a lost connection. It is not stored, since after a reload its position has another name.
 * @type {GameAct}
 */
export const queue = ({ state }) => ({
  owner: `game.${state.id}`,
  actions: ["move", "roll", "undo"],
  isLasting: false,
});

/** @type {GameAct} */
export function start(app) {
  if (app.state.part !== "table") return;
  restoreSwitches(app);
  offerKept(app);
}

/** @type {GameAct} */
export function changed(app) {
  keep(app);
  stepRobots(app, app.state);
  followCoach(app);
  followGuide(app);
  showEffects(app);
  const { id, result } = app.state;
  if (result && app.ui.playing === id) bringIntoView(app, ".result");
  app.ui.playing = !result && id;
}

/** @type {DrawGame} */
export function view(app, live) {
  if (app.isEarly && app.ui.resuming) return null; // an empty board would look like a lost game
  // Nothing can be played behind the offer of a kept game.
  const state = offering(app) ? { ...live, can_roll: false, inert: true, prompt: "" } : live;
  const control = controller(app, state);
  if (state.part === "board") return h("div.lone-board", board(state, control), notice(app));
  if (state.part === "tray") return tray(app, state, control);
  if (state.part === "scores") return scoreChart(state);
  if (state.part === "dice") return diceChart(state);
  const panel = app.ui.panel ?? (state.odds ? "odds" : "charts");
  return h(
    "div.table.scored",
    {
      "data-at": state.at,
      class: {
        "long-names": state.players.some(({ name }) => name.length > SHORT_NAME),
        crowded: state.players.length > 2,
        guided: state.guide?.is_leading,
        over: state.result,
        reviewing: state.result && state.review && panel === "coach",
      },
    },
    topBar(
      t(`game.${state.game}`),
      players(app, state),
      tool("book", t("table.rules"), () => app.set({ dialog: "rules" })),
      state.badge,
      state.save && [
        tool("plus", t("table.new"), () => openSetup(app)),
        tool("folder", t("table.files"), () => app.set({ dialog: "files" })),
      ],
    ),
    tray(app, state, control, hintButton(app, state)),
    h(
      "div.play-area",
      board({ ...state, marked: marks(app, state) }, control),
      h(
        "div.side",
        state.result &&
          result(
            app,
            state,
            state.handIn,
            button(t("review.ask"), () => askReview(app, null)),
          ),
        h(
          "section.card.panel",
          tabs(
            Object.keys(PANELS).map((id) => [id, t(`table.${id}`)]),
            panel,
            (id) => {
              app.set({ panel: id });
              if (id === "odds" && !state.odds) app.send("odds", { on: true });
            },
          ),
          PANELS[panel](app, state),
        ),
        soundSwitch(app),
      ),
      offer(app) || guideOffer(app, state),
    ),
    DIALOGS[app.ui.dialog]?.(app, state),
  );
}
