// A question of a test.
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { drawings } from "../drawings.js";
import { answerForm } from "./numeric.js";

/** In a test, what is in the box is the answer. This line says whether it has been stored, and can be marked. */
function saving({ tries, typed }, ui) {
  if (ui.app.notice) return null;
  if (ui.isUnsent("answer")) return h("p.said.hint", t("quiz.saving"));
  if (ui.caution) return h("p.said.miss.late", { key: typed }, ui.caution);
  return tries > 0 && h("p.said.hint", t("quiz.kept", { answer: typed }));
}

/** @type {DrawScreen<Py.GeneratedView, Py.TestQuestionMessages>} */
export const sealed = (view, ui) =>
  h(
    "div.stack.question",
    drawings(view.drawings),
    answerForm(view, ui, t("quiz.keep")),
    h("div", { role: "status" }, saving(view, ui)),
  );
