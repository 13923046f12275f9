// The Sampler: a gallery, and then an experiment to build and run.
import { button, tool } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";
import { devices, kindButtons } from "../../workshop/experiments/devices.js";
import { preview } from "../../workshop/experiments/drawings.js";
import { questionEditor } from "../../workshop/experiments/question.js";
import { running } from "../../workshop/experiments/results.js";
import { textBox } from "../../workshop/inputs.js";
import { openButton, shareButton, shareDialog, undoButton } from "../../workshop/toolbar.js";

export { summary } from "../../workshop/toolbar.js";

/** @type {DrawScreen<Py.SamplerView, Py.SamplerMessages>} */
function gallery({ gallery: ready, built, limit }, ui) {
  const show = (editing = null) => {
    ui.set({ isBrowsing: false, editing });
    ui.app.el.querySelector(".sampler .tool-bar")?.scrollIntoView({ block: "nearest" });
    ui.app.advance();
  };
  const tile = ([id, shown]) =>
    h(
      "button.card.ready",
      {
        type: "button",
        key: id,
        "data-ready": id,
        onclick: () => ui.act("ready", { id }).then(() => show()),
        ...ONCE,
      },
      h("span.row.centred", shown.map(preview)),
      h("b", t(`gallery.${id}`)),
      h("span.small", t(`gallery.${id}.pitch`)),
    );
  return h(
    "div.stack.gallery",
    h(
      "section.card.stack",
      h("h2", t("sampler.build_own")),
      h(
        "div.row",
        kindButtons(t("sampler.begin_with"), (kind) => ui.act("new", { kind }).then(() => show(0))),
        openButton(limit, ui, show),
        built && button(t("sampler.back"), () => show()),
      ),
    ),
    h("h2", t("sampler.or_ready")),
    h("div.ready-tiles", Object.entries(ready).map(tile)),
  );
}

const part = (number, key, ...content) =>
  h(
    "section.card.stack",
    { "data-part": key },
    h("h2", number && h("span.part-number", number), t(`sampler.part.${key}`)),
    content,
  );

/** @type {DrawScreen<Py.SamplerView, Py.SamplerMessages>} */
export function sampler(view, ui) {
  const { built, can_undo } = view;
  if (!built || (ui.isBrowsing && view.gallery)) return gallery(view, ui);
  const { ready, menus, sharing } = built;
  const title = ready ? t(`gallery.${ready}`) : built.name;
  const name = (text) => ui.act("name", { name: text });
  return h(
    "div.stack.sampler",
    h(
      "div.row.tool-bar",
      menus
        ? textBox(t("sampler.name"), title, name, { placeholder: t("workshop.name"), class: { title: true } })
        : h("h2", h("bdi", title)),
      menus && tool("plus", t("sampler.gallery"), () => ui.set({ isBrowsing: true }), { "data-next": 9 }),
      undoButton(can_undo, ui),
      sharing && shareButton(ui),
    ),
    ready && h("p.story", t(`gallery.${ready}.story`)),
    h(
      "div.bench",
      { class: { fixed: !menus } },
      h(
        "div.stack",
        part(menus && 1, "devices", devices(built, ui)),
        menus && part(2, "question", questionEditor(built, ui)),
      ),
      part(menus && 3, "run", running(built, ui)),
    ),
    sharing && shareDialog(sharing, ui, built.has_hidden && h("p.small", t("sampler.hidden_shared"))),
  );
}
