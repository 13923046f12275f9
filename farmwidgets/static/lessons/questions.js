// Questions, with their feedback, hint and solution.
import { icon } from "../runtime/art.js";
import { button, form, primary } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { stillDiagram } from "./pictures/filling.js";
import { rich } from "./text.js";

const helpButton = (ui, label, level) =>
  button(label, () => ui.act("help", { level }), { "data-do": "help", ...ONCE });

/** On a phone, new feedback may be below the screen. What was there when the question opened is not new. */
const showIfNew = (said) => (el) => {
  if (el.said && el.said !== said) el.lastElementChild?.scrollIntoView({ block: "nearest" });
  el.said = said;
};

/** `ui.outdated` is the try whose feedback has given way to a message about a later one. */
const help = ({ tries, solved, feedback, hint, solution, onward, misconception = null }, ui) => [
  h(
    "div.stack",
    { role: "status", ref: showIfNew(`${tries} ${Boolean(hint)} ${Boolean(solution)}`) },
    feedback &&
      !ui.app.notice &&
      ui.outdated !== tries &&
      h(
        "p.said.miss",
        { key: tries },
        h("b", "✗ ", misconception && [t("practice.trap"), " ", h("span.idea", rich(misconception)), ". "]),
        rich(feedback),
      ),
    hint && h("p.said.hint", icon("bulb"), " ", rich(hint)),
    solution &&
      h(
        "div.said.solution",
        h("b", solved ? `✓ ${t("question.right")}` : t("question.solution")),
        " ",
        rich(solution),
      ),
  ),
  !solution &&
    (hint
      ? tries > 0 && helpButton(ui, t("question.show_solution"), 2)
      : helpButton(ui, [icon("bulb"), t("coach.hint")], 1)),
  !solution && !hint && !tries && ui.hintCosts && h("p.small", t("practice.hint_costs")),
  onward &&
    (ui.onward ? primary : button)(ui.onward ?? t("practice.another"), () => ui.act("another"), {
      "data-do": "another",
      "data-next": 1,
      ...ONCE,
    }),
];

/** The first steps of a half-worked example. */
export const startedSteps = ({ started = [] }) =>
  started.length > 0 &&
  h(
    "ol.worked.started",
    started.map((step) => h("li", rich(step))),
    h("li", t("example.your_turn")),
  );

// Tablets' number pads lack these.
const SIGNS = ["/", "%", "(", ")", "^", "−", "×"];

/** @type {(view: Py.NumericView, ui: any, label?: string) => any} */
export function answerForm(view, ui, label = t("question.check")) {
  const type =
    (sign) =>
    ({ target }) => {
      const input = target.form.elements.text;
      input.setRangeText(sign, input.selectionStart, input.selectionEnd, "end");
      input.dispatchEvent(new Event("input"));
      input.focus();
    };
  const submit = async ({ text }) => {
    const { notice } = await ui.act("answer", { text });
    ui.set({ outdated: notice ? ui.app.state.screen?.view.tries : null });
  };
  return form(
    submit,
    h(
      "div.row",
      h("input.answer", {
        name: "text",
        "data-next": view.solution ? null : 0,
        ...ui.box("answer", view.typed),
        readonly: Boolean(view.solution),
        inputmode: "decimal",
        autocomplete: "off",
        maxlength: 120,
        "aria-label": t("question.answer"),
        placeholder: t("question.answer"),
      }),
      !view.solution && h("button.btn.primary", { type: "submit", ...ONCE }, label),
    ),
    !view.solution && [
      h(
        "div.signs",
        SIGNS.map((sign) =>
          button(sign, type(sign), { tabindex: -1, onpointerdown: (event) => event.preventDefault() }),
        ),
      ),
      h("p.small", view.rounding),
    ],
  );
}

/** @type {DrawActivity<Py.NumericView, Py.NumericMessages>} */
export const numeric = (view, ui) =>
  h(
    "div.stack.question",
    view.diagram && h("div.still", { key: "diagram" }, stillDiagram(view.diagram)),
    startedSteps(view),
    answerForm(view, ui),
    help(view, ui),
  );

/** @type {DrawActivity<Py.ChoiceView, Py.ChoiceMessages>} */
export const choice = (view, ui) =>
  h(
    "div.stack.question",
    view.options.map((text, option) => {
      const [right, wrong] = ["right", "wrong"].map((mark) => view.marks[option] === mark);
      return button(
        [right && "✓ ", wrong && "✗ ", h("span", rich(text))],
        () => ui.act("answer", { option }),
        { class: { pick: true, right, wrong }, "aria-disabled": Boolean(view.solution) || wrong, ...ONCE },
      );
    }),
    help(view, ui),
  );
