// A tree whose paths fall into bars.
import { use } from "../../runtime/art.js";
import { button, primary } from "../../runtime/controls.js";
import { h, pressable, range, sum } from "../../runtime/dom.js";
import { number, percent, t } from "../../runtime/i18n.js";

const [WIDTH, LEAVES, FLOOR, TALL] = [720, 190, 430, 130];

/** @type {DrawScreen<Py.PathsView, Py.PathsMessages>} */
export function paths({ dice, faces, bars, rolls, fallen, last, most }, ui) {
  const chosen = ui.bar <= dice ? ui.bar : null;
  const routes = range(2 ** dice).map((leaf) => range(dice).map((depth) => (leaf >> (dice - 1 - depth)) & 1));
  const node = (route) => [
    ((route.reduce((index, turn) => 2 * index + turn, 0) + 0.5) * WIDTH) / 2 ** route.length,
    8 + (route.length * LEAVES) / dice,
  ];
  const column = WIDTH / bars.length;
  const trace = (route) => {
    const [x, bar] = [node(route)[0], (sum(route) + 0.5) * column];
    return `M${range(dice + 1)
      .map((depth) => node(route.slice(0, depth)))
      .join("L")}C${x} 245 ${bar} 235 ${bar} 272`;
  };
  const look = (crows) => {
    ui.set({ bar: crows });
    ui.act("look");
  };
  const dropped = sum(fallen);
  const highest = Math.max(
    ...bars.map(({ chance }) => chance),
    ...fallen.map((count) => count / (dropped || 1)),
  );
  const bar = ({ chance }, crows) => {
    const [x, height, seen] = [
      (crows + 0.5) * column,
      (TALL * chance) / highest,
      (TALL * fallen[crows]) / dropped / highest,
    ];
    const label = t("ferme.odds.crows", { count: crows });
    return h(
      "g.bar",
      {
        class: { chosen: crows === chosen },
        ...pressable(`${label}, ${percent(chance, 1)}`, true, () => look(crows)),
      },
      h("rect.slot", { x: x - column / 2 + 4, y: 272, width: column - 8, height: FLOOR - 240, rx: 10 }),
      h("rect.exact", { x: x - 40, y: FLOOR - height, width: dropped ? 44 : 80, height }),
      dropped > 0 && h("rect.seen", { x: x + 8, y: FLOOR - seen, width: 32, height: seen }),
      h("text", { x, y: FLOOR - Math.max(height, seen || 0) - 7 }, percent(chance, chance < 0.01 ? 2 : 1)),
      h("text", { x, y: FLOOR + 23 }, crows),
      use("crow", x + 24, FLOOR + 16, 24),
    );
  };
  const picked = bars[chosen];
  const change = (changes) => ui.act("set", { dice: ui.dice ?? dice, faces: ui.faces ?? faces, ...changes });
  return h(
    "div.beside",
    h(
      "svg.drawing.paths",
      { viewBox: `0 0 ${WIDTH} 466`, role: "group", "aria-label": t("paths.tree") },
      routes.map((route) => h("path.branch", { d: trace(route) })),
      routes.map((route) => sum(route) === chosen && h("path.branch.chosen", { d: trace(route) })),
      last && h("path.branch.last", { key: dropped, d: trace(last), pathLength: 1 }),
      range(dice, 1).map((depth) =>
        routes
          .filter((_, leaf) => leaf % 2 ** (dice - depth) === 0)
          .map((route) =>
            use(
              route[depth - 1] ? "crow" : "sprout",
              ...node(route.slice(0, depth)),
              Math.min(38, WIDTH / 2 ** depth),
            ),
          ),
      ),
      bars.map(bar),
    ),
    h(
      "div.stack",
      most > 0 && [
        ui.slider(
          "dice",
          (count) => t("paths.dice", { count }),
          dice,
          1,
          most,
          (value) => change({ dice: value }),
        ),
        ui.slider(
          "faces",
          (count) => t("paths.faces", { count }),
          faces,
          1,
          5,
          (value) => change({ faces: value }),
        ),
      ],
      h(
        "div.pairs",
        primary(t("paths.drop", { count: 1 }), () => ui.act("drop", { rolls: 1 })),
        button(t("paths.drop", { count: 100 }), () => ui.act("drop", { rolls: 100 }), { "data-do": 100 }),
      ),
      h("p.small", t("paths.legend", { dropped })),
      h(
        "p.said.hint",
        { role: "status" },
        picked
          ? [
              h("b", t("ferme.odds.crows", { count: chosen })),
              h("br"),
              t("paths.sum", {
                count: picked.paths,
                each: `${picked.each}/${rolls}`,
                all: `${picked.paths * picked.each}/${rolls}`,
                chance: number(picked.chance, 4),
              }),
            ]
          : t("paths.tap"),
      ),
    ),
  );
}
