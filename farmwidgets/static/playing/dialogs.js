// The table's dialogs: rules, a new game, and files.
import { aloudButton } from "../runtime/aloud.js";
import { icon } from "../runtime/art.js";
import { button, dialog, field, form, select, toggle, upload } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { has, t } from "../runtime/i18n.js";
import { boardOf } from "../games/boards.js";
import { guideButton } from "./guide.js";
import { keptList } from "./kept.js";
import { layoutNotes, layoutOptions, layoutUpload } from "./layouts.js";

export const BOTS = ["random", "greedy", "expert"];

export function ruleList(game) {
  const item = (art, index) => {
    const [title, text, ours] = t(`${game}.rules.${index + 1}`).split("\n");
    return h("li", icon(art), h("div", h("h3", title), h("p", text), ours && h("p.ours", `★ ${ours}`)));
  };
  return [
    h("ol.rules", { tabindex: 0 }, boardOf(game).RULE_ART.map(item)),
    h("p.small", `★ ${t("table.ours")}`),
  ];
}

/** @type {(app: App<any, any>, state: { game: string }) => any} */
export function rules(app, { game }) {
  return dialog(
    app,
    t("table.rules"),
    h(
      "div.row",
      guideButton(app),
      aloudButton("dialog", (text) => app.tell(text)),
    ),
    ruleList(game),
    has(`${game}.credit`) && h("p.small", t(`${game}.credit`)),
  );
}

/** @type {GameAct} */
export function openSetup(app) {
  const { save, layout_id, layouts, code, real_dice } = app.state;
  const players = save.players.map((name, seat) => {
    const bot = BOTS.includes(save.bots[seat]) ? save.bots[seat] : "";
    return { bot, name: bot || /^Player \d+$/.test(name) ? "" : name };
  });
  const layout = layouts.some(({ id }) => id === layout_id) ? layout_id : layouts[0].id;
  app.set({ dialog: "setup", summary: null, draft: { players, layout, code, real_dice } });
}

/** @type {GameAct} */
const closeUnlessRefused = (app) => (reply) => reply.notice || app.set({ dialog: null });

/** @type {DrawGame} */
export function setup(app, state) {
  const { draft } = app.ui;
  const change = (target, changes) => {
    Object.assign(target, changes);
    app.draw();
  };
  const { least, most } = state.layouts.find(({ id }) => id === draft.layout) ?? state.layouts[0];
  const seatRow = (player, seat) => {
    const label = t("player.default", { number: seat + 1 });
    return h(
      "div.seat-row",
      { class: { robot: player.bot } },
      select(
        [["", t("setup.person")], ...BOTS.map((bot) => [bot, t(`setup.${bot}`)])],
        player.bot,
        (bot) => change(player, { bot }),
        { "aria-label": label },
      ),
      h("input", {
        value: player.bot ? "" : player.name,
        disabled: Boolean(player.bot),
        placeholder: player.bot ? "" : label,
        maxlength: 60,
        "aria-label": t("setup.name_of", { number: seat + 1 }),
        oninput: (event) => change(player, { name: event.target.value }),
      }),
      h(
        "button.btn.tool",
        {
          type: "button",
          disabled: draft.players.length <= least,
          "aria-label": t("setup.remove", { number: seat + 1 }),
          onclick: () => change(draft, { players: draft.players.filter((other) => other !== player) }),
        },
        icon("close"),
      ),
    );
  };
  const loaded = ({ summary }) => {
    draft.layout = "custom";
    app.set({ summary });
  };
  return dialog(
    app,
    t("table.new"),
    form(
      () => app.send("new", draft).then(closeUnlessRefused(app)),
      draft.players.map(seatRow),
      button(t("setup.add"), () => change(draft, { players: [...draft.players, { bot: "", name: "" }] }), {
        disabled: draft.players.length >= most,
      }),
      h(
        "div.row.fields",
        field(
          t("setup.layout"),
          select(layoutOptions(state.layouts), draft.layout, (layout) => change(draft, { layout })),
        ),
        layoutUpload(app, state.limits.layout, {}, loaded),
      ),
      layoutNotes(app, state.layouts, draft.layout),
      !app.ui.layoutFault && app.ui.summary && h("p.small.lines", app.ui.summary),
      field(
        t("setup.code"),
        h("input", {
          value: draft.code,
          maxlength: 40,
          autocapitalize: "characters",
          autocomplete: "off",
          oninput: (event) => change(draft, { code: event.target.value }),
        }),
      ),
      h("p.small", t("setup.code_help")),
      toggle(t("table.real_dice"), draft.real_dice, (real_dice) => change(draft, { real_dice })),
      h("button.btn.primary", { type: "submit" }, t("setup.start")),
    ),
  );
}

/** @type {DrawGame} */
export const files = (app, state) =>
  dialog(
    app,
    t("table.files"),
    h(
      "div.stack",
      h("p", t("table.code"), " ", h("strong.code", app.isEarly ? "…" : state.save.seed)),
      toggle(t("table.real_dice"), state.real_dice, (on) => app.send("real_dice", { on })),
      button(t("table.download"), () => app.send("download")),
      upload(t("table.open"), state.limits.save, (data) =>
        app.send("open", { data }).then(closeUnlessRefused(app)),
      ),
      keptList(app),
    ),
  );
