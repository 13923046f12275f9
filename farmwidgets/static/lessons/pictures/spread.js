// An experiment's whole distribution.
import { chart } from "../../runtime/chart.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { trialButtons } from "../screens/simulate.js";
import { figure } from "../text.js";

/** @type {DrawScreen<Py.DistributionView, Py.DistributionMessages>} */
export const distribution = (view, ui) =>
  h(
    "div.stack",
    trialButtons(view, ui),
    chart(view.chart, t("lesson.so_far", { count: view.trials })),
    view.exact.length
      ? h(
          "div.figures.law",
          view.exact.map(([value, chance]) => figure(chance, t("distribution.of", { value }))),
        )
      : h("p.small.centred", t("lesson.exact_later")),
  );
