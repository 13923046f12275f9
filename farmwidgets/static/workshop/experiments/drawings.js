// The drawings of an experiment's devices, and of what they give.
import { shortened } from "../../lessons/drawings.js";
import { die } from "../../runtime/art.js";
import { h, range, sum } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";

export const SUITS = { hearts: "♥", diamonds: "♦", clubs: "♣", spades: "♠" };
const COLOURS = ["red", "blue", "yellow", "green", "purple", "orange", "white", "black"];
const MOST_COUNTERS = 40; // that are drawn one by one
const RADIUS = 92;

/** A label that names no colour takes the next one that its device has left. */
function colourOf(pieces = [], label) {
  if (COLOURS.includes(label)) return label;
  const labels = [...new Set(pieces.map((piece) => piece.label))];
  const free = COLOURS.slice(0, 7).filter((colour) => !labels.includes(colour));
  return free[labels.filter((one) => !COLOURS.includes(one)).indexOf(label) % free.length] ?? "white";
}

/** @type {(device: Py.DeviceView, label: string, words: string) => any} */
export function token({ kind, pieces }, label, words) {
  if (kind === "die" && /^[1-6]$/.test(label))
    return h("span.token.pipped", die(Number(label), { role: "img", "aria-label": words }));
  const isPainted = ["spinner", "bag"].includes(kind) || COLOURS.includes(label);
  return h(
    `span.token.of-${kind}`,
    {
      "data-paint": isPainted && colourOf(pieces, label),
      class: { "red-suit": /\t(hearts|diamonds)/.test(label) },
    },
    h("bdi", words),
  );
}

export const pointAt = (turn, radius = RADIUS) => [
  radius * Math.sin(2 * Math.PI * turn),
  -radius * Math.cos(2 * Math.PI * turn),
];

/** The share of a whole turn at which each sector begins, and then 1. */
export function edgesOf(pieces) {
  const weights = pieces.map(({ weight }) => weight);
  return range(pieces.length + 1).map((index) => sum(weights.slice(0, index)) / sum(weights));
}

/** @type {(device: Py.DeviceView, extras: any) => any} */
function spinner({ pieces }, { edges = edgesOf(pieces), handles = null, landed = null, trials = 0 }) {
  const names = shortened(pieces.map(({ words }) => words));
  const sector = ({ label }, index) => {
    const [from, to] = edges.slice(index);
    const paint = { "data-paint": colourOf(pieces, label) };
    const [x, y] = pointAt((from + to) / 2, to - from < 0.09 ? 76 : 66);
    const arc = `A${RADIUS} ${RADIUS} 0 ${Number(to - from > 0.5)} 1 ${pointAt(to)}`;
    return [
      pieces.length > 1
        ? h("path", { d: `M0 0L${pointAt(from)}${arc}Z`, ...paint })
        : h("circle", { r: RADIUS, ...paint }),
      to - from > 0.03 && h("text", { x, y, class: { narrow: to - from < 0.09 }, ...paint }, names[index]),
    ];
  };
  const hit = range(pieces.length).filter((index) => pieces[index].label === landed);
  const index = hit[trials % hit.length] ?? 0;
  const turn = (edges[index] + edges[index + 1]) / 2;
  return h(
    "svg.wheel",
    { viewBox: "-110 -110 220 220" },
    pieces.map(sector),
    h("path.needle", {
      key: trials,
      class: { spun: hit.length },
      style: `--turn:${turn}turn`,
      d: "M-3 12V-28H-10L0-48L10-28H3V12Z",
    }),
    h("circle.hub", { r: 7 }),
    handles,
  );
}

/** @param {Py.DeviceView} device */
function faces(device) {
  const isWeighted = new Set(device.pieces.map(({ weight }) => weight)).size > 1;
  const face = ({ label, words, weight }) =>
    h("span.face", token(device, label, words), isWeighted && h("small", `× ${weight}`));
  return h("div.faces", device.pieces.map(face));
}

/** @param {Py.DeviceView} device */
function bag(device) {
  const { pieces } = device;
  const names = shortened(pieces.map(({ words }) => words));
  const isCrowded = sum(pieces.map(({ weight }) => weight)) > MOST_COUNTERS;
  const counters = ({ label, weight }, index) =>
    isCrowded
      ? h("span.face", token(device, label, names[index]), h("small", `× ${weight}`))
      : range(weight).map(() => token(device, label, names[index]));
  return h("div.sack", pieces.map(counters));
}

/** @param {Py.DeviceView} device */
const deck = (device) =>
  h(
    "div.fan",
    device.suits.map((suit) => token(device, `\t${suit}`, SUITS[suit])),
  );

/** @param {Py.DeviceView} device */
const number = (device) => h("div.faces", token(device, "", `${device.low} … ${device.high}`));

/** @param {Py.DeviceView} device */
const covered = (device) =>
  h(device.kind === "bag" ? "div.sack.covered" : "div.faces.covered", token(device, "", "?"));

/** @param {Py.DeviceView} device */
export function contents({ hidden, pieces, suits, ranks, low, high }) {
  if (hidden) return t("sampler.contents.hidden");
  if (suits) return t("sampler.contents.deck", { count: suits.length * ranks.length });
  if (!pieces) return t("sampler.contents.number", { low: String(low), high: String(high) });
  const words = ({ words: label, weight }) =>
    weight > 1 ? t("sampler.contents.piece", { label, weight }) : label;
  return pieces.map(words).join(" · ");
}

/** @param {Py.DeviceView} view */
export const howDrawn = ({ kind, draws, replace }) =>
  t(`sampler.times.${replace === null ? kind : "draw"}`, { count: draws }) +
  (replace === null ? "" : `, ${t(replace ? "sampler.put_back" : "sampler.kept_out")}`);

const DRAWINGS = { spinner, bag, deck, number, die: faces, coin: faces };

/**
 * Only a spinner uses `extras`: its `edges` and `handles` while it is edited, and the label on which it has `landed`.
 * @type {(device: Py.DeviceView, extras?: object) => any}
 */
export const drawing = (device, extras = {}) =>
  h(
    "div.device-drawing",
    { "aria-hidden": true },
    device.hidden ? covered(device) : DRAWINGS[device.kind](device, extras),
  );

/** @param {Py.DeviceView} device */
export const stillDevice = (device) =>
  h(
    "figure.still-device",
    drawing(device),
    h("figcaption.small", h("b", device.name), " · ", howDrawn(device), h("span.unseen", contents(device))),
  );

/**
 * For the gallery. A die is shown once for each roll, and not by all its faces.
 * @param {Py.DeviceView} device
 */
export const preview = (device) =>
  drawing(device.kind === "die" ? { ...device, pieces: device.pieces.slice(-device.draws) } : device);
