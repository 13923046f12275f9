// A generated question: "Another like this", or one of an exit ticket.
import { icon } from "../../runtime/art.js";
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";
import { drawings } from "../drawings.js";
import { numeric } from "./numeric.js";

export const wayBack = ({ way_back }, ui) =>
  way_back &&
  button([icon("left"), t(`practice.back_to_${way_back}`)], () => ui.act("back"), {
    "data-do": "back",
    ...ONCE,
  });

/** @type {DrawScreen<Py.GeneratedView, Py.RepeatMessages>} */
export const generated = (view, ui) =>
  h("div.stack.question", drawings(view.drawings), numeric(view, ui), wayBack(view.frame, ui));
