// Predict, play and simulate.
import { die, icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import { button, primary, progress } from "../runtime/controls.js";
import { h, range, sum } from "../runtime/dom.js";
import { number, percent, t } from "../runtime/i18n.js";
import { figure, rich } from "./text.js";

/** @type {DrawActivity<Py.PredictView, Py.PredictMessages>} */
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

/** What a coin, a spinner, an urn or a deck has given. */
const tokens = (drawn, device, key) =>
  h(
    "div.tokens",
    { key, role: "status", "data-device": device },
    drawn.length
      ? drawn.map(({ name, look }) => h("span", { "data-look": look }, rich(name)))
      : h("span", "?"),
  );

/** @type {DrawActivity<Py.PlayView, Py.PlayMessages>} */
export function play({ chance, trials, hand, last, drawn, device, group, mean, guess }, ui) {
  const mark = (value) => (chance ? (value ? "✓" : "✗") : number(value));
  const throws =
    group > 1 ? range(last.length / group).map((n) => last.slice(n * group, (n + 1) * group)) : [last];
  return h(
    "div.stack.by-hand",
    drawn
      ? tokens(drawn, device, hand.length)
      : h(
          "div.thrown",
          {
            key: hand.length,
            class: { many: last.length > 12 },
            role: "img",
            "aria-label": t("log.roll", { values: last.join(", ") }),
          },
          last.length
            ? throws.map((faces) =>
                h(
                  "span",
                  faces.map((face) => h("span", { "data-face": face }, die(face))),
                ),
              )
            : h("span", h("span", die(0))),
        ),
    primary([icon("roll"), t(device === "die" ? "table.roll" : `device.${device}`)], () => ui.act("roll"), {
      disabled: hand.length >= trials,
      "data-do": "roll",
    }),
    h(
      "div.tally",
      range(trials).map((n) =>
        h("span", { class: { filled: n in hand, yes: chance && hand[n] } }, n in hand && mark(hand[n])),
      ),
    ),
    h(
      "div.figures",
      { role: "status" },
      figure(
        mean ?? "?",
        chance ? t("lesson.out_of", { hits: sum(hand), trials: hand.length }) : t("lesson.mean"),
      ),
      guess && figure(guess, t("lesson.prediction")),
    ),
  );
}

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

/** @type {DrawActivity<Py.SimulateView, Py.SimulateMessages>} */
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
