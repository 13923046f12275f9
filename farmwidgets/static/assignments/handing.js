// What an assignment adds to a game or a lesson: the pupil's name, and handing in.
import { icon } from "../runtime/art.js";
import { copyAndTell, copyOutcome } from "../runtime/clipboard.js";
import { button, dialog, field, form, nameTag, primary, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { readAs } from "../runtime/reading.js";
import { download } from "../runtime/storage.js";
import { activityName } from "../lessons/course.js";
import { askToPersist } from "../site/database.js";
import { activityOf, erase, remember } from "./begun.js";
import { nameFault, sitting } from "./entrance.js";
import { isOnPlatform, platformCaution, platformStatus, report, startReporting } from "./platform.js";

export const STYLES = ["rooms/rooms", "assignments/assignments"];
const PREPARE_AFTER = 600; // milliseconds without a change
const PLACE_OF_TEXT = "HANDIN"; // in the address of a form, where the hand-in goes

/** @param {Py.Assigned} state */
const sittingOf = ({ sitting: key, signed: name, pupil_key: pupil }) => ({ key, name, pupil });

/** @type {AssignedAct} */
export function signIn(app) {
  readAs(app.state.pupil_key || app.state.sitting);
  if (isOnPlatform) return startReporting(app);
  sitting.set(sittingOf(app.state));
  if (!remember(sittingOf(app.state))) app.tell(t("assign.not_kept"));
  askToPersist();
}

/** @type {Task<Py.Assigned, AssignedMessages>} */
const prepare = async (app) => app.state.hand_in || app.send("hand_in");

/**
 * Gets the hand-in ready while the pupil is idle, since a browser lets a page copy only during the tap itself.
 * @type {AssignedAct}
 */
export function afterChange(app) {
  clearTimeout(app.ui.preparingSoon);
  if (isOnPlatform) report(app);
  if (!app.state.hand_in) app.ui.preparingSoon = setTimeout(() => prepare(app), PREPARE_AFTER);
}

/**
 * Its first line is for people. The teacher's page reads only the second.
 * @param {Py.Assigned} state
 */
const handInText = ({ signed, hand_in }) => `${signed} – ${activityName(activityOf())}\n${hand_in}\n`;

/**
 * Saves the hand-in as a file, from which the pupil can also carry on.
 * @type {Task<Py.Assigned, AssignedMessages>}
 */
export async function rescue(app) {
  await app.outbox.emptied();
  await prepare(app);
  const name = `${app.state.signed} ${activityOf().split("/")[0]}`.replace(/[^\p{L}\p{N}]+/gu, "-");
  download(`${name}.txt`, handInText(app.state));
}

/**
 * Copies the hand-in, once it has all that was typed in this tab and all that was done in any other.
 * When nothing has to be waited for, the copy is made during the tap.
 * @type {Task<Py.Assigned, AssignedMessages>}
 */
async function handIn(app, catchUp) {
  const news = catchUp(app);
  app.set({ dialog: "hand_in", preparing: Boolean(news) || !app.outbox.isEmpty || !app.state.hand_in });
  if (app.ui.preparing) {
    await Promise.all([news, app.outbox.emptied()]);
    await prepare(app);
    app.set({ preparing: false });
  }
  if (app.state.hand_in) await copyAndTell(app, handInText(app.state));
}

/**
 * Sends the hand-in to the school's address, in a new tab. Only the page there can say that it has arrived.
 * @param {Py.Assigned} state
 */
function sending({ send_to, signed, hand_in }) {
  const { host } = new URL(send_to);
  const label = t("assign.send_to", { host });
  const fields = { name: signed, assignment: activityName(activityOf()), hand_in };
  const away = { target: "_blank", rel: "noopener noreferrer" };
  return [
    send_to.includes(PLACE_OF_TEXT)
      ? h(
          "a.btn.primary",
          { href: send_to.replace(PLACE_OF_TEXT, hand_in.replaceAll(" ", "+")), ...away },
          label,
        )
      : h(
          "form.stack",
          { action: send_to, method: "post", ...away },
          Object.entries(fields).map(([name, value]) => h("input", { type: "hidden", name, value })),
          h("button.btn.primary", { type: "submit" }, label),
        ),
    h("p.small", t("assign.send_to_about", { host })),
  ];
}

/** @type {DrawAssigned} */
function handInDialog(app, state, catchUp, cautions) {
  if (app.ui.preparing || !state.hand_in)
    return dialog(app, t("assign.hand_in"), h("p", { role: "status" }, t("assign.preparing")));
  const text = handInText(state);
  const outcome = { copied: "assign.copied", selected: "copy.selected" }[copyOutcome(app, text)];
  return dialog(
    app,
    t("assign.hand_in"),
    !state.is_whole && h("p.caution", t("assign.not_finished")),
    cautions?.(state),
    state.send_to && sending(state),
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
      (state.send_to ? button : primary)(t("assign.copy"), () => handIn(app, catchUp)),
      button(t("assign.save"), () => rescue(app)),
    ),
    h("p.small", t(state.send_to ? "assign.keep_it" : "assign.nothing_sent")),
  );
}

function leave() {
  sitting.clear();
  location.reload();
}

/** @type {DrawAssigned} */
function pupilDialog(app, state) {
  const rename = async ({ name }) => {
    const fault = nameFault(name.trim(), sittingOf(state));
    if (fault) return app.tell(t(fault));
    if ((await app.send("sign", { name })).notice) return;
    signIn(app);
    app.set({ dialog: null });
  };
  const eraseAndLeave = async () => {
    await erase(sittingOf(state));
    leave();
  };
  const input = h("input", {
    name: "name",
    value: state.signed,
    required: true,
    maxlength: 60,
    autocomplete: "off",
  });
  return dialog(
    app,
    state.signed,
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
    if (isOnPlatform) {
      const badge = [
        platformStatus(app, state),
        h("span.platform-name", icon("people"), nameTag(state.signed)),
      ];
      const handIn = h("p", t("platform.nothing_to_hand_in"));
      return h("div.assigned", platformCaution(app, state), inner(app, { ...state, badge, handIn }));
    }
    const hand = (kind) =>
      kind(t("assign.hand_in"), () => handIn(app, catchUp), {
        class: { hand: true },
        onpointerdown: () => prepare(app),
      });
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
