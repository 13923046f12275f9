// The guided first game: its offer to a newcomer, and what the guide says.
import { icon } from "../runtime/art.js";
import { button, primary } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { device } from "../runtime/storage.js";
import { ONCE } from "../runtime/taps.js";
import { bringIntoView } from "./scrolling.js";
import { shelf } from "./shelf.js";

const offered = (game) => `guide.offered.${game}`;

/** @type {GameAct} */
function answer(app, wantsGuide) {
  device.set(offered(app.state.game), true);
  app.set({ hasAnswered: true, dialog: null });
  return wantsGuide && app.send("guide").then(() => app.advance());
}

/** @type {GameAct} */
export const guideButton = (app) =>
  app.state.has_guide && primary(t("guide.start"), () => answer(app, true), ONCE);

/**
 * The offer leaves the Roll button free, and goes at the first roll.
 * @type {DrawGame}
 */
export function guideOffer(app, { game, fresh, has_guide }) {
  const isKnown = () => app.ui.hasAnswered || device.get(offered(game)) || shelf(game).length > 0;
  return (
    fresh &&
    has_guide &&
    !isKnown() &&
    h(
      "section.card.guide-offer",
      { "aria-label": t("guide.offer") },
      h("h2", icon("farmer"), t("guide.offer")),
      h("p", t("guide.pitch")),
      h(
        "div.row",
        guideButton(app),
        button(t("guide.decline"), () => answer(app, false), ONCE),
      ),
    )
  );
}

/** @type {DrawGame} */
export function guideWords(app, { guide: { words, progress, is_leading }, save }) {
  const [step, steps] = progress;
  const leave = () => app.send("leave_guide").then(() => app.advance());
  return h(
    "div.guide",
    h(
      "div",
      h("p.small", is_leading ? t("guide.step", { step, steps }) : t("guide.over")),
      h("p.prompt", { role: "status" }, words),
    ),
    // In a room, the teacher ends the guided game.
    save && (is_leading ? button(t("guide.skip"), leave, ONCE) : primary(t("guide.real_game"), leave, ONCE)),
  );
}

/**
 * On a small screen, what the guide points at may be out of sight.
 * @type {GameAct}
 */
export function followGuide(app) {
  if (!app.state.guide?.is_leading) return;
  const below = ":is(.market-card, .helper).lit";
  bringIntoView(app, app.el.querySelector(below) ? below : ".farm, .pasture");
}
