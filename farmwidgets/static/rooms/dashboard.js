// The teacher's dashboard.
import { quizLevels } from "./quiz_levels.js";
import { BOARD_STYLES } from "../playing/styles.js";
import { costliestDialog, gameReport } from "../classes/game.js";
import { learnTitles } from "../lessons/course.js";
import {
  privateView,
  privateViewDialog,
  privateViewTool,
  restorePrivateView,
} from "../classes/private_view.js";
import { activityTitle, exportDialog, historyDialog, pastBanner } from "./history.js";
import { interludeReport } from "./interlude.js";
import { invitation, pupilDialog, requestBanner, requestDialog, roster } from "./joining.js";
import { lessonReport } from "../classes/lesson.js";
import { activityDialog, chooser, startingBanner } from "./managing.js";
import { gameControls, lessonControls, pauseButton, switchFor } from "./controls.js";
import { markTold, nameForm, roomDialog, rooms, warnings } from "./rooms.js";
import { banner, forgetSampleAddress, SAMPLE_ROOM } from "./sample.js";
import { isSampleAsked } from "../classes/sample.js";
import { dialog, notice, tool, topBar } from "../runtime/controls.js";
import { navigated } from "../runtime/app.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { tab } from "../runtime/storage.js";
import { takeFromAddress } from "../workshop/choice.js";

export const styles = [
  ...BOARD_STYLES,
  "playing/coach",
  "lessons/lesson",
  "lessons/practice",
  "lessons/pictures/diagrams",
  "lessons/parts/parts",
  "classes/private_view",
  "classes/sample",
  "playing/projector",
  "rooms/rooms",
  "workshop/workshop",
];

const DIALOGS = {
  pupil: pupilDialog,
  requests: requestDialog,
  activity: activityDialog,
  history: historyDialog,
  export: (app, state) => state.history.length > 0 && exportDialog(app, state),
  room: roomDialog,
  invitation: (app, state) => dialog(app, t("class.invite"), h("div.lobby", invitation(app, state))),
  choice: costliestDialog,
  private_view: privateViewDialog,
};

const roomAsked = () =>
  Number(new URLSearchParams(location.search).get("room")) || (isSampleAsked() ? SAMPLE_ROOM : null);

/** The room that this tab shows. A link that is opened anew names its own room, or gets the one last used. */
let shownRoom = (navigated ? null : tab.get("room")) ?? roomAsked();
export const greeting = () => ({ room: shownRoom });

/** @type {DashboardAct} */
export function changed({ state }) {
  if (shownRoom === SAMPLE_ROOM && !state.is_sample) forgetSampleAddress();
  tab.set("room", (shownRoom = state.room ?? 0));
}

/** @type {DashboardAct} */
export function start(app) {
  markTold(app);
  restorePrivateView(app);
  takeFromAddress(app, "activity").then(
    (isGiven) => isGiven && app.state.shown && app.set({ dialog: "activity" }),
  );
  app.el.addEventListener("pointerdown", () => markTold(app), app.closing);
}

/** @type {DrawDashboard} */
function report(app, state) {
  if (state.interlude) return interludeReport(app, state);
  const { live } = state.shown;
  if (state.game) return gameReport(app, state, live && gameControls(app, state));
  return lessonReport(app, state, live && pauseButton(app, state), lessonControls(app, state));
}

/** @type {DrawDashboard} */
const classroom = (app, state) =>
  h(
    "div.class-grid",
    h("div.stack", report(app, state)),
    h(
      "div.stack",
      (state.interlude || state.shown.live) && !state.is_sample && invitation(app, state),
      roster(app, state),
    ),
  );

/** @type {DrawDashboard} */
const lobby = (app, state) =>
  h(
    "div.class-grid.lobby",
    invitation(app, state),
    h("div.stack", h("section.card.stack", nameForm(app, state), chooser(app, state)), roster(app, state)),
  );

/** @type {DrawDashboard} */
function roomView(app, state) {
  learnTitles(state.titles);
  if (state.room && state.private_view)
    return privateView(
      app,
      state.private_view,
      state.shown ? activityTitle(state.shown) : state.about.name,
      [
        requestBanner(app, { ...state, settings: { ...state.settings, hidden: false } }),
        app.ui.dialog === "requests" && requestDialog(app, state),
        lessonControls(app, state),
      ],
      !state.is_sample && quizLevels(app, state),
    );
  const open = (art, label, name) => tool(art, t(label), () => app.set({ dialog: name, exported: null }));
  return h(
    "div.screen.dashboard",
    { class: { "in-demo": state.demo } },
    state.demo && h("p.demo", t("room.demo")),
    topBar(
      (state.room && state.about.name) || t("class.title"),
      state.room && [
        switchFor(app, state, "hidden"),
        (state.shown || state.interlude) &&
          !state.is_sample && [
            open("people", "class.invite", "invitation"),
            open("plus", "class.activity", "activity"),
          ],
        (state.history.some(({ game }) => !game) || (!state.shown && state.pupils.length > 0)) &&
          privateViewTool(app, { room: state.room }),
        state.history.length > 0 && [
          open("book", "class.history", "history"),
          open("folder", "class.export", "export"),
        ],
        !state.is_sample && open("lock", "class.room", "room"),
      ],
    ),
    !app.ui.dialog && notice(app),
    warnings(app, state),
    state.room
      ? [
          requestBanner(app, state),
          startingBanner(app, state),
          !state.interlude && pastBanner(app, state),
          state.shown || state.interlude ? classroom(app, state) : lobby(app, state),
          DIALOGS[app.ui.dialog]?.(app, state),
        ]
      : h("section.card.stack", h("h2", t("class.rooms")), rooms(app, state)),
  );
}

/** @type {DrawDashboard} */
export const view = (app, state) => [state.is_sample && banner(app), roomView(app, state)];
