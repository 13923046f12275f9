// Probability flowing between states, and a heat map of the pasture.
import { use } from "../../runtime/art.js";
import { button, primary } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { pasture } from "../../games/chiyawa/board.js";
import { number, percent, t } from "../../runtime/i18n.js";
import { still } from "../../playing/controller.js";
import { figure } from "../text.js";

const [TOP, DEPTH] = [190, 130];

/** @type {DrawScreen<Py.ChainView, Py.ChainMessages>} */
export function chain({ cells, turns, moves, shares, mean, most, last }, ui) {
  const at = (state) => ((state + 0.5) * 720) / (cells + 1);
  const set = (changes) => ui.act("set", { cells, turns, ...changes });
  const arrow = (from, to) => {
    const [x0, x1, lift] = [
      at(from) + 12,
      at(to) - (to - from === 1 ? 16 : 8),
      40 + (170 * (to - from - 0.6)) / Math.max(cells - 0.6, 1),
    ];
    const [loop, bottom] = [from === to, TOP + DEPTH + 4];
    const d = loop
      ? `M${x0 + 12} ${bottom}c20 50 -68 50 -48 4`
      : `M${x0} ${TOP}C${x0} ${TOP - lift} ${x1} ${TOP - lift} ${x1} ${TOP - 12}`;
    return [
      h("path.flow", { d, style: `stroke-width:${1.5 + 22 * shares[from] * moves[from][to]}` }),
      h("path.head", {
        d: loop ? `M${x0 - 42} ${bottom + 10}l8 -12l6 13z` : `M${x1 - 8} ${TOP - 15}h16l-8 14z`,
      }),
      (from === 0 || to - from < 2) &&
        h(
          "text.odds",
          { x: loop ? x0 - 12 : (x0 + x1) / 2, y: loop ? bottom + 62 : TOP - 0.75 * lift - 10 },
          number(moves[from][to], 3),
        ),
    ];
  };
  const jar = (share, state) => [
    h("rect.exact.level", {
      x: at(state) - 52,
      y: TOP + DEPTH * (1 - share),
      width: 104,
      height: DEPTH * share,
    }),
    h("rect.jar", { x: at(state) - 52, y: TOP, width: 104, height: DEPTH, rx: 6 }),
    h("text.odds.share", { x: at(state), y: TOP + 76 }, percent(share, 1)),
    range(cells).map((cell) => {
      const x = at(state) + (cell - (cells - 1) / 2) * 30;
      return cell < state ? use("potato", x, 416, 32) : h("ellipse.hole", { cx: x, cy: 418, rx: 11, ry: 8 });
    }),
  ];
  return h(
    "div.beside",
    h(
      "svg.drawing",
      {
        viewBox: "0 10 720 430",
        role: "img",
        "aria-label": shares.map((share, state) => `${state}: ${percent(share, 1)}`).join(", "),
      },
      range(cells + 1).map((from) => range(cells + 1 - from, from).map((to) => arrow(from, to))),
      shares.map(jar),
    ),
    h(
      "div.stack",
      h(
        "div.pairs",
        primary(t("chain.turn"), () => set({ turns: turns + 1 }), {
          disabled: turns >= last,
          "data-do": "turn",
        }),
        button(t("lesson.start_again"), () => set({ turns: 0 })),
      ),
      ui.slider(
        "cells",
        (count) => t("chain.cells", { count }),
        cells,
        1,
        most,
        (value) => set({ cells: value, turns: 0 }),
      ),
      h(
        "div.figures",
        { role: "status" },
        figure(percent(shares.at(-1), 1), t("chain.full", { count: turns })),
        figure(`≈ ${number(mean)}`, t("chain.mean")),
      ),
    ),
  );
}

/** @type {DrawScreen<Py.HeatView, Py.HeatMessages>} */
export function heat({ scene, squares, rolls, range: [low, high], tried, left }, ui) {
  const colour = (value) => `hsl(${55 - (45 * (value - low)) / (high - low || 1)} 95% 68%)`;
  const heat = Object.fromEntries(
    Object.entries(rolls).map(([name, value]) => [name, { colour: colour(value), label: number(value, 1) }]),
  );
  const control = {
    ...still,
    choices: left ? squares : [],
    choose: (square) => ui.act("try", { square }),
    tell: () => left && ui.app.tell(t("heat.bare")),
  };
  return h(
    "div.beside",
    pasture({ ...scene, heat, marked: tried }, control),
    h(
      "div.stack",
      { role: "status" },
      h("p.small", t("heat.about")),
      h(
        "div.figures",
        tried.map((name) => figure(`≈ ${number(rolls[name])}`, name)),
      ),
      left
        ? h("p.said.hint", t("heat.left", { count: left }))
        : h("p.said.solution", t("heat.done", { low: number(low), high: number(high) })),
    ),
  );
}
