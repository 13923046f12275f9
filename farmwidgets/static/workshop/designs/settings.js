// What a design has besides its map: its size, its numbers, its crops and its market cards.
import { cropName } from "../../games/ferme/board.js";
import { cropIcon, icon } from "../../runtime/art.js";
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { removeButton } from "../experiments/devices.js";
import { labelledStepper, numberBox, textBox } from "../inputs.js";

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
export const settings = ({ design: { game, rows, numbers }, sides, numbers: limits }, ui) =>
  h(
    "div.settings",
    labelledStepper(
      t(`designer.width.${game}`),
      rows[0].length,
      (width) => ui.act("resize", { width }),
      sides[0],
    ),
    labelledStepper(
      t(`designer.height.${game}`),
      rows.length,
      (height) => ui.act("resize", { height }),
      sides[0],
    ),
    Object.keys(limits).map((key) =>
      labelledStepper(
        t(`designer.number.${key}`),
        numbers[key],
        (value) => ui.act("number", { key, value }),
        limits[key][0],
      ),
    ),
  );

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
export function market({ design, problems, unsold }, ui) {
  const { crops, cards } = design;
  if (!cards.length) return null;
  const names = crops.map((_, index) => cropName(design, index + 1));
  const headings = [...names, t("designer.first_price"), t("designer.later_price")];
  const row = (numbers, card) => {
    const problem = problems.find((one) => one.card === card + 1);
    const flag = problem ? (problem.is_fault ? "fault" : "warning") : unsold.includes(card + 1) && "unused";
    const name = t("designer.card", { number: card + 1 });
    const box = (value, place) =>
      h(
        "td",
        numberBox(
          `${name}, ${headings[place]}`,
          value,
          (next) => ui.act("card", { card, place, value: next }),
          { inputmode: "numeric", class: { zero: !value } },
        ),
      );
    return h(
      "tr",
      h(
        "th",
        { scope: "row", "data-flag": flag },
        card + 1,
        flag && h("span.unseen", t(`designer.flag.${flag}`)),
      ),
      numbers.map(box),
      h(
        "td",
        removeButton(t("sampler.remove", { what: name }), () => ui.act("remove_card", { card }), {
          disabled: cards.length === 1,
        }),
      ),
    );
  };
  const cropBox = (name, crop) =>
    h(
      "div.row",
      cropIcon(crops, crop + 1),
      textBox(t("designer.crop", { face: crop + 1 }), name, (typed) => ui.act("crop", { crop, name: typed })),
    );
  return h(
    "section.card.stack",
    h("h2", t("designer.market")),
    h("p.small", t("designer.market_about")),
    h(
      "table.market-cards",
      h(
        "tr",
        h("td"),
        headings.map((heading, place) =>
          h(
            "th",
            { scope: "col", title: heading },
            place < names.length ? [cropIcon(crops, place + 1), h("span.unseen", heading)] : heading,
          ),
        ),
        h("td"),
      ),
      cards.map(row),
    ),
    h(
      "div.row",
      button([icon("plus"), t("designer.add_card")], () => ui.act("copy_card", { card: cards.length - 1 })),
    ),
    h("details", h("summary", t("designer.crops")), h("div.crop-names", names.map(cropBox))),
  );
}
