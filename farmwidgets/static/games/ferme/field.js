// The enclosures of a farm sheet, drawn from the layout's map.
import { cropArt, use } from "../../runtime/art.js";
import { h, pressable } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";

const CELL = 100;
const INSET = 5;
const YARD = ["barn", "tree", "hay", "pond"];

export function survey(layout) {
  const rows = layout.sheet.trim().split("\n");
  const cells = {};
  rows.forEach((row, y) => [...row].forEach((letter, x) => (cells[letter] ??= []).push([x, y])));
  return { rows, cells };
}

/** The outline of some cells, drawn a little inside them so that neighbours stay apart. */
function outline(cells) {
  const inside = new Set(cells.map(String));
  const edges = [];
  for (const [x, y] of cells)
    for (const [dx, dy, cx, cy] of [
      [1, 0, 0, 0],
      [0, 1, 1, 0],
      [-1, 0, 1, 1],
      [0, -1, 0, 1],
    ])
      if (!inside.has(String([x + dy, y - dx]))) edges.push({ x: x + cx, y: y + cy, dx, dy });
  let path = "";
  while (edges.length) {
    const loop = [edges.pop()];
    for (;;) {
      const { x, y, dx, dy } = loop.at(-1);
      const onward = edges.filter((edge) => edge.x === x + dx && edge.y === y + dy);
      const next = onward.find((edge) => edge.dx === -dy && edge.dy === dx) ?? onward[0];
      if (!next || (x + dx === loop[0].x && y + dy === loop[0].y)) break;
      loop.push(...edges.splice(edges.indexOf(next), 1));
    }
    const corners = loop.flatMap((edge, index) => {
      const before = loop.at(index - 1);
      if (before.dx === edge.dx) return [];
      return `${edge.x * CELL - INSET * (edge.dy + before.dy)} ${edge.y * CELL + INSET * (edge.dx + before.dx)}`;
    });
    path += `M${corners.join("L")}Z`;
  }
  return path;
}

const centre = ([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL];

const bagPlace = ([[x, y]]) => [x * CELL + 25, y * CELL + 24];

/** Where a label sits best: between the two neighbouring cells nearest the middle, else on one cell. */
function labelPlace(cells) {
  const mean = [0, 1].map((axis) => cells.reduce((total, cell) => total + cell[axis], 0) / cells.length);
  const pairs = cells
    .filter(([x, y]) => cells.some(([u, v]) => u === x + 1 && v === y))
    .map(([x, y]) => [x + 0.5, y]);
  const distance = ([x, y]) => Math.hypot(x - mean[0], y - mean[1] - 0.1);
  const [best] = [...(pairs.length ? pairs : cells)].sort((a, b) => distance(a) - distance(b));
  return [...centre(best), pairs.length ? 1 : 0.68];
}

/** @type {(layout: any, letter: string, enclosure: number[], size: number) => string} */
function describe(layout, letter, [bag, crop, live, crossed], size) {
  return [
    t("ferme.a11y.enclosure", { letter, empty: size - live - crossed, size }),
    bag ? t("ferme.a11y.bag", { bag }) : t("ferme.a11y.no_bag"),
    live && t("ferme.a11y.seeds", { crop: layout.crops[crop - 1], live }),
    crossed && t("ferme.a11y.crossed", { crossed }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * `lit(letter)` and `tap(letter)` make it playable. `badges` and `marked` are the coach's.
 * `overBag(letter, x, y)` draws something on an enclosure's bag, above the whole sheet.
 * @type {DrawBoard<Py.FermeBoard>}
 */
export function field({ layout, board, badges = {}, marked = [] }, lit, tap, overBag) {
  const {
    rows,
    cells: { ".": yard = [], ...enclosures },
  } = survey(layout);
  const enclosure = ([letter, cells]) => {
    const content = board.enclosures[letter];
    const [bag, crop, live, crossed] = content;
    const harvested = live + crossed === cells.length && live > 0;
    const label = describe(layout, letter, content, cells.length);
    const [left, top] = cells[0].map((value) => value * CELL);
    const [x, y, scale] = labelPlace(cells);
    const path = outline(cells);
    const seed = (cell, index) => {
      const [cx, cy] = centre(cell).map((value) => value + (index ? 0 : 10));
      if (index < crossed) return h("g.seed", { key: `x${index}` }, use("eaten", cx, cy, 58));
      if (index < crossed + live)
        return h("g.seed", { key: index }, cropArt(layout.crops, crop, cx, cy, index ? 72 : 64));
      return h("ellipse.hole", { cx, cy: cy + 6, rx: 20, ry: 13 });
    };
    const role = tap
      ? { ...pressable(label, lit(letter), () => tap(letter)), "data-next": lit(letter) ? 2 : null }
      : { role: "img", "aria-label": label };
    return h(
      "g.enclosure",
      {
        key: letter,
        "data-letter": letter,
        class: { lit: lit?.(letter), harvested, marked: marked.includes(letter) },
        ...role,
      },
      h("path.soil", { d: path }),
      h("path.posts", { d: path }),
      cells.map(seed),
      h(
        "g.bag",
        { transform: `translate(${bagPlace(cells).join(" ")})` },
        use("bag", 0, 0, 56),
        h("text", { key: bag, y: 17 }, bag || ""),
      ),
      h(
        "g.letter",
        { transform: `translate(${left + 66} ${top + 10})` },
        h("rect", { x: -14, y: -12, width: 28, height: 26, rx: 6 }),
        h("text", { y: 9 }, letter),
      ),
      (harvested || badges[letter]) &&
        h(
          "g.tag",
          { class: { odds: !harvested }, transform: `translate(${x} ${y + 33}) scale(${scale * 0.92})` },
          h("rect", { x: harvested ? -72 : -46, y: -17, width: harvested ? 144 : 92, height: 34, rx: 17 }),
          h("text", { y: 8 }, harvested ? `${live} × ${bag} = ${live * bag}` : badges[letter]),
        ),
    );
  };
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  return h(
    "svg.farm",
    { viewBox: `-8 -10 ${width + 16} ${height + 18}`, role: "group", "aria-label": t("ferme.field") },
    h("rect.meadow", { x: -8, y: -10, width: width + 16, height: height + 18, rx: 18 }),
    h(
      "g.yard",
      yard.map((cell, index) => use(YARD[index % 7] ?? "tuft", ...centre(cell), index % 7 < 4 ? 86 : 40)),
    ),
    Object.entries(enclosures).map(enclosure),
    overBag && Object.entries(enclosures).map(([letter, cells]) => overBag(letter, ...bagPlace(cells))),
  );
}
