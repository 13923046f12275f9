// A worked example.
import { primary } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { explained } from "../glossary.js";
import { diagramToRead } from "./fill.js";
import { showIfNew } from "./question.js";

/** @type {DrawScreen<Py.ExampleView, Py.ExampleMessages>} */
export function example({ steps, left, diagram }, ui) {
  const uncover = () => ui.act("uncover", { steps: steps.length + 1 });
  return h(
    "div.stack.question",
    diagram && diagramToRead(diagram),
    h(
      "ol.worked",
      { key: "steps", "aria-live": "polite", ref: showIfNew(`${steps.length} steps`) },
      steps.map((step) => h("li.prose", explained(step))),
    ),
    left > 0 &&
      primary(t(steps.length ? "example.next" : "example.first"), uncover, { "data-do": "uncover" }),
  );
}
