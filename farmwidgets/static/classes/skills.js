// A class across its lessons, in the teacher's private view.
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { rich } from "../lessons/text.js";
import { exportButtons } from "./exports.js";

const STATES = { secure: "right", learning: "helped", weak: "stuck", once: "blank" };
const names = (pupils) => pupils.map((name, index) => [index > 0 && ", ", h("bdi", name)]);

/** The private view is part of a room's dashboard, or of the page of assignments. */
const hidesNames = (state) => (state.settings ?? state).hidden;

/** @param {Py.NextStep} step */
const nextStep = ({ action, skill, tried, pupils }) =>
  h(
    "li",
    h("b", t(`private_view.${action}`), " · ", rich(skill)),
    h("p.small", t(`private_view.why_${action}`, { count: pupils.length, tried }), " ", names(pupils)),
  );

/** @param {Py.Persisting} persisting */
const misconception = ({ name, pupils }) => h("li", h("b", rich(name)), h("p.small", names(pupils)));

/** @param {Py.SkillCell} cell */
const skillCell = (cell) =>
  cell
    ? h(
        "td",
        { "data-state": STATES[cell.grade], title: t(`grade.${cell.grade}`) },
        `${cell.right}/${cell.out_of}`,
      )
    : h("td");

const listing = (key, items, none) =>
  h(
    "section.stack",
    { "data-list": key },
    h("h2", t(`private_view.${key}`)),
    items.length ? h("ul", items) : h("p", t(none)),
  );

/** @type {(app: App<any, any>, skills: Py.ClassSkills, save?: (kind: string) => any) => any} */
export function classSkills(
  app,
  { skills, pupils, persisting, next },
  save = (kind) => app.send("export_skills", { kind }),
) {
  if (!skills.length) return h("p", t("private_view.no_skills"));
  return [
    h(
      "div.pair",
      listing("next", next.map(nextStep), "private_view.nothing_next"),
      listing("persisting", persisting.map(misconception), "private_view.none_persists"),
    ),
    h(
      "div.scrolling",
      { tabindex: 0 },
      h(
        "table.grid.by-skill",
        h(
          "thead",
          h(
            "tr",
            h("th", t("csv.name")),
            skills.map((skill) => h("th", rich(skill))),
          ),
        ),
        h(
          "tbody",
          pupils.map(({ name, cells }) =>
            h("tr", h("th", { scope: "row" }, h("bdi", name)), cells.map(skillCell)),
          ),
        ),
      ),
    ),
    h(
      "p.small.legend",
      t("private_view.skills_key"),
      Object.entries(STATES).map(([grade, state]) =>
        h("span", h("i", { "data-state": state }), t(`grade.${grade}`)),
      ),
    ),
    h(
      "div.row.exports",
      exportButtons(app, hidesNames(app.state), (kind) => () => save(kind)),
    ),
  ];
}
