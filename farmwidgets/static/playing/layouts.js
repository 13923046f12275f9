// Choosing a layout, and loading one from a file.
import { upload } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";

/** @param {Py.LayoutOption[]} layouts */
export const layoutOptions = (layouts) =>
  layouts.map(({ id, name }) => [id, id === "custom" ? name : t(`layouts.${id}`)]);

/**
 * A fault stays on screen, unlike other notices, since the teacher needs it while mending the file.
 * @type {(app: App<any, any>, limit: number, more?: object, loaded?: (reply: Py.Reply) => void) => any}
 */
export const layoutUpload = (app, limit, more = {}, loaded = () => {}) =>
  upload(t("setup.load_layout"), limit, async (data) => {
    const reply = await app.send("layout", { data, ...more });
    app.notice = null;
    if (!reply.notice) loaded(reply);
    app.set({ layoutFault: reply.notice });
  });

/**
 * Why the last file was refused, and the warnings of the layout that is chosen.
 * @type {(app: App<any, any>, layouts: Py.LayoutOption[], chosen: string) => any}
 */
export const layoutNotes = (app, layouts, chosen) => [
  app.ui.layoutFault && h("p.notice", { role: "alert" }, app.ui.layoutFault),
  layouts.find(({ id }) => id === chosen)?.warnings.map((line) => h("p.caution", { role: "status" }, line)),
];
