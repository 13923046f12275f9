// A reader's choices of size, spacing, typeface, contrast and calm. base.css reads them from the root's attributes.
import { device } from "./storage.js";

export const SIZES = ["usual", "large", "largest"];
export const SWITCHES = ["spacing", "plain", "contrast", "calm"];
const OF_DEVICE = "reading";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let key = OF_DEVICE;
/** @type {Record<string, string | boolean>} */
export let choices = {};

function show(next) {
  choices = next;
  const root = document.documentElement;
  const size = SIZES.slice(1).find((one) => one === choices.size);
  if (size) root.setAttribute("data-fw-size", size);
  else root.removeAttribute("data-fw-size");
  for (const name of SWITCHES) root.toggleAttribute(`data-fw-${name}`, choices[name] === true);
}

/** A pupil who has chosen nothing has the device's choices. */
const load = () => show({ ...(device.get(key) ?? device.get(OF_DEVICE)) });

/** @param {Record<string, string | boolean>} changes */
export function choose(changes) {
  show({ ...choices, ...changes });
  device.set(key, choices);
}

/** @param {string | null} pupil the key of the pupil who is now at the device, or null if none is known */
export function readAs(pupil) {
  const next = pupil ? `${OF_DEVICE}.${pupil}` : OF_DEVICE;
  if (next === key) return;
  key = next;
  load();
}

/** Whether nothing should move: the reader chose calm mode, or the device asks for reduced motion. */
export const isCalm = () => choices.calm === true || reducedMotion.matches;

load();
addEventListener("storage", ({ key: changed }) => changed?.includes(`.${OF_DEVICE}`) && load());
