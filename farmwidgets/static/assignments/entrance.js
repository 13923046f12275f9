// Asks who is doing an assignment, while Python loads. Each pupil on a shared tablet has work of their own.
import { navigated, ready } from "../runtime/app.js";
import { icon } from "../runtime/art.js";
import { button, field, form, topBar } from "../runtime/controls.js";
import { h, render } from "../runtime/dom.js";
import { lang, listeners, t } from "../runtime/i18n.js";
import { tab } from "../runtime/storage.js";
import { activityName } from "../lessons/course.js";
import { activityOf, sittings, thisTask } from "./begun.js";

const SITTING = `sitting.${thisTask()}`;
/** @type {Intl.CollatorOptions} */
const BARE = { sensitivity: "base" }; // neither case nor accents count
const newKey = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** The page holds it too, since the tab's storage may be refused. */
export let enteredAs = null;

/** This tab's. It is `opening` until its page has opened, so that a retry does not ask again. */
export const sitting = {
  get: () => tab.get(SITTING),
  set: ({ key, name }, opening = false) => tab.set(SITTING, { key, name, opening }),
  clear: () => tab.set(SITTING, null),
};

/** The key of the reason, if a name will not do. */
export function nameFault(name, ownKey = null) {
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return "room.name_blank";
  const isSame = (other) => other.key !== ownKey && !other.name.localeCompare(name, lang, BARE);
  return sittings().some(isSame) ? "assign.name_taken" : null;
}

function view(fault, begin, choose) {
  const known = sittings();
  const newcomer = form(
    ({ name }) => begin(name.trim()),
    field(
      t("assign.your_name"),
      h("input", { name: "name", required: true, maxlength: 60, autocomplete: "off" }),
    ),
    h("p.small", t("assign.name_help")),
    fault && h("p.notice", { role: "alert" }, t(fault)),
    h("button.btn.primary", { type: "submit" }, t("setup.start")),
  );
  const returning = h(
    "section.card.stack.last-seat",
    h("p", t("assign.been_here")),
    known.map((one) => button(t("room.carry_on", one), () => choose(one))),
  );
  return h(
    "div.fw",
    { lang },
    h(
      "div.screen",
      topBar(t("assign.one")),
      h(
        "div.ways-in",
        known.length > 0 && returning,
        h("section.card.stack.entrance", icon("barn"), h("h2", activityName(activityOf())), newcomer),
      ),
    ),
  );
}

function ask(el) {
  return new Promise((resolve) => {
    let fault = null;
    const draw = () => render(el, view(fault, begin, choose));
    const choose = (chosen) => {
      listeners.delete(draw);
      resolve(chosen);
    };
    const begin = (name) => {
      fault = nameFault(name);
      if (fault) draw();
      else choose({ key: newKey(), name });
    };
    listeners.add(draw);
    draw();
  });
}

/** Resolves to the pupil, as JSON. A reload keeps the same one, and a link that is opened again asks again. */
export async function enter(el) {
  let own = sitting.get();
  if (!own || (navigated && !own.opening)) {
    await ready("playing/coach", "rooms/rooms");
    const loading = document.getElementById("fw-loading");
    loading.style.display = "none";
    own = await ask(el);
    sitting.set(own, true);
    render(el, null);
    loading.style.display = "";
    dispatchEvent(new Event("fw-waiting")); // for the template's opening.js
  }
  const { key, name } = sittings().find((one) => one.key === own.key) ?? own;
  sitting.set({ key, name }, true);
  enteredAs = { key, name };
  return JSON.stringify(enteredAs);
}
