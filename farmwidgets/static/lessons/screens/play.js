// The screen on which a pupil runs an experiment by hand.
import { die, icon } from "../../runtime/art.js";
import { primary } from "../../runtime/controls.js";
import { h, range, sum } from "../../runtime/dom.js";
import { number, t } from "../../runtime/i18n.js";
import { figure, rich, said } from "../text.js";

/** What a coin, a spinner, an urn or a deck has given. */
const tokens = (drawn, device, key) =>
  h(
    "div.tokens",
    { key, role: "status", "data-device": device },
    drawn.length
      ? drawn.map(({ name, look }) => h("span", { "data-look": look }, rich(name)))
      : h("span", "?"),
  );

/** @type {DrawScreen<Py.PlayView, Py.PlayMessages>} */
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

export const summary = ({ figures: { trials, found } }) =>
  trials > 0 && said("lesson.by_hand", t("summary.by_hand", { value: found, count: trials }));
