// What every question has: its feedback, its hint and its solution.
import { icon } from "../../runtime/art.js";
import { button, primary } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";
import { explained } from "../glossary.js";
import { rich } from "../text.js";

const helpButton = (ui, label, level) =>
  button(label, () => ui.act("help", { level }), { "data-do": "help", ...ONCE });

/** Scrolls to what an element has gained, which may be below a phone's screen. `said` changes when it gains something. */
export const showIfNew = (said) => (el) => {
  if (el.said && el.said !== said) el.lastElementChild?.scrollIntoView({ block: "nearest" });
  el.said = said;
};

/** `ui.outdated` is the try whose feedback has given way to a message about a later one. */
export const help = (
  { tries, solved, feedback, hint, solution, onward, misconception = null, isOver = Boolean(solution) },
  ui,
) => [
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
    hint && h("p.said.hint", icon("bulb"), " ", explained(hint)),
    solution &&
      h(
        "div.said.solution",
        h("b", solved ? `✓ ${t("question.right")}` : t("question.solution")),
        " ",
        rich(solution),
      ),
  ),
  !isOver &&
    (hint
      ? tries > 0 && helpButton(ui, t("question.show_solution"), 2)
      : helpButton(ui, [icon("bulb"), t("coach.hint")], 1)),
  !isOver && !hint && !tries && ui.hintCosts && h("p.small", t("practice.hint_costs")),
  onward && onwardButton(ui),
];

export const onwardButton = (ui) =>
  (ui.onward ? primary : button)(ui.onward ?? t("practice.another"), () => ui.act("another"), {
    "data-do": "another",
    "data-next": 1,
    ...ONCE,
  });
