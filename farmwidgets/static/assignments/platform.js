// An assignment inside a learning platform. The page of its SCORM package frames this one, and `scorm/wrapper.js` is the
// other end. A frame's own storage cannot be trusted, so the work is kept by the platform alone.
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { keepRecordsIn } from "../runtime/storage.js";

const STANDARD_LENGTH = 4096; // characters of work that SCORM 1.2 makes every platform keep
const RETRY = 10_000;
export const isOnPlatform = location.hash === "#platform" && parent !== window;

let origin = null; // the package's, once it has answered
let wasOutgrown = false; // the platform could not keep all the work of an earlier visit
let most = null; // the length of work that the platform takes, once it has refused a longer one

function listen(listener) {
  const hear = (event) =>
    event.source === parent && event.data?.farmwidgets && listener(event.data.farmwidgets, event);
  addEventListener("message", hear);
}

/** Resolves to what the platform knows of the pupil: their `student` id, their `name` and their `saved` work. */
export function platformPupil() {
  delete document.body.dataset.home; // the platform is the way home
  keepRecordsIn({
    load: async () => {},
    text: () => null,
    get: () => null,
    set: () => true,
    remove() {},
    watch() {},
  });
  return new Promise((resolve) => {
    listen(({ pupil, is_outgrown }, event) => {
      if (!pupil || origin) return;
      [origin, wasOutgrown] = [event.origin, is_outgrown];
      resolve(pupil);
    });
    parent.postMessage({ farmwidgets: { ready: true } }, "*");
  });
}

/**
 * Sends the platform the work, if it has changed since the last report.
 * @type {Task<Py.Assigned, AssignedMessages>}
 */
export async function report(app, again = false) {
  const own = app.ui.platform;
  if (!own || own.isAsking || (!again && own.sent === app.state.progress)) return;
  own.isAsking = true;
  const asked = most;
  const { report: made } = await app.send("report", { most });
  own.isAsking = false;
  if (asked !== most) return report(app, true); // the platform has refused a long one meanwhile
  if (!made) return;
  Object.assign(own, { sent: app.state.progress, number: own.number + 1, isShortened: made.is_shortened });
  parent.postMessage({ farmwidgets: { report: { ...made, number: own.number } } }, origin);
}

/** @type {AssignedAct} */
export function startReporting(app) {
  const own = (app.ui.platform = { sent: app.state.progress, number: 0, stored: 0, fits: true });
  listen(({ is_too_long, stored, fits, is_committed }) => {
    if (is_too_long && !most) {
      most = STANDARD_LENGTH;
      report(app, true);
    }
    if (stored !== own.number) return;
    Object.assign(own, { stored, fits });
    app.set({ unkept: !is_committed ? "platform.failed" : fits ? "" : "platform.outgrown" });
    if (!is_committed) setTimeout(() => report(app, true), RETRY);
  });
}

/**
 * Says whether the platform has the pupil's work.
 * @type {DrawAssigned}
 */
export function platformStatus({ ui }, { progress }) {
  const { sent, number, stored } = ui.platform ?? {};
  const isSaved = sent === progress && number === stored;
  const key = ui.unkept ? "platform.not_saved" : isSaved ? "platform.saved" : "platform.saving";
  return (number > 0 || !isSaved) && h("span.small.platform-status", { role: "status" }, t(key));
}

/**
 * Says what the platform has left out.
 * @type {DrawAssigned}
 */
export function platformCaution({ ui }, { has_lost_work }) {
  const key =
    has_lost_work || wasOutgrown ? "platform.lost" : ui.platform?.isShortened && "platform.shortened";
  return key && h("p.caution.platform-caution", t(key));
}
