// One pupil's year, which prints for a parents' evening, and the ways to correct who they are.
import { icon } from "../runtime/art.js";
import { button, field, form, notice, primary, select, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { day, noonOf, shortDay, t } from "../runtime/i18n.js";
import { rich } from "../lessons/text.js";
import { privateBar } from "./class_page.js";
import { pupilChoice, undoLine } from "./doubts.js";
import { average, mark, openWork, shade, trend, workDialog } from "./marks.js";

const GRADES = ["secure", "learning", "weak"];
const MOST_SIGNERS = 12;

/** @type {(app: App<any, TeacherMessages>, pupil: Py.PupilPageState) => any} */
function marks(app, { id, marks: all }) {
  const row = (one) =>
    h(
      "li",
      { key: one.activity },
      h("span.small", one.due ? t("markbook.due", { day: shortDay(noonOf(one.due)) }) : shortDay(one.made)),
      h("span", one.title),
      one.state === "marked"
        ? h(
            "button.mark",
            { type: "button", "data-state": shade(one), onclick: () => openWork(app, one.activity, id) },
            mark(one),
          )
        : h("span.mark", { "data-state": shade(one) }, mark(one)),
    );
  return h(
    "section.stack",
    h("h3", t("markbook.tab_marks")),
    all.length ? h("ul.pupil-marks", all.map(row).reverse()) : h("p", t("pupil.no_marks")),
  );
}

/** @param {Py.PupilPageState} pupil */
function skills({ skills: all, persisting }) {
  const list = (title, names) =>
    names.length > 0 &&
    h(
      "section.stack",
      h("h3", title),
      h(
        "ul.pupil-skills",
        names.map((name) => h("li", rich(name))),
      ),
    );
  return [
    GRADES.map((grade) =>
      list(
        t(`pupil.${grade}`),
        all.filter((one) => one.grade === grade).map(({ name }) => name),
      ),
    ),
    list(t("private_view.persisting"), persisting),
  ];
}

/** @param {Py.PupilPageState} pupil */
function summary(pupil) {
  const count = (test) => pupil.marks.filter(test).length;
  const figures = [
    pupil.average !== null && [t("markbook.average"), average(pupil)],
    pupil.trend && [t("markbook.trend"), [trend(pupil), " ", t(`markbook.${pupil.trend}`)]],
    [t("pupil.done"), count(({ state }) => state === "marked")],
    [t("pupil.missing"), count(({ state }) => state === "missing")],
    [t("pupil.late"), count(({ is_late }) => is_late)],
  ];
  return h(
    "dl.pupil-figures",
    figures.filter(Boolean).map(([name, value]) => h("div", h("dt.small", name), h("dd", value))),
  );
}

/** @type {(app: App<any, TeacherMessages>, register: Py.ClassesState) => any} */
function corrections(app, register) {
  const { id: pupil, name, own_name, class_id, signers } = register.pupil;
  const submit = (label) => h("button.btn", { type: "submit" }, label);
  const others = register.classes.filter(({ id }) => id !== class_id).map((one) => [one.id, one.name]);
  const ownFirst = [class_id, ...others.map(([id]) => id)];
  const input = h("input", {
    key: pupil,
    name: "name",
    value: own_name,
    required: true,
    maxlength: 60,
    autocomplete: "off",
  });
  const signer = (one) =>
    h(
      "li",
      { key: one.signer },
      h("p", t("pupil.signer", { ...one, day: shortDay(one.latest) })),
      pupilChoice(
        register,
        { label: t("pupil.other_work"), action: t("pupil.give"), classes: ownFirst, but: pupil },
        (chosen) => app.send("split", { signer: one.signer, of: pupil, ...chosen }),
      ),
    );
  const merging = {
    label: t("pupil.same_as"),
    action: t("pupil.merge"),
    classes: ownFirst,
    but: pupil,
    mayBeNew: false,
  };
  return h(
    "details.card.no-print.pupil-corrections",
    h("summary", t("pupil.correct")),
    h(
      "div.stack",
      form(
        (given) => app.send("rename_pupil", { pupil, name: given.name }),
        h("div.row.fields", field(t("csv.name"), input), submit(t("class.rename"))),
      ),
      others.length > 0 &&
        form(
          ({ to }) => app.send("move_pupil", { pupil, to }),
          h(
            "div.row.fields",
            field(
              t("pupil.other_class"),
              select(others, others[0][0], () => {}, { key: class_id, name: "to" }),
            ),
            submit(t("pupil.move")),
          ),
        ),
      h("h3", t("pupil.merge_title")),
      pupilChoice(register, merging, (chosen) => app.send("merge_pupil", { pupil, into: chosen.pupil })),
      signers.length > 0 && [
        h("h3", t("pupil.split_title")),
        h("ul.signers", signers.slice(0, MOST_SIGNERS).map(signer)),
      ],
      h(
        "div.row",
        button(
          t("pupil.erase"),
          sure(t("pupil.sure_erase", { name }), () => app.send("erase_pupil", { pupil })),
        ),
      ),
    ),
  );
}

/** @type {DrawAssignments} */
export function pupilView(app, state) {
  const { register } = state;
  const { pupil } = register;
  return h(
    "div.screen.private-view.class-page",
    privateBar(
      pupil.name,
      button([icon("printer"), t("paper.print")], () => print()),
      primary([icon("left"), h("bdi", pupil.class_name)], () =>
        app.send("show", { class_id: pupil.class_id }),
      ),
    ),
    !app.ui.dialog && notice(app),
    undoLine(app, register),
    !state.is_sample && corrections(app, register),
    h(
      "article.card.stack.pupil-report",
      h(
        "header",
        h("h2", h("bdi", pupil.own_name)),
        h("p.small", h("bdi", pupil.class_name), " · ", day(Date.now() / 1000)),
      ),
      summary(pupil),
      h("div.pupil-columns", marks(app, pupil), h("div.stack", skills(pupil))),
    ),
    workDialog(app, state),
  );
}
