// An answer in the pupil's own words.
import { form } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";
import { rich } from "../text.js";

/** @type {DrawScreen<Py.WrittenView, Py.WrittenMessages>} */
export function written({ text, most, model, mark }, ui) {
  if (model)
    return h(
      "div.stack.question",
      h("blockquote.own-words", text),
      mark && h("p.verdict", { "data-mark": mark }, t(`summary.${mark}`).replace(/\s*:$/, "")),
      h("p.said.solution", { role: "status" }, h("b", t("written.model")), " ", rich(model)),
      h("p.small", t("written.compare")),
    );
  return h(
    "div.stack.question",
    form(
      (given) => ui.act("send", { text: given.text }),
      h("textarea.own-words", {
        name: "text",
        rows: 4,
        maxlength: most,
        ...ui.box("text", text),
        "aria-label": t("question.answer"),
        placeholder: t("written.prompt"),
      }),
      h("button.btn.primary", { type: "submit", ...ONCE }, t("written.send")),
      h("p.small", t("written.about")),
    ),
  );
}
