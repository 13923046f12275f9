// A screen to read or look at.
import { chart } from "../../runtime/chart.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { explained } from "../glossary.js";
import { plainly } from "../text.js";

/** Any ipywidget, drawn by the notebook's own widget manager. */
async function embed(el, manager, id) {
  if (el.embedded) return;
  el.embedded = true;
  const view = await manager.create_view(await manager.get_model(id));
  el.append(view.el);
  for (const type of ["before-attach", "after-attach"]) view.luminoWidget.processMessage({ type });
}

/** @type {DrawScreen<Py.ExhibitView, {}>} */
export function exhibit({ prose, image, figure: drawn, widget }, { app }) {
  const about = plainly(app.state.screen.text);
  if (prose) return h("div.prose", explained(prose));
  if (image) return h("div.centred", h("img.shown", { src: image, alt: about }));
  if (drawn) return h("div.own-figure", chart(drawn, about, false));
  const manager = app.link.widgets;
  if (!manager) return h("p.said.hint", t("lesson.needs_notebook"));
  return h("div.embedded", { foreign: true, ref: (el) => embed(el, manager, widget) });
}
