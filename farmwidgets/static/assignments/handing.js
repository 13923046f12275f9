// What an assignment adds to a game or a lesson: the pupil's name, and handing in.
import { icon } from "../runtime/art.js";
import { copyAndTell, copyOutcome } from "../runtime/clipboard.js";
import { button, dialog, field, form, nameTag, primary, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { download } from "../runtime/storage.js";
import { activityName } from "../lessons/course.js";
import { activityOf, erase, remember } from "./begun.js";
import { enteredAs, nameFault, sitting } from "./entrance.js";

export const STYLES = ["rooms/rooms", "assignments/assignments"];

/** @type {AssignedAct} */
export function signIn(app) {
  const own = { key: enteredAs.key, name: app.state.signed };
  sitting.set(own);
  remember(own);
}

/**
 * Its first line is for people. The teacher's page reads only the second.
 * @param {Py.Assigned} state
 */
const handInText = ({ signed, hand_in }) => `${signed} – ${activityName(activityOf())}\n${hand_in}\n`;

/**
 * Copies the hand-in, once it has all that was typed in this tab and all that was done in any other.
 * When nothing has to be waited for, the copy is made during the tap, which is when a browser allows it.
 * @type {Task<Py.Assigned, AssignedMessages>}
 */
async function handIn(app, catchUp) {
  const news = catchUp(app);
  app.set({ dialog: "hand_in", preparing: Boolean(news) || !app.outbox.isEmpty });
  if (app.ui.preparing) {
    await Promise.all([news, app.outbox.emptied()]);
    app.set({ preparing: false });
  }
  await copyAndTell(app, handInText(app.state));
}

/** @type {DrawAssigned} */
function handInDialog(app, state, catchUp, cautions) {
  if (app.ui.preparing)
    return dialog(app, t("assign.hand_in"), h("p", { role: "status" }, t("assign.preparing")));
  const text = handInText(state);
  const fileName = `${state.signed} ${activityOf().split("/")[0]}`.replace(/[^\p{L}\p{N}]+/gu, "-");
  const outcome = { copied: "assign.copied", selected: "copy.selected" }[copyOutcome(app, text)];
  return dialog(
    app,
    t("assign.hand_in"),
    !state.is_whole && h("p.caution", t("assign.not_finished")),
    cautions?.(state),
    h("p", { role: "status" }, h("b", t(outcome ?? "assign.copy_it"))),
    h("textarea.hand-in", {
      readonly: true,
      rows: 5,
      value: text,
      "aria-label": t("assign.your_text"),
      onfocus: ({ target }) => target.select(),
    }),
    h(
      "div.row",
      primary(t("assign.copy"), () => handIn(app, catchUp)),
      button(t("assign.save"), () => download(`${fileName}.txt`, text)),
    ),
    h("p.small", t("assign.nothing_sent")),
  );
}

function leave() {
  sitting.clear();
  location.reload();
}

/** @type {DrawAssigned} */
function pupilDialog(app, { signed }) {
  const rename = async ({ name }) => {
    const fault = nameFault(name.trim(), enteredAs.key);
    if (fault) return app.tell(t(fault));
    if ((await app.send("sign", { name })).notice) return;
    signIn(app);
    app.set({ dialog: null });
  };
  const eraseAndLeave = () => {
    erase(enteredAs.key);
    leave();
  };
  const input = h("input", {
    name: "name",
    value: signed,
    required: true,
    maxlength: 60,
    autocomplete: "off",
  });
  return dialog(
    app,
    signed,
    primary(t("assign.someone_else"), leave),
    form(
      rename,
      h(
        "div.row.fields",
        field(t("assign.correct_name"), input),
        h("button.btn", { type: "submit" }, t("class.rename")),
      ),
    ),
    button(t("assign.erase"), sure(t("assign.sure_erase"), eraseAndLeave)),
  );
}

const DIALOGS = { hand_in: handInDialog, pupil: pupilDialog };

/**
 * The view `inner`, with these additions. `catchUp(app)` takes in what another tab has done, and returns a promise
 * if there is anything. `cautions(state)` draws what the pupil should know before they hand in.
 */
export function handing(inner, catchUp, cautions = null) {
  /** @type {DrawAssigned} */
  return (app, state) => {
    const hand = (kind) => kind(t("assign.hand_in"), () => handIn(app, catchUp), { class: { hand: true } });
    const badge = [
      button([icon("people"), nameTag(state.signed)], () => app.set({ dialog: "pupil" }), {
        class: { badge: true },
        "aria-label": t("assign.you_are", { name: state.signed }),
      }),
      hand(state.is_whole ? primary : button),
    ];
    const shown = inner(app, { ...state, badge, handIn: hand(primary) });
    return [h("div.assigned", shown), DIALOGS[app.ui.dialog]?.(app, state, catchUp, cautions)];
  };
}
