// A class's lesson, for the projector.
import { chart } from "../runtime/chart.js";
import { button, tabs } from "../runtime/controls.js";
import { h, sum } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { unready } from "../lessons/course.js";
import { figure, rich } from "../lessons/text.js";
import { takeLink } from "../workshop/choice.js";
import { classDesigns } from "../workshop/designs/report.js";
import { pooledTrials } from "../workshop/experiments/results.js";

const progress = (screens, total) =>
  h(
    "ol.progress",
    screens.map(({ phase, pupils }, index) =>
      h(
        "li",
        { title: t(`phase.${phase}`), style: `--share:${(100 * pupils) / (total || 1)}%` },
        h("b", pupils || ""),
        h("small", index + 1),
      ),
    ),
  );

/**
 * The button that shows or hides the answer of one screen. Showing it hides the answer of any other screen.
 * @type {(app: App<any, any>, screen: number) => any}
 */
function revealButton(app, screen) {
  const isShown = app.state.lesson.revealed === screen;
  return button(
    t(isShown ? "class.conceal" : "class.reveal"),
    () => app.send("reveal", { screen: isShown ? null : screen }),
    { class: { reveal: true } },
  );
}

/** @type {(app: App<any, any>, report: Py.Pooled | Py.PooledScreen) => any} */
const pooled = (app, report) =>
  h(
    "div.stack.pooled",
    { key: report.screen },
    h("div.discussed", h("p", rich(report.text)), revealButton(app, report.screen)),
    "charts" in report ? pooledTrials(report) : pooledStages(report),
  );

/** @param {Py.Pooled} report */
function pooledStages({ each, together, by_hand, simulated, exact }) {
  const estimate = ({ trials, found }, key) =>
    trials > 0 && figure(found[0], t(key, { trials, low: found[1], high: found[2] }));
  return [
    each
      ? h("div.pair", chart(each, t("class.each")), together && chart(together, t("class.together")))
      : h("p.small", t("class.nothing_pooled")),
    h(
      "div.figures",
      estimate(by_hand, "class.by_hand"),
      estimate(simulated, "class.simulated"),
      exact && figure(exact, t("lesson.exact"), { class: { long: true } }),
    ),
  ];
}

function howItWent(right, tried) {
  if (!tried) return t("class.no_answers");
  return right === null
    ? t("class.answered", { count: tried })
    : [right > 0 && "✓ ", t("class.right", { count: right, tried })];
}

/** @type {(app: App<any, any>, report: Py.WrittenReport) => any} */
const picked = (app, { screen, text, sent, picked: answers, model }) =>
  h(
    "div.stack.picked",
    h("div.discussed", h("p.asking", rich(text)), revealButton(app, screen)),
    h("p.small", t("class.answered", { count: sent }), !answers.length && [" · ", t("written.none_picked")]),
    answers.map((answer) => h("blockquote", answer)),
    model && h("p.said.solution", h("b", t("written.model")), " ", rich(model)),
  );

/** @param {Py.PracticeReport[]} skills */
const practised = (skills) =>
  skills.length
    ? h(
        "ul.answers",
        skills.map(({ name, tried, have_it }) =>
          h("li", h("b", rich(name)), h("p", t("class.practising", { tried, have_it }))),
        ),
      )
    : h("p", t("class.no_answers"));

/** @type {(app: App<any, any>, report: Py.QuestionReport) => any} */
const question = (app, { screen, text, right, tried, wrong, has_answer, answer, boxes }) =>
  h(
    "li",
    { value: screen },
    h("div.discussed", h("p", rich(text)), has_answer && revealButton(app, screen)),
    h(
      "div.row",
      h(
        right ? "span.said.solution" : "span.said",
        howItWent(right, tried),
        answer && [" · ", h("b", rich(answer))],
      ),
      boxes.map(([name, value]) => h("span.said.solution", rich(name), " · ", h("b", rich(value)))),
      wrong.map(({ cell, given, pupils, why }) =>
        h(
          "span.said.miss",
          cell && [rich(cell), " "],
          h("b", "✗ ", rich(given)),
          ` · ${t("class.count", { count: pupils })}`,
          why && h("span.small", " — ", rich(why)),
        ),
      ),
    ),
  );

/** @type {(app: App<any, any>, lesson: Py.LessonReport, playDesign?: (packed: string) => any) => any} */
export function lessonFindings(app, lesson, playDesign) {
  if (lesson.practice) return practised(lesson.practice);
  const parts = {
    ...(lesson.pooled.length > 0 && { pooled: () => lesson.pooled.map((one) => pooled(app, one)) }),
    ...(lesson.designs.length > 0 && {
      designs: () => lesson.designs.map((one) => classDesigns(one, playDesign)),
    }),
    ...((lesson.questions.length > 0 || !(lesson.pooled.length + lesson.designs.length)) && {
      answers: () =>
        h(
          "ol.answers",
          { tabindex: 0 },
          lesson.questions.map((one) => question(app, one)),
        ),
    }),
    ...(lesson.written.length > 0 && { written: () => lesson.written.map((one) => picked(app, one)) }),
  };
  const picks = sum(lesson.written.map((question) => question.picked.length));
  if (picks > app.ui.picks) app.ui.report = "written"; // the teacher has just picked one to project
  app.ui.picks = picks;
  const ids = Object.keys(parts);
  const shown = ids.includes(app.ui.report) ? app.ui.report : ids[0];
  return [
    ids.length > 1 &&
      tabs(
        ids.map((id) => [id, t(`class.${id}`)]),
        shown,
        (id) => app.set({ report: id }),
      ),
    parts[shown](),
  ];
}

/** @type {DrawDashboard} */
export function lessonReport(app, state, pause, controls) {
  const { lesson, pupils, lesson_fault } = state;
  if (!lesson) return h("section.card", unready(lesson_fault));
  const isOneTool = lesson.screens[0].phase === "workshop"; // so there is no other screen to be on
  const damaged = pupils.filter(({ id }) => lesson.damaged.includes(id)).map(({ name }) => name);
  return h(
    "section.card.stack.class-lesson",
    h("div.row", h("h2", rich(lesson.title)), pause),
    lesson_fault && unready(lesson_fault),
    damaged.length > 0 && h("p.notice", t("class.work_damaged", { names: damaged.join(", ") })),
    !lesson.practice &&
      !isOneTool &&
      h("div", h("p.small", t("class.progress")), progress(lesson.screens, pupils.length)),
    !isOneTool && controls,
    lessonFindings(app, lesson, async (packed) => {
      if (await takeLink(app, "activity", `?design=${packed}`)) app.set({ dialog: "activity" });
    }),
  );
}
