// The list of skills, and the questions that practise them.
import { icon } from "../../runtime/art.js";
import { button, primary, sure } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";
import { examTag, numbered } from "../course.js";
import { drawings } from "../drawings.js";
import { rich } from "../text.js";
import { wayBack } from "./quiz_question.js";
import { numeric } from "./numeric.js";

/** @param {Py.SkillRow} skill */
const meter = ({ earned, most, has_it }) =>
  h(
    "span.meter",
    { role: "img", "aria-label": t(has_it ? "practice.has_it" : "practice.earned", { earned, most }) },
    range(most).map((index) => h("i", { class: { on: index < earned } })),
    icon("star", { class: { on: has_it } }),
  );

const watchFor = (names) =>
  names.length > 0 &&
  h(
    "p.small.watch",
    h("b", t("practice.watch_for")),
    " ",
    names.map((name, index) => [index > 0 && " · ", rich(name)]),
  );

/** The skill and the pupil's progress, above a question. */
export const practiceHeading = (frame, hasTried) => [
  h(
    "div.skill-bar",
    h(
      "p",
      h("b", rich(frame.skill.name)),
      h("span.small", ` · ${t(frame.is_review ? "practice.review" : "practice.level", frame)}`),
    ),
    meter(frame.skill),
  ),
  !hasTried && watchFor(frame.watch_for),
];

export const gotIt = () => h("p.verdict.got-it", { role: "status" }, icon("star"), " ", t("practice.got_it"));

/** A question's handles, with the words that practice uses. */
export const practiceUi = ({ skill = null }, ui) => ({
  __proto__: ui,
  act: ui.act,
  hintCosts: true,
  onward: t(skill.has_it ? "practice.next_skill" : "practice.next"),
});

/** @type {DrawScreen<Py.GeneratedView, Py.AskingMessages>} */
export const practising = (view, ui) =>
  h(
    "div.stack.question",
    practiceHeading(view.frame, view.tries > 0),
    view.frame.just_got_it && gotIt(),
    drawings(view.drawings),
    numeric(view, practiceUi(view.frame, ui)),
    wayBack(view.frame, ui),
  );

/** @type {DrawScreen<Py.SkillsView, Py.SkillListMessages>} */
export function practice({ topics, watch_for, carry_on }, ui) {
  const choose =
    ({ id }) =>
    () =>
      ui.act("choose", { skill: id });
  const skill = (row) =>
    h(
      "button.skill",
      { type: "button", "data-skill": row.id, onclick: choose(row), ...ONCE },
      h("span", rich(row.name), row.is_exam && examTag()),
      meter(row),
    );
  const { record } = ui.app.state;
  return h(
    "div.stack",
    carry_on &&
      primary([t("practice.carry_on"), " ", rich(carry_on.name)], choose(carry_on), {
        class: { resume: true },
        ...ONCE,
      }),
    watchFor(watch_for),
    h(
      "div.topics",
      topics.map(({ lesson, title, skills }) =>
        h("section", h("h3", numbered(lesson), rich(title)), skills.map(skill)),
      ),
    ),
    carry_on &&
      record &&
      !ui.app.state.kept_as &&
      button(
        t("practice.erase"),
        sure(t("practice.sure_erase"), () => ui.app.send("restart")),
        { class: { erase: true } },
      ),
  );
}
