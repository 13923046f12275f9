// What both tools have: Undo, sharing, and a way to stop slow work.
import { copyButton } from "../runtime/clipboard.js";
import { button, dialog, progress, tool, upload } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { download } from "../runtime/storage.js";
import { pageAddress, site } from "../site/config.js";

const PAGES = { experiment: "sampler", design: "designer" };

/** JupyterLab and a room's page have no address that opens a tool. */
const hasLinks = () => Boolean(site) || location.pathname.includes("/voila/render/");

/** @type {(page: string, sharing: Py.Sharing) => string} */
const addressOf = (page, { parameter, packed }) =>
  new URL(`${pageAddress(page)}?${parameter}=${packed}`, location.href).href;

export const undoButton = (canUndo, ui) =>
  tool("undo", t("table.undo"), () => ui.act("undo"), { disabled: !canUndo, "data-do": "undo" });

/** @type {(ui: any) => any} */
export const shareButton = ({ app }) =>
  tool("folder", t("workshop.share"), () => app.set({ dialog: "share" }));

/** `opened` is called once Python has taken the file. */
export const openButton = (limit, ui, opened) =>
  upload(t("workshop.open_file"), limit, (file) =>
    ui.act("open", { file }).then((reply) => reply.notice || opened()),
  );

/** @type {(label: string, ui: any) => any} */
export const working = (label, { working: share, app }) =>
  share !== null &&
  h(
    "div.row.under-way",
    progress(share, label),
    button(t("workshop.stop"), () => app.send("stop_work")),
  );

/** @type {(sharing: Py.Sharing, ui: any, ...more: any[]) => any} */
export function shareDialog(sharing, { app, isAlone }, ...more) {
  const { parameter, file, file_name } = sharing;
  const link = addressOf(PAGES[parameter], sharing);
  const [page, use] = site ? ["assignments", "assign"] : ["class", "room"];
  const save = () => download(file_name.replace(/[\\/:*?"<>|]/g, "-"), file);
  return (
    app.ui.dialog === "share" &&
    dialog(
      app,
      t("workshop.share"),
      hasLinks() && [
        h("p", t(`workshop.link_about.${parameter}`)),
        h(
          "div.row",
          h("input.shared-link", { readonly: true, value: link, "aria-label": t("workshop.link") }),
          copyButton(app, link, t("assign.copy_link"), t("assign.link_copied")),
        ),
      ],
      h("div.row", button(t("workshop.save_file"), save, { disabled: !file }), more),
      !file && h("p.small", t("designer.no_file_yet")),
      isAlone &&
        file &&
        hasLinks() &&
        h("p", h("a", { href: addressOf(page, sharing) }, t(`workshop.for_teachers.${use}`))),
    )
  );
}

/** A tool's line in a lesson's summary. */
export const summary = ({ given }) => given.length > 0 && given.map((line) => h("p", line));
