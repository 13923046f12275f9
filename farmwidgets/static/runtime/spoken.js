// Mathematics in words, as a teacher would say it.
import { has, lang, separators, t } from "./i18n.js";

const SIGNS = {
  "=": "equals",
  "≠": "differs",
  "≈": "about",
  "<": "less",
  ">": "greater",
  "≤": "at_most",
  "⩽": "at_most",
  "≥": "at_least",
  "⩾": "at_least",
  "+": "plus",
  "−": "minus",
  "±": "plus_or_minus",
  "×": "times",
  "*": "times",
  "·": "times",
  "⋅": "times",
  "÷": "divided",
  "/": "divided",
  "∩": "and",
  "∪": "or",
  "∣": "given",
  "|": "given",
  "∈": "in",
  "%": "percent",
  "!": "factorial",
  "…": "so_on",
  "′": "prime",
};
const GREEK = { π: "pi", μ: "mu", σ: "sigma", Ω: "omega" };
const CLOSERS = { "(": ")", "[": "]", "{": "}" };
const FUNCTION = /^([PEVσfg]|Var)$/;
const WHOLE = /^\d+$/;

/**
 * One term of a formula. `sign` is its character or its digits, if it is as simple as that.
 * @typedef {{ sign?: string, words?: string, given?: string, power?: string, inside?: Term[] }} Term
 */

const say = (key, values = {}) => t(`spoken.${key}`, values);

function fraction(top, bottom) {
  if (!WHOLE.test(top) || !has(`spoken.fraction.${bottom}_other`)) return say("over", { top, bottom });
  return `${top} ${say(`fraction.${bottom}`, { count: Number(top) })}`;
}

const power = (exponent) => say(["2", "3"].includes(exponent) ? `power.${exponent}` : "power", { exponent });

/** English says each decimal. French says a few decimals as one number, after any zeros. */
function decimals(digits) {
  const [, zeros, rest] = digits.match(/^(0*)(\d*)$/);
  return (lang === "fr" && rest.length <= 3 ? [...zeros, rest] : [...digits]).join(" ").trim();
}

/** Decimals in words, and thousands with no mark between them. A voice says money well by itself. */
function spokenNumbers(text) {
  const [point, group] = separators();
  const decimal = new RegExp(`(?<![£€$\\d])(\\d+)[${point}](\\d+)(?!\\d|\\s€)`, "g");
  return text
    .replace(new RegExp(`(?<=\\d)[${group}\u00a0\u202f](?=\\d{3}(?!\\d))`, "g"), "")
    .replace(decimal, (_, whole, digits) => `${whole} ${say("point")} ${decimals(digits)}`);
}

/** @returns {Term[]} the terms of a MathML tree, in a row */
function terms([tag, props, text, ...children]) {
  const [first, second, third] = children;
  if (tag === "msup" || tag === "msubsup") {
    const base = terms(tag === "msup" ? first : ["msub", {}, "", first, second]);
    const exponent = spokenFormula(third ?? second);
    return [...base, { power: exponent === say("prime") ? exponent : power(exponent) }];
  }
  if (tag === "msub") {
    const [base, index] = children.map(spokenFormula);
    return [base === "P" ? { sign: base, given: index } : { words: say("index", { base, index }) }];
  }
  if (tag === "mover")
    return [{ words: say(isSimple(first) ? "bar" : "long_bar", { of: spokenFormula(first) }) }];
  if (tag === "mroot")
    return [{ words: say("root", { of: spokenFormula(first), order: spokenFormula(second) }) }];
  if (tag === "msqrt") {
    const row = ["mrow", {}, "", ...children];
    return [{ words: say(isSimple(row) ? "square_root" : "long_root", { of: spokenFormula(row) }) }];
  }
  if (tag === "mfrac") {
    const [top, bottom] = children.map(spokenFormula);
    if (props.linethickness === "0") return [{ words: say("choose", { top, bottom }) }];
    return [{ words: children.every(isSimple) ? fraction(top, bottom) : say("long_over", { top, bottom }) }];
  }
  if (tag === "mtd" || tag === "mtr") return [...children.flatMap(terms), { sign: ";" }];
  return children.length ? children.flatMap(terms) : text.trim() ? [{ sign: text.trim() }] : [];
}

/** LaTeX gives "0,25" and "10 000" as several terms. */
function withWholeNumbers(/** @type {Term[]} */ row) {
  const found = [];
  const isDecimalComma = separators()[0] === ",";
  row.forEach((term, index) => {
    const [last, next] = [found.at(-1), row[index + 1]?.sign ?? ""];
    const isMark = term.sign === "," && (isDecimalComma ? /^\d/ : /^\d{3}$/).test(next);
    const continues = isMark ? /\d$/.test(last?.sign) : /^\d/.test(term.sign) && /\d,?$/.test(last?.sign);
    if (continues) last.sign += term.sign;
    else found.push({ ...term });
  });
  return found;
}

