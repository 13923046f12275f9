// Keeps what matters in sight on a small screen.

/**
 * Scrolls to a part of the screen, clear of the tray.
 * @type {GameAct}
 */
export function bringIntoView(app, selector) {
  const tray = /** @type {HTMLElement} */ (app.el.querySelector(".tray"));
  const part = app.el.querySelector(selector);
  const covered = (tray ? parseFloat(getComputedStyle(tray).top) + tray.offsetHeight : 0) + 6;
  app.el.style.setProperty("--tray-height", `${covered}px`);
  const fits = part?.getBoundingClientRect().height <= innerHeight - covered;
  part?.scrollIntoView({ block: fits ? "nearest" : "start" });
}
