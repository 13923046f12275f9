// A lesson's words, with their formulas as MathML.
import { h } from "../runtime/dom.js";

const formula = (node) =>
  Array.isArray(node) ? h(node[0], { ...node[1] }, node.slice(2).map(formula)) : node;
export const rich = (text) => (Array.isArray(text) ? text.map(formula) : text);
export const plainly = (text) =>
  Array.isArray(text) ? text.filter((run) => typeof run === "string").join("") : text;

/** A large figure with its caption. */
export const figure = (value, caption, props = {}) =>
  h("div.figure", props, h("strong", value), h("span.small", caption));
