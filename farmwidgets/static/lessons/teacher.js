// The teacher's page of a lesson.
import { icon } from "../runtime/art.js";
import { button, notice, select, tabs, topBar } from "../runtime/controls.js";
import { h, sum } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { arrive, onBack, placeAsked } from "../runtime/back.js";
import { learnTitles, lessonOptions, unready } from "./course.js";
import { markScheme } from "./parts/paper.js";
import { quizMaker } from "./printed_quiz.js";
import { tab } from "../runtime/storage.js";
import { pageAddress, site } from "../site/config.js";
import { MARKS } from "./summary.js";
import { rich } from "./text.js";
import { unitList } from "./units.js";
import { diagramToRead } from "./screens/fill.js";

export { styles } from "./paper.js";

const QUIZ = "quiz";
const UNITS = "units";
const SECRET = "teacher.secret";

/** The link's secret leaves the address, which a projector would show. Only this tab keeps it: a tablet is shared. */
export function greeting() {
  const address = new URL(location.href);
  const secret = site && address.searchParams.get("key");
  if (secret && tab.set(SECRET, secret)) {
    address.searchParams.delete("key");
    history.replaceState(null, "", address);
  }
  return { secret: secret || tab.get(SECRET) || "" };
}

const keysLocked = () =>
  h("p.keys-locked", t(tab.get(SECRET) ? "teacher.wrong_link" : "teacher.keys_locked"));

/** @type {Act<Py.TeacherState, Py.TeacherPageMessages>} */
export function start(app) {
  if (!document.body.dataset.home) return;
  const first = app.state.name;
  const show = (place) => {
    app.set({ part: [QUIZ, UNITS].includes(place) ? place : null });
    const name = place ?? first;
    if (name !== app.state.name && app.state.lessons.includes(name)) app.send("lesson", { name });
  };
  show(placeAsked());
  onBack(app, show);
}

/** @type {Draw<Py.TeacherState, Py.TeacherPageMessages>} */
export function view(app, state) {
  learnTitles(state.titles);
  const isQuiz = app.ui.part === QUIZ;
  const choose = (part) => {
    app.set({ part });
    arrive(app, part ?? state.name);
  };
  const openNotes = async (name) => {
    await app.send("lesson", { name });
    app.set({ part: null });
    arrive(app, name);
  };
  return h(
    isQuiz ? "div.screen.printing" : "div.screen.notes",
    topBar(t(isQuiz ? "quiz.title" : "teacher.title")),
    h(
      "div.no-print",
      tabs(
        [
          [null, t("teacher.title")],
          [UNITS, t("unit.tab")],
          [QUIZ, t("quiz.title")],
        ],
        app.ui.part ?? null,
        choose,
      ),
    ),
    notice(app),
    isQuiz && (state.has_keys ? quizMaker(app, state) : h("section.card", keysLocked())),
    app.ui.part === UNITS &&
      h(
        "section.card",
        unitList(app, [t("unit.see_notes"), openNotes], () => choose(QUIZ)),
      ),
    !app.ui.part && lessonNotes(app, state),
  );
}

const part = (key, ...content) => h("section.card.stack", h("h3", t(`teacher.${key}`)), content);
const list = (key, texts) =>
  texts.length > 0 &&
  part(
    key,
    h(
      "ul",
      texts.map((text) => h("li", rich(text))),
    ),
  );

const keyRow = ({ screen, exercise, text, answer, solution, mistakes, diagram, scheme }) =>
  h(
    "li",
    { value: screen },
    h("p", rich(text), " ", h("span.small", t("teacher.exercise", { exercise }))),
    scheme
      ? markScheme([[exercise, scheme]])
      : diagram
        ? diagramToRead(diagram)
        : h("p.said.solution", h("strong", rich(answer)), solution && [h("br"), rich(solution)]),
    mistakes.map(([value, why]) => h("p.small", h("b", "✗ ", rich(value)), " — ", rich(why))),
  );

/** @type {Draw<Py.TeacherState, Py.TeacherPageMessages>} */
const lessonNotes = (app, { lessons, name, notes, key, has_keys, fault }) => [
  h(
    "div.row.no-print",
    select(
      lessonOptions(lessons),
      name,
      (next) => app.send("lesson", { name: next }).then(() => arrive(app, next)),
      {
        "aria-label": t("teacher.lesson"),
      },
    ),
    document.body.dataset.home && [
      h("a.btn.primary", { href: pageAddress(name) }, t("teacher.open")),
      h(
        "a.btn",
        { href: `${pageAddress("paper")}?lesson=${encodeURIComponent(name)}` },
        t("paper.worksheet"),
      ),
    ],
    button([icon("printer"), t("paper.print")], () => print()),
  ),
  notes ? [page(notes), part("key", has_keys ? answerKey(key) : keysLocked())] : unready(fault),
];

/** @param {Py.Guidance} notes */
const guidance = (notes) =>
  h(
    "dl.guidance",
    ["do", "ask", "expect"].map(
      (key) => notes[key] && [h("dt", t(`teacher.guide_${key}`)), h("dd", rich(notes[key]))],
    ),
  );

/** @param {Py.Timing} row */
const stage = ({ phase, minutes, screens, guidance: given }) =>
  h(
    "tr",
    h("td", t("teacher.minutes", { minutes })),
    h(
      "td",
      h("b", t(`phase.${phase}`)),
      screens.length > 0 &&
        h(
          "span.small",
          " · ",
          t("teacher.screens", { count: screens.length, first: screens[0], last: screens.at(-1) }),
        ),
      given.length ? given.map(guidance) : h("p.small", t(`teacher.do.${phase}`)),
    ),
  );

const criterion = ([name, ...levels]) => [
  h("b", rich(name)),
  h(
    "dl.guidance",
    ["good", "nearly", "not_yet"].map((mark, level) => [
      h("dt", `${MARKS[mark]} ${t(`csv.${mark}`)}`),
      h("dd", rich(levels[level])),
    ]),
  ),
];

const page = ({
  title,
  ages,
  aim,
  skills,
  curricula,
  plan,
  core,
  core_minutes,
  misconceptions,
  discuss,
  criteria,
}) => [
  h("h2", rich(title), ages && h("span.small", ` · ${t("home.ages", { from: ages[0], to: ages[1] })}`)),
  h(
    "div.pair",
    h(
      "div.stack",
      aim &&
        part(
          "aim",
          h("p", rich(aim)),
          curricula.map(([place, codes]) => h("p.small", h("b", rich(place)), " · ", rich(codes))),
        ),
      list("skills", skills),
    ),
    h("div.stack", list("misconceptions", misconceptions), list("discuss", discuss)),
  ),
  part(
    "plan",
    h("p.small", t("teacher.total", { minutes: sum(plan.map(({ minutes }) => minutes)) })),
    core_minutes < sum(plan.map(({ minutes }) => minutes)) &&
      h("p", t("teacher.core", { minutes: core_minutes, screens: core.join(", ") })),
    h("table.plan", plan.map(stage)),
  ),
  criteria.length > 0 && part("criteria", criteria.map(criterion)),
];

const answerKey = (rows) => [h("p.small", t("teacher.key_about")), h("ol.key", rows.map(keyRow))];
