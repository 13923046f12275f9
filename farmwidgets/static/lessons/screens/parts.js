// A generated question in lettered parts.
import { form, notice } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";
import { drawing, drawings } from "../drawings.js";
import { INPUTS } from "../parts/inputs.js";
import { explained } from "../glossary.js";
import { rich } from "../text.js";
import { wayBack } from "./quiz_question.js";
import { gotIt, practiceHeading, practiceUi } from "./practice.js";
import { help, onwardButton } from "./question.js";

const LETTERS = "abcdefgh";

/** What an input needs: see parts/inputs.js. */
function answerOf(/** @type {Py.PartView} */ part, box, ui) {
  const current = () => ui.typed(box) ?? part.typed;
  return {
    text: current(),
    isOpen: part.state === "open",
    wrong: current().trimEnd() === part.typed.trimEnd() ? part.wrong_boxes : [],
    name: `${t("question.answer")} (${box})`,
    group: `part-${box}`,
    props: ui.box(box, part.typed),
    edit: (change) => ui.keep(box, change(current().split("\n")).join("\n")),
    current,
  };
}

/** @param {Py.PartView} part */
function marks({ marks: count, out_of, earned }) {
  const isTold = earned !== null;
  const own = isTold ? t("parts.score", { count: earned, out_of }) : t("parts.marks", { count: out_of });
  const teachers = count > out_of && t("parts.for_teacher", { count: count - out_of });
  return h("span.marks", [out_of > 0 && own, teachers].filter(Boolean).join(" · "));
}

/** A sentence or a reason is compared with its model, and is never said to be right. */
function model(/** @type {Py.PartView} */ { kind, solution, solved, tries }) {
  const isReason = kind === "decision";
  return h(
    "div.stack",
    { role: "status" },
    isReason && solved && h("p.said.solution", h("b", `✓ ${t("parts.choice_right")}`)),
    h("p.said.hint", h("b", t(isReason ? "parts.model_reason" : "written.model")), " ", rich(solution)),
    tries > 0 && h("p.small", t(isReason ? "parts.reason_unmarked" : "parts.sentence_unmarked")),
  );
}

/** @param {Py.PartView} part */
function verdict(part, ui) {
  const isModel = part.marks > part.out_of;
  const isOver = part.state === "closed";
  const shown = { ...part, solution: isModel ? null : part.solution, onward: null, isOver };
  return [
    part.follows && h("p.said.solution.follows", part.solved && h("b", "✓ "), part.follows),
    part.out_of > 0 && help(part.follows ? { ...shown, solved: false } : shown, ui),
    part.solved_drawing && drawing(part.solved_drawing),
    isModel && part.solution && model(part),
  ];
}

/** In a test, what is in a box is the answer. This line says whether it has been stored, and can be marked. */
function saving(/** @type {Py.PartView} */ { tries, caution, typed }, box, ui) {
  if (ui.isUnsent(box)) return h("p.small", t("quiz.saving"));
  if (caution) return h("p.said.miss.late", { key: typed }, caution);
  return tries > 0 && h("p.small", t("parts.saved"));
}

/** @type {(part: Py.PartView, index: number, isTest: boolean, ui: any) => any} */
function onePart(part, index, isTest, ui) {
  const box = LETTERS[index];
  const answer = answerOf(part, box, ui);
  const act = (verb, args) => {
    ui.note({ part: index });
    return ui.act(verb, { ...args, part: index });
  };
  const submit = async () => {
    if (!answer.isOpen) return;
    await act("answer", { text: answer.current() });
    ui.app.advance();
  };
  const label = t(part.out_of ? "question.check" : "written.send");
  const check = answer.isOpen && !isTest && h("button.btn.primary", { type: "submit", ...ONCE }, label);
  const refusal = ui.part === index && ui.app.notice;
  return h(
    "li.part",
    { "data-part": box, "data-kind": part.kind, "data-state": part.state },
    h(
      "div.part-heading",
      h("p", part.letter && h("b", `(${part.letter}) `), (isTest ? rich : explained)(part.text)),
      marks(part),
    ),
    part.state === "waiting"
      ? null
      : [
          form(submit, INPUTS[part.kind](part, answer, check)),
          refusal && h("p.notice", { role: "alert" }, refusal),
          isTest
            ? h("div", { role: "status" }, saving(part, box, ui))
            : verdict(part, {
                __proto__: ui,
                act,
                app: { notice: refusal },
                hintCosts: false, // it is said once, below the parts
              }),
        ],
  );
}

/** @type {DrawScreen<Py.PartsView, Py.InPartsMessages>} */
export function parts({ frame, drawings: drawn, parts: all, is_test, score }, given) {
  const ui = frame.skill ? practiceUi(frame, given) : given;
  const isWaiting = all.some(({ state }) => state === "waiting");
  return h(
    "div.stack.question.in-parts",
    { class: { "with-drawings": drawn.length > 0 } },
    frame.skill &&
      practiceHeading(
        frame,
        all.some(({ tries }) => tries),
      ),
    drawings(drawn),
    all.length === 0 && h("p.said.hint", t("parts.gone")),
    h(
      "div.stack.answering",
      h(
        "ol.parts",
        all.map((part, index) => onePart(part, index, is_test, ui)),
      ),
      isWaiting && h("p.small", t("parts.waiting"), " ", t("parts.hint_costs")),
      !all[given.part] && notice(given.app),
      is_test && h("p.small", t("parts.can_change")),
      score &&
        h(
          "p.verdict",
          { role: "status" },
          t("quiz.marks", { count: score[0], out_of: score[1] }),
          all.some(({ tries }) => tries > 1) && [" ", h("span.small", t("parts.first_tries"))],
        ),
      frame.just_got_it && gotIt(),
      h("div.row", frame.onward && onwardButton(ui), wayBack(frame, ui)),
    ),
  );
}

export const drawsNotice = true; // beside the part that it is about
