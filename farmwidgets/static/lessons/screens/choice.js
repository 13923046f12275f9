// A question with options.
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { ONCE } from "../../runtime/taps.js";
import { rich } from "../text.js";
import { help } from "./question.js";

/** @type {DrawScreen<Py.ChoiceView, Py.ChoiceMessages>} */
export const choice = (view, ui) =>
  h(
    "div.stack.question",
    view.options.map((text, option) => {
      const [right, wrong] = ["right", "wrong"].map((mark) => view.marks[option] === mark);
      return button(
        [right && "✓ ", wrong && "✗ ", h("span", rich(text))],
        () => ui.act("answer", { option }),
        { class: { pick: true, right, wrong }, "aria-disabled": Boolean(view.solution) || wrong, ...ONCE },
      );
    }),
    help(view, ui),
  );
