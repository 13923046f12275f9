// One class: its markbook, its skills and its register. It shows names and marks, so it looks like the private view.
import { icon } from "../runtime/art.js";
import { copy, copyButton } from "../runtime/clipboard.js";
import { button, dialog, languageSwitch, notice, primary, readingButton, tabs } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { noonOf, shortDay, t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { doubts, undoLine } from "./doubts.js";
import { average, mark, openWork, shade, trend, workDialog } from "./marks.js";
import { registerDialog, registerTab } from "./register.js";
import { classSkills } from "./skills.js";

const TABS = ["marks", "skills", "register"];

/** The top of a page that is not for the projector. */
export const privateBar = (title, ...tools) =>
  h(
    "div.top",
    icon("lock"),
    h("h1", h("bdi", title), h("small", t("markbook.private"))),
    tools,
    readingButton(),
    languageSwitch(),
  );

/** @type {(app: App<any, TeacherMessages>, column: Py.MarkColumn, doubtful: boolean) => any} */
function heading(app, { id, title, made, due, out_of, is_percent, is_room, copied }, doubtful) {
  async function copyMarks() {
    app.set((await copy(copied)) ? { copiedColumn: [id, copied] } : { dialog: "copy", toCopy: copied });
    if (doubtful) app.tell(t("markbook.copied_in_doubt"));
  }
  const isCopied = app.ui.copiedColumn?.[0] === id && app.ui.copiedColumn[1] === copied;
  const unit = out_of ? `/${out_of}` : is_percent ? "%" : "";
  const when = due ? t("markbook.due", { day: shortDay(noonOf(due)) }) : shortDay(made);
  return h(
    "th",
    { key: id, scope: "col" },
    h("button.title", { type: "button", title, onclick: () => app.send("show", { id }) }, title),
    h("span.small", when, is_room && ` · ${t("markbook.room")}`),
    button([isCopied ? t("markbook.copied") : t("markbook.copy"), unit && ` ${unit}`], copyMarks, {
      class: { "copy-column": true },
      title: t("markbook.copy_about"),
    }),
  );
}

/** @type {(app: App<any, TeacherMessages>, columns: Py.MarkColumn[], row: Py.MarkRow) => any} */
function pupilRow(app, columns, row) {
  const cell = (one, index) =>
    h(
      "td",
      { "data-state": shade(one) },
      one.state === "marked"
        ? h("button", { type: "button", onclick: () => openWork(app, columns[index].id, row.id) }, mark(one))
        : mark(one),
    );
  return h(
    "tr",
    { key: row.id },
    h(
      "th",
      { scope: "row" },
      h("button", { type: "button", onclick: () => app.send("show", { pupil: row.id }) }, h("bdi", row.name)),
    ),
    h("td.overall", average(row)),
    h("td.overall", trend(row)),
    row.cells.map(cell).reverse(),
  );
}

/** @type {DrawAssignments} */
function marksTab(app, { register: { shown }, hidden }) {
  const { columns, rows, missing } = shown.markbook;
  if (!columns.length || !rows.length)
    return h("p", t(rows.length ? "markbook.no_activity" : "markbook.no_pupil"));
  const inDoubt = (index) => rows.some(({ cells }) => cells[index].state === "unmatched");
  const heads = ["csv.name", "markbook.average", "markbook.trend"].map((key) =>
    h("th", { scope: "col" }, t(key)),
  );
  return [
    h(
      "div.row",
      button(t("class.xlsx"), () => app.send("export_markbook", { id: shown.id })),
      missing
        ? button(t("markbook.missing_work"), () => app.set({ dialog: "copy", toCopy: missing }))
        : h("p.small", t("markbook.none_missing")),
      hidden && h("p.small", t("class.export_hidden")),
    ),
    h(
      "div.scrolling",
      { tabindex: 0 },
      h(
        "table.grid.markbook",
        h(
          "thead",
          h("tr", heads, columns.map((column, index) => heading(app, column, inDoubt(index))).reverse()),
        ),
        h(
          "tbody",
          rows.map((row) => pupilRow(app, columns, row)),
        ),
      ),
    ),
    h("p.small", t("markbook.key")),
  ];
}

/** @type {AssignmentsAct} */
const copyDialog = (app) =>
  dialog(
    app,
    t("markbook.to_copy"),
    h("textarea.hand-in.message", {
      readonly: true,
      rows: 10,
      value: app.ui.toCopy,
      "aria-label": t("markbook.to_copy"),
    }),
    copyButton(app, app.ui.toCopy, t("markbook.copy"), t("markbook.copied"), primary),
  );

/** @type {DrawAssignments} */
export function classView(app, state) {
  const { register } = state;
  const { id, name, tab, skills } = register.shown;
  const exportSkills = (kind) => app.send("export_class_skills", { id, kind });
  const classes = register.classes.map((one) => [one.id, one.name]);
  return h(
    "div.screen.private-view.class-page",
    privateBar(
      name,
      primary(t("assign.all"), () => app.send("show")),
    ),
    !app.ui.dialog && notice(app),
    classes.length > 1 &&
      h(
        "div.class-tabs",
        tabs(classes, id, (other) => app.send("show", { class_id: other })),
      ),
    register.doubts.some((doubt) => doubt.classes.includes(id)) && doubts(app, register),
    h(
      "section.card.stack",
      tabs(
        TABS.filter((one) => !state.is_sample || one !== "register").map((one) => [
          one,
          t(`markbook.tab_${one}`),
        ]),
        tab,
        (next) => app.send("class_tab", { tab: next }),
      ),
      tab === "marks" && marksTab(app, state),
      skills?.next.length > 0 &&
        !state.is_sample &&
        h(
          "div.row",
          button(t("skills.set_hard"), () => app.send("set_hard_skills", { class_id: id }), ONCE),
        ),
      tab === "skills" && classSkills(app, skills, exportSkills),
      tab === "register" && registerTab(app, register),
      undoLine(app, register),
    ),
    app.ui.dialog === "register" && registerDialog(app, register),
    app.ui.dialog === "copy" && copyDialog(app),
    workDialog(app, state),
  );
}
