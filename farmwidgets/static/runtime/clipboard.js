// Copies a text that the page shows in a read-only box. When the browser refuses, the text is selected instead.
import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

/** The older way to copy. It is the only one that works on plain HTTP and inside another site's frame. */
function copyByCommand(text) {
  let supplied = false;
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    supplied = true;
  };
  document.addEventListener("copy", supply);
  const accepted = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return accepted && supplied;
}

/** The newer way to copy, for a browser that refuses the older one. */
async function copyByClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Selects `text` in the read-only box that shows it, so that the reader can copy it themselves. */
function select(text) {
  const boxes = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".fw [readonly]")]);
  for (const box of boxes.filter(({ value }) => value === text)) {
    box.focus();
    box.setSelectionRange(0, text.length); // an iPad ignores select()
  }
}

/** Copies `text`, or else selects it. Resolves to whether it was copied. Call it during a tap. */
export async function copy(text) {
  const worked = copyByCommand(text) || (await copyByClipboard(text));
  if (!worked) select(text);
  return worked;
}

/** Does what `copy` does, and draws the page again with the outcome, which `copyOutcome` gives. */
export async function copyAndTell(app, text) {
  app.set({ copying: { text, outcome: (await copy(text)) ? "copied" : "selected" } });
}

/**
 * What the latest copy did with this very text. It is null for a text that has changed since then.
 * @returns {"copied" | "selected" | null}
 */
export const copyOutcome = ({ ui }, text) => (ui.copying?.text === text ? ui.copying.outcome : null);

/** A button that copies `text`. It reads `label`, and then `done` once the copy has worked. */
export function copyButton(app, text, label, done, kind = button) {
  const outcome = copyOutcome(app, text);
  return [
    kind(outcome === "copied" ? done : label, () => copyAndTell(app, text)),
    outcome === "selected" && h("p.small.warning", { role: "status" }, t("copy.selected")),
  ];
}
