// What stands beside the board: players, result, charts and log.
import { icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import { button, nameTag, primary, slider } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { has, t } from "../runtime/i18n.js";
import { boardOf } from "../games/boards.js";
import { ONCE } from "../runtime/taps.js";
import { logLine } from "./tray.js";

const LOG_LINES = 400;

/** @type {DrawGame} */
export const players = (app, state) =>
  h(
    "div.players",
    { role: "group", "aria-label": t("table.players") },
    state.players.map((player, seat) => {
      const about = `${state.game}.explain.score`;
      const explain = () => has(about) && app.tell((app.ui.explanation = t(about)));
      const visit = state.together && {
        type: "button",
        "aria-pressed": seat === state.seat,
        onclick: () => (seat === state.seat ? explain() : app.send("look", { seat })),
      };
      return h(
        visit ? "button.player" : "span.player",
        {
          class: { [`seat-${seat % 8}`]: true, current: seat === state.seat },
          ...(visit || { onclick: explain }),
        },
        icon(boardOf(state.game).avatar(seat, player)),
        nameTag(player.name),
        h("strong", player.score),
      );
    }),
  );

/** @type {(state: GameState, ...more: any[]) => any} */
export const scoreChart = (state) => chart(state.charts.scores, t("chart.scores"));
/** @type {(state: GameState, ...more: any[]) => any} */
export const diceChart = (state) => chart(state.charts.dice, t("chart.dice"));

/** @type {DrawGame} */
export const replaySlider = (app, state) =>
  state.moves !== undefined &&
  h(
    "div.row.replay",
    slider(t("table.replay"), state.shown, 0, state.moves, (moves) => app.send("replay", { moves })),
    state.replaying && button(t("table.live"), () => app.send("replay", { moves: null })),
  );

/** @type {DrawGame} */
export const log = (app, state) => [
  !state.result && replaySlider(app, state),
  h(
    "ol.log",
    { reversed: true, start: state.log.length, tabindex: 0, "aria-label": t("table.log") },
    state.log
      .slice(-LOG_LINES)
      .reverse()
      .map((line, back) =>
        h("li", { key: state.log.length - back, class: { chance: line[0] === null } }, logLine(state, line)),
      ),
  ),
];

/** @type {DrawGame} */
export function result(app, state, ...extra) {
  const { ranks, scores, race } = state.result;
  const place = (seat) => ranks[seat] ?? ranks.length + 1;
  const order = ranks.map((_, seat) => seat).sort((a, b) => place(a) - place(b) || scores[b] - scores[a]);
  // All who finish a race have the same score, which would read as a tie.
  const outcome = (seat) =>
    race
      ? h("span.small", ranks[seat] ? t("table.place", { count: ranks[seat] }) : t("table.not_finished"))
      : h("strong", scores[seat]);
  const winner = state.players[order[0]].name;
  const again = (same_dice) => () => app.send("again", { same_dice });
  return h(
    "section.card.result",
    { "aria-label": t("table.over") },
    h("h2", icon("trophy"), race ? t("table.wins", { count: 1, names: winner }) : t("table.over")),
    h(
      "ol.ranks",
      { tabindex: 0 },
      order.map((seat) =>
        h(
          "li",
          { class: { first: ranks[seat] === 1 } },
          h("b.rank", ranks[seat] ?? "–"),
          nameTag(state.players[seat].name),
          outcome(seat),
        ),
      ),
    ),
    h(
      "div.row",
      state.save && [
        primary(t("table.again"), again(false), { "data-next": 1 }),
        button(t("table.again_same"), again(true)),
      ],
      state.stopped && state.save && button(t("table.play_on"), () => app.send("stop", { on: false }), ONCE),
      extra,
    ),
    replaySlider(app, state),
  );
}
