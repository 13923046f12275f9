// A question's parts as an exam paper prints them, and its mark scheme.
import { h, range, sum } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { drawing, scaleLine } from "../drawings.js";
import { stillDiagram } from "../screens/fill.js";
import { rich } from "../text.js";

const room = (marks) => h("div.working", { style: `--marks:${marks}` });
const lines = (count) => range(count).map(() => h("p.blank.line"));
/** @param {Py.PartForm} form */
const boxes = ({ options }) =>
  h(
    "div.options",
    options.map((option) => h("p", "☐ ", rich(option))),
  );
const answerLine = (how) => h("div.answer-line", h("span.rounding", how), h("span.blank", t("paper.answer")));

/** @type {Record<string, (part: Py.PrintedPart) => any>} */
const SPACES = {
  number: ({ marks, form }) => [room(marks), answerLine(form.how)],
  fraction: ({ marks }) => [room(marks), answerLine("")],
  show: ({ marks }) => room(marks + 1),
  list: () => lines(2),
  choice: ({ form }) => boxes(form),
  decision: ({ form }) => [boxes(form), lines(2)],
  sentence: () => lines(2),
  scale: ({ form }) => scaleLine(form.divisions, () => null),
  fill: ({ form }) => h("div.still", stillDiagram(form.diagram)),
  tree: () => room(5),
};

export const marksOf = (parts) => sum(parts.map(({ marks }) => marks));

/** @type {(parts: Py.PrintedPart[]) => any} */
export const printedParts = (parts) =>
  parts.map((part) =>
    h(
      "div.printed-part",
      { "data-kind": part.kind },
      h("b", part.letter && `(${part.letter})`),
      h("div", h("p", rich(part.text)), SPACES[part.kind](part)),
      h("b.margin", { "aria-label": t("parts.marks", { count: part.marks }) }, `[${part.marks}]`),
    ),
  );

/** @param {Py.SchemeRow} row */
const schemeAnswer = ({ answer, drawing: drawn, steps, notes, mistakes }) => [
  drawn ? drawing(drawn) : h("p", h("b", rich(answer))),
  steps && h("div.small.steps", rich(steps)),
  notes.length > 0 && h("p.small", h("i", notes.join(" "))),
  mistakes.length > 0 &&
    h(
      "p.small",
      mistakes.map(([value, name]) => [" ✗ ", rich(value), " (", rich(name), ")"]),
    ),
];

/** `questions` has the rows of each question, by its number. The `version` is printed again on each page. */
export const markScheme = (/** @type {[number | string, Py.SchemeRow[]][]} */ questions, version = "") =>
  h(
    "table.scheme",
    h(
      "thead",
      h(
        "tr",
        ["question", "answer", "marks"].map((key) =>
          h("th", t(`scheme.${key}`), version && key === "answer" && ` · ${version}`),
        ),
      ),
    ),
    h(
      "tbody",
      questions.map(([number, rows]) =>
        rows.map((row) =>
          h(
            "tr",
            h("th", { scope: "row" }, `${number} `, row.letter && `(${row.letter})`),
            h("td", schemeAnswer(row)),
            h("td", row.marks),
          ),
        ),
      ),
    ),
  );
