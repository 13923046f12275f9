// The browser's side of i18n.py: the same catalogues and the same slots.
import { json } from "./files.js";
import { device } from "./storage.js";

const LANGUAGES = ["en", "fr"];
const wishes = [new URLSearchParams(location.search).get("lang"), device.get("lang"), ...navigator.languages];
export let lang = wishes.map((wish) => wish?.slice(0, 2)).find((wish) => LANGUAGES.includes(wish)) ?? "en";
export const listeners = new Set();
const catalogues = {};

export const ready = Promise.all(
  LANGUAGES.map(async (name) => {
    catalogues[name] = await json(`locales/${name}.json`);
  }),
);

export function setLanguage(next) {
  lang = next;
  device.set("lang", next);
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", next);
    history.replaceState(null, "", address);
  }
  listeners.forEach((listener) => listener());
}

export const has = (key) => key in catalogues[lang];

export function t(key, values = {}) {
  const texts = catalogues[lang];
  if (!has(key) && "count" in values)
    key += values.count === 1 || (lang === "fr" && values.count === 0) ? "_one" : "_other";
  if (!has(key)) console.error(`Missing text: ${key}`);
  return (texts[key] ?? key).replace(/\{\{(\w+)(?:, (\w+))?\}\}/g, (_, name, group) => {
    const value = values[name];
    return group ? (texts[`${group}.${value}`] ?? value) : typeof value === "number" ? number(value) : value;
  });
}

const formats = {};
export function number(value, places = 2, style = "decimal") {
  formats[lang + places + style] ??= new Intl.NumberFormat(lang, { maximumFractionDigits: places, style });
  return formats[lang + places + style].format(value).replace("-", "−");
}
/** `seconds` count from 1970, as Python's do. */
export const day = (seconds) => new Date(1000 * seconds).toLocaleDateString(lang, { dateStyle: "long" });
export const percent = (value, places = 0) => number(value, places, "percent");
