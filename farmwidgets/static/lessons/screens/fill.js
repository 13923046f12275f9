// Tables, trees and Venn diagrams to fill in.
import { die } from "../../runtime/art.js";
import { h, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { plainly, rich } from "../text.js";

const SIGNS = { right: "✓", wrong: "✗" };
export const REGIONS = ["first", "both", "second", "neither"];

/** Draws cell `index`, which is called `label` aloud. */
const cellOf = (cells, ui) => (index, label) => {
  const { text, state } = cells[index];
  if (state === "given") return h("b.given", text);
  const send = ({ value }) => value.trim() && value !== text && ui.act("fill", { cell: index, text: value });
  // The box is checked when the pupil leaves it, but not when a pause removes it or another window takes over.
  const onblur = ({ target }) =>
    queueMicrotask(() => target.isConnected && document.activeElement !== target && send(target));
  const onkeydown = ({ key, target }) => {
    if (key !== "Enter") return;
    const open = [...ui.app.el.querySelectorAll(".fill input:not([readonly])")];
    (open[open.indexOf(target) + 1] ?? open[0]).focus();
    if (document.activeElement === target) send(target);
  };
  const isOver = state === "right" || state === "shown";
  return h(
    "span.to-fill",
    { "data-state": state },
    h("input", {
      ...ui.box(String(index), text),
      readonly: isOver,
      inputmode: cells.some((cell) => /[/.,]/.test(cell.text)) || ui.isWeighted ? "text" : "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      maxlength: 120,
      "data-cell": index,
      "aria-label": `${label}${state === "open" ? "" : `, ${t(`fill.${state}`)}`}`,
      onblur,
      onkeydown,
    }),
    h("i", { "aria-hidden": true }, SIGNS[state]),
  );
};

/** Draws a cell, with the name that is read aloud before it. */
function named(cell, index, label) {
  const drawn = cell(index, label);
  return { ...drawn, props: { ...drawn.props, "data-about": label } };
}

function table({ corner, columns, rows, bars, isStill }, cell) {
  const heading = (text) =>
    bars ? die(Number(plainly(text)), { role: "img", "aria-label": plainly(text) }) : rich(text);
  const row = (name, down) =>
    h(
      "tr",
      h("th", { scope: "row" }, heading(name)),
      columns.map((column, across) =>
        h("td", named(cell, down * columns.length + across, `${plainly(name)}, ${plainly(column)}`)),
      ),
    );
  const grid = h(
    "table.two-way",
    { class: { sums: bars } },
    h(
      "tr",
      corner ? h("th", rich(corner)) : h("td"),
      columns.map((name) => h("th", { scope: "col" }, heading(name))),
    ),
    rows.map(row),
  );
  if (!bars || isStill) return grid;
  const bar = ([total, ways]) =>
    h(
      "div",
      { role: "img", "aria-label": t("fill.ways", { total, count: ways }) },
      range(ways).map(() => h("i")),
      h("b", total),
    );
  return h("div.beside", grid, h("div.sum-bars", bars.map(bar)));
}

const at = (x, y, content) => h("div.pinned", { style: `left:${x}%;top:${y}%` }, content);

/** Probabilities stand on the branches. In a frequency tree, counts stand at their ends. */
function tree({ branches, root }, cell) {
  const leaves = branches.filter(({ parent }) => parent !== null);
  const heightOf = (branch) => {
    const own = branch.parent === null ? leaves.filter(({ parent }) => parent === branch.cell) : [branch];
    return (100 * (leaves.indexOf(own[0]) + own.length / 2)) / leaves.length;
  };
  const drawn = branches.map((branch) => {
    const parent = branches.find(({ cell: index }) => index === branch.parent);
    const [from, to, end] = parent ? [51, 76, 88] : [root ? 12 : 1, 27, 39];
    const [start, y] = [parent ? heightOf(parent) : 50, heightOf(branch)];
    const value = named(
      cell,
      branch.cell,
      [parent, branch]
        .filter(Boolean)
        .map(({ label }) => plainly(label))
        .join(", "),
    );
    const name = h("span", rich(branch.label));
    return {
      line: h("line", { x1: `${from}%`, y1: `${start}%`, x2: `${to}%`, y2: `${y}%` }),
      parts: root
        ? at(end, y, [name, value])
        : [at(from + 0.55 * (to - from), start + 0.7 * (y - start), value), at(end, y, name)],
    };
  });
  return h(
    "div.fill-tree",
    { style: `--leaves:${leaves.length}` },
    h(
      "svg",
      { "aria-hidden": true },
      drawn.map(({ line }) => line),
    ),
    root && at(6, 50, h("b.given", { "data-about": t("aloud.total") }, root)),
    drawn.map(({ parts }) => parts),
  );
}

/** `inside` has what each of REGIONS holds. */
export const vennDiagram = (names, inside) =>
  h(
    "div.venn",
    names.map((name, index) => h("div.ring", { class: { second: index } }, h("b", name))),
    inside.map((content, index) => h(`div.region.${REGIONS[index]}`, content)),
  );

function venn({ sets }, cell) {
  const [first, second] = sets.map(plainly);
  return vennDiagram(
    sets.map(rich),
    REGIONS.map((region, index) => named(cell, index, t(`venn.${region}`, { first, second }))),
  );
}

/** @returns {(view: any, cell: any) => any} */
export const shapeOf = (view) => (view.columns ? table : view.branches ? tree : venn);

/** To read, or to fill in with a pencil. */
export const stillDiagram = (/** @type {Py.FillView} */ view) =>
  shapeOf(view)({ ...view, isStill: true }, (index) => {
    const { text, state } = view.cells[index];
    return state === "open" ? h("span.box") : h("b.given", { "data-state": state }, text);
  });

/** @type {DrawScreen<Py.FillView, Py.FillMessages>} */
export function fill(view, ui) {
  const shape = shapeOf(view);
  const cell = cellOf(view.cells, { __proto__: ui, isWeighted: shape === tree && !view.root });
  const states = view.cells.map(({ state }) => state);
  const isDone = !states.includes("open") && !states.includes("wrong");
  const right = states.filter((state) => state === "right").length;
  const boxes = states.filter((state) => state !== "given").length;
  return h(
    "div.stack.fill",
    shape(view, cell),
    h(
      "div.stack",
      { role: "status" },
      states.includes("wrong") && h("p.said.miss", t("fill.look_again"), " ", view.hint && rich(view.hint)),
      states.includes("shown") && h("p.said.hint", t("fill.some_shown")),
      !isDone && h("p.small", t("fill.how")),
      isDone && !states.includes("shown") && h("p.said.solution", `✓ ${t("fill.done")}`),
      isDone && states.includes("shown") && h("p", t("fill.score", { count: right, boxes })),
    ),
  );
}

export const diagramToRead = (view) => h("div.still", { key: "diagram" }, stillDiagram(view));
