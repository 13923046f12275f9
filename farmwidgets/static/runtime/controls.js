// The controls that all screens share.
import { icon } from "./art.js";
import { h } from "./dom.js";
import { lang, languageName, LANGUAGES, setLanguage, t } from "./i18n.js";
import { encode } from "./storage.js";

export const button = (label, onclick, props = {}) =>
  h("button.btn", { type: "button", onclick, ...props }, label);
export const primary = (label, onclick, props = {}) =>
  h("button.btn.primary", { type: "button", onclick, ...props }, label);

/** A button whose words give way to its drawing on a narrow screen. */
export const tool = (art, label, onclick, props = {}) =>
  h(
    "button.btn.tool",
    { type: "button", key: art, onclick, "aria-label": label, title: label, ...props },
    icon(art),
    h("span", label),
  );

/** For what cannot be undone. */
export const sure = (question, action) => () => confirm(question) && action();

export const SHORT_NAME = 10; // letters

/** A person's name, in full. A long one is smaller and wraps, and `--letters` is the width that it needs on two lines. */
export function nameTag(name) {
  const longestWord = Math.max(...name.split(/\s/).map((word) => word.length));
  const letters = Math.max(Math.min(longestWord, 2 * SHORT_NAME), 0.6 * name.length);
  return h("bdi.name", { class: { long: name.length > SHORT_NAME }, style: `--letters:${letters}` }, name);
}

export const field = (label, control) => h("label.field", h("span", label), control);

export const toggle = (label, checked, change, props = {}) =>
  h(
    "label.toggle",
    h("input", {
      type: "checkbox",
      role: "switch",
      checked,
      onchange: (event) => change(event.target.checked),
      ...props,
    }),
    h("span", label),
  );

export const select = (options, value, change, props = {}) =>
  h(
    "select",
    { value: String(value), onchange: ({ target }) => change(target.value, target), ...props },
    options.map(([id, label]) => h("option", { key: id, value: String(id) }, label)),
  );

export const slider = (label, value, min, max, change, props = {}) =>
  h(
    "label.field.slider",
    h("span", label),
    h("input", {
      type: "range",
      min,
      max,
      ...props,
      value,
      oninput: (event) => change(Number(event.target.value)),
    }),
  );

export const progress = (share, label) =>
  h(
    "div.working",
    { role: "status" },
    h("span", label),
    h("progress", { max: 1, value: share, "aria-label": label }),
  );

export const form = (submit, ...children) =>
  h(
    "form.stack",
    {
      onsubmit: (event) => {
        event.preventDefault();
        submit(Object.fromEntries(new FormData(event.target)));
      },
    },
    children,
  );

export function upload(label, limit, use, props = {}) {
  const onchange = async ({ target }) => {
    if (target.files[0]) use(await encode(target.files[0], limit));
    target.value = "";
  };
  return h("label.btn.upload", label, h("input", { type: "file", onchange, ...props }));
}

export const tabs = (options, current, change) =>
  h(
    "div.tabs",
    options.map(([id, label]) =>
      h(
        "button",
        {
          type: "button",
          key: id,
          "data-tab": id,
          "aria-pressed": id === current,
          onclick: () => change(id),
        },
        label,
      ),
    ),
  );

export const notice = (app) =>
  h("div.notice-box", { role: "alert" }, app.notice && h("p.notice", app.notice));

/** For a dialog that holds a board. */
export function wide(dialog) {
  return { ...dialog, selector: "dialog.wide" };
}

export function dialog(app, title, ...children) {
  const close = () => app.set({ dialog: null, layoutFault: null });
  return h(
    "dialog",
    { key: app.ui.dialog, "aria-label": title, ref: (el) => el.open || el.showModal(), onclose: close },
    h(
      "header",
      h("h2", title),
      h(
        "button.btn.tool",
        {
          type: "button",
          "aria-label": t("close"),
          onclick: (event) => event.target.closest("dialog").close(),
        },
        icon("close"),
      ),
    ),
    notice(app),
    children,
  );
}

/** The widget that it is in hears of it too, in case its language was set from Python. */
function switchTo(next, control) {
  control.dispatchEvent(new CustomEvent("fw-language", { bubbles: true, detail: next }));
  setLanguage(next);
}

const nativeName = (name) => languageName(name).replace(/^./, (first) => first.toLocaleUpperCase(name));

/** A button between two languages, and a list for more. */
export function languageSwitch() {
  if (LANGUAGES.length > 2)
    return select(
      LANGUAGES.map((name) => [name, name.toUpperCase()]),
      lang,
      switchTo,
      { class: { language: true }, "aria-label": t("language") },
    );
  const other = LANGUAGES.find((name) => name !== lang);
  const name = nativeName(other);
  return h(
    "button.btn.language",
    {
      type: "button",
      lang: other,
      "aria-label": name,
      title: name,
      onclick: ({ target }) => switchTo(other, target),
    },
    other.toUpperCase(),
  );
}

/** Asks for the menu of reading_menu.js. */
export const readingButton = () =>
  h(
    "button.btn.reading",
    {
      type: "button",
      "aria-label": t("reading.title"),
      "aria-haspopup": "dialog",
      title: t("reading.title"),
      onclick: ({ target }) => target.dispatchEvent(new Event("fw-reading", { bubbles: true })),
    },
    "Aa",
  );

/** The bar at the top of a screen. In JupyterLab there is no home to go to, and the tab's title is not ours. */
export function topBar(title, ...tools) {
  const { home } = document.body.dataset;
  const tabTitle = `${title} · farmwidgets`;
  if (home && document.title !== tabTitle) document.title = tabTitle;
  return h(
    "div.top",
    home && h("a.btn.tool", { href: home, "aria-label": t("home"), title: t("home") }, icon("home")),
    h("h1", title),
    tools,
    readingButton(),
    languageSwitch(),
  );
}
