// Saving a class's results as files.
import { button, primary, progress } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { lang, languageName, LANGUAGES, t } from "../runtime/i18n.js";

const RETRY = 500;

/**
 * An export waits for the luck and skill that it holds.
 * @type {Task<any, any>}
 */
export async function whenReady(app, action, args) {
  for (;;) {
    const { waiting } = await app.send(action, args);
    app.set({ exporting: waiting });
    if (waiting === undefined) return;
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

/** @type {Act<any, any>} */
export const exporting = (app) =>
  app.ui.exporting !== undefined && progress(app.ui.exporting, t("class.preparing"));

/**
 * `save(kind)` gives the handler for "xlsx", or for a CSV's language.
 * @type {Act<any, any>}
 */
export function exportButtons(app, hidden, save) {
  const busy = { disabled: app.ui.exporting !== undefined };
  const csv = (name) => button(t("class.csv", { language: languageName(name, lang) }), save(name), busy);
  return [
    hidden && h("p.said.hint", t("class.export_hidden")),
    exporting(app),
    primary(t("class.xlsx"), save("xlsx"), busy),
    h("div.pairs", LANGUAGES.map(csv)),
  ];
}
