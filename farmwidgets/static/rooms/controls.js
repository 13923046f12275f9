// The teacher's controls over what the class is doing.
import { countdown } from "../playing/tray.js";
import { bigDice } from "../playing/projector.js";
import { winnerList } from "../classes/game.js";
import { icon } from "../runtime/art.js";
import { plainly } from "../lessons/text.js";
import { ONCE } from "../runtime/taps.js";
import { button, field, primary, select, sure, toggle } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";

/** @type {DrawDashboard} */
export const switchFor = (app, { settings }, name) =>
  toggle(t(`class.switch.${name}`), settings[name], (on) => app.send("switch", { name, on }));

/** @type {DrawDashboard} */
export const pauseButton = (app, { settings: { paused } }) =>
  button(
    t(paused ? "class.resume" : "class.pause"),
    () => app.send("switch", { name: "paused", on: !paused }),
    { "aria-pressed": paused },
  );

const opening = (words) => (words.length > 50 ? `${words.slice(0, 49)}…` : words);

/** @type {DrawDashboard} */
function pacing(app, { lesson: { hold, screens } }) {
  const [first, last] = hold?.map((index) => index + 1) ?? [];
  const options = screens.map(({ phase, text }, index) => [
    index + 1,
    `${index + 1} · ${text ? opening(plainly(text)) : t(`phase.${phase}`)}`,
  ]);
  const holdAt = (from, to) => app.send("hold", { first: from, last: to });
  // A class that is brought to one screen is held there, until the range is widened.
  const from = (next) => holdAt(Number(next), last > first ? Math.max(last, Number(next)) : Number(next));
  if (!hold)
    return select([["", t("pace.bring")], ...options], "", from, {
      key: "bring",
      name: "first",
      "aria-label": t("pace.bring"),
    });
  return [
    field(t("pace.from"), select(options, first, from, { name: "first" })),
    field(
      t("pace.to"),
      select(options.slice(first - 1), last, (next) => holdAt(first, Number(next)), { name: "last" }),
    ),
    first === last &&
      last < screens.length &&
      button([t("lesson.next"), icon("right")], () => holdAt(last + 1, last + 1), ONCE),
    primary(t("pace.let_go"), () => holdAt(null, null)),
  ];
}

/** @type {DrawDashboard} */
export function lessonControls(app, state) {
  const { lesson, shown } = state;
  if (!lesson || lesson.practice) return null;
  return h(
    "div.row.pacing",
    shown.live && pacing(app, state),
    lesson.released === false &&
      button(
        t("quiz.release"),
        sure(t("quiz.sure_release"), () => app.send("release")),
      ),
    lesson.released && h("b", `✓ ${t("quiz.released")}`),
  );
}

/** @type {DrawDashboard} */
export function gameControls(app, state) {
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
