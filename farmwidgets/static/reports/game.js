// A room's game, for the projector.
import { icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import { button, primary, progress } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { marketCard } from "../games/ferme/board.js";
import { t } from "../runtime/i18n.js";

export const winnerList = (winners) =>
  winners.length > 0 &&
  h(
    "ul.winners",
    winners.map((line) => h("li", line)),
  );

const stopped = ({ game: { winners } }) =>
  h("section.card.class-tray", h("h2", t("class.stopped")), winnerList(winners));

/** @type {DrawDashboard} */
function ending(app, { game: { review, winners, tables } }) {
  return h(
    "section.card.class-tray.over",
    h("h2", icon("trophy"), " ", t("table.over"), tables === 1 && ` · ${winners[0]}`),
    tables > 1 && winnerList(winners),
    !review
      ? primary(t("review.ask"), () => app.send("review"))
      : !review.chart && progress(review.progress, t("review.working")),
    review?.chart && h("p", review.verdict),
    review?.costliest &&
      button(t("class.see_costliest"), () => app.set({ dialog: "choice" }), { class: { costly: true } }),
  );
}

/**
 * `controls` stand above it while the class is playing.
 * @type {DrawDashboard}
 */
export function gameReport(app, state, controls) {
  const { scene, playing, scores, spread, review, shared } = state.game;
  return [
    !playing ? ending(app, state) : controls || stopped(state),
    h(
      "section.card.class-charts",
      review?.chart ? chart(review.chart, t("class.luck_and_skill")) : chart(scores, t("chart.scores")),
      h(
        "div.stack",
        chart(spread, t("class.spread")),
        shared &&
          playing > 0 &&
          h(
            "div.market",
            scene.board.market.map(([card, turned]) => marketCard(scene.layout, card, turned)),
          ),
      ),
    ),
  ];
}
