// Starting a game or a lesson.
import { button, dialog, field, primary, select, sure, tabs } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { lessonOptions, lessonTitle } from "../lessons/course.js";
import { chosenSet, setChoice } from "../lessons/sets.js";
import { unitList } from "../lessons/units.js";
import { layoutNotes, layoutOptions, layoutUpload } from "../playing/layouts.js";
import { ONCE } from "../runtime/taps.js";
import { chosenWork, workshopChoice } from "../workshop/choice.js";

/** @type {DrawDashboard} */
export function chooser(app, { layouts, guides, lessons, practised, limit, pupils, settings, playing }) {
  const { activity = Object.keys(layouts)[0], lesson = lessons[0] } = app.ui;
  const begin = (action, args) =>
    app.send(action, args).then((reply) => reply.notice || app.set({ dialog: null }));
  const gameForm = () => {
    const offered = layouts[activity];
    const layout = offered.find(({ id }) => id === (app.ui.layout ?? "custom")) ?? offered[0];
    const size = Math.min(app.ui.size ?? 4, layout.most);
    const start = () => begin("start", { game: activity, layout: layout.id, size });
    return [
      h(
        "div.row.fields",
        field(
          t("setup.layout"),
          select(layoutOptions(offered), layout.id, (id) => app.set({ layout: id }), { key: activity }),
        ),
        layout.least > 1 &&
          field(
            t("class.table_size"),
            select(
              range(layout.most - 1, 2).map((n) => [n, n]),
              size,
              (n) => app.set({ size: Number(n) }),
            ),
          ),
        layoutUpload(app, limit, { game: activity }, () => app.set({ layout: "custom" })),
      ),
      layoutNotes(app, offered, layout.id),
      primary(t("class.start_game"), playing ? sure(t("class.sure_start"), start) : start, {
        ...ONCE,
        disabled: !pupils.some(({ here }) => here),
      }),
      guides.includes(activity) &&
        button(t("guide.for_class"), () => begin("guide", { game: activity }), ONCE),
    ];
  };
  const forms = {
    lesson: () => [
      field(
        t("teacher.lesson"),
        select(lessonOptions(lessons), lesson, (name) => app.set({ lesson: name })),
      ),
      primary(t("class.start_lesson"), () => begin("lesson", { name: lesson }), ONCE),
    ],
    set: () => [
      setChoice(app, practised),
      primary(t("setup.start"), () => begin("set", chosenSet(app)), ONCE),
    ],
    unit: () =>
      unitList(app, [t("class.start_lesson"), (name) => begin("lesson", { name })], () =>
        app.set({ activity: "set" }),
      ),
    workshop: () => [
      workshopChoice(app, "activity"),
      primary(t("setup.start"), () => begin("lesson", { name: chosenWork(app) }), ONCE),
    ],
  };
  return h(
    "div.stack",
    tabs(
      [
        ...Object.keys(layouts).map((id) => [id, t(`game.${id}`)]),
        ["lesson", t("teacher.lesson")],
        ["set", t("set.tab")],
        ["unit", t("unit.tab")],
        ["workshop", t("workshop.tab")],
      ],
      activity,
      (id) => {
        app.set({ activity: id });
        if (!(id in layouts)) app.send("lessons");
      },
    ),
    (forms[activity] ?? gameForm)(),
    settings.lesson &&
      settings.game > 0 &&
      button(t("class.back_to_game"), () => begin("lesson", { name: "" })),
  );
}

/** @type {DrawDashboard} */
export const activityDialog = (app, state) => dialog(app, t("class.activity"), chooser(app, state));

/**
 * A teacher's own notebook takes a moment to run. The class goes on meanwhile.
 * @type {DrawDashboard}
 */
export const startingBanner = (app, { starting }) =>
  starting &&
  h(
    "div.banner",
    { class: { fault: starting.fault }, role: starting.fault ? "alert" : "status" },
    h("p", starting.fault ?? `${t("lesson.loading")} ${lessonTitle(starting.name)}`),
    button(t(starting.fault ? "close" : "class.cancel"), () => app.send("cancel_lesson")),
  );
