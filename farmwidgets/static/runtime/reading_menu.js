// The reading menu, which the button in every top bar asks for.
import { openAside } from "./aside.js";
import { languageSwitch, toggle } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { choices, choose, SIZES, SWITCHES } from "./reading.js";

function menu(redraw) {
  const change = (changes) => {
    choose(changes);
    redraw();
  };
  const size = (name) =>
    h(
      "button.btn",
      {
        type: "button",
        "data-size": name,
        "aria-label": t(`reading.size.${name}`),
        "aria-pressed": name === (choices.size ?? SIZES[0]),
        onclick: () => change({ size: name }),
      },
      "A",
    );
  return [
    t("reading.title"),
    h(
      "div.row.text-sizes",
      { role: "group", "aria-label": t("reading.size") },
      h("span", t("reading.size")),
      h("div.row", SIZES.map(size)),
    ),
    h(
      "div",
      SWITCHES.map((name) =>
        toggle(t(`reading.${name}`), choices[name] === true, (on) => change({ [name]: on })),
      ),
    ),
    h("div.row.text-language", h("span", t("language")), languageSwitch()),
  ];
}

addEventListener("fw-reading", ({ target }) => openAside(/** @type {HTMLElement} */ (target), menu));
