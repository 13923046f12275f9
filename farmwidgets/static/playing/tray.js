// The dice, the line that says what to do, and the buttons of a turn.
import { die, icon } from "../runtime/art.js";
import { button, primary, tool } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { boardOf } from "../games/boards.js";
import { guideWords } from "./guide.js";

/**
 * Only a game of one's own can be stopped. In a room or a lesson, the others play on.
 * @type {DrawGame}
 */
const winner = (app, { won, save, replaying }) =>
  h(
    "div.won",
    icon("trophy"),
    h("p", { role: "status" }, h("b", won), " ", !save && h("span.small", t("table.for_places"))),
    save && !replaying && button(t("table.stop_here"), () => app.send("stop", { on: true }), ONCE),
  );

/** @type {DrawGame} */
export function tray(app, state, control, ...tools) {
  const game = boardOf(state.game);
  const typing = state.typing && state.can_roll;
  const field = () => /** @type {HTMLInputElement} */ (app.el.querySelector(".typed-dice"));
  const roll = () => control.roll(typing ? field().value : null);
  const typed = h("input.typed-dice", {
    key: state.rolls,
    inputmode: "numeric",
    autocomplete: "off",
    "data-next": 0,
    maxlength: 20,
    "aria-label": t("table.real_dice"),
    placeholder: range(state.dice_count)
      .map(() => "_")
      .join(" "),
    onkeydown: (event) => event.key === "Enter" && roll(),
  });
  const closing = game.BUTTONS.find((action) => state.legal.includes(action));
  const latest = state.log.at(-1);
  return h(
    "section.tray",
    { "aria-label": t("table.dice"), inert: state.inert },
    !state.rolled_for_you &&
      primary([icon("roll"), t("table.roll")], roll, {
        class: { roll: true },
        disabled: !state.can_roll,
        "data-next": 1,
      }),
    h(
      "div.dice",
      typing
        ? typed
        : state.dice.length
          ? game.dice(state, control)
          : range(state.dice_count).map(() => h("span.die.blank", die(0))),
    ),
    h(
      "div.say",
      state.guide
        ? guideWords(app, state)
        : h(
            "p.prompt",
            { role: "status" },
            (control.picked != null && game.picking?.(state, control)) || state.prompt,
          ),
      h(
        "div",
        { role: "alert" },
        app.notice &&
          !app.ui.dialog &&
          h("p.notice", { class: { explains: app.notice === app.ui.explanation } }, app.notice),
      ),
    ),
    state.won && winner(app, state),
    h(
      "div.turn-buttons",
      tools,
      state.can_retype
        ? tool("undo", t("table.retype"), control.retype, ONCE)
        : tool("undo", t("table.undo"), control.undo, {
            disabled: !state.can_undo,
            ...(state.real_dice && ONCE),
          }),
      game.BUTTONS.length > 0 &&
        primary(t(`${state.game}.button.${closing ?? game.BUTTONS[0]}`), () => control.move(closing), {
          class: { finish: true },
          disabled: !closing,
          "data-next": 5,
        }),
    ),
    state.timer && countdown(state.timer),
    h("p.unseen", { role: "log" }, latest && h("span", { key: state.log.length }, logLine(state, latest))),
  );
}

/** A bar that runs out by itself. It is drawn anew whenever Python gives the time. */
export const countdown = ([left, total]) =>
  h("div.countdown", {
    key: left,
    role: "timer",
    "aria-label": t("class.seconds", { seconds: Math.round(left) }),
    style: `--left:${left / total};animation-duration:${left}s`,
  });

/** @type {(state: GameState, ...more: any[]) => any} */
export const logLine = (state, [seat, text]) =>
  seat === null ? text : t("log.by", { name: state.players[seat].name, what: text });
