// A lesson's words, with their formulas as MathML.
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";

const DEPTHS = { "(": 1, ")": -1 };
const SHORT = 6; // terms and signs, that always stay together

/** A browser breaks no formula. So a long one is cut before =, ≈ and +, and can then wrap on a phone. */
function pieces(terms) {
  const found = [[]];
  let depth = 0;
  for (const term of terms) {
    const sign = term[0] === "mo" ? term.at(-1) : "";
    depth += DEPTHS[sign] ?? 0;
    if (!depth && ["=", "≈", "+"].includes(sign) && found.at(-1).length > SHORT) found.push([]);
    found.at(-1).push(term);
  }
  return found;
}

function formula(node) {
  if (!Array.isArray(node)) return node;
  const [tag, props, ...inside] = node;
  const row = tag === "math" && inside.find((child) => child[0] === "mrow");
  const parts = row ? pieces(row.slice(2)).map((terms) => [["mrow", {}, ...terms]]) : [inside];
  return parts.map((part) => h(tag, { ...props }, part.map(formula)));
}

export const rich = (text) => (Array.isArray(text) ? text.map(formula) : text);

const JOINTS = { mfrac: "/", msup: "^" };

function flat(node) {
  if (!Array.isArray(node)) return node;
  const [tag, , ...children] = node;
  const parts = children.filter(Boolean).map(flat);
  return tag === "mover" ? `${parts[0]}\u0305` : parts.join(JOINTS[tag] ?? "");
}

/** A text without its markup, for a label. Its formulas are written on one line. */
export const plainly = (text) => (Array.isArray(text) ? text.map(flat).join("") : text);

/** A large figure with its caption. */
export const figure = (value, caption, props = {}) =>
  h("div.figure", props, h("strong", value), h("span.small", caption));

/** A line of a summary, after its label. */
export const said = (label, words) => h("p", h("b", `${t(label)} `), words);
