// A mystery die against fair ones, and the rule for accusing it.
import { die, dieArt, icon } from "../../runtime/art.js";
import { chart } from "../../runtime/chart.js";
import { button, primary } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { percent, t } from "../../runtime/i18n.js";
import { figure } from "../text.js";

/** @type {DrawScreen<Py.MysteryView, Py.MysteryMessages>} */
export function mystery({ fair, faces, sixes, tail, shown, accused, crooked, cases }, ui) {
  const at = (count) => 24 + (Math.min(count, shown) * 672) / shown;
  const piles = {};
  const rolled = faces.length > 0;
  const judge = (guilty) => () => ui.act("judge", { accused: guilty });
  const outcome = (index) => h("td", t(`mystery.case.${index}`), h("strong", cases[index]));
  return h(
    "div.beside",
    h(
      "div.stack",
      h(
        "div.thrown.many",
        { role: "img", "aria-label": t("mystery.sixes", { sixes }) },
        h(
          "span",
          rolled
            ? faces.map((face) => h("span", { "data-face": face }, die(face)))
            : range(60).map(() => h("span", die(0))),
        ),
      ),
      h(
        "svg.drawing.dots",
        { viewBox: "0 0 720 330", role: "img", "aria-label": t("mystery.dots") },
        rolled && h("rect.zone", { x: at(sixes) - 12, y: 0, width: 732 - at(sixes), height: 272 }),
        fair.map((count) =>
          h("circle", { cx: at(count), cy: 278 - 12.5 * (piles[count] = (piles[count] ?? 0) + 1), r: 6 }),
        ),
        h("path.axis", { d: "M10 273H710" }),
        range(shown / 4 + 1).map((n) => h("text", { x: at(4 * n), y: 296 }, 4 * n)),
        h("text", { x: 360, y: 324 }, t("mystery.axis")),
        rolled && [dieArt(0, at(sixes) + 12, 24, 36), h("text", { x: at(sixes) + 48, y: 31 }, sixes)],
      ),
      h("p.small", t("mystery.dots")),
    ),
    h(
      "div.stack",
      rolled &&
        figure(
          t("mystery.sixes", { sixes }),
          t("mystery.tail", { tail: tail < 0.001 ? `< ${percent(0.001, 1)}` : `≈ ${percent(tail, 1)}` }),
          { role: "status" },
        ),
      rolled && accused === null
        ? h(
            "div.pairs",
            button(t("mystery.trust"), judge(false), { "data-do": "trust" }),
            button(t("mystery.accuse"), judge(true)),
          )
        : primary([icon("roll"), t("mystery.roll")], () => ui.act("roll"), { "data-do": "roll" }),
      h(
        "div",
        { role: "status" },
        accused !== null &&
          h(
            accused === crooked ? "p.said.solution" : "p.said.miss",
            t(`mystery.was.${(crooked ? 2 : 0) + (accused ? 1 : 0)}`),
          ),
      ),
      h("table.two-way.cases", h("tr", outcome(0), outcome(1)), h("tr", outcome(2), outcome(3))),
    ),
  );
}

/** @type {DrawScreen<Py.ThresholdView, Py.ThresholdMessages>} */
export const threshold = ({ least, chart: bars, alarm, power }, ui) =>
  h(
    "div.stack",
    ui.slider(
      "least",
      (count) => t("threshold.rule", { count }),
      least,
      6,
      22,
      (value) => ui.act("set", { least: value }),
    ),
    chart(bars, t("threshold.chart")),
    h(
      "div.figures",
      { role: "status" },
      figure(`≈ ${percent(alarm, 2)}`, t("threshold.alarm")),
      figure(`≈ ${percent(power, 1)}`, t("threshold.power")),
    ),
  );
