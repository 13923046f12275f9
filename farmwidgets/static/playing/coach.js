// The odds layer, hints and the review.
import { die } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import { button, dialog, primary, progress, select, toggle, tool, wide } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { board } from "./controller.js";
import { bigGrid, faceRow } from "./outcomes.js";
import { scoreChart } from "./panels.js";
import { bringIntoView } from "./scrolling.js";

/**
 * On a narrow screen the panel is below the board.
 * @type {Task<GameState, Py.PlayPageMessages>}
 */
async function openCoach(app, answer) {
  app.set({ panel: "coach", option: 0 });
  await answer;
  bringIntoView(app, ".panel");
  app.ui.awaited = true;
  followCoach(app);
}

/**
 * The panel grows when the advice comes, so it is brought into view again.
 * @type {GameAct}
 */
export function followCoach(app) {
  const { hint, review } = app.state;
  const working = hint ? !hint.options : review && !review.chart;
  if (!app.ui.awaited || working) return;
  app.ui.awaited = false;
  if (hint || review) bringIntoView(app, ".panel");
}
/** @type {GameAct} */
const askHint = (app) => openCoach(app, app.send("hint"));
/** @type {GameAct} */
export const askReview = (app, seat) => openCoach(app, app.send("review", { seat }));
/** @type {DrawGame} */
export const hintButton = (app, state) =>
  state.can_hint !== null && tool("bulb", t("coach.hint"), () => askHint(app), { disabled: !state.can_hint });
/**
 * The index of the option that was tapped. Once the moves have left it, the first option that they follow.
 * @type {DrawGame}
 */
function chosenOption(app, state) {
  const options = state.hint?.options ?? [];
  return options[app.ui.option]?.is_open ? app.ui.option : options.findIndex((option) => option.is_open);
}
/** @type {DrawGame} */
export const marks = (app, state) => state.hint?.options?.[chosenOption(app, state)]?.marks ?? [];

/** @type {DrawGame} */
export const odds = (app, state) => [
  toggle(t("odds.switch"), Boolean(state.odds), (on) => app.send("odds", { on })),
  !state.odds
    ? h("p.small", t("odds.about"))
    : [
        state.odds.length
          ? [
              h("h3", t("odds.next", { name: state.players[state.seat].name })),
              h("p.small", t("odds.as_it_stands")),
            ]
          : h("p", t("odds.no_roll", { name: state.players[state.seat].name })),
        h(
          "ul.odds-list",
          state.odds.map(({ id, label, chance, forms, faces }) =>
            h(
              "li",
              { key: id, style: `--chance:${100 * chance}%` },
              h("b", label, faces && faceRow(faces)),
              h("span.forms", forms),
              button(
                t("odds.why"),
                () => app.send("why", { event: id }).then(() => app.set({ dialog: "why" })),
                { "aria-label": `${t("odds.why")} ${label}` },
              ),
            ),
          ),
        ),
      ],
];

/** @type {DrawGame} */
export function why(app, state) {
  const row = state.odds?.find(({ id }) => id === state.why?.id);
  if (!row) return null;
  const { cells } = state.why;
  const counted = t("odds.counted", { count: cells.split("1").length - 1, total: cells.length });
  return dialog(
    app,
    row.label,
    h("p", counted),
    h("strong", state.why.forms),
    cells.length === 6
      ? h("div.large", faceRow(cells))
      : [bigGrid(cells, counted), h("p.small", t("odds.grid"))],
  );
}

/** @type {GameAct} */
function showOption(app, option) {
  app.set({ option });
  bringIntoView(app, ".farm, .pasture");
}

const steps = (moves, played = []) =>
  h(
    "span.steps",
    moves.map((move, index) => h(played[index] ? "s" : "span", move)),
  );

/** @type {DrawGame} */
const hint = (app, state) =>
  !state.hint.options
    ? progress(null, t("coach.thinking"))
    : [
        h("p.small", state.hint.about),
        state.hint.options.map((option, index) =>
          h(
            "button.option",
            {
              type: "button",
              "aria-pressed": index === chosenOption(app, state),
              disabled: !option.is_open,
              onclick: () => showOption(app, index),
            },
            h(
              "span.worth",
              h("strong", option.value),
              ` ± ${option.margin}`,
              (option.close || !index) && h("em", t(option.close ? "coach.close" : "coach.best")),
            ),
            steps(option.moves, option.played),
            h("span.small", option.reasons.join(" ")),
          ),
        ),
      ];

/** @type {DrawGame} */
function review(app, state) {
  const { seat, chart: figure, title, verdict, choices } = state.review;
  const open = (index) => app.send("choice", { index }).then(() => app.set({ dialog: "choice" }));
  return h(
    "div.stack.review",
    state.players.length > 1 &&
      select(
        state.players.map(({ name }, index) => [index, name]),
        seat,
        (id) => askReview(app, Number(id)),
        { "aria-label": t("review.whose") },
      ),
    !figure
      ? [
          progress(state.review.progress, t("review.working")),
          button(t("lab.stop"), () => app.send("stop_review")),
        ]
      : [
          h("p.verdict", verdict.join(" ")),
          h("div.pair", chart(figure, title), scoreChart(state)),
          h("h3", t(choices.length ? "review.costliest" : "review.flawless")),
          h(
            "div.row",
            choices.map((label, index) => button(label, () => open(index), { class: { costly: true } })),
          ),
          h("p.small", t("review.estimate")),
        ],
  );
}

/** @type {DrawGame} */
export function coach(app, state) {
  if (state.hint) return hint(app, state);
  if (state.review) return review(app, state);
  if (state.can_hint === null && !state.result) return h("p", t("coach.off"));
  return [
    h("p", t("coach.about")),
    !state.result && primary(t("coach.hint"), () => askHint(app), { disabled: !state.can_hint }),
    button(t("review.ask"), () => askReview(app, null)),
  ];
}

/** @type {(app: App<any, any>, state: { choice: Py.CostlyChoice }, introduction?: any) => any} */
export function choiceDialog(app, { choice }, introduction) {
  const side = (name) =>
    h("section.stack", h("h3", t(`review.${name}`)), steps(choice[name].moves), board(choice[name].scene));
  return (
    choice &&
    wide(
      dialog(
        app,
        choice.title,
        introduction,
        h(
          "div.large",
          choice.played.scene.dice.map((face) =>
            die(face, { role: "img", "aria-label": t("table.die", { face }) }),
          ),
        ),
        h("div.side-by-side", { tabindex: 0 }, side("played"), side("better")),
      ),
    )
  );
}
