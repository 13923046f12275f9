// A pupil in a room: the way in, then the same table or lesson as anywhere else.
import { icon } from "../runtime/art.js";
import { entrance } from "./entrance.js";
import { sitDown, standUp } from "./seat.js";
import { button, notice, sure, topBar, nameTag } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { elided, t } from "../runtime/i18n.js";
import { readAs } from "../runtime/reading.js";
import { restoreSwitches } from "../playing/kept.js";
import * as lesson from "../lessons/lesson.js";
import * as table from "../playing/play.js";

export const styles = [...lesson.styles, "rooms/rooms"];

/** @type {PupilAct} */
export function changed(app) {
  const { pupil, view: shown } = app.state;
  if (pupil) sitDown(pupil, app.state.seat_kept);
  else standUp();
  readAs(pupil ? `seat.${app.state.seat_kept.room}.${pupil}` : null);
  if (shown === "lesson" && app.state.is_collecting) {
    app.outbox.takeUp();
    app.outbox.emptied().then(() => app.state.is_collecting && app.send("all_sent"));
  }
  if (shown !== "table") return;
  table.changed(app);
  if (app.ui.restoring) return;
  app.ui.restoring = true;
  restoreSwitches(app);
}

/**
 * In a room, a position keeps its name through a reload, so a move that is waiting is stored too.
 * @type {PupilAct}
 */
export function queue(app) {
  const { view: shown, pupil, id } = app.state;
  if (shown === "table") return { ...table.queue(app), owner: `seat.${pupil}.${id}`, isLasting: true };
  return shown === "lesson" && lesson.queue(app);
}

/** @type {PupilAct} */
const leave = (app) => sure(t("room.sure_leave"), () => app.send("leave"));

/** @type {DrawPupil} */
function badge(app, { nickname, class_name }) {
  const label = t("room.badge", { name: nickname, class: class_name });
  return button(
    [icon("people"), h("span.who", nameTag(nickname), h("small", nameTag(class_name)))],
    leave(app),
    {
      class: { badge: true },
      "aria-label": label,
      title: label,
    },
  );
}

const card = (...content) => h("section.card.stack.entrance", content);

/** @type {DrawPupil} */
const waiting = (app, { nickname }) =>
  card(
    icon("farmer"),
    h("h2", h("span", { lang: "fr" }, `La ferme ${elided("de", nickname)}`), h("bdi", nickname)),
    h("p", { role: "status" }, t("room.waiting")),
    notice(app),
    button(t("room.leave"), leave(app)),
  );

/** @type {DrawPupil} */
function screen(app, state) {
  const named = { ...state, badge: state.pupil && badge(app, state) };
  const plain = (content) =>
    h("div.screen", { key: state.view }, topBar(state.class_name ?? t("room.title"), named.badge), content);
  if (state.view === "join") return plain(entrance(app, state));
  if (state.view === "wait") return plain(waiting(app, state));
  if (state.view === "table") return table.view(app, named);
  return state.paused
    ? plain(card(icon("cat"), h("h2", { role: "status" }, t("room.paused"))))
    : lesson.view(app, named);
}

/** @type {DrawPupil} */
export function view(app, state) {
  const shown = `${state.pupil}.${state.view}.${state.id ?? state.name}`;
  if (app.ui.shown !== shown) app.ui = { shown };
  return [state.demo && h("p.demo", t("room.demo")), screen(app, state)];
}
