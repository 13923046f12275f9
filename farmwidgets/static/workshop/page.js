// A workshop tool on a page of its own.
import { handles } from "../lessons/lesson.js";
import { SCRIPTS } from "../lessons/screens/index.js";
import { plainly } from "../lessons/text.js";
import { notice, topBar } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { download } from "../runtime/storage.js";

export { changed, intercept, queue, start, styles } from "../lessons/lesson.js";

/**
 * Saves the work as a file, when the browser cannot keep it.
 * @type {LessonAct}
 */
export function rescue({ state }) {
  const { view: shown } = /** @type {any} */ (state.screen);
  const sharing = shown.sharing ?? shown.built?.sharing;
  if (sharing?.file) download(sharing.file_name, sharing.file);
}

/** @type {Draw<LessonState & Py.WorkshopState, Py.WorkshopPageMessages>} */
export function view(app, state) {
  if (!app.ui.resumed) return null;
  app.ui.own ??= {};
  const { kind, view: shown } = state.screen;
  const script = SCRIPTS[kind];
  return h(
    "div.lesson.workshop",
    { "data-kind": kind },
    topBar(plainly(state.title)),
    state.link_fault && h("p.notice", { role: "alert" }, state.link_fault),
    h(
      "div.doing",
      script[kind](shown, Object.assign(handles(app, state), { isAlone: true })),
      !script.drawsNotice && !app.ui.dialog && notice(app),
    ),
  );
}
