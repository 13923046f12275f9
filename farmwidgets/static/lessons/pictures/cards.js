// The market's cards: dealt from a deck, and sorted into a Venn diagram.
import { cropIcon } from "../../runtime/art.js";
import { button, primary } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { has, t } from "../../runtime/i18n.js";
import { marketCard } from "../../games/ferme/board.js";
import { figure } from "../text.js";
import { draggable } from "./drag.js";
import { REGIONS, vennDiagram } from "../screens/fill.js";

const nameOf = (/** @type {any} */ { crops }, face) =>
  has(`crop.${crops[face - 1]}`) ? t(`crop.${crops[face - 1]}`) : crops[face - 1];

/** @type {DrawScreen<Py.DealView, Py.DealMessages>} */
export const deal = ({ layout, face, dealt, left, chances, can_deal }, ui) =>
  h(
    "div.stack.narrow",
    h("p", t("deal.chances"), " ", cropIcon(layout.crops, face), " ", nameOf(layout, face)),
    h(
      "div.figures",
      { role: "status" },
      chances.map(([some, all], index) => figure(`${some}/${all}`, t("deal.card", { number: index + 1 }))),
    ),
    h(
      "div.row",
      can_deal
        ? primary(t("deal.one"), () => ui.act("deal"), { "data-do": "deal" })
        : button(t("lesson.start_again"), () => ui.act("again")),
      h("h3", t("deal.deck", { count: left.length })),
    ),
    h(
      "div.card-row",
      left.map(([number, wanted]) => marketCard(layout, number, false, { class: { wanted } })),
    ),
    h("h3", t("deal.dealt")),
    h(
      "div.card-row",
      dealt.map((number) => marketCard(layout, number, false)),
    ),
  );

function twoWay(names, regions) {
  const [first, second] = names;
  const [alone, both, other, neither] = regions.map((cards) => cards.length);
  const row = (name, yes, no) =>
    h(
      "tr",
      h("th", name),
      [yes, no, yes + no].map((count) => h("td", h("b.given", count))),
    );
  const without = (name) => t("sort.without", { name });
  return h(
    "table.two-way",
    h(
      "tr",
      h("td"),
      [second, without(second), t("area.total")].map((name) => h("th", name)),
    ),
    row(first, both, alone),
    row(without(first), other, neither),
    row(t("area.total"), both + other, alone + neither),
  );
}

/** @type {DrawScreen<Py.SortView, Py.SortMessages>} */
export function sort({ layout, faces, waiting, regions, missed }, ui) {
  const names = faces.map((face) => nameOf(layout, face));
  const words = (region) => t(`venn.${REGIONS[region]}`, { first: names[0], second: names[1] });
  const place = (card, region) => {
    ui.set({ held: null });
    ui.act("place", { card, region });
  };
  const target = (cards, region) =>
    h(
      "button",
      {
        type: "button",
        "data-region": region,
        "aria-label": `${words(region)}: ${cards.join(", ")}`,
        class: { open: ui.held != null },
        onclick: () => (ui.held == null ? ui.app.tell(t("sort.pick")) : place(ui.held, region)),
      },
      cards.map((number) => h("span.chip", number)),
    );
  const card = (number) =>
    marketCard(
      layout,
      number,
      false,
      draggable(ui, number, "[data-region]", (id, el) => place(id, Number(el.dataset.region))),
    );
  return h(
    "div.beside",
    vennDiagram(
      faces.map((face, index) => [cropIcon(layout.crops, face), " ", names[index]]),
      regions.map(target),
    ),
    h(
      "div.stack",
      waiting.length ? h("div.card-row", waiting.map(card)) : twoWay(names, regions),
      h(
        "div",
        { role: "status" },
        missed && h("p.said.miss", t("sort.missed", { number: missed[0], where: words(missed[1]) })),
        !waiting.length && h("p.said.solution", `✓ ${t("sort.done")}`),
      ),
    ),
  );
}
