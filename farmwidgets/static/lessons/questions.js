// Questions, with their feedback, hint and solution.
import { icon } from "../art.js";
import { button, form } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { rich } from "./text.js";

const help = ({ wrong, right, feedback, hint, solution }, ui) => [
  h(
    "div.stack",
    { role: "status" },
    feedback && h("p.said.miss", { key: wrong.length }, h("b", "✗ "), rich(feedback)),
    hint && h("p.said.hint", icon("bulb"), " ", rich(hint)),
    solution &&
      h(
        "p.said.solution",
        h("b", right === null ? t("question.solution") : `✓ ${t("question.right")}`),
        " ",
        rich(solution),
      ),
  ),
  !solution &&
    (hint
      ? wrong.length > 0 &&
        button(t("question.show_solution"), () => ui.act("help", { level: 2 }), { "data-do": "help" })
      : button([icon("bulb"), t("coach.hint")], () => ui.act("help", { level: 1 }), { "data-do": "help" })),
];

// Tablets' number pads lack these.
const SIGNS = ["/", "%", "(", ")", "^", "−", "×"];

export function numeric(view, ui) {
  const type =
    (sign) =>
    ({ target }) => {
      const input = target.form.elements.text;
      input.setRangeText(sign, input.selectionStart, input.selectionEnd, "end");
      input.focus();
    };
  return h(
    "div.stack.question",
    form(
      ({ text }) => ui.act("answer", { text }),
      h(
        "div.row",
        h("input.answer", {
          name: "text",
          value: view.right ?? view.wrong.at(-1) ?? "",
          readonly: Boolean(view.solution),
          inputmode: "decimal",
          autocomplete: "off",
          maxlength: 120,
          "aria-label": t("question.answer"),
          placeholder: t("question.answer"),
        }),
        !view.solution && h("button.btn.primary", { type: "submit" }, t("question.check")),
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
    ),
    help(view, ui),
  );
}

export const choice = (view, ui) =>
  h(
    "div.stack.question",
    view.options.map((text, option) => {
      const [right, wrong] = [view.right === option, view.wrong.includes(option)];
      return button(
        [right && "✓ ", wrong && "✗ ", h("span", rich(text))],
        () => ui.act("answer", { option }),
        { class: { pick: true, right, wrong }, "aria-disabled": Boolean(view.solution) },
      );
    }),
    help(view, ui),
  );
