// The banner above every page of the sample class.
import { icon } from "../runtime/art.js";
import { button } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";

/** Whether the page's address asks for the sample class. */
export const isSampleAsked = () => new URLSearchParams(location.search).has("sample");

/** `pages` leads to what there is to see. */
export const sampleBanner = (remove, pages = null) =>
  h(
    "aside.sample-banner",
    { "aria-label": t("sample.class_name") },
    icon("robot"),
    h("p", t("sample.about")),
    pages && h("nav.no-print", { "aria-label": t("sample.look_at") }, pages),
    button(t("sample.remove"), remove, { class: { "no-print": true }, ...ONCE }),
  );
