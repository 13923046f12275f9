// The form that makes an assignment.
import { copyButton } from "../runtime/clipboard.js";
import { button, field, form, select, tabs, toggle } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { lang, languageName, LANGUAGES, t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { lessonOptions } from "../lessons/course.js";
import { chosenSet, setChoice } from "../lessons/sets.js";
import { rich } from "../lessons/text.js";
import { unitList } from "../lessons/units.js";
import { layoutNotes, layoutOptions, layoutUpload } from "../playing/layouts.js";
import { pageAddress } from "../site/config.js";
import { workshopChoice } from "../workshop/choice.js";

/**
 * The classes that an assignment is for, to tick, and the day on which it is due.
 * @type {DrawAssignments}
 */
export function classesAndDue(app, { register }, ticked, due = "") {
  const tick = (id, on) =>
    app.set({ ticked: [...ticked.filter((other) => other !== id), ...(on ? [id] : [])] });
  const box = ({ id, name }) =>
    h(
      "label.tick",
      { key: id },
      h("input", {
        type: "checkbox",
        checked: ticked.includes(id),
        onchange: ({ target }) => tick(id, target.checked),
      }),
      h("bdi", name),
    );
  return [
    register.classes.length > 0 &&
      h("fieldset.for-classes", h("legend", t("assign.for_classes")), register.classes.map(box)),
    !ticked.length &&
      h("p.small", t(register.classes.length ? "assign.no_class_ticked" : "assign.no_class_yet")),
    field(t("assign.due"), h("input", { type: "date", name: "due", value: due })),
  ];
}

/** @type {DrawAssignments} */
function boardChoice(app, { layouts, limits }, game) {
  const offered = layouts[game];
  const layout = offered.find(({ id }) => id === (app.ui.layout ?? "custom")) ?? offered[0];
  const choose = (id) => app.set({ layout: id });
  return [
    h(
      "div.row.fields",
      field(
        t("setup.layout"),
        select(layoutOptions(offered), layout.id, choose, { key: game, name: "layout" }),
      ),
      layoutUpload(app, limits.layout, { game }, () => choose("custom")),
    ),
    layoutNotes(app, offered, layout.id),
    h("p.small", t("assign.game_about")),
    guideLink(app, game),
  ];
}

/** @type {(app: App<any, any>, game: string) => any} */
function guideLink(app, game) {
  const link = new URL(`${pageAddress(game)}?guide=1`, location.href).href;
  return h(
    "details.guide-link",
    h("summary", t("guide.link")),
    h("p.small", t("guide.link_about")),
    h(
      "div.row",
      h("input.shared-link", { readonly: true, value: link, "aria-label": t("guide.link") }),
      copyButton(app, link, t("assign.copy_link"), t("assign.link_copied")),
    ),
  );
}

/** @type {(app: App<any, any>, listed: Py.LessonScreens) => any} */
function screenChoice(app, { screens }) {
  const { skipped = [] } = app.ui;
  const tick = (id, on) =>
    app.set({ skipped: [...skipped.filter((other) => other !== id), ...(on ? [] : [id])] });
  const box = ({ id, phase, text }, index) =>
    h(
      "label.tick",
      h("input", {
        type: "checkbox",
        checked: !skipped.includes(id),
        onchange: ({ target }) => tick(id, target.checked),
      }),
      h("span", h("b", `${index + 1}. ${t(`phase.${phase}`)}`), " ", rich(text)),
    );
  const extras = screens.filter(({ is_core }) => !is_core).map(({ id }) => id);
  return [
    h(
      "div.row",
      extras.length > 0 && button(t("assign.only_core"), () => app.set({ skipped: extras })),
      button(t("assign.untick_all"), () => app.set({ skipped: screens.map(({ id }) => id) })),
    ),
    h("div.screen-choice", { role: "group", "aria-label": t("lesson.screens") }, screens.map(box)),
  ];
}

/** @type {DrawAssignments} */
function activityChoice(app, state, kind) {
  if (kind === "set") return setChoice(app, state.practised);
  if (kind === "workshop") return workshopChoice(app, "kind");
  if (kind !== "lesson") return boardChoice(app, state, kind);
  const { lesson = state.lessons[0] } = app.ui;
  const choose = (next) => {
    app.set({ lesson: next, skipped: [] });
    if (state.screens) app.send("screens", { lesson: next });
  };
  const chooseScreens = (on) => {
    app.set({ skipped: [] });
    app.send("screens", { lesson: on ? lesson : null });
  };
  return [
    field(t("teacher.lesson"), select(lessonOptions(state.lessons), lesson, choose, { name: "activity" })),
    toggle(t("assign.some_screens"), Boolean(state.screens), chooseScreens),
    state.screens && screenChoice(app, state.screens),
  ];
}

/** @type {DrawAssignments} */
export function newAssignment(app, state) {
  const { kind = "lesson", pupilLang = lang } = app.ui;
  const ids = state.register.classes.map(({ id }) => id);
  const classes = (app.ui.ticked ?? (ids.length === 1 ? ids : [])).filter((id) => ids.includes(id));
  const make = ({ activity = kind, layout = "", code = "", due, send_to }) => {
    const options = { lang: pupilLang, code, classes, due, send_to };
    return kind === "set"
      ? app.send("set", { ...chosenSet(app), options })
      : app.send("make", {
          activity,
          layout,
          options,
          skipped: kind === "lesson" ? (app.ui.skipped ?? []) : [],
        });
  };
  const kinds = [
    ["lesson", t("teacher.lesson")],
    ["set", t("set.tab")],
    ["unit", t("unit.tab")],
    ["workshop", t("workshop.tab")],
    ...Object.keys(state.layouts).map((id) => [id, t(`game.${id}`)]),
  ];
  const setLesson = (lesson) => {
    app.set({ kind: "lesson", lesson, skipped: [] });
    if (state.screens) app.send("screens", { lesson });
  };
  const languages = LANGUAGES.map((name) => [name, languageName(name, lang)]);
  return h(
    "section.card.stack",
    h("h2", t("assign.new")),
    tabs(kinds, kind, (id) => app.set({ kind: id, layoutFault: null })),
    kind === "unit"
      ? unitList(app, [t("unit.set_lesson"), setLesson], () => app.set({ kind: "set" }))
      : form(
          make,
          h("div.stack", activityChoice(app, state, kind)),
          classesAndDue(app, state, classes),
          h(
            "details",
            h("summary", t("assign.more")),
            h(
              "div.stack",
              h(
                "div.row.fields",
                field(
                  t("assign.language"),
                  select(languages, pupilLang, (next) => app.set({ pupilLang: next })),
                ),
                !["set", "workshop"].includes(kind) &&
                  field(t("setup.code"), h("input", { name: "code", maxlength: 40, autocomplete: "off" })),
              ),
              field(
                t("assign.address"),
                h("input", { name: "send_to", inputmode: "url", placeholder: "https://" }),
              ),
              h("p.small", t("assign.address_about")),
            ),
          ),
          h("button.btn.primary", { type: "submit", ...ONCE }, t("assign.make")),
        ),
  );
}
