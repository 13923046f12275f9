// A question whose answer is a number.
import { button, form } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";
import { rich } from "../text.js";
import { diagramToRead } from "./fill.js";
import { help } from "./question.js";

/** The first steps of a half-worked example. */
export const startedSteps = ({ started = [] }) =>
  started.length > 0 &&
  h(
    "ol.worked.started",
    started.map((step) => h("li", rich(step))),
    h("li", t("example.your_turn")),
  );

// Tablets' number pads lack these.
export const SIGNS = ["/", "%", "(", ")", "^", "−", "×"];

/** Keys that type these signs into the box `text` of their form. */
export function signKeys(signs) {
  const type =
    (sign) =>
    ({ target }) => {
      const input = target.form.elements.text;
      input.setRangeText(sign, input.selectionStart, input.selectionEnd, "end");
      input.dispatchEvent(new Event("input"));
      input.focus();
    };
  const keepFocus = { tabindex: -1, onpointerdown: (event) => event.preventDefault() };
  return h(
    "div.signs",
    signs.map((sign) => button(sign, type(sign), keepFocus)),
  );
}

/** @type {(view: Py.NumericView, ui: any, label?: string) => any} */
export function answerForm(view, ui, label = t("question.check")) {
  const submit = async ({ text }) => {
    const { notice } = await ui.act("answer", { text });
    ui.set({ outdated: notice ? ui.app.state.screen?.view.tries : null });
  };
  return form(
    submit,
    h(
      "div.row",
      h("input.answer", {
        name: "text",
        "data-next": view.solution ? null : 0,
        ...ui.box("answer", view.typed),
        readonly: Boolean(view.solution),
        inputmode: "decimal",
        autocomplete: "off",
        maxlength: 120,
        "aria-label": t("question.answer"),
        placeholder: t("question.answer"),
      }),
      !view.solution && h("button.btn.primary", { type: "submit", ...ONCE }, label),
    ),
    !view.solution && [signKeys(SIGNS), h("p.small", view.rounding)],
  );
}

/** @type {DrawScreen<Py.NumericView, Py.NumericMessages>} */
export const numeric = (view, ui) =>
  h(
    "div.stack.question",
    view.diagram && diagramToRead(view.diagram),
    startedSteps(view),
    answerForm(view, ui),
    help(view, ui),
  );
