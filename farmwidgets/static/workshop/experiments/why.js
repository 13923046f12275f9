// "Why?": the table or the tree of an experiment's outcomes.
import { figure } from "../../lessons/text.js";
import { tabs } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";

const SIGNS = { yes: "✓", no: "", aside: "✕", on: "…" };

/** @type {(leaf: Py.Leaf, withChance: boolean) => any} */
const outcome = ({ chance, value, verdict }, withChance) => [
  value && h("b", value),
  verdict && [h("span", { "aria-hidden": true }, SIGNS[verdict]), h("span.unseen", t(`why.${verdict}`))],
  withChance && h("small", chance),
];

/** @param {Py.OutcomeTable} shown */
const table = ({ headings, rows, columns, cells, is_even }) =>
  h(
    "table.outcomes",
    h("caption.small", t("why.table_about", { rows: headings[0], columns: headings[1] })),
    h(
      "tr",
      h("td"),
      columns.map((label) => h("th", { scope: "col" }, label)),
    ),
    rows.map((label, row) =>
      h(
        "tr",
        h("th", { scope: "row" }, label),
        cells[row].map((leaf) =>
          h("td", { "data-verdict": leaf ? leaf.verdict : "never" }, leaf && outcome(leaf, !is_even)),
        ),
      ),
    ),
  );

/** @param {Py.OutcomeBranch[]} all */
const tree = (all) =>
  h(
    "ul.branches",
    all.map(({ label, chance, branches, leaf }) =>
      h(
        "li",
        h("small.edge", chance),
        h("span.node", h("bdi", label)),
        leaf ? h("span.leaf", { "data-verdict": leaf.verdict }, outcome(leaf, true)) : tree(branches),
      ),
    ),
  );

/** @type {DrawScreen<Py.Explanation, {}>} */
export function why(shown, ui) {
  const ways = ["table", "tree"].filter((way) => shown[way]);
  const way = ways.includes(ui.way) ? ui.way : ways[0];
  const used = Object.keys(SIGNS).filter(
    (name) => SIGNS[name] && JSON.stringify(shown[way] ?? "").includes(`"verdict":"${name}"`),
  );
  return h(
    "div.stack.why",
    shown.lines.map((line) => h("p", line)),
    ways.length > 1 &&
      tabs(
        ways.map((id) => [id, t(`why.${id}`)]),
        way,
        (id) => ui.set({ way: id }),
      ),
    way && [
      h(
        "p.small",
        shown.about_values,
        " ",
        used.map((name) => `${SIGNS[name]} ${t(`why.${name}`)}`).join(" · "),
      ),
      h(
        "div.outcome-box",
        { tabindex: 0, role: "group", "aria-label": t(`why.${way}`) },
        way === "table" ? table(shown.table) : tree(shown.tree),
      ),
    ],
    shown.chances.length > 0 &&
      h(
        "div.figures.chances",
        shown.chances.map(([value, chance]) => figure(value, chance)),
      ),
  );
}
