// La ferme de on paper: a sheet for each player, then the cards for the table.
import { cropIcon, die, icon } from "../../runtime/art.js";
import { h, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { field } from "./field.js";
import { cropName, drawingCard, marketCard } from "./board.js";

const CARDS_A_PAGE = 9;
const line = (name, count, content, total = true) =>
  count > 0 &&
  h(
    "div.line",
    h("b", t(`ferme.${name}`)),
    h(
      "div",
      range(count).map((n) => h("span", content(n))),
    ),
    total && h("span.sum", "="),
  );

export function paper(scene) {
  const { layout } = scene;
  const sheet = [
    h("div.heading", h("h2", { lang: "fr" }, "La ferme de"), h("span.blank")),
    h(
      "div.plot-of-land",
      field(scene),
      h(
        "div.stack",
        drawingCard(layout),
        line("speakers", layout.speakers, () => icon("speaker"), false),
        line("cats", layout.cats, () => icon("cat"), false),
      ),
    ),
    line("harvests", layout.harvest_boxes, () => "__ × __ = ___"),
    line("sales", layout.market_boxes, () => icon("coin")),
    line("crate", 5, (n) => cropIcon(layout.crops, n + 1)),
    h("div.line", h("b", t("ferme.total")), h("div"), h("span.sum", "=")),
  ];
  const cards = [
    h(
      "div.cut-out.key-card",
      h("b", t("ferme.drawing_card")),
      range(6, 1).map((face) => h("span", die(face), cropIcon(layout.crops, face), cropName(layout, face))),
    ),
    ...layout.cards.map((_, index) => h("div.cut-out", marketCard(layout, index + 1, false))),
  ];
  const pages = range(Math.ceil(cards.length / CARDS_A_PAGE)).map((page) => [
    h("p.small", t("paper.cards", { count: layout.cards_dealt })),
    h("div.cut-outs", cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE)),
  ]);
  return [sheet, ...pages];
}
