// Keeps a lesson's record in the browser. A tab takes in what other tabs have stored before it acts or stores.
import { records } from "../runtime/storage.js";
import { keeperOfKey } from "../runtime/keeper.js";

/** @type {LessonAct} */
const keyOf = (app) => app.state.kept_as ?? `lesson.${app.state.name}`;
const kept = keeperOfKey(keyOf, "lesson.not_kept");

/**
 * Gives Python the stored record, once for each text. `ui.asked` is the last text that it was given.
 * @type {Task<LessonState, Py.SoloLessonPageMessages>}
 */
async function takeIn(app, action) {
  const text = kept.text(app);
  if (text === app.ui.asked) return;
  app.ui.asked = text;
  const reply = await kept.takeIn(app, action, text !== null && { record: records.get(keyOf(app)) ?? text });
  if (!reply.notice || reply.lost) app.ui.asked = undefined;
  if (reply.lost) return takeIn(app, action);
  if (!reply.notice) keep(app);
}

/** @type {Task<LessonState, Py.SoloLessonPageMessages>} */
export async function resume(app) {
  if (app.state.record) {
    if (!app.state.progress) app.ui.stored = app.state.record; // a blank record is not worth storing
    await records.load(keyOf(app));
    await takeIn(app, "resume");
    records.watch(keyOf(app), () => catchUp(app), app.closing);
  }
  app.set({ resumed: true });
  catchUp(app); // another tab may have stored while this one was opening
}

/** @type {LessonAct} */
export function catchUp(app) {
  if (app.state.record && app.ui.resumed && kept.hasNews(app)) return takeIn(app, "merge");
}

/** @type {LessonAct} */
export function keep(app) {
  const { record } = app.state;
  if (!record || record === app.ui.stored) return;
  const isStillBlank = app.ui.seen === null && JSON.stringify(record) === JSON.stringify(app.ui.stored);
  if (isStillBlank) return;
  return kept.hasNews(app) ? catchUp(app) : kept.keep(app, record);
}
