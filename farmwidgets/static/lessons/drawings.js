// The drawings of a generated question. Each label is written out, so nothing depends on colour.
import { h, range } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { stillDiagram } from "./screens/fill.js";
import { plainly, rich } from "./text.js";

const SHORT = 3; // letters. A longer label is cut to its first letters, and explained in a key
const NET = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [3, 1],
  [1, 2],
];

/** Returns each label as it is drawn. If one is a long word, they are all cut to the letters that tell them apart. */
export function shortened(names) {
  const different = [...new Set(names)];
  if (!different.some((name) => name.length > SHORT || /^\p{Ll}{2}/u.test(name))) return names;
  const cut = (name, length) => name[0].toUpperCase() + name.slice(1, length);
  const isEnough = (length) => new Set(different.map((name) => cut(name, length))).size === different.length;
  const length = range(SHORT, 1).find(isEnough) ?? Infinity;
  return names.map((name) => cut(name, length));
}

const label = (x, y, words) => h("text", { x, y }, words);
const picture = (width, height, ...shapes) =>
  h("svg", { viewBox: `0 0 ${width} ${height}`, style: `--width:${width}` }, shapes);

function spinner(names, colours) {
  const point = (share, radius) => [
    100 + radius * Math.sin(2 * Math.PI * share),
    100 - radius * Math.cos(2 * Math.PI * share),
  ];
  const sector = (name, index) => {
    const [from, to] = [index, index + 1].map((edge) => point(edge / names.length, 96));
    const [x, y] = point((index + 0.5) / names.length, names.length > 10 ? 76 : 68);
    return [
      h("path", { d: `M100 100L${from}A96 96 0 0 1 ${to}Z`, "data-colour": colours[index] }),
      label(x, y, name),
    ];
  };
  const turn = 180 / names.length;
  const arrow = h("path.ink", {
    d: "M97 112V72H90L100 52L110 72H103V112Z",
    transform: `rotate(${turn} 100 100)`,
  });
  return picture(200, 200, names.map(sector), arrow, h("circle.ink", { cx: 100, cy: 100, r: 7 }));
}

function bag(names, colours) {
  const across = Math.min(8, Math.max(3, Math.ceil(Math.sqrt(1.5 * names.length))));
  const rows = Math.ceil(names.length / across);
  const [width, height] = [38 * across + 36, 38 * rows + 56];
  const counter = (name, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, names.length - row * across);
    const [x, y] = [width / 2 + 38 * ((index % across) - (inRow - 1) / 2), height - 32 - 38 * row];
    return [h("circle", { cx: x, cy: y, r: 17, "data-colour": colours[index] }), label(x, y, name)];
  };
  const [right, bottom] = [width - 3, height - 3];
  const d = `M18 4L30 20Q3 30 3 60V${bottom - 26}q0 26 26 26H${right - 26}q26 0 26-26V60Q${right} 30 ${width - 30} 20L${width - 18} 4`;
  return picture(width, height, h("path.sack", { d }), names.map(counter));
}

function cards(names, colours) {
  const across = Math.ceil(names.length / Math.ceil(names.length / 7));
  const card = (name, index) => {
    const [x, y] = [2 + 48 * (index % across), 2 + 64 * Math.floor(index / across)];
    return [
      h("rect", { x, y, width: 42, height: 58, rx: 6, "data-colour": colours[index] }),
      label(x + 21, y + 29, name),
    ];
  };
  return picture(48 * across - 2, 64 * Math.ceil(names.length / across) - 2, names.map(card));
}

function net(names, colours) {
  const face = (name, index) => {
    const [x, y] = NET[index].map((place) => 2 + 46 * place);
    return [
      h("rect", { x, y, width: 46, height: 46, "data-colour": colours[index] }),
      label(x + 23, y + 23, name),
    ];
  };
  return picture(188, 142, names.map(face));
}

/** The line from 0 to 1. `onTick` gives what stands on each of its marks. */
export const scaleLine = (divisions, onTick) =>
  h(
    "div.scale-line",
    { style: `--divisions:${divisions}` },
    range(divisions + 1).map((tick) =>
      h(
        "span",
        onTick(tick),
        h("i", { "aria-hidden": true }, { 0: "0", [divisions / 2]: "½", [divisions]: "1" }[tick]),
      ),
    ),
  );

/** @param {Py.DrawingView} view */
const arrows = ({ divisions, labels, ticks }) =>
  scaleLine(divisions, (tick) => {
    const name = plainly(labels[ticks.indexOf(tick)]);
    return name && (name === "✕" ? h("b.cross", name) : h("b.arrow", name));
  });

/** @param {Py.DrawingView} view */
const program = ({ labels, depths, blocks }) =>
  h(
    "ol.program",
    { class: { blocks } },
    labels.map((line, at) =>
      h(
        "li",
        h(
          "span",
          { style: `--depth:${depths[at]}`, class: { opens: depths[at + 1] > depths[at] } },
          rich(line),
        ),
      ),
    ),
  );

const LABELLED = { spinner, bag, cards, net };

/** @param {Py.DrawingView} view */
function labelled({ kind, labels, colours }) {
  const names = labels.map(plainly);
  const short = shortened(names);
  const key = [
    ...new Set(names.map((name, index) => t("drawing.key", { short: short[index], label: name }))),
  ];
  return [LABELLED[kind](short, colours), short !== names && h("p.small", key.join(" · "))];
}

/** A table is read out as a table. Any other drawing is read out as its description. */
export function drawing(/** @type {Py.DrawingView} */ view) {
  const { kind, diagram, description, caption } = view;
  const spoken = diagram?.columns ? {} : { role: "img", "aria-label": plainly(description) };
  return h(
    "figure.drawn",
    { "data-drawing": kind, class: { still: diagram, wide: diagram || kind === "scale" } },
    h("div", spoken, diagram ? stillDiagram(diagram) : ({ scale: arrows, program }[kind] ?? labelled)(view)),
    caption && h("figcaption", rich(caption)),
  );
}

export const drawings = (views = []) => views.length > 0 && h("div.drawings", views.map(drawing));
