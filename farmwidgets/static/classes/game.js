// A class's game, for the projector.
import { icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import { button, primary, progress } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { marketCard } from "../games/ferme/board.js";
import { choiceDialog } from "../playing/coach.js";
import { t } from "../runtime/i18n.js";

export const winnerList = (winners) =>
  winners.length > 0 &&
  h(
    "ul.winners",
    winners.map((line) => h("li", line)),
  );

const stopped = ({ game: { winners } }) =>
  h("section.card.class-tray", h("h2", t("class.stopped")), winnerList(winners));

/** @type {(app: App<any, any>, review: Py.ClassReview) => any} */
export const luckAndSkill = (app, review) => [
  review.chart ? h("p", review.verdict) : progress(review.progress, t("review.working")),
  review.costliest &&
    button(t("class.see_costliest"), () => app.set({ dialog: "choice" }), { class: { costly: true } }),
];

/** @type {(app: App<any, any>, state: { game: Py.GameReport }) => any} */
export function costliestDialog(app, { game }) {
  const { about, choice } = game?.review?.costliest ?? {};
  return choice && choiceDialog(app, { choice }, h("p", about));
}

/** @type {(game: Py.GameReport, below?: any) => any} */
export const classCharts = ({ scores, spread, review }, below) =>
  h(
    "section.card.class-charts",
    review?.chart ? chart(review.chart, t("class.luck_and_skill")) : chart(scores, t("chart.scores")),
    h("div.stack", chart(spread, t("class.spread")), below),
  );

/** @type {DrawDashboard} */
function ending(app, { game: { review, winners, tables } }) {
  return h(
    "section.card.class-tray.over",
    h("h2", icon("trophy"), " ", t("table.over"), tables === 1 && ` · ${winners[0]}`),
    tables > 1 && winnerList(winners),
    review ? luckAndSkill(app, review) : primary(t("review.ask"), () => app.send("review")),
  );
}

/**
 * `controls` stand above it while the class is playing.
 * @type {DrawDashboard}
 */
export function gameReport(app, state, controls) {
  const { scene, playing, shared } = state.game;
  const market = () =>
    h(
      "div.market",
      scene.board.market.map(([card, turned]) => marketCard(scene.layout, card, turned)),
    );
  return [
    !playing ? ending(app, state) : controls || stopped(state),
    classCharts(state.game, shared && playing > 0 && market()),
  ];
}
