// Asks who is doing an assignment, while Python loads. Each pupil on a shared tablet has work of their own.
import { navigated, ready } from "../runtime/app.js";
import { icon } from "../runtime/art.js";
import { button, field, form, topBar } from "../runtime/controls.js";
import { h, render } from "../runtime/dom.js";
import { lang, listeners, t, writtenDay } from "../runtime/i18n.js";
import { tab } from "../runtime/storage.js";
import { activityName } from "../lessons/course.js";
import { activityOf, pupils, sittings, thisTask } from "./begun.js";
import { isOnPlatform, platformPupil } from "./platform.js";

const SITTING = `sitting.${thisTask()}`;
const MOST_NAMES = 12; // of pupils who have not begun this assignment. Typing a name finds any other
const MOST_HAND_IN = 200_000; // characters
/** @type {Intl.CollatorOptions} */
const BARE = { sensitivity: "base" }; // neither case nor accents count
const newKey = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** A sitting's key ends with the level of the link that it was begun from. */
function sittingKey() {
  const level = new URLSearchParams(location.search).get("level");
  return ["easier", "harder"].includes(level) ? `${newKey()}-${level}` : newKey();
}

/** This tab's. It is `opening` until its page has opened, so that a retry does not ask again. */
export const sitting = {
  get: () => tab.get(SITTING),
  set: ({ key, name, pupil }, opening = false) => tab.set(SITTING, { key, name, pupil, opening }),
  clear: () => tab.set(SITTING, null),
};

const isSame = (name, other) => !name.localeCompare(other, lang, BARE);

/** The pupils of this device who have not begun this assignment. */
const newcomers = () =>
  pupils().filter(
    (one) => !sittings().some(({ pupil, name }) => pupil === one.pupil || isSame(name, one.name)),
  );

/** The key of the reason, if a name will not do. `own` is the sitting of a pupil who is correcting theirs. */
export function nameFault(name, own = null) {
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return "room.name_blank";
  const others = [...sittings().filter(({ key }) => key !== own?.key), ...newcomers()];
  return others.some((other) => isSame(other.name, name)) ? "assign.name_taken" : null;
}

function knownNames({ typed }, choose) {
  const matches = ({ name }) => isSame(name, typed);
  const fresh = newcomers().filter((one, index) => index < MOST_NAMES || matches(one));
  const offer = (one, key, chosen) =>
    button(t(key, one), () => choose(chosen()), {
      key: one.key ?? one.pupil,
      class: { primary: matches(one) },
    });
  return (
    sittings().length + fresh.length > 0 &&
    h(
      "section.card.stack.last-seat",
      h("p", t("assign.been_here")),
      sittings().map((one) => offer(one, "room.carry_on", () => one)),
      fresh.map((one) => offer(one, "assign.start_as", () => ({ ...one, key: sittingKey() }))),
    )
  );
}

function carryOn({ refused }, choose) {
  const take = (text) => choose({ hand_in: text.slice(0, MOST_HAND_IN) });
  const onchange = async ({ target }) =>
    target.files[0] && take(await target.files[0].slice(0, MOST_HAND_IN).text());
  return h(
    "details.carry-on",
    { open: Boolean(refused) },
    h("summary", t("carry_on.title")),
    form(
      ({ text }) => take(text),
      field(t("carry_on.paste"), h("textarea.hand-in", { name: "text", rows: 3, required: true })),
      refused && h("p.notice", { role: "alert" }, refused[lang]),
      h("button.btn", { type: "submit" }, t("carry_on.go")),
      h("label.btn.upload", t("carry_on.file"), h("input", { type: "file", onchange })),
    ),
  );
}

function view(asking, begin, choose) {
  const due = new URLSearchParams(location.search).get("due");
  const newcomer = form(
    ({ name }) => begin(name.trim()),
    field(
      t("assign.your_name"),
      h("input", { name: "name", required: true, maxlength: 60, autocomplete: "off" }),
    ),
    h("p.small", t("assign.name_help")),
    asking.fault && h("p.notice", { role: "alert" }, t(asking.fault)),
    h("button.btn.primary", { type: "submit" }, t("setup.start")),
  );
  return h(
    "div.fw",
    { lang },
    h(
      "div.screen",
      topBar(t("assign.one")),
      h(
        "div.ways-in",
        knownNames(asking, choose),
        h(
          "section.card.stack.entrance",
          icon("barn"),
          h("h2", activityName(activityOf())),
          !Number.isNaN(Date.parse(due)) && h("p", t("assign.due_on", { day: writtenDay(due) })),
          newcomer,
          carryOn(asking, choose),
        ),
      ),
    ),
  );
}

/** Resolves to a sitting, or to a pupil's own `hand_in`. `refused` says why the last hand-in would not do. */
async function ask(el, refused) {
  await ready("playing/coach", "rooms/rooms", "assignments/assignments");
  const loading = document.getElementById("fw-loading");
  loading.style.display = "none";
  const asking = { typed: "", fault: null, refused };
  let draw;
  const chosen = await new Promise((choose) => {
    const begin = (name) => {
      Object.assign(asking, { typed: name, fault: nameFault(name) });
      if (asking.fault) draw();
      else choose({ key: sittingKey(), name, pupil: newKey() + newKey() });
    };
    listeners.add((draw = () => render(el, view(asking, begin, choose))));
    draw();
  });
  listeners.delete(draw);
  render(el, null);
  loading.style.display = "";
  dispatchEvent(new Event("fw-waiting")); // for the template's opening.js
  return chosen;
}

/**
 * Opens the page for its pupil, with `openFor`. A reload keeps the same pupil, and a link that is opened again asks again.
 */
export async function enter(el, openFor, refused = null) {
  if (isOnPlatform) return openFor(JSON.stringify({ platform: await platformPupil() }));
  let own = refused ? null : sitting.get();
  if (!own || (navigated && !own.opening)) own = await ask(el, refused);
  if (own.hand_in !== undefined) {
    const opened = await openFor(JSON.stringify(own));
    return opened.fault ? enter(el, openFor, opened.fault) : opened;
  }
  const { key, name, pupil } = sittings().find((one) => one.key === own.key) ?? own;
  sitting.set({ key, name, pupil }, true);
  return openFor(JSON.stringify({ key, name, pupil }));
}
