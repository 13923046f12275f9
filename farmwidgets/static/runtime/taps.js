// A double tap is one tap, where the second would land on something else: the next screen, or a new button.
export const DOUBLE_TAP = 350;
const DOUBLE_CLICK = 600; // for a second click that the system itself counts as one
const SAME_BUTTON = 40;
const SAME_SQUARE = 22; // less than a square of the smallest board

/** The props of a control that needs this guard. */
export const ONCE = { "data-once": true };

let latest = null; // the tap in hand
let guarded = null;

/** Guards the tap in hand, which has turned out to play a move. */
export function spendTap() {
  if (latest) guarded ??= { tap: latest, reach: SAME_SQUARE };
}

function repeats(event) {
  if (!guarded) return false;
  const { tap, reach } = guarded;
  const soon = event.timeStamp - tap.timeStamp < (event.detail > tap.detail ? DOUBLE_CLICK : DOUBLE_TAP);
  return soon && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < reach;
}

export function guardTaps(el) {
  const guard = (event) => {
    latest = null;
    if (!event.detail) return; // a key press
    if (repeats(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    latest = event;
    guarded = event.target.closest("[data-once]") && { tap: event, reach: SAME_BUTTON };
  };
  el.addEventListener("click", guard, true);
}
