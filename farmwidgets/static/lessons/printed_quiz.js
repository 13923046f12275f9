// A quiz on paper: a page for each version, and then the keys.
import { field, form, progress } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { lessonTitle } from "./course.js";
import { largePrintSwitch, namedSheet, previewProps } from "./paper.js";
import { printControls } from "./print_controls.js";
import { markScheme, marksOf } from "./parts/paper.js";
import { chosenSet, setChoice } from "./sets.js";
import { rich } from "./text.js";

const KINDS = ["ticket", "homework", "test"];
const MOST_VERSIONS = 200;

/** @type {(title: string, questions: Py.PrintedQuestion[], index: number) => any} */
function versionPage(title, questions, index) {
  const count = marksOf(questions.flatMap(({ parts }) => parts));
  return h("div.paper", namedSheet(title, t("paper.exam_note", { number: index + 1, count }), questions));
}

/** @param {Py.PrintedQuestion} question */
const keyLine = ({ scheme: [{ answer, mistakes }] }) =>
  h(
    "li",
    h("b", rich(answer)),
    mistakes.map(([value, name]) => h("span.small", " ✗ ", rich(value), " (", rich(name), ")")),
  );

/** A quiz of one-mark questions needs only its answers. Any other has a mark scheme. */
function keyOf(/** @type {Py.PrintedQuestion[]} */ questions, isShort, version) {
  if (isShort) return h("ol", questions.map(keyLine));
  return markScheme(
    questions.map(({ scheme }, index) => [index + 1, scheme]),
    version,
  );
}

/** @type {(app: App<any, any>, quiz: Py.PrintedQuiz) => any} */
function pages(app, { name, seed, versions }) {
  const title = lessonTitle(name);
  const isShort = versions[0].every(({ parts }) => marksOf(parts) === 1);
  const key = (questions, index) =>
    h(
      "section",
      { class: { long: !isShort } },
      h("h3", t("quiz.version", { number: index + 1 })),
      keyOf(questions, isShort, t("quiz.version", { number: index + 1 })),
    );
  return h(
    "div.papers.quiz",
    previewProps(app),
    versions.map((questions, index) => versionPage(title, questions, index)),
    h(
      "div.paper.keys",
      h("div.heading", h("h2", `${t(isShort ? "teacher.key" : "scheme.title")} · ${title}`)),
      h("p.small", t("quiz.seed_is", { seed: String(seed) })),
      versions.map(key),
    ),
  );
}

/** @type {Draw<Py.TeacherState, Py.TeacherPageMessages>} */
export function quizMaker(app, { practised, quiz, making }) {
  const make = ({ versions, seed }) =>
    app.send("quiz", {
      ...chosenSet(app, KINDS),
      versions: Number(versions),
      seed: seed === "" ? null : Number(seed),
    });
  const number = (props) => h("input", { type: "number", inputmode: "numeric", ...props });
  return [
    h(
      "section.card.no-print",
      form(
        make,
        setChoice(app, practised, KINDS),
        h(
          "div.row.fields",
          field(
            t("quiz.versions"),
            number({ name: "versions", value: 30, min: 1, max: MOST_VERSIONS, required: true }),
          ),
          field(t("quiz.seed"), number({ name: "seed", min: 0, max: 999_999_999 })),
          h("button.btn", { type: "submit", class: { primary: !quiz } }, t("quiz.make")),
        ),
      ),
    ),
    making && progress(null, t("quiz.making")),
    quiz && [h("div.row.no-print", largePrintSwitch(app), printControls(app)), pages(app, quiz)],
  ];
}
