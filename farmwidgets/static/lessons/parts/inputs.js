// How a pupil answers each kind of part. An answer is one text, with a line for each box: see lessons/parts/.
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { scaleLine } from "../drawings.js";
import { shapeOf } from "../screens/fill.js";
import { signKeys, SIGNS } from "../screens/numeric.js";
import { rich } from "../text.js";
import { treeBuilder } from "./tree.js";

/**
 * `answer` has the part's `text`, whether it `isOpen`, the boxes that are `wrong`, its `name` for screen readers, the `props`
 * of a box that holds all of it, and `edit`, which changes its lines.
 * @typedef {(part: Py.PartView, answer: any, check: any) => any} DrawInput
 */

const setLine = (index, value) => (lines) =>
  Array.from({ length: Math.max(lines.length, index + 1) }, (_, at) =>
    at === index ? value : (lines[at] ?? ""),
  );

/** @returns {DrawInput} */
const oneLine =
  (inputmode, signs = []) =>
  ({ form }, { props, isOpen, name }, check) => [
    h(
      "div.row",
      h("input.answer", {
        name: "text",
        ...props,
        "data-next": isOpen ? 0 : null,
        readonly: !isOpen,
        inputmode,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        maxlength: signs.length ? 120 : 300,
        "aria-label": name,
      }),
      check,
    ),
    isOpen && [signs.length > 0 && signKeys(signs), h("p.small", form.how)],
  ];

const isChosen = (text, value) => text.split("\n")[0] === String(value);

const radio = ({ text, isOpen, edit, group }, value, props = {}) =>
  h("input", {
    type: "radio",
    name: group,
    checked: isChosen(text, value),
    disabled: !isOpen,
    onchange: () => edit(setLine(0, String(value))),
    ...props,
  });

const options = ({ form }, answer) =>
  h(
    "div.options",
    { role: "radiogroup", "aria-label": answer.name },
    form.options.map((words, option) =>
      h(
        "label.option",
        { class: { chosen: isChosen(answer.text, option) } },
        radio(answer, option, { "aria-label": form.labels[option] }),
        h("span", rich(words)),
      ),
    ),
  );

const ownWords = (props) => h("textarea.own-words", { rows: 2, placeholder: t("written.prompt"), ...props });

/** @type {DrawInput} */
function decision(part, answer, check) {
  const [, ...reason] = answer.text.split("\n");
  return [
    options(part, answer),
    ownWords({
      value: reason.join("\n"),
      readonly: !answer.isOpen,
      maxlength: part.form.most,
      placeholder: t("parts.reason"),
      "aria-label": t("parts.reason"),
      oninput: ({ target }) => answer.edit(([chosen]) => [chosen, target.value]),
    }),
    check,
  ];
}

/** @type {DrawInput} */
const scale = ({ form: { divisions, how } }, answer, check) => [
  h(
    "div",
    { role: "radiogroup", "aria-label": answer.name },
    scaleLine(divisions, (tick) =>
      radio(answer, tick, { "aria-label": t("parts.tick", { tick, divisions }) }),
    ),
  ),
  answer.isOpen && h("p.small", how),
  check,
];

/** Enter goes on to the next box of a diagram. In the last box, it checks the answer. */
function toNextBox(event) {
  const boxes = [...event.target.form.querySelectorAll(".to-fill input")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
}

/** @type {DrawInput} */
function fill({ form: { diagram, most } }, { text, isOpen, wrong, edit }, check) {
  const blanks = diagram.cells.flatMap(({ state }, index) => (state === "given" ? [] : [index]));
  const cell = (index, label) => {
    const box = blanks.indexOf(index);
    if (box < 0) return h("b.given", diagram.cells[index].text);
    const isWrong = wrong.includes(box);
    return h(
      "span.to-fill",
      { "data-state": isWrong ? "wrong" : "open" },
      h("input", {
        value: text.split("\n")[box] ?? "",
        readonly: !isOpen,
        autocomplete: "off",
        enterkeyhint: "next",
        maxlength: most,
        "aria-label": isWrong ? `${label}, ${t("fill.wrong")}` : label,
        oninput: ({ target }) => edit(setLine(box, target.value)),
        onkeydown: toNextBox,
      }),
      h("i", { "aria-hidden": true }, isWrong && "✗"),
    );
  };
  return [h("div.fill", shapeOf(diagram)(diagram, cell)), check];
}

/** @type {Record<string, DrawInput>} */
export const INPUTS = {
  number: oneLine("decimal", SIGNS),
  fraction: oneLine("decimal", ["/"]),
  show: oneLine("text", ["×", "+", "−", "/", "(", ")", "^"]),
  list: oneLine("text"),
  choice: (part, answer, check) => [options(part, answer), check],
  decision,
  sentence: ({ form }, { props, isOpen, name }, check) => [
    ownWords({ ...props, readonly: !isOpen, maxlength: form.most, "aria-label": name }),
    check,
  ],
  scale,
  fill,
  tree: (part, answer, check) => [treeBuilder(part, answer), check],
};
