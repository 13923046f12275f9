// A room's games and lessons, to open again and to export.
import { button, dialog, primary, select } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { dayAndTime, t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { exportButtons, whenReady } from "../classes/exports.js";
import { lessonTitle } from "../lessons/course.js";

export const activityTitle = ({ name, game }) =>
  game ? t("class.game_title", { game: name, number: game }) : lessonTitle(name);
const dated = (activity) =>
  [activityTitle(activity), activity.started && dayAndTime(activity.started)].filter(Boolean).join(" · ");
const naming = ({ name, game }) => (game ? { game } : { lesson: name });
const indexOf = (history, shown) =>
  history.findIndex(({ name, game }) => name === shown?.name && game === shown.game);

/** @type {Task<Py.DashboardState, Py.DashboardPageMessages>} */
const putBack = (app, activity) =>
  app.send("put_back", naming(activity)).then((reply) => reply.notice || app.set({ dialog: null }));

/** @type {DrawDashboard} */
export function historyDialog(app, { history, shown, settings, is_sample }) {
  const isLive = ({ name, game }) =>
    settings.lesson ? !game && name === settings.lesson : game === settings.game;
  const show = (activity) =>
    app.send("show", naming(activity)).then((reply) => reply.notice || app.set({ dialog: null }));
  const row = (activity, index) =>
    h(
      "li.row",
      h(
        "div",
        h("b", activityTitle(activity)),
        activity.started && h("p.small", dayAndTime(activity.started)),
      ),
      button(t("class.show"), () => show(activity), { "aria-pressed": index === indexOf(history, shown) }),
      button(t("class.export"), () => app.set({ dialog: "export", exported: index })),
      !is_sample &&
        button(t(isLive(activity) ? "class.on_tablets" : "class.put_back"), () => putBack(app, activity), {
          disabled: isLive(activity),
          ...ONCE,
        }),
    );
  return dialog(
    app,
    t("class.history"),
    !is_sample && h("p.small", t("class.history_about")),
    h("ul.history", history.map(row).reverse()),
  );
}

/** @type {DrawDashboard} */
export function exportDialog(app, { room, history, shown, settings, is_sample }) {
  const index = app.ui.exported ?? Math.max(indexOf(history, shown), 0);
  const activity = history[index];
  const busy = { disabled: app.ui.exporting !== undefined };
  const save = (kind, table) => () => whenReady(app, "export", { kind, table, ...naming(activity) });
  return dialog(
    app,
    t("class.export"),
    select(
      history.map((other, number) => [number, dated(other)]),
      index,
      (number) => app.set({ exported: Number(number) }),
      { "aria-label": t("class.activity") },
    ),
    exportButtons(app, settings.hidden, save),
    h(
      "div.row",
      range(activity.tables, 1).map((table) =>
        button(
          t(activity.tables > 1 ? "class.save_table" : "class.save_game", { table }),
          save("game", table),
        ),
      ),
      !is_sample && button(t("class.export_room"), () => whenReady(app, "export_room", { room }), busy),
    ),
  );
}

/** @type {DrawDashboard} */
export const pastBanner = (app, { shown, is_sample }) =>
  shown &&
  !shown.live &&
  h(
    "div.banner",
    h("p", t("class.past", { what: dated(shown) })),
    !is_sample && button(t("class.put_back"), () => putBack(app, shown), ONCE),
    primary(t("class.back_to_live"), () => app.send("show")),
  );
