// The browser's side of i18n.py: the same catalogues and the same slots.
import { json, needed } from "./files.js";
import { device, tab } from "./storage.js";
import { chooseLanguage } from "./language.js";

const ENGLISH = "en";
const ELIDING = ["de", "que"];
const VOWEL = /^([aàâäáeéèêëiîïíoôöóuùûüúæœ]|y[^aeéiou])/i;
/** @type {string[]} */
export let LANGUAGES = [];
const catalogues = {};
/** The reader's own language. */
export let preferred = ENGLISH;
/** The language that texts are given in now. Widgets may differ, so each sets it before it draws or acts. */
export let lang = ENGLISH;

async function load() {
  LANGUAGES = await json("languages.json");
  const asked = new URLSearchParams(location.search).get("lang");
  lang = preferred = chooseLanguage(LANGUAGES);
  // The language of a link holds for the pages that follow it. It does not replace one that a reader chose.
  if ([asked, asked?.split("-")[0]].includes(lang)) (device.get("lang") ? tab : device).set("lang", lang);
  await Promise.all(LANGUAGES.map(async (name) => (catalogues[name] = await json(`locales/${name}.json`))));
}
needed(load());

export const speak = (next) => (lang = next);
export const listeners = new Set();

export function setLanguage(next) {
  lang = preferred = next;
  device.set("lang", next);
  tab.remove("lang");
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", next);
    history.replaceState(null, "", address);
  }
  listeners.forEach((listener) => listener());
}

const plurals = {};
const pluralForm = (name, count) => (plurals[name] ??= new Intl.PluralRules(name)).select(count);

/** What a catalogue lacks is taken from the English one. */
function template(key, count) {
  for (const name of [lang, ENGLISH]) {
    const keys = count === undefined ? [key] : [key, `${key}_${pluralForm(name, count)}`, `${key}_other`];
    const found = keys.find((candidate) => candidate in catalogues[name]);
    if (found) return catalogues[name][found];
  }
  return null;
}

/** @param {Record<string, Record<string, string>>} texts by language, for a game that the catalogues lack */
export function addTexts(texts) {
  for (const [name, more] of Object.entries(texts)) Object.assign(catalogues[name], more);
}

/** A French word such as "de", as it is written before this name. */
export const elided = (word, name) => (VOWEL.test(name) ? `${word.slice(0, -1)}’` : `${word} `);

/** A text in every language. */
export const translations = (key) => Object.values(catalogues).map((texts) => texts[key]);

export const has = (key) => template(key) !== null;

export function t(key, values = {}) {
  const words = template(key, values.count);
  if (words === null) console.error(`Missing text: ${key}`);
  return (words ?? key).replace(/\{\{(\w+)(?:, (\w+))?\}\}/g, (_, name, group) => {
    const value = values[name];
    if (ELIDING.includes(group)) return elided(group, value) + value;
    if (group) return template(`${group}.${value}`) ?? value;
    return typeof value === "number" ? number(value) : value;
  });
}

/** A language's name, in that language unless another is given. */
export const languageName = (name, reader = name) =>
  new Intl.DisplayNames(reader, { type: "language" }).of(name);

const formats = {};
/** @param {"decimal" | "percent"} style */
export function number(value, places = 2, style = "decimal") {
  formats[lang + places + style] ??= new Intl.NumberFormat(lang, { maximumFractionDigits: places, style });
  return formats[lang + places + style].format(value).replace("-", "−");
}
export const percent = (value, places = 0) => number(value, places, "percent");

/** The decimal mark, then the mark between thousands. */
export function separators() {
  const parts = new Intl.NumberFormat(lang).formatToParts(1234567.5);
  return ["decimal", "group"].map((type) => parts.find((part) => part.type === type)?.value ?? "").join("");
}

/** `seconds` count from 1970, as Python's do. French writes the first of a month as "1er". */
const dated = (seconds, options) =>
  new Date(1000 * seconds).toLocaleString(lang, options).replace(/^1 /, t("date.first"));
export const day = (seconds) => dated(seconds, { dateStyle: "long" });
export const dayAndTime = (seconds) => dated(seconds, { dateStyle: "long", timeStyle: "short" });
/** A day with no year, for a narrow place. */
export const shortDay = (seconds) => dated(seconds, { day: "numeric", month: "short" });
/** The seconds at noon on a day that is given as YYYY-MM-DD. */
export const noonOf = (iso) => new Date(`${iso}T12:00`).getTime() / 1000;
export const writtenDay = (iso) => day(noonOf(iso));
