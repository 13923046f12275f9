// The Designer: paint a board, test it, play it and print it.
import { GAMES } from "../../games/boards.js";
import { ready } from "../../runtime/app.js";
import { button, dialog, notice, tabs, tool } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { brushes, map } from "../../workshop/designs/map.js";
import { test } from "../../workshop/designs/report.js";
import { market, settings } from "../../workshop/designs/settings.js";
import { textBox } from "../../workshop/inputs.js";
import { openButton, shareButton, shareDialog, undoButton } from "../../workshop/toolbar.js";
import { printControls } from "../print_controls.js";
import { challenge } from "../screens/challenge.js";

export { summary } from "../../workshop/toolbar.js";
export const drawsNotice = true; // a game has its own place for one

/** @param {Py.DesignerView} view */
const problemList = ({ problems }) =>
  h(
    "div.stack.problems",
    { role: "status" },
    problems.length
      ? problems.map(({ words, is_fault }) => h(is_fault ? "p.notice" : "p.caution", words))
      : h("p.playable", `✓ ${t("designer.playable")}`),
  );

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
const paint = (view, ui) =>
  h(
    "div.drawing-board",
    h("section.card.stack.easel", brushes(view, ui), map(view, ui), problemList(view)),
    h(
      "div.stack",
      h(
        "section.card.stack",
        h("p", t(`designer.how.${view.design.game}`)),
        settings(view, ui),
        view.unused.length + view.unsold.length > 0 && h("p.small", t("designer.unused_about")),
      ),
      market(view, ui),
    ),
  );

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
const play = ({ game }, ui) =>
  game
    ? challenge(game, ui)
    : h(
        "div.row.centred",
        button(t("designer.start_game"), () => ui.act("again")),
      );

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
const printed = ({ scene }, { app }) => [
  h("div.row.no-print", printControls(app)),
  h(
    "div.papers",
    { tabindex: 0 },
    GAMES[scene.game]
      .paper(scene)
      .map((content) => h("div.paper", content, h("p.credit", t(`${scene.game}.credit`)))),
  ),
];

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
function startDialog({ games, starts, limit }, ui) {
  const { app } = ui;
  const show = () => {
    ui.note({ tab: "paint" });
    app.set({ dialog: null });
  };
  const choice = (game) => [
    h("h3", t(`game.${game}`)),
    h(
      "div.row",
      { role: "group", "aria-label": t(`game.${game}`) },
      starts.map((layout) =>
        button(t(`designer.start.${layout}`), () => ui.act("begin", { game, layout }).then(show), {
          "data-start": `${game} ${layout}`,
        }),
      ),
    ),
  ];
  return dialog(
    app,
    t("designer.new"),
    h("p.small", t("designer.new_about")),
    games.map(choice),
    h("div.row", openButton(limit, ui, show)),
  );
}

const TABS = { paint, test, play, print: printed };

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
export function designer(view, ui) {
  const { app } = ui;
  const { design, task, scene, game } = view;
  const ids = Object.keys(TABS).filter((id) => id !== "test" || task !== "design");
  const usual = task === "test" && !ui.isAlone && app.state.steps.length > 1 ? "test" : "paint";
  const tab = ids.includes(ui.tab) ? ui.tab : usual;
  const open = async (id) => {
    if (id === "print") await ready("lessons/paper");
    if (id === "play" && scene && !game) await ui.act("again");
    ui.set({ tab: id });
  };
  const name = (text) => ui.act("name", { name: text });
  const toPaint = button(t("designer.tab.paint"), () => open("paint"));
  return [
    h(
      "div.stack.designer",
      h(
        "div.row.tool-bar.no-print",
        textBox(t("designer.name"), design.name, name, {
          placeholder: t("workshop.name"),
          class: { title: true },
        }),
        tabs(
          ids.map((id) => [id, t(`designer.tab.${id}`)]),
          tab,
          open,
        ),
        tool("plus", t("designer.new"), () => app.set({ dialog: "start" })),
        undoButton(view.can_undo, ui),
        shareButton(ui),
      ),
      scene || tab === "paint"
        ? TABS[tab](view, ui)
        : h("section.card.stack", h("p", t("designer.has_fault")), problemList(view), h("div.row", toPaint)),
      app.ui.dialog === "start" && startDialog(view, ui),
      shareDialog(view.sharing, ui),
    ),
    !(tab === "play" && game) && !app.ui.dialog && notice(app),
  ];
}
