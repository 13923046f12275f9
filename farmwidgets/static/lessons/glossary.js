// The mathematical words of a text, which show their meaning when they are tapped.
import { aloudButton } from "../runtime/aloud.js";
import { openAside } from "../runtime/aside.js";
import { h, pressable } from "../runtime/dom.js";
import { lang, t } from "../runtime/i18n.js";
import { rich } from "./text.js";

/** The text `word.NAME` has four lines: the forms of the word with | between them, a title, a meaning and an example. */
const WORDS =
  `at_least at_most at_random biased binomial certain complement conditional deviation distribution
  equally_likely estimate event exclusive expectation experiment fair favourable frequency impossible independent mean
  multiple outcome probability sample simulation space sum table tree trial variable variance venn with_replacement
  without_replacement`.split(/\s+/);
const UNTOUCHED = ["math", "a", "code", "pre"];
const finders = {};

/** A pattern for all the forms, longest first, and the word that each form belongs to. */
function finder() {
  const forms = WORDS.flatMap((word) =>
    t(`word.${word}`)
      .split("\n")[0]
      .split("|")
      .map((form) => /** @type {const} */ ([form, word])),
  ).sort(([a], [b]) => b.length - a.length);
  const any = forms.map(([form]) => form).join("|");
  return { words: new Map(forms), pattern: new RegExp(`(?<![\\p{L}-])(${any})(?![\\p{L}-])`, "iu") };
}

function showMeaning(opener, word) {
  let fault = null;
  openAside(opener, (redraw) => {
    const [, title, meaning, example] = t(`word.${word}`).split("\n");
    const tell = (text) => {
      fault = text;
      redraw();
    };
    return [
      title,
      h("p", meaning),
      h("p.said.hint", h("b", t("word.example")), " ", example),
      aloudButton("dialog", tell),
      fault && h("p.notice", { role: "alert" }, fault),
    ];
  });
}

const term = (form, word) =>
  h(
    "span.term",
    { ...pressable(null, true, ({ target }) => showMeaning(target, word)), "aria-haspopup": "dialog" },
    form,
  );

/** As `rich`, but the first use of each mathematical word can be tapped. */
export function explained(text) {
  const { words, pattern } = (finders[lang] ??= finder());
  const seen = new Set();
  const mark = (run, index) => {
    const word = index % 2 && words.get(run.toLowerCase());
    return word && !seen.has(word) && seen.add(word) ? term(run, word) : run;
  };
  const drawn = (node) => {
    if (!Array.isArray(node)) return typeof node === "string" ? node.split(pattern).map(mark) : node;
    const [tag, props, ...inside] = node;
    return UNTOUCHED.includes(tag) ? rich([node]) : h(tag, { ...props }, inside.map(drawn));
  };
  return [text].flat().map(drawn);
}
