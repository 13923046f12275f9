// One activity on the teacher's page: its link, the inbox, and its results.
import { button, dialog, form, notice, sure, tabs, toggle, tool, topBar, wide } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { doubts } from "../classes/doubts.js";
import { exportButtons, whenReady } from "../classes/exports.js";
import { classCharts, costliestDialog, luckAndSkill } from "../classes/game.js";
import { lessonFindings } from "../classes/lesson.js";
import { privateView, privateViewDialog, privateViewTool } from "../classes/private_view.js";
import { board } from "../playing/controller.js";
import { inbox } from "./inbox.js";
import { linkCard, platformDialog, qrDialog } from "./link.js";
import { titleOf } from "./listing.js";
import { classesAndDue } from "./setting.js";

/** @type {DrawAssignments} */
function roster(app, { pupils, headline }) {
  const open = (pupil) => app.send("focus", { pupil }).then(() => app.set({ dialog: "pupil" }));
  const chip = ({ id, name, is_whole, is_late, result, rank, later }) =>
    h(
      "button.pupil",
      { type: "button", key: id, class: { thinking: !is_whole }, onclick: () => open(id) },
      rank
        ? h("span.rank", { class: { first: rank === 1 }, title: t("csv.rank") }, rank)
        : h(
            "span",
            { role: "img", "aria-label": t(is_whole ? "csv.done" : "csv.started") },
            is_whole ? "✓" : "…",
          ),
      h("bdi.whole-name", name),
      h(
        "b",
        result,
        is_late && h("small.later", t("markbook.late")),
        later && h("small.later", t("assign.later_result", { result: later })),
      ),
    );
  return h(
    "section.card.stack.roster",
    h("h2", t("assign.count", { count: pupils.length + pupils.filter(({ later }) => later).length })),
    headline && h("p", headline),
    h("div.pupils", pupils.map(chip)),
    pupils.some(({ is_whole }) => !is_whole) && h("p.small", t("assign.unfinished_key")),
  );
}

/** @type {DrawAssignments} */
function findings(app, { game, lesson }) {
  if (game)
    return [
      game.review && h("section.card.class-tray.over", luckAndSkill(app, game.review)),
      classCharts(game),
    ];
  return lesson && h("section.card.stack.class-lesson", lessonFindings(app, lesson));
}

/** @type {DrawAssignments} */
function pupilDialog(app, { pupils, focus, game, lesson }) {
  const pupil = pupils.find(({ id }) => id === focus);
  if (!pupil) return null;
  const remove = () => app.send("remove", { pupil: focus }).then(() => app.set({ dialog: null }));
  const countLater = () => app.send("count_later", { pupil: focus });
  const shown = dialog(
    app,
    pupil.name,
    pupil.later
      ? [
          h("p", t("assign.counted"), " · ", h("b", pupil.result)),
          h("p", t("csv.not_counted"), " · ", h("b", pupil.later)),
          h("p", t("assign.tries_in_export")),
          button(t("assign.count_later"), sure(t("assign.sure_count_later"), countLater)),
        ]
      : h("p", pupil.result, lesson && [". ", t("assign.tries_in_export")]),
    game?.sheet && h("div.visited", { tabindex: 0 }, board(game.sheet)),
    !app.state.is_sample && button(t("assign.remove"), sure(t("assign.sure_remove"), remove)),
  );
  return game?.sheet ? wide(shown) : shown;
}

/** @type {DrawAssignments} */
function exportDialog(app, { hidden, is_sample }) {
  const save = (kind) => () => whenReady(app, "export", { kind });
  return dialog(
    app,
    t("class.export"),
    exportButtons(app, hidden, save),
    !is_sample && button(t("assign.zip"), save("zip"), { disabled: app.ui.exporting !== undefined }),
  );
}

/** @type {DrawAssignments} */
function editDialog(app, state) {
  const { shown } = state;
  const close = ({ notice = null }) => notice || app.set({ dialog: null, ticked: undefined });
  const classes = app.ui.ticked;
  return dialog(
    app,
    titleOf(state, shown),
    form(
      ({ due }) => app.send("edit", { classes, due }).then(close),
      classesAndDue(app, state, classes, shown.due),
      h("button.btn.primary", { type: "submit" }, t("assign.keep_changes")),
    ),
    button(
      t("assign.delete"),
      sure(t("assign.sure_delete"), () => app.send("delete", { id: shown.id }).then(close)),
    ),
  );
}

const DIALOGS = {
  pupil: pupilDialog,
  export: exportDialog,
  edit: editDialog,
  qr: qrDialog,
  platform: platformDialog,
  choice: costliestDialog,
  private_view: privateViewDialog,
};

/** @type {DrawAssignments} */
function classChoice(app, { shown, register }) {
  const own = register.classes.filter(({ id }) => shown.classes.includes(id));
  const options = [[null, t("assign.all_classes")], ...own.map(({ id, name }) => [id, name])];
  return own.length > 1 && tabs(options, shown.of_class, (id) => app.send("of_class", { id }));
}

/**
 * `hideNames(on)` sets that switch for all the teacher's windows.
 * @type {DrawAssignments}
 */
export function resultsView(app, state, hideNames) {
  const { shown, pupils, hidden, is_sample } = state;
  if (state.private_view) return privateView(app, state.private_view, titleOf(state, shown));
  return h(
    "div.screen.dashboard.assignments.opened",
    topBar(
      titleOf(state, shown),
      pupils.length > 0 && toggle(t("class.switch.hidden"), hidden, hideNames),
      state.lesson && privateViewTool(app),
      (state.lesson || state.game) && tool("folder", t("class.export"), () => app.set({ dialog: "export" })),
      !is_sample &&
        tool("pencil", t("assign.edit"), () => app.set({ dialog: "edit", ticked: shown.classes })),
      tool("left", t("assign.all"), () => app.send("show")),
    ),
    !app.ui.dialog && notice(app),
    shown.sent && !is_sample && h("div.two", linkCard(app, state), inbox(app, state, t("assign.collect"))),
    !hidden && doubts(app, state.register, false),
    state.cautions.map((line) => h("p.caution", line)),
    classChoice(app, state),
    pupils.length > 0 &&
      h("div.class-grid", h("div.stack", findings(app, state)), h("div.stack", roster(app, state))),
    DIALOGS[app.ui.dialog]?.(app, state),
  );
}
