// Choosing a quiz's questions by skill: a list to search, a sample of each skill, and a preview of the whole quiz.
import { icon } from "../runtime/art.js";
import { button, field, primary, select, tabs } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { board } from "../playing/controller.js";
import { examTag } from "./course.js";
import { drawings } from "./drawings.js";
import { marksOf } from "./parts/paper.js";
import { diagramToRead } from "./screens/fill.js";
import { rich } from "./text.js";

const LEVELS = range(3, 1);
const AGES = range(11, 8);
const MOST_AT_ONCE = 10;

/** @typedef {(app: App<any, Py.SkillPickerMessages>, picker: Py.PickerState, ...more: any[]) => any} DrawPicker */

const levelOptions = () => LEVELS.map((level) => [level, t("skills.level", { level })]);

/** @param {Py.SampleQuestion} question */
const asked = ({ text, board: scene, drawings: drawn, parts }) => [
  h("p", rich(text)),
  scene && h("div.sample-board", { inert: true }, board(scene)),
  drawings(drawn),
  parts.map(samplePart),
];

/** @param {Py.PrintedPart} part */
const samplePart = ({ letter, text, marks, form: { options, diagram } }) =>
  text.length > 0 && [
    h(
      "p",
      letter && h("b", `(${letter}) `),
      rich(text),
      " ",
      h("span.marks", t("parts.marks", { count: marks })),
    ),
    options &&
      h(
        "p.small",
        options.map((option) => ["☐ ", rich(option), "\u2003"]),
      ),
    diagram && diagramToRead(diagram),
  ];

/** @type {DrawPicker} */
function found({ ui: { skillTopic, skillAge, skillExam } }, { skills }) {
  const suitsAge = ([from, to]) => !skillAge || (from <= skillAge && skillAge <= to);
  const suits = skills.filter(
    ({ ages, exams }) => suitsAge(ages) && (!skillExam || exams.includes(skillExam)),
  );
  return suits.filter(({ topic }) => !skillTopic || topic === skillTopic);
}

/** @type {DrawPicker} */
function filters(app, { skills, exams }) {
  const filter = (name, label, options) =>
    field(
      t(`skills.${label}`),
      select([["", t("skills.any")], ...options], app.ui[name] ?? "", (value) => app.set({ [name]: value })),
    );
  const topics = [...new Set(skills.map(({ topic }) => topic))];
  return h(
    "div.row.fields",
    filter(
      "skillTopic",
      "topic",
      topics.map((topic) => [topic, t(`topic.${topic}`)]),
    ),
    filter(
      "skillAge",
      "age",
      AGES.map((age) => [age, age]),
    ),
    filter(
      "skillExam",
      "exam",
      exams.map((exam) => [exam, t(`exam.${exam}`)]),
    ),
  );
}

/** @type {DrawPicker} */
function sampleOf(app, { sample }, isPractice) {
  const { skill, level } = sample;
  const count = isPractice ? 1 : (app.ui.skillCount ?? 1);
  const counts = range(MOST_AT_ONCE, 1).map((number) => [number, t("skills.questions", { count: number })]);
  return h(
    "div.stack.sample",
    tabs(levelOptions(), level, (next) => app.send("skills_sample", { skill, level: next })),
    asked(sample),
    h(
      "div.row",
      !isPractice &&
        select(counts, count, (next) => app.set({ skillCount: Number(next) }), {
          "aria-label": t("set.questions"),
        }),
      primary(t("skills.add"), () => app.send("skills_add", { skill, level, count }), ONCE),
    ),
  );
}

/** @type {DrawPicker} */
function skillList(app, picker, isPractice) {
  const row = ({ id, name, in_parts }) => {
    const isOpen = picker.sample?.skill === id;
    const chosen = picker.questions.filter(({ skill }) => skill === id).length;
    const onclick = () => app.send("skills_sample", { skill: isOpen ? null : id });
    return h(
      "li",
      { key: id },
      h(
        "button",
        { type: "button", "aria-expanded": isOpen, "data-skill": id, onclick },
        h("span", name, in_parts && examTag()),
        chosen > 0 && h("b", isPractice ? "✓" : `✓ ${chosen}`),
      ),
      isOpen && sampleOf(app, picker, isPractice),
    );
  };
  const skills = found(app, picker);
  return skills.length ? h("ul.skill-list", skills.map(row)) : h("p", t("skills.none_found"));
}

/** @type {DrawPicker} */
function preview(app, picker, isPractice) {
  const { questions, skills } = picker;
  const tool = (art, key, onclick, disabled = false) =>
    button(art, onclick, { "aria-label": t(key), title: t(key), disabled, ...ONCE });
  const item = (question, place) => {
    const move = (by) => () => app.send("skills_move", { place, to: place + by });
    const swap = () => app.send("skills_swap", { place, among: found(app, picker).map(({ id }) => id) });
    const setLevel = (level) => app.send("skills_level", { place, level: Number(level) });
    return h(
      "li",
      h("b", skills.find(({ id }) => id === question.skill).name),
      !isPractice && asked(question),
      h(
        "div.row",
        !isPractice && [
          select(levelOptions(), question.level, setLevel, { "aria-label": t("skills.which_level") }),
          button(t("skills.swap"), swap, { title: t("skills.swap_about") }),
          tool("↑", "skills.up", move(-1), place === 0),
          tool("↓", "skills.down", move(1), place === questions.length - 1),
        ],
        tool(icon("close"), "skills.remove", () => app.send("skills_remove", { place })),
      ),
    );
  };
  const scrollOnce = (el) => {
    if (app.ui.showsPreview) el.scrollIntoView();
    app.ui.showsPreview = false;
  };
  const shift = (key, by, end) =>
    button(t(key), () => app.send("skills_shift", { by }), {
      disabled: questions.every(({ level }) => level === end),
    });
  return [
    h(
      "h3",
      { role: "status", ref: scrollOnce },
      isPractice
        ? t("skills.chosen")
        : [
            t("skills.preview", { count: questions.length }),
            ", ",
            t("parts.marks", { count: marksOf(questions.flatMap(({ parts }) => parts)) }),
          ],
    ),
    !isPractice && h("p.small", t("skills.own_numbers")),
    h("ol.quiz-preview", questions.map(item)),
    !isPractice &&
      h("div.row", shift("skills.all_easier", -1, LEVELS[0]), shift("skills.all_harder", 1, LEVELS.at(-1))),
  ];
}

/** @type {DrawPicker} */
export const skillPicker = (app, picker, isPractice) => [
  filters(app, picker),
  h("p.small", t("skills.tap_one")),
  skillList(app, picker, isPractice),
  picker.questions.length > 0 && preview(app, picker, isPractice),
];
