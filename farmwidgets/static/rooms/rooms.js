// Looking after rooms: their names, how long they are kept, and what is wrong with them.
import { button, dialog, field, form, primary, sure, toggle } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { day, t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { exporting, whenReady } from "../classes/exports.js";
import { switchFor } from "./controls.js";
import { sampleButton } from "./sample.js";

const title = ({ name, code }) => (name ? `${name} (${code})` : code);

/** @type {DrawDashboard} */
export const nameForm = (app, { about }) =>
  h(
    "div",
    { key: about.id },
    form(
      ({ name }) => app.send("room_name", { name }),
      field(
        t("class.room_name"),
        h("input", {
          name: "name",
          value: about.name,
          maxlength: 60,
          autocomplete: "off",
          placeholder: t("class.room_name_example"),
          onchange: (event) => event.target.form.requestSubmit(),
        }),
      ),
    ),
  );

/** @type {DrawDashboard} */
export function roomDialog(app, state) {
  const { about, kept_until, pupils, playing } = state;
  const done = () => app.set({ dialog: null });
  const risky = (action) =>
    button(
      t(`class.${action}`),
      sure(t(`class.sure_${action}`), () => app.send(action).then(done)),
    );
  return dialog(
    app,
    t("class.room"),
    nameForm(app, state),
    h(
      "div",
      switchFor(app, state, "locked"),
      toggle(
        kept_until ? t("class.kept_until", { date: day(kept_until) }) : t("class.keep_year"),
        Boolean(kept_until),
        (on) => app.send("keep", { room: about.id, for_the_year: on }),
      ),
    ),
    h(
      "div.pairs",
      button(t("class.new_code"), () => app.send("new_code").then(done), ONCE),
      pupils.length > 0 && risky("free_all"),
      playing && risky("play_out"),
      risky("delete"),
    ),
    h("h3", t("class.rooms")),
    rooms(app, state, done),
  );
}

/** @type {DrawDashboard} */
export const rooms = (app, state, done) =>
  h(
    "div.row",
    state.rooms.map((room) =>
      button(
        h(
          "span.kept",
          h("bdi", title(room)),
          h("span.small", `${day(room.opened)} · ${t("class.count", { count: room.pupils })}`),
        ),
        () => app.send("room", { room: room.id }).then(done),
        { "aria-pressed": room.id === state.room, ...ONCE },
      ),
    ),
    primary(t("class.open"), () => app.send("open").then(done), ONCE),
    sampleButton(app),
  );

/**
 * Called when the teacher is surely looking: an unattended tab must not start a room's notice.
 * @type {DashboardAct}
 */
export function markTold(app) {
  const untold = app.state?.idle.filter(({ erased }) => !erased).map(({ id }) => id);
  if (untold?.length && !document.hidden) app.send("told", { rooms: untold });
}

/** @type {DashboardAct} */
function idleRoom(app, room) {
  const keep = (for_the_year) => () => app.send("keep", { room: room.id, for_the_year });
  const values = { room: title(room), used: day(room.used), erased: room.erased && day(room.erased) };
  return h(
    "div.banner",
    { key: room.id },
    h("p", t(room.erased ? "class.idle_told" : "class.idle", values)),
    h(
      "div.row",
      primary(t("class.keep_year"), keep(true), ONCE),
      button(t("class.keep_month"), keep(false), ONCE),
      button(t("class.export"), () => whenReady(app, "export_room", { room: room.id })),
      button(
        t("class.erase"),
        sure(t("class.sure_delete"), () => app.send("delete", { room: room.id })),
      ),
    ),
  );
}

/** @type {DrawDashboard} */
export const warnings = (app, { idle, faults, damaged }) => [
  faults.length > 0 &&
    !app.ui.faultsRead?.startsWith(faults.join()) &&
    h(
      "div.banner.fault",
      { role: "alert" },
      h("p", faults.join(" ")),
      damaged > 0 &&
        button(
          t("class.delete_damaged"),
          sure(t("class.sure_delete_damaged"), () => app.send("delete_damaged")),
        ),
      button(t("close"), () => app.set({ faultsRead: faults.join() })),
    ),
  idle.map((room) => idleRoom(app, room)),
  !app.ui.dialog && exporting(app),
];
