// The form that says what practice, exit ticket or test to make.
import { button, field, select, tabs } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { lessonTitle } from "./course.js";
import { skillPicker } from "./skill_picker.js";

const KINDS = ["practice", "ticket", "homework", "test"];
const SIZES = [0, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20];
const LEAST_SKILLS = 3; // of a lesson of the course
const LEVELS = 3;

/** @returns {{ kind: any, lessons: string[], questions: number }} */
export function chosenSet({ ui }, kinds = KINDS) {
  const { setKind = kinds[0], setLessons: lessons = [], setSize } = ui;
  const questions = setSize ?? (setKind === "ticket" ? 3 : 0);
  return {
    kind: setKind,
    lessons,
    questions: questions <= Math.max(lessons.length, 1) * LEAST_SKILLS * LEVELS ? questions : 0,
  };
}

/** `names` are the lessons that have families. */
export function setChoice(app, names, kinds = KINDS) {
  const { kind, lessons, questions } = chosenSet(app, kinds);
  const { picker } = app.state;
  const tick = (name, on) =>
    app.set({ setLessons: names.filter((one) => (one === name ? on : lessons.includes(one))) });
  const lesson = (name) =>
    h(
      "label.tick",
      { key: name },
      h("input", {
        type: "checkbox",
        value: name,
        checked: lessons.includes(name),
        onchange: ({ target }) => tick(name, target.checked),
      }),
      h("span", lessonTitle(name)),
    );
  const forExam = () => {
    app.ui.showsPreview = true;
    app.send("skills_for_exam", { lessons });
  };
  const sizes = SIZES.filter((size) => size <= Math.max(lessons.length, 1) * LEAST_SKILLS * LEVELS);
  return [
    tabs(
      kinds.map((id) => [id, t(`set.${id}`)]),
      kind,
      (id) => app.set({ setKind: id, setSize: null }),
    ),
    kinds.includes("practice") && h("p.small", t(`set.about_${kind}`)),
    tabs(
      [false, true].map((bySkill) => [bySkill, t(bySkill ? "skills.by_skill" : "skills.by_lesson")]),
      Boolean(picker),
      (on) => app.send("skills_open", { on }),
    ),
    picker
      ? skillPicker(app, picker, kind === "practice")
      : [
          h("div.ticks", { role: "group", "aria-label": t("set.lessons") }, names.map(lesson)),
          kind !== "practice" && lessons.length > 0 && h("div.row", button(t("skills.for_exam"), forExam)),
          kind !== "practice" &&
            field(
              t("set.questions"),
              select(
                sizes.map((size) => [size, size || t("set.each_skill")]),
                questions,
                (size) => app.set({ setSize: Number(size) }),
              ),
            ),
        ],
  ];
}
