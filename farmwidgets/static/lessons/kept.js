// Keeps a lesson's record in the browser. A tab takes in what other tabs have stored before it acts or stores.
import { t } from "../runtime/i18n.js";
import { device } from "../runtime/storage.js";

/** @type {LessonAct} */
const keyOf = (app) => app.state.kept_as ?? `lesson.${app.state.name}`;
/** @type {LessonAct} */
const hasNews = (app) => device.text(keyOf(app)) !== app.ui.seen;

/**
 * `ui.seen` is the stored text that Python has taken in. Nothing is stored over any other.
 * @type {Task<LessonState, Py.SoloLessonPageMessages>}
 */
async function takeIn(app, action) {
  const text = device.text(keyOf(app));
  if (text === app.ui.asked) return;
  app.ui.asked = text;
  const reply = text === null ? {} : await app.send(action, { record: device.get(keyOf(app)) ?? text });
  if (reply.lost) {
    app.ui.asked = undefined;
    return takeIn(app, action);
  }
  if (reply.notice) return;
  app.ui.seen = text;
  keep(app);
}

/** @type {Task<LessonState, Py.SoloLessonPageMessages>} */
export async function resume(app) {
  if (app.state.record) {
    app.ui.stored = app.state.record;
    await takeIn(app, "resume");
    device.watch(keyOf(app), () => catchUp(app), app.closing);
  }
  app.set({ resumed: true });
}

/** @type {LessonAct} */
export function catchUp(app) {
  if (app.state.record && app.ui.resumed && hasNews(app)) return takeIn(app, "merge");
}

/** @type {LessonAct} */
export function keep(app) {
  const { record } = app.state;
  if (!record || record === app.ui.stored) return;
  if (hasNews(app)) return catchUp(app);
  app.ui.stored = record;
  if (device.set(keyOf(app), record)) app.ui.seen = app.ui.asked = device.text(keyOf(app));
  else if (!app.ui.warned) {
    app.ui.warned = true;
    app.tell(t("lesson.not_kept"));
  }
}
