// A pupil in a room: the way in, then the same table or lesson as anywhere else.
import { icon } from "../art.js";
import { button, field, form, notice, sure, topBar } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { device, tab } from "../storage.js";
import * as lesson from "./lesson.js";
import * as table from "./table.js";

export const styles = [...lesson.styles, "class"];

const link = new URLSearchParams(location.search);
let token = tab.get("token") ?? device.get("token");
// A link with a code may be for another room than this device's last, so it is asked about first.
let invited = link.has("code");

export const greeting = () => ({ token: invited ? null : token });

function remember(next) {
  [token, invited] = [next, false];
  tab.set("token", next);
  device.set("token", next);
  history.replaceState(null, "", location.pathname);
}

async function join(app, { code, name }) {
  const invitation = invited && code === link.get("code") ? (link.get("in") ?? "") : "";
  const reply = await app.send("join", { code, name, invitation, token });
  if (reply.token) remember(reply.token);
}

const leave = (app) => sure(t("room.sure_leave"), () => app.send("leave").then(() => remember(null)));

const entrance = (app, { turned_out }) => [
  icon("barn"),
  turned_out && h("p.said.hint", t("room.turned_out")),
  form(
    (values) => join(app, values),
    field(
      t("room.code"),
      h("input.code", {
        name: "code",
        value: invited ? link.get("code") : "",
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
    h("button.btn.primary", { type: "submit" }, t("room.join")),
  ),
];

const waiting = (app, { nickname }) => [
  icon("farmer"),
  h("h2", h("span", { lang: "fr" }, "La ferme de "), h("bdi", nickname)),
  h("p", { role: "status" }, t("room.waiting")),
  notice(app),
  button(t("room.leave"), leave(app)),
];

export function view(app, state) {
  const shown = `${state.view}.${state.id ?? state.name}`;
  if (app.ui.shown !== shown) app.ui = { shown };
  const badge = button(icon("people"), leave(app), {
    class: { tool: true },
    "aria-label": t("room.leave"),
    title: t("room.leave"),
  });
  const screen = { table, lesson }[state.view];
  return [
    state.demo && h("p.demo", t("room.demo")),
    state.view === "lesson" && state.paused
      ? h(
          "div.screen",
          topBar(t("room.title")),
          h("section.card.stack.entrance", icon("cat"), h("h2", { role: "status" }, t("room.paused"))),
        )
      : screen
        ? screen.view(app, { ...state, badge })
        : h(
            "div.screen",
            topBar(t("room.title")),
            h(
              "section.card.stack.entrance",
              { key: state.view },
              (state.view === "join" ? entrance : waiting)(app, state),
            ),
          ),
  ];
}
