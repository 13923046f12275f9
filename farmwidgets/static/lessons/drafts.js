// Keeps what is typed in a lesson's boxes. Every key press makes a draft, which waits in the outbox until it is stored.
import { newId } from "../runtime/outbox.js";

export const TAB = newId().slice(0, 12);

/**
 * What a screen's script needs for its boxes. Python names the boxes that are open, in `screen.drafts`.
 * @type {DrawLesson}
 */
export function boxes(app, { step, screen: { token, drafts } }) {
  const slot = (box) => `${token} ${box}`;
  const unsent = (box) => app.outbox.draft(slot(box))?.text;
  const typed = (box) => (box in drafts ? (unsent(box) ?? drafts[box]) : null);
  const keep = (box, text) => {
    app.send("draft", { step, token, box, text, tab: TAB }, slot(box));
    app.draw();
  };
  return {
    /** What has been typed in a box, or null if nothing has or the box is closed. */
    typed,
    /** Stores a draft of a box that is made of several controls. */
    keep,
    /** Whether a box holds something that the host has not yet stored. */
    isUnsent: (box) => unsent(box) !== undefined,
    /** The props of a box. It holds `otherwise` when it has no draft. */
    box: (box, otherwise = "") => ({
      "data-box": box in drafts ? box : null,
      value: typed(box) ?? otherwise,
      oninput: box in drafts ? ({ target }) => keep(box, target.value) : null,
    }),
  };
}
