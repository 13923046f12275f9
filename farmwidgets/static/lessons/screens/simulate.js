// The screen on which a pupil runs thousands of trials.
import { chart } from "../../runtime/chart.js";
import { button, primary, progress } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { figure, said } from "../text.js";

export const trialButtons = ({ batches, trials }, ui) => [
  h(
    "div.row.centred",
    batches.map((count, n) =>
      (n === Math.min(Number(trials > 0), batches.length - 1) ? primary : button)(
        t("lesson.more_trials", { count }),
        () => ui.act("run", { trials: count }),
        { "data-do": count },
      ),
    ),
  ),
  ui.working !== null && progress(ui.working, t("lesson.simulating")),
];

const COLOURS = { prediction: "#c8451b", by_hand: "#a06a00", robot: "#1f66b0", exact: "#3b2a1a" };

/** For young pupils: everything out of 100, and no axis. */
const counted = ({ trials, counts: { hits, bars, low, high } }) =>
  h(
    "div.stack.question",
    { role: "status" },
    h(
      "div.counts",
      bars.map(([name, count]) => [
        h("p", t(`counts.${name}`), h("br"), h("b", t("counts.of_100", { count }))),
        h("div.track", { style: `--share:${count}%;--colour:${COLOURS[name]}` }),
      ]),
    ),
    h("p", trials ? t("counts.so_far", { hits, trials, low, high }) : t("counts.press")),
  );

/** @type {DrawScreen<Py.SimulateView, Py.SimulateMessages>} */
export const simulate = ({ batches, trials, found, exact, guess, counts, chart: lines }, ui) =>
  counts
    ? h("div.stack.narrow", trialButtons({ batches, trials }, ui), counted({ trials, counts }))
    : h(
        "div.stack",
        trialButtons({ batches, trials }, ui),
        chart(lines, t("lesson.so_far", { count: trials })),
        h(
          "div.figures",
          { role: "status" },
          guess && figure(guess, t("lesson.prediction")),
          figure(
            found[0] ?? "?",
            trials ? t("lesson.interval", { low: found[1], high: found[2] }) : t("lesson.experiment"),
          ),
          figure(exact ?? "?", t(exact ? "lesson.exact" : "lesson.exact_later"), { class: { long: exact } }),
        ),
      );

export const summary = ({ figures: { trials, found, low, high }, exact }, isYoung) =>
  trials > 0 && [
    said(
      "lesson.experiment",
      t(isYoung ? "summary.found_simply" : "summary.found", { value: found, low, high, trials }),
    ),
    exact && said("lesson.exact", exact),
  ];
