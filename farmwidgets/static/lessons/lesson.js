// A lesson: one screen at a time.
import { BOARD_STYLES } from "../playing/styles.js";
import { aloudButton, hush } from "../runtime/aloud.js";
import { die, dieArt, icon, use } from "../runtime/art.js";
import { button, notice, primary, slider, topBar } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { boxes, TAB } from "./drafts.js";
import { explained } from "./glossary.js";
import { catchUp } from "./kept.js";
import { summary } from "./summary.js";
import { plainly, rich } from "./text.js";
import { board } from "../playing/controller.js";
import { ONCE } from "../runtime/taps.js";
import { SCRIPTS } from "./screens/index.js";
import { plain } from "./screens/plain.js";

export const styles = [
  ...BOARD_STYLES,
  "playing/coach",
  "lessons/lesson",
  "lessons/practice",
  "lessons/pictures/pictures",
  "lessons/pictures/diagrams",
  "lessons/parts/parts",
  "workshop/workshop",
];

export { keep as changed, resume as start } from "./kept.js";
export { rescue } from "./summary.js";

/** @type {LessonAct} */
export function intercept(app, action) {
  if (action === "act" || action === "draft") catchUp(app);
}

/**
 * A record that the browser keeps is opened before anything that was left in the outbox is sent.
 * @type {LessonAct}
 */
export const queue = ({ state, ui }) =>
  (!state.record || ui.resumed) && {
    owner: state.owner,
    actions: ["act", "draft", "go", "name"],
    isLasting: true,
  };

/**
 * What a screen's script works with: its screen's own passing values, and ways to act.
 * @type {DrawLesson}
 */
export function handles(app, state) {
  const { step, working, screen } = state;
  const { own } = app.ui;
  const note = (changes) => Object.assign(own, changes);
  const set = (changes) => note(changes) && app.draw();
  return {
    __proto__: own,
    app,
    working,
    note,
    set,
    ...boxes(app, state),
    caution: screen.caution,
    act: (verb, args = {}) => app.send("act", { step, verb, args, token: screen.token, tab: TAB }),
    // The thumb follows the finger, not Python's answers, which come a moment later.
    slider: (name, label, value, min, max, change) =>
      slider(label(own[name] ?? value), own[name] ?? value, min, max, (next) => {
        set({ [name]: next });
        change(next);
      }),
  };
}

export const position = (scene) =>
  h(
    "div.position",
    { class: { "with-dice": scene.board.hand?.length > 0 } },
    scene.board.hand?.length > 0 &&
      h(
        "div.large",
        scene.dice.map((face) => die(face, { role: "img", "aria-label": t("table.die", { face }) })),
      ),
    board(scene),
  );

/** Dice and drawings, in rows on a meadow. */
function illustration(things) {
  const across = things.length > 6 ? Math.ceil(things.length / 2) : things.length;
  const size = Math.min(110, 430 / across);
  const thing = (name, index) => {
    const x = 260 + ((index % across) - (across - 1) / 2) * size * 1.12;
    const y = things.length > 6 ? 140 + Math.floor(index / across) * size * 1.1 : 170 - 10 * (index % 2);
    return /^[1-6?]$/.test(name) ? dieArt(Number(name) || 0, x, y, size * 0.9) : use(name, x, y, size);
  };
  return h(
    "svg.position.illustration",
    { viewBox: "0 0 520 280", "aria-hidden": true },
    h("rect", { width: 520, height: 280, fill: "#cfeaf7" }),
    h("path", { d: "M0 104Q130 62 280 100T520 88V280H0Z", fill: "#bfdf95" }),
    use("barn", 56, 62, 64),
    use("tree", 462, 66, 56),
    things.map(thing),
  );
}

/** Names the questions whose answers cannot be read, for a pupil who is about to hand in. */
export const unreadable = ({ unreadable: numbers = [] }) =>
  numbers.length > 0 &&
  h("p.caution", t("lesson.unreadable", { count: numbers.length, numbers: numbers.join(", ") }));

/** @type {DrawLesson} */
export function view(app, state) {
  const { steps, step, first, reach, screen } = state;
  if (state.record && !app.ui.resumed) return null;
  if (state.is_collecting) return h("p.card", { role: "status" }, t("quiz.collecting"));
  const shown = `${step}.${state.record?.erasures}.${screen?.kind}.${screen?.view.seed}`;
  if (app.ui.own?.shown !== shown) {
    if (app.ui.own && document.body.dataset.home) scrollTo(0, 0);
    hush();
    app.ui.own = { shown };
  }
  const go = (next) => async () => {
    await app.send("go", { step: next, owner: state.owner });
    /** @type {HTMLElement} */ (app.el.querySelector(".landing"))?.focus({ preventScroll: true });
  };
  const phase = t(`phase.${steps[step]?.phase ?? "summary"}`);
  const done = steps[step]?.done || screen?.is_done_once_seen;
  const tick = steps[0]?.phase === "question" ? "●" : "✓"; // in a quiz, a tick would be taken for a mark
  const isTicked = (other) => other.done && !other.is_missed;
  const isPractice = steps[0]?.phase === "practice";
  const script = SCRIPTS[screen?.kind];
  return h(
    "div.lesson",
    { "data-step": step, "data-kind": screen?.kind ?? "summary" },
    topBar(plainly(state.title), state.badge),
    state.is_held && h("p.held", { role: "status" }, icon("lock"), " ", t("lesson.held")),
    !isPractice &&
      h(
        "nav.trail-map",
        { "aria-label": t("lesson.screens") },
        [...steps, {}].map((other, index) =>
          h(
            "button",
            {
              type: "button",
              class: {
                done: isTicked(other),
                missed: other.is_missed,
                extra: other.is_core === false,
                opens: other.phase !== steps[index - 1]?.phase,
              },
              disabled: index < first || index > reach,
              "aria-current": index === step && "step",
              "aria-label": `${index + 1}. ${t(`phase.${other.phase ?? "summary"}`)}${isTicked(other) ? " ✓" : ""}`,
              onclick: go(index),
            },
            isTicked(other) ? tick : index + 1,
          ),
        ),
      ),
    h(
      "section.card.stage",
      {
        key: shown,
        class: {
          "with-board": screen?.board || screen?.art.length,
          illustrated: !screen?.board && screen?.art.length > 0,
        },
      },
      h(
        "header.landing",
        { tabindex: -1 },
        aloudButton(".stage", (text) => app.tell(text)),
        h(
          "h2.phase.unspoken",
          isPractice ? phase : `${step + 1} · ${phase}`,
          steps[step]?.is_core === false && ` · ${t("lesson.extra")}`,
        ),
        screen && h("p.asking", (screen.is_test ? rich : explained)(screen.text)),
      ),
      screen?.board ? position(screen.board) : screen?.art.length > 0 && illustration(screen.art),
      h(
        "div.doing",
        screen
          ? (script?.[screen.kind] ?? plain)(screen.view, handles(app, state))
          : [state.summary.hides_marks && unreadable(state), summary(app, state)],
        !script?.drawsNotice && !app.ui.dialog && notice(app),
      ),
    ),
    !isPractice &&
      h(
        "div.paging",
        button([icon("left"), t("lesson.back")], go(step - 1), { disabled: step <= first, ...ONCE }),
        screen &&
          (done ? primary : button)(
            [t(done || step === reach ? "lesson.next" : "lesson.skip"), icon("right")],
            go(step + 1),
            { class: { onward: true }, disabled: step >= reach, ...ONCE },
          ),
      ),
  );
}
