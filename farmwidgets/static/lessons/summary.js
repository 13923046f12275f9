// The end of a lesson: all that the pupil did, to hand in.
import { icon } from "../runtime/art.js";
import { button, field, primary, sure } from "../runtime/controls.js";
import { h, render } from "../runtime/dom.js";
import { lang, t } from "../runtime/i18n.js";
import { download, tab } from "../runtime/storage.js";
import { plainly, rich } from "./text.js";
import { SCRIPTS } from "./screens/index.js";

// prettier-ignore
export const MARKS = {
  first: "✓", later: "✓", helped: "✓", shown: "✗", trying: "✗", blank: "–",
  missed: "✗", answered: "", part_answered: "", unmarked: "", good: "✓", nearly: "≈", not_yet: "✗",
};
const FILE_STYLE =
  "body{font:16px/1.5 sans-serif;max-width:46em;margin:2em auto;padding:0 1em}li{margin:1em 0}p{margin:.2em 0}";

const tries = (given) => given.map((answer, index) => [index > 0 && " → ", rich(answer)]);

function work(line, isYoung) {
  const { kind, outcome, given } = line;
  if (line.marks) return [h("p", h("b", line.marks)), given.map((answer) => h("p", rich(answer)))];
  if (outcome in MARKS)
    return h(
      "p",
      { "data-outcome": outcome },
      h("b", `${MARKS[outcome]} ${t(`summary.${outcome}`)} `),
      tries(given),
    );
  return SCRIPTS[kind]?.summary?.(line, isYoung) || h("p", h("b", t(`summary.${outcome}`)));
}

const report = (
  { title, is_young, summary: { takeaway, lines, former, score, counts_marks, hides_marks } },
  name,
) =>
  h(
    "article.report",
    h("h2", rich(title), name && [" · ", h("bdi", name)]),
    takeaway && h("p.said.solution", rich(takeaway)),
    hides_marks && h("p.said.hint", t("quiz.sealed")),
    score &&
      h(
        "p.said.solution.score",
        t(counts_marks ? "quiz.marks" : "quiz.score", {
          count: score[0],
          questions: score[1],
          out_of: score[1],
        }),
      ),
    h(
      "ol",
      lines.map((line) =>
        h(
          "li",
          { value: line.number },
          h("p", rich(line.text)),
          work(line, is_young),
          line.repeats &&
            h(
              "p.small",
              t("summary.others"),
              " ",
              t("summary.repeats", { right: line.repeats[0], count: line.repeats[1] }),
            ),
        ),
      ),
    ),
    former.length > 0 && [
      h("h3", t("summary.former")),
      h(
        "ul",
        former.map(({ text, given }) => h("li", h("p", rich(text)), h("p", tries(given)))),
      ),
    ],
  );

/** A page that opens anywhere, with nothing to fetch. */
function save(state, name) {
  const page = document.createElement("html");
  page.lang = lang;
  render(page, [
    h("head", h("meta", { charset: "utf-8" }), h("title", plainly(state.title)), h("style", FILE_STYLE)),
    h("body", report(state, name)),
  ]);
  download(`${state.name}.html`, `<!DOCTYPE html>\n${page.outerHTML}`);
}

/**
 * Saves the summary from any screen, when the browser cannot keep the work.
 * @type {Task<LessonState, Py.SoloLessonPageMessages>}
 */
export async function rescue(app) {
  const { report: made } = await app.send("summary");
  if (made) save({ ...app.state, summary: made }, made.name);
}

/**
 * A room never stores a real name. It stays in the tab, for as long as the pupil keeps their nickname.
 * @type {DrawLesson}
 */
function signature(app, { record, pupil, summary: { name } }) {
  if (record) {
    const sign = async (typed) => {
      app.ui.own.name = typed;
      await app.send("name", { name: typed });
    };
    return [app.ui.own.name ?? name, sign];
  }
  const owner = `${pupil}.${name}`;
  const signed = tab.get("signed");
  const sign = (typed) => {
    tab.set("signed", { owner, name: typed });
    app.draw();
  };
  return [signed?.owner === owner ? signed.name : name, sign];
}

/** @type {DrawLesson} */
export function summary(app, state) {
  const printing = button([icon("printer"), t("paper.print")], () => print());
  if (state.handIn)
    return h("div.stack.summary", h("div.row.no-print", state.handIn, printing), report(state, state.signed));
  const [name, sign] = signature(app, state);
  return h(
    "div.stack.summary",
    h(
      "div.row.no-print",
      field(
        t("summary.name"),
        h("input", { value: name, maxlength: 60, oninput: (event) => sign(event.target.value) }),
      ),
      primary(t("summary.download"), () => save(app.state, signature(app, app.state)[0])),
      printing,
      state.record &&
        button(
          t("summary.restart"),
          sure(t("summary.sure"), () => app.send("restart")),
        ),
    ),
    report(state, name),
  );
}
