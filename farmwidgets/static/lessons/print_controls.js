// The paper's size, and the button that prints.
import { icon } from "../runtime/art.js";
import { primary, select } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";

export function printControls(app) {
  const { size = navigator.language.match(/-(US|CA)$/) ? "letter" : "A4" } = app.ui;
  const sizes = [
    ["A4", "A4"],
    ["letter", "US Letter"],
  ];
  return [
    h("style", `@page { size: ${size}; margin: 12mm }`),
    select(sizes, size, (next) => app.set({ size: next }), { key: "size", "aria-label": t("paper.size") }),
    primary([icon("printer"), t("paper.print")], () => print()),
  ];
}
