// The teacher's page of assignments.
import { BOARD_STYLES } from "../playing/styles.js";
import { navigated } from "../runtime/app.js";
import {
  button,
  dialog,
  field,
  form,
  notice,
  sure,
  toggle,
  tool,
  topBar,
  wide,
} from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import {
  privateView,
  privateViewDialog,
  privateViewTool,
  restorePrivateView,
} from "../classes/private_view.js";
import { arrive, onBack, placeAsked } from "../runtime/back.js";
import { device, tab } from "../runtime/storage.js";
import { board } from "../playing/controller.js";
import { exportButtons, whenReady } from "../classes/exports.js";
import { classCharts, costliestDialog, luckAndSkill } from "../classes/game.js";
import { lessonFindings } from "../classes/lesson.js";
import { inbox, linkCard, qrDialog, takeFiles } from "./collecting.js";
import { overview, titleOf } from "./setting.js";
import { keeperOfKey } from "../runtime/keeper.js";

export const styles = [
  ...BOARD_STYLES,
  "playing/coach",
  "lessons/lesson",
  "lessons/practice",
  "classes/private_view",
  "rooms/rooms",
  "assignments/assignments",
];

const KEY = "assignments";
const HIDDEN = "assignments.hidden"; // all windows share it, so that the private view's exports follow Hide names
const CHANGES = [
  "make",
  "from_link",
  "label",
  "delete",
  "paste",
  "drop",
  "remove",
  "count_later",
  "set",
  "release",
  "mark",
  "pick",
];
const kept = keeperOfKey(() => KEY, "assign.teacher_not_kept");

export const greeting = () => ({ site: new URL(".", location.href).href });

/** @type {Task<Py.AssignmentsState, Py.AssignmentsPageMessages>} */
export async function start(app) {
  const { id = placeAsked() } = (!navigated && tab.get(KEY)) || {};
  await kept.resume(app);
  const followHidden = () => app.send("hide", { on: device.get(HIDDEN) === true });
  await followHidden();
  if (id) await app.send("show", { id });
  if (app.state.shown) await restorePrivateView(app);
  app.set({ resumed: true });
  onBack(app, (place) => app.send("show", { id: place }));
  device.watch(KEY, () => kept.resume(app), app.closing);
  device.watch(HIDDEN, followHidden, app.closing);
  // A file that is dropped beside the box must not take the page's place.
  addEventListener("dragover", (event) => event.preventDefault(), app.closing);
  addEventListener("drop", (event) => dropped(app, event), app.closing);
}

/** @type {AssignmentsAct} */
function dropped(app, event) {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if (app.state.shown) takeFiles(app, [...event.dataTransfer.files]);
  else app.tell(t("assign.open_first"));
}

/**
 * What another tab has stored is taken in first, and then the tap is played.
 * @type {AssignmentsAct}
 */
export const intercept = (app, action, args) =>
  CHANGES.includes(action) &&
  kept.hasNews(app) &&
  kept.resume(app).then((reply) => (reply.notice ? reply : app.send(action, args)));

/** @type {AssignmentsAct} */
export function changed(app) {
  kept.keep(app);
  if (!app.ui.resumed) return;
  tab.set(KEY, { id: app.state.shown?.id });
  arrive(app, app.state.shown?.id);
}

/** @type {AssignmentsAct} */
function hideNames(app, on) {
  device.set(HIDDEN, on);
  return app.send("hide", { on });
}

/** @type {DrawAssignments} */
function roster(app, { pupils, headline }) {
  const open = (pupil) => app.send("focus", { pupil }).then(() => app.set({ dialog: "pupil" }));
  const chip = ({ id, name, is_whole, result, rank, later }) =>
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
      h("b", result, later && h("small.later", t("assign.later_result", { result: later }))),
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
  return h("section.card.stack.class-lesson", lessonFindings(app, lesson));
}

/** @type {DrawAssignments} */
function pupilDialog(app, { pupils, focus, game }) {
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
      : h("p", pupil.result, !game && [". ", t("assign.tries_in_export")]),
    game?.sheet && h("div.visited", { tabindex: 0 }, board(game.sheet)),
    button(t("assign.remove"), sure(t("assign.sure_remove"), remove)),
  );
  return game?.sheet ? wide(shown) : shown;
}

/** @type {DrawAssignments} */
function exportDialog(app, { hidden }) {
  const save = (kind) => () => whenReady(app, "export", { kind });
  return dialog(
    app,
    t("class.export"),
    exportButtons(app, hidden, save),
    button(t("assign.zip"), save("zip"), { disabled: app.ui.exporting !== undefined }),
  );
}

/** @type {DrawAssignments} */
function editDialog(app, { shown }) {
  const close = () => app.set({ dialog: null });
  const input = h("input", { name: "label", value: shown.label, maxlength: 60, autocomplete: "off" });
  return dialog(
    app,
    titleOf(shown),
    form(
      ({ label }) => app.send("label", { label }).then(close),
      h(
        "div.row.fields",
        field(t("assign.label"), input),
        h("button.btn", { type: "submit" }, t("class.rename")),
      ),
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
  choice: costliestDialog,
  private_view: privateViewDialog,
};

/** @type {DrawAssignments} */
const assignment = (app, state) => [
  h("div.two", linkCard(app, state), inbox(app, state)),
  state.cautions.map((line) => h("p.caution", line)),
  state.pupils.length > 0 &&
    h("div.class-grid", h("div.stack", findings(app, state)), h("div.stack", roster(app, state))),
  DIALOGS[app.ui.dialog]?.(app, state),
];

/** @type {DrawAssignments} */
export function view(app, state) {
  if (!app.ui.resumed) return null;
  const { shown, pupils, hidden } = state;
  if (state.private_view) return privateView(app, state.private_view, titleOf(shown));
  const open = (art, label, name) => tool(art, t(label), () => app.set({ dialog: name }));
  return h(
    "div.screen.dashboard.assignments",
    { class: { opened: shown } },
    topBar(
      shown ? titleOf(shown) : t("assign.title"),
      pupils.length > 0 && [
        toggle(t("class.switch.hidden"), hidden, (on) => hideNames(app, on)),
        state.lesson && privateViewTool(app),
        open("folder", "class.export", "export"),
      ],
      shown && [
        open("pencil", "assign.edit", "edit"),
        tool("left", t("assign.all"), () => app.send("show", { id: null })),
      ],
    ),
    !app.ui.dialog && notice(app),
    shown ? assignment(app, state) : overview(app, state),
  );
}
