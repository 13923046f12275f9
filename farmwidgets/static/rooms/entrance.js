// A pupil's way into a room.
import { icon } from "../runtime/art.js";
import { button, field, form, notice, primary } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";

/** Read each time, since the address loses its room's code once the pupil has sat down. */
const inLink = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @type {Task<PupilState, PupilMessages>} */
async function join(app, { code, name }, returning = false) {
  const invitation = code === inLink("code") ? inLink("in") : "";
  const reply = await app.send("join", { code, name, invitation, returning });
  app.set({ known: reply.known && { code, name: reply.known } });
}

/**
 * Two pupils may have one first name, so a known name is not taken without asking.
 * @type {PupilAct}
 */
const question = (app, known) =>
  h(
    "div.stack",
    { role: "alert" },
    h("p.said.hint", t("room.known", known)),
    primary(t("room.carry_on", known), () => join(app, known, true), {
      ...ONCE,
      ref: (el) => el.contains(document.activeElement) || el.focus(),
    }),
    button(t("room.not_me"), () => app.set({ known: null }), ONCE),
  );

/** @type {PupilAct} */
const codeForm = (app) =>
  form(
    (values) => join(app, values),
    field(
      t("room.code"),
      h("input.code", {
        name: "code",
        value: inLink("code"),
        required: true,
        maxlength: 20,
        autocapitalize: "characters",
        autocomplete: "off",
        spellcheck: "false",
      }),
    ),
    field(t("ferme.name"), h("input", { name: "name", required: true, maxlength: 60, autocomplete: "off" })),
    h("p.small", t("room.nickname")),
    !app.state.classes.length && notice(app),
    h("button.btn.primary", { type: "submit", ...ONCE }, t("room.join")),
  );

/** @type {(app: App<PupilState, PupilMessages>, known: Py.KnownClass) => any} */
function whoIsThere(app, { room, name: className, own, others }) {
  const sit = (name) => () => app.send("sit", { room, name });
  return h(
    "section.card.stack.last-seat",
    { key: room },
    h("h2", t("room.who_is_there")),
    h("p", t("room.class_is", { name: className })),
    own && primary(t("room.carry_on", { name: own }), sit(own), ONCE),
    others.length > 0 && [
      h("p.small", t(own ? "room.or_tap_name" : "room.tap_name")),
      h(
        "div.names",
        others.map((name) => button(h("bdi", name), sit(name), { key: name, ...ONCE })),
      ),
    ],
  );
}

/** @type {DrawPupil} */
const asking = (app, state) =>
  h(
    "section.card.stack.entrance",
    icon("farmer"),
    h("h2", h("bdi", state.asking)),
    h("p", { role: "status" }, t("room.asking")),
    button(t("room.stop_asking"), () => app.send("stop_asking"), ONCE),
  );

/** @type {DrawPupil} */
export function entrance(app, state) {
  if (state.asking) return asking(app, state);
  const { known } = app.ui;
  const classes = known ? [] : state.classes;
  return [
    state.is_room_closed && h("p.said.hint", { role: "status" }, t("room.closed_for_now")),
    state.classes.length > 0 && notice(app),
    h(
      "div.ways-in",
      classes.map((one) => whoIsThere(app, one)),
      h(
        "section.card.stack.entrance",
        { key: "form" },
        classes.length ? h("h2", t("room.new_here")) : icon("barn"),
        state.turned_out && !known && h("p.said.hint", t("room.turned_out")),
        h("div", { hidden: Boolean(known) }, codeForm(app)),
        known && question(app, known),
      ),
    ),
  ];
}
