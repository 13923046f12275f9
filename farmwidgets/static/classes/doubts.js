// The work whose pupil is in doubt, and the ways to say whose it is.
import { icon } from "../runtime/art.js";
import { button, form, primary, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { dayAndTime, t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";

const NEW = "new:"; // before a class's id

/** A mark in words. A game's is its points. */
export const figure = ({ score, out_of }) =>
  out_of === null ? t("markbook.points", { count: score }) : `${score}/${out_of}`;

/**
 * A list of the pupils of some classes, with a button. `choose` gets a `pupil`, or the class of a new one as `new_in`.
 * @param {Py.ClassesState} register
 * @param {{ label: string, action: string, classes?: string[], but?: string, mayBeNew?: boolean }} wishes
 */
export function pupilChoice({ classes, everyone }, wishes, choose) {
  const { label, action, classes: offered = classes.map(({ id }) => id), but, mayBeNew = true } = wishes;
  const group = ({ id, name }) =>
    h(
      "optgroup",
      { key: id, label: name },
      mayBeNew && h("option", { value: NEW + id }, t("doubt.new_pupil", { name })),
      everyone[id]
        .filter((one) => one.id !== but)
        .map((one) => h("option", { key: one.id, value: one.id }, one.name)),
    );
  const groups = offered.map((id) => classes.find((one) => one.id === id)).map(group);
  return form(
    ({ chosen }) => choose(chosen.startsWith(NEW) ? { new_in: chosen.slice(NEW.length) } : { pupil: chosen }),
    h(
      "div.row.pupil-choice",
      h(
        "select",
        { name: "chosen", required: true, "aria-label": label },
        h("option", { value: "" }, label),
        groups,
      ),
      h("button.btn", { type: "submit" }, action),
    ),
  );
}

/** @type {(app: App<any, TeacherMessages>, register: Py.ClassesState) => any} */
export const undoLine = (app, { undo }) =>
  undo &&
  h(
    "div.row.undo.no-print",
    button([icon("undo"), undo], () => app.send("undo"), ONCE),
  );

/**
 * A page that may be projected leaves the marks out.
 * @type {(app: App<any, TeacherMessages>, register: Py.ClassesState, showsMarks?: boolean) => any}
 */
export function doubts(app, register, showsMarks = true) {
  const { doubts: rows, doubt_count, clear_count, classes, everyone } = register;
  if (!rows.length) return null;
  const send = (action, args) => app.send(action, args).then(() => app.set({ hasMatched: true }));
  const listed = classes.flatMap((one) =>
    everyone[one.id].map((pupil) => ({ ...pupil, className: one.name })),
  );
  const row = ({ signer, activity, name, title, reason, suggested, mark, held, classes: offered }) => {
    const suggestion = (id) => {
      const pupil = listed.find((one) => one.id === id);
      const has =
        held[id] && (showsMarks ? t("doubt.has_mark", { mark: figure(held[id]) }) : t("doubt.has_work"));
      const label = [
        h("bdi", pupil.name),
        classes.length > 1 && h("span.small", pupil.className),
        has && h("span.small.has", has),
      ];
      return button(label, () => send("match", { signer, activity, pupil: id }), {
        key: id,
        class: { suggested: true },
        ...ONCE,
      });
    };
    const facts = [title, showsMarks && figure(mark), dayAndTime(mark.time), t(`doubt.${reason}`)];
    const wishes = { label: t("doubt.another"), action: t("inbox.choose"), classes: offered };
    const discard = sure(t("doubt.sure_discard"), () => app.send("discard", { signer, activity }));
    return h(
      "li",
      { key: signer + activity },
      h("div.who", h("b", h("bdi", name)), h("p.small", facts.filter(Boolean).join(" · "))),
      h(
        "div.row",
        suggested.map(suggestion),
        pupilChoice(register, wishes, (chosen) => send("match", { signer, activity, ...chosen })),
        button(icon("close"), discard, {
          class: { tool: true },
          "aria-label": t("doubt.discard"),
          title: t("doubt.discard"),
        }),
      ),
    );
  };
  return h(
    "section.card.stack.doubts",
    h("h2", t("doubt.title", { count: doubt_count })),
    h("p.small", t("doubt.about")),
    h("ul", rows.map(row)),
    clear_count > 1 &&
      primary(t("doubt.accept", { count: clear_count }), () => send("match_clear", {}), ONCE),
  );
}
