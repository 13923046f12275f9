// Draws a kind of screen that has no script of its own: its `prose`, and a form for each of its boxes.
import { form } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { rich } from "../text.js";

export const plain = ({ prose }, ui) =>
  h(
    "div.stack.question",
    prose && h("div.prose", { role: "status" }, rich(prose)),
    Object.keys(ui.app.state.screen.drafts).map((box) =>
      form(
        ({ text }) => ui.act("answer", { text }),
        h(
          "div.row",
          h("input.answer", { name: "text", ...ui.box(box), "aria-label": t("question.answer") }),
          h("button.btn.primary", { type: "submit" }, t("question.check")),
        ),
      ),
    ),
  );
