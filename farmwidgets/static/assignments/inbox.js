// The one place where the teacher pastes or drops everything, and what came of it.
import { button, form, progress, select } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ENDING } from "../classes/backup.js";
import { titleOf } from "./listing.js";
import { isBusy } from "./saving.js";

const MOST_FILES = 2000;
const MOST_ARRIVED = 8;
const NEW_CLASS = "new";

/** @type {AssignmentsAct} */
export function takeFiles(app, files) {
  if (files.length > MOST_FILES) return app.tell(t("assign.many_files", { most: MOST_FILES }));
  app.ui.isRestoring = !app.state.assignments.length && files.length === 1 && files[0].name.endsWith(ENDING);
  return files.length > 0 && app.send("drop", { files: app.link.share(files) });
}

/**
 * "Added" is said only once the browser has stored what was added.
 * @type {DrawAssignments}
 */
function outcome(app, { working, receipt }) {
  if (working !== null) return progress(working, t("inbox.working"));
  if (!receipt.length) return null;
  if (app.ui.unkept) return h("p.notice", t("inbox.not_stored"));
  return h("b.receipt", { role: "status" }, isBusy(app) ? t("inbox.storing") : receipt.join(" "));
}

/** @type {DrawAssignments} */
function arrivals(app, state) {
  const rows = state.assignments.filter(({ id }) => state.arrived.includes(id) && id !== state.shown?.id);
  const open = (row) => button(titleOf(state, row), () => app.send("show", { id: row.id }), { key: row.id });
  return rows.length <= MOST_ARRIVED && rows.length > 0 && h("div.row.arrived", rows.map(open));
}

/** @type {DrawAssignments} */
export function inbox(app, state, title) {
  const { skipped, limits } = state;
  const take = (text) => app.send("paste", { text: text.slice(0, limits.paste + 1) });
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
  const oninput = (event) => event.data?.length > 20 && onchange(event);
  const choose = ({ target }) => {
    takeFiles(app, [...target.files]);
    target.value = "";
  };
  return h(
    "section.card.stack",
    h("h2", title),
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
      outcome(app, state),
    ),
    arrivals(app, state),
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

/**
 * Asks which class a room or an assignment is for, when it has come without one.
 * @type {DrawAssignments}
 */
export function unclassed(app, { unclassed: rows, assignments, register }) {
  const question = ({ id, name }) => {
    const isRoom = assignments.find((row) => row.id === id).room_name;
    const options = [
      ...register.classes.map((one) => [one.id, one.name]),
      ...(isRoom ? [[NEW_CLASS, t("inbox.new_class", { name })]] : []),
      ["", t("inbox.no_class")],
    ];
    const choose = ({ chosen }) =>
      app.send("class_of", chosen === NEW_CLASS ? { id, new_name: name } : { id, class_id: chosen });
    const label = t(isRoom ? "inbox.room_class" : "inbox.which_class", { name });
    const asking = h(
      "div.row",
      h("p", label),
      select(options, options[0][0], () => {}, { name: "chosen", "aria-label": label }),
      h("button.btn", { type: "submit" }, t("inbox.choose")),
    );
    return options.length > 1 && h("div.caution.class-question", { key: id }, form(choose, asking));
  };
  return rows.slice(0, MOST_ARRIVED).map(question);
}

/**
 * Says which marks a corrected key has changed. The list is folded, since the page may be projected.
 * @type {DrawAssignments}
 */
export const corrections = (app, { corrections: rows }) =>
  rows.length > 0 &&
  h(
    "details.caution.corrections",
    h("summary", t("inbox.corrected", { count: rows.length })),
    h(
      "ul",
      { tabindex: 0 },
      rows.map((row) => h("li", t("inbox.correction", row))),
    ),
    button(t("assign.dismiss"), () => app.send("dismiss_corrections")),
  );
