// Starting a game or a lesson, exporting results, and looking after rooms.
import { button, dialog, field, primary, select, sure, tabs, toggle, upload } from "../controls.js";
import { h, range } from "../dom.js";
import { t } from "../i18n.js";
import { lessonOptions } from "../lessons/course.js";
import { layoutOptions } from "../play/dialogs.js";

export const switchFor = (app, { settings }, name) =>
  toggle(t(`class.switch.${name}`), settings[name], (on) => app.send("switch", { name, on }));

export function chooser(app, { layouts, lessons, limit, pupils, settings, tables, game }) {
  const { activity = Object.keys(layouts)[0], lesson = lessons[0] } = app.ui;
  const begin = (action, args) =>
    app.send(action, args).then((reply) => reply.notice || app.set({ dialog: null }));
  const gameForm = () => {
    const offered = layouts[activity];
    const layout = offered.find(({ id }) => id === (app.ui.layout ?? "custom")) ?? offered[0];
    const size = Math.min(app.ui.size ?? 4, layout.most);
    const start = () => begin("start", { game: activity, layout: layout.id, size });
    const load = async (data) =>
      (await app.send("layout", { data, game: activity })).summary && app.set({ layout: "custom" });
    return [
      h(
        "div.row",
        field(
          t("setup.layout"),
          select(layoutOptions(offered), layout.id, (id) => app.set({ layout: id }), { key: activity }),
        ),
        layout.least > 1 &&
          field(
            t("class.table_size"),
            select(
              range(layout.most - 1, 2).map((n) => [n, n]),
              size,
              (n) => app.set({ size: Number(n) }),
            ),
          ),
        upload(t("setup.load_layout"), limit, load),
      ),
      primary(t("class.start_game"), game?.playing ? sure(t("class.sure_start"), start) : start, {
        disabled: !pupils.some(({ here }) => here),
      }),
    ];
  };
  return h(
    "div.stack",
    tabs(
      [...Object.keys(layouts).map((id) => [id, t(`game.${id}`)]), ["lesson", t("teacher.lesson")]],
      activity,
      (id) => app.set({ activity: id }),
    ),
    activity === "lesson"
      ? [
          field(
            t("teacher.lesson"),
            select(lessonOptions(lessons), lesson, (name) => app.set({ lesson: name })),
          ),
          primary(t("class.start_lesson"), () => begin("lesson", { name: lesson })),
        ]
      : gameForm(),
    settings.lesson &&
      tables.length > 0 &&
      button(t("class.back_to_game"), () => begin("lesson", { name: "" })),
  );
}

export const activityDialog = (app, state) => dialog(app, t("class.activity"), chooser(app, state));

export function exportDialog(app, { settings, tables }) {
  const game = app.ui.exported ?? (settings.lesson ? 0 : settings.game);
  const count = tables[game - 1] ?? 0;
  const save = (kind, table) => () => app.send("export", { kind, game: game || null, table });
  const options = range(tables.length, 1).map((number) => [number, t("class.game_number", { number })]);
  if (settings.lesson) options.unshift([0, t("class.this_lesson")]);
  return dialog(
    app,
    t("class.export"),
    select(options, game, (number) => app.set({ exported: Number(number) }), {
      "aria-label": t("class.export"),
    }),
    h("div.pairs", button(t("class.csv_en"), save("en")), button(t("class.csv_fr"), save("fr"))),
    h(
      "div.row",
      range(count, 1).map((table) =>
        button(t(count > 1 ? "class.save_table" : "class.save_game", { table }), save("game", table)),
      ),
    ),
  );
}

export function roomDialog(app, state) {
  const done = () => app.set({ dialog: null });
  return dialog(
    app,
    t("class.room"),
    state.room && [
      switchFor(app, state, "locked"),
      button(t("class.new_code"), () => app.send("new_code").then(done)),
      state.game?.playing > 0 &&
        button(
          t("class.play_out"),
          sure(t("class.sure_play_out"), () => app.send("play_out").then(done)),
        ),
      button(
        t("class.delete"),
        sure(t("class.sure_delete"), () => app.send("delete").then(done)),
      ),
    ],
    h("h3", t("class.rooms")),
    rooms(app, state, done),
  );
}

export const rooms = (app, state, done) =>
  h(
    "div.row",
    state.rooms.map(({ id, code, pupils }) =>
      button(
        `${code} · ${t("class.count", { count: pupils })}`,
        () => app.send("room", { room: id }).then(done),
        { "aria-pressed": id === state.room },
      ),
    ),
    primary(t("class.open"), () => app.send("open").then(done)),
  );
