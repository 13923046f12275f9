// The teacher's page on the site. It shows its first page, an activity, a class or a pupil.
import { BOARD_STYLES } from "../playing/styles.js";
import { navigated } from "../runtime/app.js";
import { arrive, onBack, placeAsked } from "../runtime/back.js";
import { notice, topBar } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { device, tab } from "../runtime/storage.js";
import { backupCard, watchBackup } from "../classes/backup.js";
import { classView } from "../classes/class_page.js";
import { doubts, undoLine } from "../classes/doubts.js";
import { restorePrivateView } from "../classes/private_view.js";
import { pupilView } from "../classes/pupil_page.js";
import { classesCard, readRegisterFile, registerDialog } from "../classes/register.js";
import { site } from "../site/config.js";
import { corrections, inbox, takeFiles, unclassed } from "./inbox.js";
import { listing } from "./listing.js";
import { resultsView } from "./results.js";
import { banner, filled, making, samplePage } from "./sample.js";
import { openBook, rescue, save, supply } from "./saving.js";
import { newAssignment } from "./setting.js";
import { takeFromAddress } from "../workshop/choice.js";

export const styles = [
  ...BOARD_STYLES,
  "playing/coach",
  "lessons/lesson",
  "lessons/practice",
  "lessons/pictures/diagrams",
  "lessons/parts/parts",
  "classes/private_view",
  "classes/markbook",
  "classes/sample",
  "rooms/rooms",
  "assignments/assignments",
  "workshop/workshop",
];
export { rescue };

const PLACE = "assignments";
const HIDDEN = "assignments.hidden"; // all windows share it, so that the private view's exports follow Hide names

export const greeting = () => ({ site: new URL(".", location.href).href, version: site.version });

/** @param {Py.AssignmentsState} state */
function placeOf({ shown, register }) {
  if (register.pupil) return `pupil/${register.pupil.id}`;
  return register.shown ? `class/${register.shown.id}` : shown?.id;
}

/** @type {AssignmentsAct} */
function show(app, place) {
  const [kind, id] = (place ?? "").split("/");
  app.ui.dialog = null;
  return app.send("show", { class: { class_id: id }, pupil: { pupil: id } }[kind] ?? { id: place });
}

/**
 * The sample class opens at its markbook. It leaves the browser's storage alone, and takes no dropped file.
 * @type {AssignmentsTask}
 */
async function startSample(app) {
  for (const type of ["dragover", "drop"])
    addEventListener(type, (event) => event.preventDefault(), app.closing);
  await filled(app);
  const [first] = app.state.register.classes;
  const place = placeAsked() ?? (first && `class/${first.id}`);
  if (place) {
    history.replaceState(null, "", `#${encodeURIComponent(place)}`);
    await show(app, place);
  }
  if (app.state.shown) await restorePrivateView(app);
  app.set({ resumed: true });
  onBack(app, (next) => show(app, next));
}

/** @type {AssignmentsTask} */
export async function start(app) {
  if (app.state.is_sample) return startSample(app);
  const { id = placeAsked() } = (!navigated && tab.get(PLACE)) || {};
  const followHidden = () => app.send("hide", { on: device.get(HIDDEN) === true });
  await Promise.all([followHidden(), openBook(app)]);
  if (id) await show(app, id);
  if (app.state.shown) await restorePrivateView(app);
  app.set({ resumed: true });
  onBack(app, (place) => show(app, place));
  if (await takeFromAddress(app, "kind")) await show(app, null);
  watchBackup(app, () => rescue(app));
  device.watch(HIDDEN, followHidden, app.closing);
  // A file that is dropped beside the box must not take the page's place.
  addEventListener("dragover", (event) => event.preventDefault(), app.closing);
  addEventListener("drop", (event) => dropped(app, event), app.closing);
}

/** @type {AssignmentsTask} */
async function dropped(app, event) {
  const files = [...event.dataTransfer.files];
  if (!files.length) return;
  event.preventDefault();
  if (app.ui.dialog === "register") return readRegisterFile(app, files[0]);
  if (!app.state.shown?.sent) await show(app, null);
  takeFiles(app, files);
}

/** @type {AssignmentsAct} */
export function changed(app) {
  const { is_sample, working } = app.state;
  if (!is_sample) {
    save(app);
    supply(app);
  } else if (working === null) app.ui.whenFilled?.();
  if (!app.ui.resumed) return;
  const place = placeOf(app.state) ?? null;
  if (place !== app.ui.place) scrollTo(0, 0);
  if (!is_sample) tab.set(PLACE, { id: place });
  arrive(app, place);
}

/** @type {DrawAssignments} */
const firstPage = (app, state) =>
  h(
    "div.screen.dashboard.assignments",
    topBar(t("assign.title")),
    !app.ui.dialog && notice(app),
    !state.assignments.length &&
      h(
        "ol.how",
        t("assign.how")
          .split("\n")
          .map((line) => h("li", line)),
      ),
    corrections(app, state),
    h("div.two", classesCard(app, state.register), inbox(app, state, t("inbox.title"))),
    unclassed(app, state),
    doubts(app, state.register),
    app.ui.hasMatched && undoLine(app, state.register),
    h(
      "div.two",
      newAssignment(app, state),
      h(
        "div.stack",
        listing(app, state),
        backupCard(app, () => rescue(app)),
      ),
    ),
    h("p.caution", t("assign.not_for_exams")),
    state.unchecked > 0 && h("p.small", t("inbox.checking", { count: state.unchecked })),
    app.ui.dialog === "register" && registerDialog(app, state.register),
  );

/** @type {DrawAssignments} */
function placeView(app, state) {
  if (state.register.pupil) return pupilView(app, state);
  if (state.register.shown) return classView(app, state);
  const hideNames = (on) => {
    if (!state.is_sample) device.set(HIDDEN, on);
    return app.send("hide", { on });
  };
  if (state.shown) return resultsView(app, state, hideNames);
  return (state.is_sample ? samplePage : firstPage)(app, state);
}

/** @type {DrawAssignments} */
export function view(app, state) {
  if (state.is_sample) return [banner(app, state), (app.ui.resumed ? placeView : making)(app, state)];
  return app.ui.resumed ? placeView(app, state) : h("p.fw-message", { role: "status" }, t("assign.opening"));
}
