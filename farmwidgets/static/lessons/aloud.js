// Reads a screen aloud, with one of the device's own voices. A voice that works online would send the text away.
import { tool } from "../runtime/controls.js";
import { lang, t } from "../runtime/i18n.js";

const READ = ".asking, .doing :is(.prose, .started, .part-heading p, .option, .pick, .said)";

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/[✓✗]/g, "");
  const parts = [...node.childNodes].map(spoken);
  if (node.localName === "mfrac") return ` ${t("aloud.fraction", { top: parts[0], bottom: parts[1] })} `;
  return parts.join("") + (["p", "li", "td", "th"].includes(node.localName) ? " " : "");
}

export const hush = () => globalThis.speechSynthesis?.cancel();

/** @type {LessonAct} */
function readAloud(app) {
  if (speechSynthesis.speaking) return hush();
  const voice = speechSynthesis.getVoices().find((one) => one.localService && one.lang.startsWith(lang));
  if (!voice) return app.tell(t("aloud.no_voice"));
  for (const part of app.el.querySelectorAll(READ)) {
    const utterance = new SpeechSynthesisUtterance(spoken(part));
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  }
}

globalThis.speechSynthesis?.getVoices(); // some browsers list theirs only once asked

/** @type {LessonAct} */
export const aloudButton = (app) =>
  globalThis.speechSynthesis &&
  tool("speaker", t("aloud.read"), () => readAloud(app), { class: { aloud: true } });
