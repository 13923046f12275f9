// The screen on which a pupil predicts.
import { icon } from "../../runtime/art.js";
import { primary } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { number, percent, t } from "../../runtime/i18n.js";
import { figure, said } from "../text.js";

/** @type {DrawScreen<Py.PredictView, Py.PredictMessages>} */
export function predict({ chance, top, locked, guess }, ui) {
  const isMoved = ui.typed("guess") !== null;
  const hundredths = locked === null ? Number(ui.typed("guess")) : Math.round((100 * locked) / top);
  const words = (share) => (chance ? percent(share) : number(share * top));
  const shown = guess ?? (isMoved ? words(hundredths / 100) : "?");
  return h(
    "div.stack.predicting",
    figure(shown, t("lesson.prediction")),
    chance &&
      h(
        "div.hundred",
        { "aria-hidden": true },
        range(100).map((n) => h("i", { class: { on: n < hundredths } })),
      ),
    h("input", {
      type: "range",
      min: 0,
      max: 100,
      ...ui.box("guess", hundredths),
      disabled: locked !== null,
      "aria-label": t("lesson.prediction"),
      "aria-valuetext": shown,
    }),
    h(
      "div.ends.small",
      (chance
        ? ["impossible", "even", "certain"].map((key) => t(`scale.${key}`))
        : [0, 0.5, 1].map(words)
      ).map((text) => h("span", text)),
    ),
    locked === null
      ? primary([icon("lock"), t("lesson.lock")], () => ui.act("lock", { hundredths }), {
          disabled: !isMoved,
        })
      : h("p.verdict", { role: "status" }, icon("lock"), " ", t("lesson.locked")),
  );
}

export const summary = ({ figures: { prediction } }) => prediction && said("lesson.prediction", prediction);
