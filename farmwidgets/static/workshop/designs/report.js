// The test of a design, and a class's designs.
import { board } from "../../playing/controller.js";
import { icon } from "../../runtime/art.js";
import { chart } from "../../runtime/chart.js";
import { button, field, primary, select } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { working } from "../toolbar.js";

const SIGNS = { fair: "✓", symmetric: "✓", unsure: "?" };
const list = (lines) =>
  h(
    "ul.findings",
    lines.map((line) => h("li", line)),
  );
const guessWords = (seat) => (seat ? t("designer.guess.seat", { seat }) : t("designer.guess.fair"));

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
function prediction({ seats, can_predict, guess, report }, ui) {
  if (!can_predict) return null;
  if (report) return guess !== null && h("p", t("designer.predicted", { what: guessWords(guess) }));
  const option = (seat) =>
    button(guessWords(seat), () => ui.act("predict", { seat }), {
      "aria-pressed": guess === seat,
      "data-guess": seat,
    });
  return h(
    "div.stack",
    { role: "group", "aria-label": t("designer.predict") },
    h("b", { "aria-hidden": true }, t("designer.predict")),
    h("div.row", range(seats + 1).map(option)),
  );
}

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
export const seatChoice = ({ seat_counts, seats }, ui) =>
  seat_counts.length > 1 &&
  field(
    t("designer.players"),
    select(
      seat_counts.map((count) => [count, count]),
      seats,
      (count) => ui.act("seats", { seats: Number(count) }),
    ),
  );

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
export function test(view, ui) {
  const { report, batches, is_comparing } = view;
  const run = (count) =>
    (count === batches.at(-1) ? primary : button)(
      [
        count === batches.at(-1) && icon("robot"),
        t(report ? "designer.more_games" : "designer.test_games", { count }),
      ],
      () => ui.working === null && ui.act("test", { count }),
      { "data-do": count, "aria-disabled": ui.working !== null },
    );
  return [
    h(
      "section.card.stack",
      h("div.row.fields.test-setup", seatChoice(view, ui), prediction(view, ui)),
      h("div.row", batches.map(run)),
      working(t("designer.testing"), ui),
      is_comparing &&
        h(
          "div.row",
          h("p.small", t("designer.comparing")),
          button(t("designer.stop_comparing"), () => ui.act("stop_comparing")),
        ),
    ),
    h(
      "div",
      { role: "status" },
      report &&
        h(
          "p.fairness",
          { "data-verdict": report.verdict },
          h("span", { "aria-hidden": true }, SIGNS[report.verdict] ?? "✗"),
          report.headline,
        ),
    ),
    report &&
      h(
        "div.pair.fairness-report",
        h(
          "section.card.stack",
          chart(report.share_chart, t("report.share_chart")),
          list(report.seats),
          h("p.small", report.method),
        ),
        h(
          "section.card.stack",
          report.score_chart && chart(report.score_chart, t("report.score_chart")),
          list(report.facts),
        ),
      ),
    report?.comparison.length > 0 &&
      h("section.card.stack.comparison", h("h2", t("designer.comparison")), list(report.comparison)),
  ];
}

/** @type {(scene: any) => any} */
export const smallBoard = (scene) => h("div.position.small-board", board({ ...scene, numbered: true }));

/**
 * `play` puts one of them on the tablets, where that can be done.
 * @type {(report: Py.DesignsReport, play?: (packed: string) => any) => any}
 */
export const classDesigns = ({ designs }, play) =>
  designs.length
    ? h(
        "div.class-designs",
        designs.map(({ scene, lines, packed }) =>
          h(
            "div.stack",
            smallBoard(scene),
            list(lines),
            play && button(t("designer.for_room"), () => play(packed)),
          ),
        ),
      )
    : h("p.small", t("designer.none_yet"));
