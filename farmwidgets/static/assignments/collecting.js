// An assignment's link, and taking in its hand-ins.
import { copyButton } from "../runtime/clipboard.js";
import { button, dialog, primary, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { lang, languageName, t } from "../runtime/i18n.js";
import { qr } from "../runtime/qr.js";
import { encode } from "../runtime/storage.js";
import { titleOf } from "./setting.js";

const LOCAL = ["localhost", "127.0.0.1", "[::1]"];
const MOST_FILES = 1000;

/** @type {AssignmentsAct} */
function marksLink(app, { marks_link }) {
  if (!marks_link)
    return button(
      t("quiz.release"),
      sure(t("quiz.sure_release"), () => app.send("release")),
    );
  return [
    h("p.small", t("assign.marks_about")),
    h(
      "div.row",
      h("input.link.marks", { readonly: true, value: marks_link, "aria-label": t("assign.marks_link") }),
      copyButton(app, marks_link, t("assign.copy_link"), t("assign.link_copied")),
    ),
  ];
}

/** @type {DrawAssignments} */
export function linkCard(app, { shown }) {
  const facts = [shown.board, `${t("table.code")} ${shown.code}`, languageName(shown.lang, lang)];
  return h(
    "section.card.stack",
    h("h2", t("assign.send")),
    h(
      "div.link-row",
      qr(shown.qr, t("assign.qr")),
      h(
        "div.stack",
        h("input.link", {
          readonly: true,
          value: shown.link,
          "aria-label": t("assign.link"),
          onfocus: ({ target }) => target.select(),
        }),
        h(
          "div.row",
          copyButton(app, shown.link, t("assign.copy_link"), t("assign.link_copied"), primary),
          button(t("assign.enlarge"), () => app.set({ dialog: "qr" })),
        ),
        h("p.small", facts.filter(Boolean).join(" · ")),
      ),
    ),
    shown.is_test && marksLink(app, shown),
    LOCAL.includes(location.hostname) && h("p.small.warning", t("assign.local")),
  );
}

/** @type {DrawAssignments} */
export const qrDialog = (app, { shown }) =>
  dialog(app, titleOf(shown), h("div.large-qr", qr(shown.qr, t("assign.qr"))));

/** @type {Task<Py.AssignmentsState, Py.AssignmentsPageMessages>} */
export async function takeFiles(app, files) {
  if (files.length > MOST_FILES) return app.tell(t("assign.many_files", { most: MOST_FILES }));
  for (const [index, file] of files.entries()) {
    const data = await encode(file, app.state.limits.hand_ins);
    await app.send("drop", { name: file.name, data, is_first: !index });
  }
}

/** @type {DrawAssignments} */
export function inbox(app, { receipt, skipped, limits }) {
  const take = (text) => app.send("paste", { text: text.slice(0, limits.hand_ins + 1) });
  const onpaste = (event) => {
    event.preventDefault();
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    return text || !files.length ? take(text) : takeFiles(app, [...files]);
  };
  const onchange = ({ target }) => {
    if (target.value.trim()) take(target.value);
    target.value = "";
  };
  // A tablet's keyboard may put the text in with no paste event.
  const oninput = (event) => /FWHANDIN/i.test(event.target.value) && onchange(event);
  const choose = async ({ target }) => {
    await takeFiles(app, [...target.files]);
    target.value = "";
  };
  return h(
    "section.card.stack",
    h("h2", t("assign.collect")),
    h("textarea.inbox", {
      rows: 3,
      placeholder: t("assign.paste_here"),
      "aria-label": t("assign.paste"),
      onpaste,
      oninput,
      onchange,
    }),
    h(
      "div.row",
      h(
        "label.btn.upload",
        t("assign.choose_files"),
        h("input", { type: "file", multiple: true, onchange: choose }),
      ),
      h("b.receipt", { role: "status" }, receipt.join(" ")),
    ),
    skipped.length > 0 && [
      h(
        "ul.caution.skipped",
        { tabindex: 0 },
        skipped.map((line) => h("li", line)),
      ),
      button(t("assign.dismiss"), () => app.send("dismiss")),
    ],
  );
}
