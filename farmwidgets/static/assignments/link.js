// The ways to give an assignment to pupils: its link, its QR code, and its package for a platform.
import { copyButton, copyOutcome } from "../runtime/clipboard.js";
import { button, dialog, primary, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { lang, languageName, t, writtenDay } from "../runtime/i18n.js";
import { qr } from "../runtime/qr.js";
import { titleOf } from "./listing.js";

const LOCAL = ["localhost", "127.0.0.1", "[::1]"];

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

/**
 * The links to a quiz's easier and harder versions, whose marks go in the same column.
 * @type {AssignmentsAct}
 */
const otherLinks = (app, { other_links }) =>
  Object.entries(other_links).map(([level, link]) =>
    h(
      "div.row.other-link",
      { key: level },
      copyButton(app, link, t(`assign.copy_${level}`), t("assign.link_copied")),
      copyOutcome(app, link) === "selected" &&
        h("input", { readonly: true, value: link, "aria-label": t("assign.link"), ref: (el) => el.select() }),
    ),
  );

/** @type {DrawAssignments} */
export function linkCard(app, { shown: { sent: shown, due } }) {
  const facts = [
    due && t("assign.due_on", { day: writtenDay(due) }),
    shown.board,
    `${t("table.code")} ${shown.code}`,
    languageName(shown.lang, lang),
    shown.send_to && t("assign.goes_to", { host: new URL(shown.send_to).host }),
  ];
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
          button(t("scorm.title"), () => app.set({ dialog: "platform" })),
        ),
        h("p.small", facts.filter(Boolean).join(" · ")),
      ),
    ),
    Object.keys(shown.other_links).length > 0 && h("div.row", otherLinks(app, shown)),
    shown.is_test && marksLink(app, shown),
    LOCAL.includes(location.hostname) && h("p.small.warning", t("assign.local")),
  );
}

/** @type {DrawAssignments} */
export const qrDialog = (app, state) =>
  dialog(app, titleOf(state, state.shown), h("div.large-qr", qr(state.shown.sent.qr, t("assign.qr"))));

/** @type {DrawAssignments} */
export const platformDialog = (app, { shown }) =>
  dialog(
    app,
    t("scorm.title"),
    h(
      "ol.how",
      t("scorm.steps")
        .split("\n")
        .map((line) => h("li", line)),
    ),
    shown.sent.is_test && h("p.caution", t("scorm.test")),
    primary(t("scorm.download"), () => app.send("scorm")),
  );
