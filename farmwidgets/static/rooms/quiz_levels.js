// What a room adds to the skills of its private view: a quiz on the hard skills, and each pupil's version of a quiz.
import { button, tabs } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";

const SHIFTS = /** @type {const} */ ([
  [-1, "easier"],
  [0, "usual"],
  [1, "harder"],
]);

/** @type {DrawDashboard} */
export function quizLevels(app, { private_view: { skills }, shifts: pupils }) {
  const row = ({ id, name: pupil, by: shift }) =>
    h(
      "li",
      { key: id },
      h("b", h("bdi", pupil)),
      tabs(
        SHIFTS.map(([by, name]) => [by, t(`shift.${name}`)]),
        shift,
        (by) => app.send("shift", { pupil: id, by }),
      ),
    );
  return [
    skills?.next.length > 0 &&
      h(
        "div.row",
        button(t("shift.start_hard"), () => app.send("set_hard_skills"), ONCE),
      ),
    pupils.length > 0 &&
      h(
        "details",
        h("summary", t("shift.title")),
        h("p.small", t("shift.about")),
        h("ul.shifts", pupils.map(row)),
      ),
  ];
}
