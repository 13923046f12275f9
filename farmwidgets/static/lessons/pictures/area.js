// Two events as areas, and their two-way table.
import { button } from "../../runtime/controls.js";
import { h, range, sum } from "../../runtime/dom.js";
import { number, t } from "../../runtime/i18n.js";
import { figure, plainly } from "../text.js";

/** @type {DrawScreen<Py.AreaView, Py.AreaMessages>} */
export function area({ labels, counts, zoom, seen, kept, asked, share }, ui) {
  const [a, notA, b, notB] = labels.map(plainly);
  const shown = counts.map((count, cell) => (kept.includes(cell) ? count : 0));
  const split = (shown[0] + shown[2]) / sum(shown);
  const patch = (cell) => {
    const [row, column] = [cell >> 1, cell & 1];
    const upper = shown[column] / (shown[column] + shown[column + 2]) || 0;
    const box = {
      left: column * split,
      width: column ? 1 - split : split,
      top: row * upper,
      height: row ? 1 - upper : upper,
    };
    return h(
      "div.patch",
      {
        class: { asked: asked.includes(cell), second: !column },
        style: Object.entries(box)
          .map(([side, part]) => `${side}:${100 * part}%`)
          .join(";"),
      },
      shown[cell] > 0 && [
        h("strong", number(counts[cell])),
        h("span", [a, notA][row]),
        h("span", [b, notB][column]),
      ],
    );
  };
  const entry = (...cells) =>
    h(
      "td",
      {
        class: {
          out: !cells.every((cell) => kept.includes(cell)),
          asked: cells.every((cell) => asked.includes(cell)),
        },
      },
      number(sum(cells.map((cell) => counts[cell]))),
    );
  const news = [t("area.nothing"), b, notB, a];
  return h(
    "div.beside",
    h("div.areas", { "aria-hidden": true }, range(4).map(patch)),
    h(
      "div.stack",
      h("h3", t("area.know")),
      h(
        "div.pairs",
        news.map((label, index) =>
          button([seen.includes(index) && "✓ ", label], () => ui.act("zoom", { zoom: index }), {
            "aria-pressed": index === zoom,
            "data-do": index,
          }),
        ),
      ),
      h(
        "table.two-way",
        h(
          "tr",
          h("td"),
          [b, notB, t("area.total")].map((label) => h("th", { scope: "col" }, label)),
        ),
        h("tr", h("th", { scope: "row" }, a), entry(0), entry(1), entry(0, 1)),
        h("tr", h("th", { scope: "row" }, notA), entry(2), entry(3), entry(2, 3)),
        h("tr", h("th", { scope: "row" }, t("area.total")), entry(0, 2), entry(1, 3), entry(0, 1, 2, 3)),
      ),
      figure(share, zoom ? t("area.given", { event: zoom === 3 ? b : a, known: news[zoom] }) : `P(${a})`, {
        class: { long: true },
        role: "status",
      }),
    ),
  );
}
