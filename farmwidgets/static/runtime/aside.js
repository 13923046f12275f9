// A small dialog that belongs to no page's state, so any page can open it over whatever it shows.
import { dialog } from "./controls.js";
import { h, render } from "./dom.js";
import { lang, speak } from "./i18n.js";

/**
 * @param {HTMLElement} opener the control that was used
 * @param {(redraw: () => void) => any[]} content returns the title, and then what is below it
 */
export function openAside(opener, content) {
  const host = document.body.appendChild(document.createElement("div"));
  const widget = opener.closest(".fw");
  let language = lang;
  const owner = { ui: {}, set: () => host.remove() };
  const closeIfOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (target.localName === "dialog" && (x < left || x > right || y < top || y > bottom)) target.close();
  };
  function draw() {
    speak(language);
    const [title, ...children] = content(draw);
    const props = { lang, "data-lm-suppress-shortcuts": "true", onclick: closeIfOutside };
    render(host, h("div.fw.aside", props, dialog(owner, title, children)));
  }
  host.addEventListener("click", () => speak(language), true);
  host.addEventListener("fw-language", (/** @type {CustomEvent} */ { type, detail }) => {
    widget.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    language = detail;
    draw();
  });
  draw();
}