/** Makes one term of each pair of brackets, and of each pair of bars. */
function nested(/** @type {Term[]} */ row) {
  const open = [{ sign: "", inside: [] }];
  for (const term of row) {
    const { sign, inside } = open.at(-1);
    if (term.sign in CLOSERS) inside.push(open[open.push({ sign: term.sign, inside: [] }) - 1]);
    else if (term.sign && term.sign === CLOSERS[sign]) open.pop();
    else {
      const start = term.sign === "|" ? inside.findIndex((one) => one.sign === "|" && !one.inside) : -1;
      inside.push(start < 0 ? term : { sign: "|", inside: inside.splice(start).slice(1) });
    }
  }
  return open[0].inside;
}

const parsed = (tree) => nested(withWholeNumbers(terms(tree)));
const isOperator = (/** @type {Term} */ { sign, inside }) =>
  !inside && (sign in SIGNS || /^[,;:]$/.test(sign));
const isCall = (row, index) => FUNCTION.test(row[index]?.sign) && row[index + 1]?.sign === "(";
/** With no operation in it, it is heard as one thing and needs no brackets. */
const isSimple = (tree) =>
  parsed(tree).every((term, index, row) =>
    term.inside && index ? isCall(row, index - 1) : !isOperator(term),
  );

/** @type {(term: Term, hasPower: boolean) => string} */
function bracketed({ sign, inside }, hasPower) {
  const of = spokenRow(inside);
  if (sign === "|") return say("absolute", { of });
  if (sign === "{") return say("set", { of });
  const cut = inside.findIndex((term) => term.sign === ";" || term.sign === ",");
  if (sign === "[" && cut > 0)
    return say("interval", { from: spokenRow(inside.slice(0, cut)), to: spokenRow(inside.slice(cut + 1)) });
  const isClear = inside.length === 1 && (inside[0].sign || !hasPower);
  return isClear ? of : say("brackets", { of });
}

/** @param {Term[]} row */
function spokenRow(row) {
  const words = row.map((term, index) => {
    const before = row[index - 1];
    if (isCall(row, index - 1)) {
      const of = spokenRow(term.inside);
      const all = before.given ? `${of} ${say("given")} ${before.given}` : of;
      return say("of", { of: all }) + (before.given || term.inside.length > 1 ? "," : "");
    }
    if (term.power) return term.power;
    if (isOperator(term)) return term.sign in SIGNS ? say(SIGNS[term.sign]) : ",";
    const isProduct = before && !isOperator(before) && (before.inside || before.power || term.inside);
    const own = term.inside
      ? bracketed(term, Boolean(row[index + 1]?.power))
      : (term.words ?? GREEK[term.sign] ?? spokenWords(term.sign));
    const named = term.given && !isCall(row, index) ? say("index", { base: own, index: term.given }) : own;
    return isProduct ? `${say("times")} ${named}` : named;
  });
  return words
    .join(" ")
    .replace(/\s+/g, " ")
    .replace(/ ?,( ?,)*/g, ",")
    .replace(/^[ ,]+|[ ,]+$/g, "");
}

/** @param {any[]} tree MathML, as `[tag, attributes, text, ...children]` */
export const spokenFormula = (tree) => spokenRow(parsed(tree));

/** Ordinary text, with the fractions, decimals and signs that are typed in it. */
export function spokenWords(/** @type {string} */ text) {
  const inWords = text
    .replace(/[✓✗✕★☐]/g, "")
    .replace(/(\p{L})\u0305/gu, (_, of) => say("bar", { of }))
    .replace(/\b([PEV])\(([^()]+)\)/g, (_, name, of) => `${name} ${say("of", { of: of.replace("|", "∣") })}`)
    .replace(/½/g, "1/2")
    .replace(/\^′|\^\(′\)/g, "′")
    .replace(/(?<![\d/]|\d[.,])(\d+)\/(\d+)(?![\d/]|[.,]\d)/g, (_, top, bottom) => fraction(top, bottom))
    .replace(/\^(\w+)|[²³]/g, (sign, exponent) => ` ${power(exponent ?? sign.normalize("NFKC"))}`)
    .replace(/√/g, () => ` ${say("square_root", { of: "" })}`)
    .replace(/[=≠≈<>≤⩽≥⩾+−±×*÷∩∪∣∈%′]/g, (sign) => ` ${say(SIGNS[sign])} `);
  return spokenNumbers(inWords);
}
