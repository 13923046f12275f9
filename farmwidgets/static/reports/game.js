// A room's game, for the projector.
import { icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import { button, primary, progress, select, sure } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { marketCard } from "../games/ferme/board.js";
import { t } from "../runtime/i18n.js";
import { countdown } from "../playing/tray.js";
import { bigDice } from "../playing/projector.js";
import { switchFor } from "../rooms/managing.js";

export const pauseButton = (app, { settings: { paused } }) =>
  button(
    t(paused ? "class.resume" : "class.pause"),
    () => app.send("switch", { name: "paused", on: !paused }),
    { "aria-pressed": paused },
  );

function controls(app, state) {
  const { game, pupils, settings } = state;
  const { scene } = game;
  const thinking = pupils.filter((pupil) => pupil.thinking).length;
  const roll = () => app.send("roll", { rolls: game.rolls });
  const timers = [0, 20, 30, 45, 60, 90, 120].map((seconds) => [
    seconds,
    seconds ? t("class.seconds", { seconds }) : t("class.no_timer"),
  ]);
  return h(
    "section.card.class-tray",
    game.shared &&
      bigDice(
        scene.dice.length ? scene.dice : range(scene.dice_count).map(() => 0),
        game.rolls,
        !scene.board.fertilising && scene.layout.crops,
      ),
    h(
      "div.stack",
      h(
        "h2",
        { role: "status" },
        game.shared
          ? [
              game.turn > 0 && `${t("class.turn", { turn: game.turn })} · `,
              t("class.still_thinking", { count: thinking }),
            ]
          : t("class.tables", { playing: game.playing, tables: game.tables }),
      ),
      h(
        "div.row",
        game.shared &&
          primary(
            [icon("roll"), t("table.roll")],
            thinking ? sure(t("class.sure_roll", { count: thinking }), roll) : roll,
            { class: { roll: true } },
          ),
        pauseButton(app, state),
        select(timers, settings.timer, (seconds) => app.send("timer", { seconds: Number(seconds) }), {
          "aria-label": t("class.timer"),
        }),
      ),
      game.shared ? switchFor(app, state, "auto") : winnerList(game.winners),
    ),
    game.timer !== null && countdown([game.timer, settings.timer]),
  );
}

const winnerList = (winners) =>
  winners.length > 0 &&
  h(
    "ul.winners",
    winners.map((line) => h("li", line)),
  );

const stopped = ({ game: { winners } }) =>
  h("section.card.class-tray", h("h2", t("class.stopped")), winnerList(winners));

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

export function gameReport(app, state) {
  const { scene, playing, scores, spread, review, shared } = state.game;
  return [
    !playing ? ending(app, state) : state.shown.live ? controls(app, state) : stopped(state),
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
