// A pupil's way into a room.
import { icon } from "../runtime/art.js";
import { button, field, form, notice, primary } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { day, t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { lastToken, sitDown } from "./seat.js";

const link = new URLSearchParams(location.search);

/** @type {Task<PupilState, PupilMessages>} */
async function join(app, { code, name }, returning = false) {
  const invitation = code === link.get("code") ? (link.get("in") ?? "") : "";
  const reply = await app.send("join", { code, name, invitation, token: lastToken(), returning });
  if (reply.token) sitDown(app.state.pupil, reply.token);
  else app.set({ known: reply.known && { code, name: reply.known } });
}

/** @type {Task<PupilState, PupilMessages>} */
async function carryOn(app) {
  const token = lastToken();
  await app.send("carry_on", { token });
  if (app.state.pupil) sitDown(app.state.pupil, token);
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
        value: link.get("code") ?? "",
        required: true,
        maxlength: 20,
        autocapitalize: "characters",
        autocomplete: "off",
        spellcheck: "false",
      }),
    ),
    field(t("ferme.name"), h("input", { name: "name", required: true, maxlength: 60, autocomplete: "off" })),
    h("p.small", t("room.nickname")),
    notice(app),
    h("button.btn.primary", { type: "submit", ...ONCE }, t("room.join")),
  );

/** @type {PupilAct} */
const lastSeat = (app, { name, room, opened }) =>
  h(
    "section.card.stack.last-seat",
    icon("farmer"),
    h(
      "p",
      t("room.last_seat", {
        room: room ? t("room.named", { room }) : t("room.of_date", { date: day(opened) }),
      }),
    ),
    button(t("room.carry_on", { name }), () => carryOn(app), ONCE),
  );

/** @type {DrawPupil} */
export function entrance(app, { turned_out, carry_on }) {
  const { known } = app.ui;
  return h(
    "div.doors",
    h(
      "section.card.stack.entrance",
      icon("barn"),
      turned_out && !known && h("p.said.hint", t("room.turned_out")),
      h("div", { hidden: Boolean(known) }, codeForm(app)),
      known && question(app, known),
    ),
    carry_on && !known && lastSeat(app, carry_on),
  );
}
