// Big dice and the market, for a class that plays on paper.
import { BOARD_STYLES } from "./styles.js";
import { cropIcon, die, icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import {
  button,
  dialog,
  field,
  form,
  notice,
  primary,
  select,
  tool,
  topBar,
  upload,
} from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { marketCard } from "../games/ferme/board.js";
import { t } from "../runtime/i18n.js";
import { layoutOptions } from "./dialogs.js";
import { device } from "../runtime/storage.js";

export const styles = [...BOARD_STYLES, "playing/coach", "playing/projector"];

/** @type {Task<Py.ProjectorState, Py.ProjectorPageMessages>} */
async function resume(app) {
  const kept = device.get("projector");
  app.ui.seen = undefined;
  const reply = kept ? await app.send("resume", kept) : {};
  app.ui.seen = device.text("projector");
  return reply;
}

export const start = resume;

/**
 * An older tab catches up, and never stores its own place over a newer one.
 * @type {Act<Py.ProjectorState, Py.ProjectorPageMessages>}
 */
export const intercept = (app, action) =>
  ["roll", "turn"].includes(action) && device.text("projector") !== app.ui.seen && resume(app);

/** @type {Act<Py.ProjectorState, Py.ProjectorPageMessages>} */
export function changed(app) {
  if (device.text("projector") !== app.ui.seen) return;
  device.set("projector", app.state.kept);
  app.ui.seen = device.text("projector");
}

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
    app.set({ dialog: null, seen: device.text("projector") });
    changed(app);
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
      upload(t("setup.load_layout"), limit, (data) => app.send("layout", { data }).then(close)),
      field(t("setup.code"), h("input", { name: "code", maxlength: 40, autocomplete: "off" })),
      h("button.btn.primary", { type: "submit" }, t("setup.start")),
    ),
  );
}

/** @type {Draw<Py.ProjectorState, Py.ProjectorPageMessages>} */
export function view(app, state) {
  const { layout, code, rolls, turned } = state.kept;
  const roll = (step) => (event) => event.detail > 1 || app.send("roll", { rolls: rolls + step });
  const card = (number) =>
    marketCard(layout, number, turned.includes(number), {
      type: "button",
      onclick: () => app.send("turn", { card: number }),
    });
  return h(
    "div.screen.projected",
    topBar(
      t(`game.${layout.game}`),
      h("span", t("table.code"), " ", h("strong.code", code)),
      tool("plus", t("table.new"), () => app.set({ dialog: "setup" })),
    ),
    notice(app),
    h(
      "section.card.rolling",
      bigDice(state.dice, rolls, layout.crops),
      h(
        "div.stack",
        h("h2", t("projector.rolls", { count: rolls })),
        primary([icon("roll"), t("table.roll")], roll(1), { class: { roll: true } }),
        button(t("projector.back"), roll(-1), { disabled: !rolls }),
      ),
    ),
    h(
      "div.pair",
      state.market.length > 0 &&
        h("section.card.stack", h("div.market", state.market.map(card)), h("p.small", t("projector.turn"))),
      h("section.card", chart(state.chart, t("chart.dice"))),
    ),
    app.ui.dialog && setup(app, state),
  );
}
