// Reads part of a page aloud, with one of the device's own voices. A voice that works online would send the text away.
import { tool } from "./controls.js";
import { lang, listeners, t } from "./i18n.js";
import { spokenFormula, spokenWords } from "./spoken.js";

// Controls that are not answers, and the boards of games.
const SKIPPED = `[aria-hidden="true"], .unspoken, button:not(.pick, .skill, .option), a.btn, select, textarea,
  .sheet, .range, .table > :not(.tray, dialog)`;
const DIAGRAMS = ".two-way, .fill-tree, .venn";
const PAUSE = "\n";

/** A MathML element, as the tree that Python sent. */
const treeOf = (el) => [
  el.localName,
  { linethickness: el.getAttribute("linethickness") },
  el.children.length ? "" : el.textContent,
  ...[...el.children].map(treeOf),
];

/** Each cell of a diagram is read after its name, since its place cannot be heard. */
function spokenCell(cell) {
  const value = (cell.querySelector("input") ?? cell).value ?? cell.textContent;
  return `${spokenWords(cell.dataset.about)}: ${spokenWords(value.trim()) || t("aloud.blank")}${PAUSE}`;
}

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return spokenWords(node.data.replace(/\s*\n\s*/g, " "));
  const { display } = getComputedStyle(node);
  if (display === "none" || node.matches(SKIPPED)) return "";
  if (node.localName === "math") return ` ${spokenFormula(treeOf(node))} `;
  if (node.matches("svg, img, [role=img]"))
    return PAUSE + spokenWords(node.getAttribute("aria-label") ?? node.alt ?? "") + PAUSE;
  const cells = node.matches(DIAGRAMS) ? [...node.querySelectorAll("[data-about]")] : [];
  if (cells.length) return PAUSE + cells.map(spokenCell).join("");
  const words = [...node.childNodes].map(spoken).join("");
  if (display === "table-cell") return `${words.replaceAll(PAUSE, " ")}, `;
  return display === "inline" ? words : PAUSE + words + PAUSE;
}

/** What is said for an element: a line for each of its paragraphs, drawings and rows. */
const spokenLines = (el) =>
  spoken(el)
    .split(PAUSE)
    .map((line) =>
      line
        .replace(/\s+/g, " ")
        .replace(/^[ ,–]+|(, ?)+(?=[,.?!:;]|$)| (?=[,.])/g, "")
        .trim(),
    )
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

/** The button whose text is being read. */
let pressed = null;

export function hush() {
  if (!pressed) return;
  pressed.removeAttribute("aria-pressed");
  pressed = null;
  speechSynthesis.cancel();
}

function readAloud(button, within, tell) {
  const wasReading = pressed === button;
  hush();
  if (wasReading) return;
  const voice = speechSynthesis.getVoices().find((one) => one.localService && one.lang.startsWith(lang));
  if (!voice) return tell(t("aloud.no_voice"));
  const utterances = spokenLines(button.closest(within)).map((line) =>
    Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, rate: 0.9 }),
  );
  if (!utterances.length) return;
  pressed = button;
  button.setAttribute("aria-pressed", "true");
  button.utterances = utterances; // a browser may drop the events of one that nothing refers to
  const last = utterances.at(-1);
  last.onend = last.onerror = () => pressed?.utterances === utterances && hush();
  button.closest("dialog")?.addEventListener("close", hush, { once: true });
  utterances.forEach((utterance) => speechSynthesis.speak(utterance));
}

globalThis.speechSynthesis?.getVoices(); // some browsers list theirs only once asked
addEventListener("pagehide", hush);
listeners.add(hush);

/**
 * A button that starts and stops the reading.
 * @param {string} within the selector of the element around the button that is read
 * @param {(text: string) => void} tell shows why nothing can be read
 */
export const aloudButton = (within, tell) =>
  globalThis.speechSynthesis &&
  tool("speaker", t("aloud.read"), ({ currentTarget }) => readAloud(currentTarget, within, tell), {
    class: { aloud: true },
  });
