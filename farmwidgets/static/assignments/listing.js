// The teacher's list of assignments.
import { icon } from "../runtime/art.js";
import { button, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { day, t, writtenDay } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";

const AT_FIRST = 6;

/** @type {(state: Py.AssignmentsState, row: Py.AssignmentRow) => string} */
export function titleOf({ register }, { classes, title }) {
  const names = register.classes.filter(({ id }) => classes.includes(id)).map(({ name }) => name);
  return [names.join(", "), title].filter(Boolean).join(" · ");
}

/** @param {Py.AssignmentRow} row */
const facts = ({ made, due, room_name, count }) =>
  [
    due ? t("assign.due_on", { day: writtenDay(due) }) : day(made),
    room_name && t("assign.in_room"),
    t(room_name ? "class.count" : "assign.count", { count }),
  ].filter(Boolean);

/** @type {DrawAssignments} */
export function listing(app, state) {
  const { assignments } = state;
  const shown = app.ui.listsAll ? assignments : assignments.slice(0, AT_FIRST);
  const row = (assignment) =>
    h(
      "li.row",
      { key: assignment.id },
      h("div", h("b", titleOf(state, assignment)), h("p.small", facts(assignment).join(" · "))),
      button(t("class.show"), () => app.send("show", { id: assignment.id }), { "data-do": "show", ...ONCE }),
      !state.is_sample &&
        button(
          icon("close"),
          sure(t("assign.sure_delete"), () => app.send("delete", { id: assignment.id })),
          { class: { tool: true }, "aria-label": t("assign.delete"), title: t("assign.delete") },
        ),
    );
  return h(
    "section.card.stack",
    h("h2", t("assign.earlier")),
    assignments.length ? h("ul.history", shown.map(row)) : h("p", t("assign.none")),
    shown.length < assignments.length &&
      button(t("assign.show_all", { count: assignments.length }), () => app.set({ listsAll: true })),
  );
}
