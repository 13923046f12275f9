// Small drawings that fly over the page. They take no tap, and move without the board being laid out again.
import { icon } from "./art.js";
import { h, render } from "./dom.js";

export const centreOf = (el) => {
  const { x, y, width, height } = el.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

/** Moves a drawing through some stops, each of which is `[x, y, degrees, scale]`. It then fades and goes. */
export function fly(drawing, stops, duration, delay = 0) {
  const flier = Object.assign(document.createElement("div"), { className: "fw-flier" });
  render(flier, typeof drawing === "string" ? icon(drawing) : h("span", drawing));
  const frames = stops.map(([x, y, degrees = 0, scale = 1], index) => ({
    transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`,
    opacity: index === stops.length - 1 ? 0 : 1,
  }));
  document.body.append(flier);
  flier.animate(frames, { duration, delay, easing: "ease-in-out" }).finished.finally(() => flier.remove());
}
