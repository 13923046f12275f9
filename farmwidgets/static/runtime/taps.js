// A double tap is one tap, where the second would land on something else: the next screen, or a new button.
export const DOUBLE_TAP = 350;
const SAME_SPOT = 40;

/** The props of a control that needs this guard. */
export const ONCE = { "data-once": true };

export function guardTaps(el) {
  let last = null;
  const guard = (event) => {
    if (!event.detail) return; // a key press
    const again =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT;
    if (again) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event.target.closest("[data-once]") && event;
  };
  el.addEventListener("click", guard, true);
}
