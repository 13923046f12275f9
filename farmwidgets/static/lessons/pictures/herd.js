// A herd that thins out, into columns by waiting time.
import { icon, use } from "../../runtime/art.js";
import { button, primary } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { number, percent, t } from "../../runtime/i18n.js";
import { figure } from "../text.js";

const [COLUMN, ANIMAL, FLOOR] = [72, 22, 440];

/** @type {DrawScreen<Py.HerdView, Py.HerdMessages>} */
export function herd({ waits, rolls, expected, centres }, ui) {
  const piles = expected.map(() => 0);
  const goats = waits.map((wait, index) => {
    const column = Math.min(wait, piles.length) - 1;
    const place = wait && piles[column]++;
    const [x, y] = wait
      ? [column * COLUMN + 14 + (place % 3) * ANIMAL, FLOOR - 12 - Math.floor(place / 3) * ANIMAL]
      : [360 + (index % 13) * 27, 36 + Math.floor(index / 13) * 27];
    return h("g.goat", { style: `transform:translate(${x}px,${y}px)` }, use("goat", 0, 0, 26));
  });
  const [out, before] = [
    waits.filter((wait) => wait === rolls).length,
    waits.filter((wait) => !wait || wait === rolls).length,
  ];
  const pen = { x: 336, y: 12, width: 372, height: 238, rx: 10 };
  return h(
    "div.beside",
    h(
      "svg.drawing",
      { viewBox: "0 0 720 500", role: "img", "aria-label": `${t("herd.axis")}: ${piles.join(", ")}` },
      h("rect.fence", pen),
      h("rect.fence-posts", pen),
      expected.map((count, column) => [
        h("rect.outline", {
          x: column * COLUMN + 2,
          y: FLOOR - (count * ANIMAL) / 3,
          width: COLUMN - 4,
          height: (count * ANIMAL) / 3,
        }),
        h(
          "text",
          { x: (column + 0.5) * COLUMN, y: FLOOR + 24 },
          `${column + 1}${column === piles.length - 1 ? "+" : ""}`,
        ),
      ]),
      h("text", { x: 360, y: FLOOR + 52 }, t("herd.axis")),
      goats,
    ),
    h(
      "div.stack",
      centres
        ? button(t("lesson.start_again"), () => ui.act("again"))
        : h(
            "div.pairs",
            primary([icon("roll"), t("table.roll")], () => ui.act("roll")),
            button(t("herd.finish"), () => ui.act("roll", { to_the_end: true }), { "data-do": "end" }),
          ),
      h(
        "div.figures",
        { role: "status" },
        centres
          ? Object.entries(centres).map(([name, value]) => figure(number(value), t(`herd.${name}`)))
          : rolls > 0 && figure(percent(out / before), t("herd.left", { rolls, out, before })),
      ),
      h("p.small", t("herd.outline")),
    ),
  );
}
