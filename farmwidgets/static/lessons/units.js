// The ready-made units: lessons in order, the homework after each, and a test.
import { button, field, select } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { json, needed } from "../runtime/files.js";
import { lang, t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { lessonTitle } from "./course.js";

let UNITS = {};
let SKILLS = {};
needed(json("course/units.json").then((found) => ({ units: UNITS, skills: SKILLS } = found)));

/**
 * `lesson` is the label and the action of each lesson's button. `showSet` shows the page's form for a quiz, once the
 * questions have been put in it.
 * @type {(app: App<any, Py.SkillPickerMessages>, lesson: [string, (name: string) => any], showSet: () => any) => any}
 */
export function unitList(app, [lessonLabel, chooseLesson], showSet) {
  const ids = Object.keys(UNITS).filter((id) =>
    UNITS[id].steps.every(({ lesson }) => app.state.lessons.includes(lesson)),
  );
  if (!ids.length) return h("p", t("unit.none"));
  const { unit = ids[0] } = app.ui;
  const row = (title, about, action) =>
    h("div.unit-step", h("div", h("b", title), about && h("p.small", about)), action);
  const quiz = (kind, { picks, marks }) => {
    const choose = async () => {
      const chosen = { skills: picks.map(([skill]) => skill), levels: picks.map(([, level]) => level) };
      if ((await app.send("skills_choose", chosen)).notice) return;
      app.set({ setKind: kind, showsPreview: true });
      showSet();
    };
    const size = `${t("skills.questions", { count: picks.length })}, ${t("parts.marks", { count: marks })}`;
    const skills = [...new Set(picks.map(([skill]) => SKILLS[skill][lang]))].join(" · ");
    return row(`${t(`set.${kind}`)} · ${size}`, skills, button(t(`unit.see_${kind}`), choose, ONCE));
  };
  const step = ({ lesson, homework }) =>
    h(
      "li",
      row(
        lessonTitle(lesson),
        null,
        button(lessonLabel, () => chooseLesson(lesson), ONCE),
      ),
      quiz("homework", homework),
    );
  return h(
    "div.stack",
    field(
      t("unit.title"),
      select(
        ids.map((id) => [id, t(`unit.${id}`)]),
        unit,
        (id) => app.set({ unit: id }),
      ),
    ),
    h("p.small", t("unit.about")),
    h("ul.unit", UNITS[unit].steps.map(step), h("li", quiz("test", UNITS[unit].test))),
  );
}
