// Big dice and the market, for a class that plays on paper.
import { BOARD_STYLES } from "./styles.js";
import { cropIcon, die, icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import { button, dialog, field, form, notice, primary, select, tool, topBar } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { marketCard } from "../games/ferme/board.js";
import { t } from "../runtime/i18n.js";
import { rules } from "./dialogs.js";
import { layoutNotes, layoutOptions, layoutUpload } from "./layouts.js";
import { ONCE } from "../runtime/taps.js";
import { keeperOfKey } from "../runtime/keeper.js";

export const styles = [...BOARD_STYLES, "playing/coach", "playing/projector"];

const place = keeperOfKey(() => "projector");

/** A stored game that cannot be read is replaced. */
const resume = (app) =>
  place.resume(app).then((reply) => {
    if (reply.notice && !reply.lost) place.markSeen(app);
    return reply;
  });

export const start = resume;
export const changed = place.keep;

/**
 * An older tab catches up, in place of its tap.
 * @type {Act<Py.ProjectorState, Py.ProjectorPageMessages>}
 */
export const intercept = (app, action) =>
  ["roll", "sell", "unsell"].includes(action) && place.hasNews(app) && resume(app);

/** `crops` puts each face's crop below it. */
export const bigDice = (faces, roll, crops) =>
  h(
    "div.big-dice",
    { role: "status" },
    faces.map((face, index) =>
      h(
        "span",
        { key: `${roll}.${index}` },
        h(
          "span.die",
          {
            style: `--order:${index}`,
            "data-face": face,
            role: "img",
            "aria-label": face ? t("table.die", { face }) : "?",
          },
          die(face),
        ),
        crops && face > 0 && cropIcon(crops, face),
      ),
    ),
  );

/** @type {Draw<Py.ProjectorState, Py.ProjectorPageMessages>} */
function setup(app, { games, layouts, layout_id, limit, kept }) {
  const close = (reply) => {
    if (reply.notice) return;
    place.markSeen(app);
    place.keep(app);
    app.set({ dialog: null });
  };
  const { game = kept.layout.game } = app.ui;
  const offered = layouts.filter(({ id }) => id !== "custom" || game === kept.layout.game);
  return dialog(
    app,
    t("table.new"),
    form(
      (choices) => app.send("new", choices).then(close),
      field(
        t("projector.game"),
        select(
          games.map((id) => [id, t(`game.${id}`)]),
          game,
          (id) => app.set({ game: id }),
          { name: "game" },
        ),
      ),
      field(
        t("setup.layout"),
        select(
          layoutOptions(offered),
          offered.some(({ id }) => id === layout_id) ? layout_id : "classic",
          () => {},
          { name: "layout" },
        ),
      ),
      layoutUpload(app, limit, {}, close),
      layoutNotes(app, [], ""),
      field(t("setup.code"), h("input", { name: "code", maxlength: 40, autocomplete: "off" })),
      h("button.btn.primary", { type: "submit" }, t("setup.start")),
    ),
  );
}

const steps = (lines) =>
  h(
    "ol.call",
    lines.map((line) => h("li", line)),
  );

/** @type {Draw<Py.ProjectorState, Py.ProjectorPageMessages>} */
const ending = (app, { kept }) =>
  dialog(app, t("projector.end"), steps(t(`${kept.layout.game}.call.end`).split("\n")));

const DIALOGS = { setup, ending, rules: (app, { kept }) => rules(app, kept.layout) };

/**
 * A tap only ever sells. A slip is put right by a button of its own.
 * @type {Draw<Py.ProjectorState, Py.ProjectorPageMessages>}
 */
function market(app, { market, kept, in_play }) {
  const stall = ({ number, sold, turned }) =>
    h(
      "div.stall",
      { key: number },
      marketCard(kept.layout, number, turned, {
        class: { marked: sold && !turned },
        ...(in_play && { type: "button", onclick: () => app.send("sell", { card: number }) }),
      }),
      sold &&
        h(
          "div.row",
          !turned && h("b.small", t("projector.sold")),
          h(
            "button.btn.tool",
            {
              type: "button",
              title: t("projector.unsell", { number }),
              "aria-label": t("projector.unsell", { number }),
              onclick: () => app.send("unsell", { card: number }),
            },
            icon("undo"),
          ),
        ),
    );
  return h(
    "section.card.stack",
    h("div.market", market.map(stall)),
    in_play && h("p.small", t("projector.sell")),
  );
}

/** @type {Draw<Py.ProjectorState, Py.ProjectorPageMessages>} */
export function view(app, state) {
  const { layout, code, rolls } = state.kept;
  const roll = (step) => () => app.send("roll", { rolls: rolls + step });
  const open = (name) => () => app.set({ dialog: name });
  return h(
    "div.screen.projected",
    topBar(
      t(`game.${layout.game}`),
      h("span.table-code", t("table.code"), " ", h("strong.code", code)),
      tool("book", t("table.rules"), open("rules")),
      tool("plus", t("table.new"), open("setup")),
    ),
    notice(app),
    !rolls && !app.ui.dialog && layoutNotes(app, state.layouts, state.layout_id),
    h(
      "section.card.rolling",
      bigDice(state.dice, rolls, state.in_play && layout.crops),
      h(
        "div.stack",
        h("h2", state.title),
        primary([icon("roll"), t("table.roll")], roll(1), { class: { roll: true }, ...ONCE }),
        button(t("projector.back"), roll(-1), { disabled: !rolls, ...ONCE }),
        button(t("projector.end"), open("ending"), { disabled: !state.in_play }),
      ),
    ),
    h(
      "div.pair",
      h("section.card", { role: "status" }, steps(state.steps)),
      state.market.length > 0 && market(app, state),
      h("section.card", { class: { across: state.market.length } }, chart(state.chart, t("chart.dice"))),
    ),
    DIALOGS[app.ui.dialog]?.(app, state),
  );
}
