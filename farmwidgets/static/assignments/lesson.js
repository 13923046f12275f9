// A lesson that a teacher has set.
import { catchUp } from "../lessons/kept.js";
import * as lesson from "../lessons/lesson.js";
import { t } from "../runtime/i18n.js";
import { withoutMarks } from "./begun.js";
import { afterChange, handing, signIn, STYLES } from "./handing.js";

export const styles = [...lesson.styles, ...STYLES];
export { rescue } from "./handing.js";
export const { intercept, queue } = lesson;
export const view = handing(lesson.view, catchUp, lesson.unreadable);

export function changed(app) {
  lesson.changed(app);
  afterChange(app);
}

/** A marks link serves the pupil who opened it. It then leaves the address, so that the next pupil does not get it. */
function spendMarksLink(app) {
  const query = withoutMarks(location.search);
  if (query === location.search) return;
  history.replaceState(history.state, "", query + location.hash);
  if (!app.state.record.released) app.tell(t("assign.no_marks_here"));
}

export async function start(app) {
  signIn(app);
  await lesson.start(app);
  spendMarksLink(app);
}
