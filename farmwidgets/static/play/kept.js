// Keeps the last few games in the browser, and offers one again.
import { reopened } from "../app.js";
import { button, primary } from "../controls.js";
import { h } from "../dom.js";
import { lang, t } from "../i18n.js";
import { device, tab } from "../storage.js";

const KEPT = 6;
const shelf = (game) => {
  const games = device.get(`games.${game}`);
  return Array.isArray(games) ? games.filter((kept) => kept?.save && Array.isArray(kept.scores)) : [];
};

export function keep(app) {
  const { id, game, save, real_dice, players, result, fresh } = app.state;
  if (!save || save === app.ui.saved || fresh) return;
  app.ui.saved = save;
  const entry = {
    id,
    save,
    real_dice,
    finished: Boolean(result),
    time: Date.now(),
    scores: players.map((player) => player.score),
  };
  const others = shelf(game).filter((kept) => kept.id !== id && kept.save.moves?.length > 1);
  tab.set(`playing.${location.pathname}`, { game, id });
  if (device.set(`games.${game}`, [entry, ...others].slice(0, KEPT)) || app.ui.warned) return;
  app.ui.warned = true;
  app.tell(t("table.not_kept"));
}

async function resume(app, { save, id, real_dice }) {
  const reply = await app.send("resume", { save, id, real_dice });
  app.set({ offer: null, dialog: reply.notice ? app.ui.dialog : null });
}

export function offerKept(app) {
  if (!app.state.fresh) return;
  const playing = tab.get(`playing.${location.pathname}`);
  const own = playing && shelf(playing.game).find((kept) => kept.id === playing.id);
  if (own && reopened) resume(app, own);
  else app.set({ offer: own ?? shelf(app.state.game).find((kept) => !kept.finished) });
}

const summary = (kept) =>
  t("table.kept", {
    when: new Date(kept.time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }),
    scores: kept.scores.slice(0, 4).join(" – "),
  });

export const offer = (app) =>
  app.ui.offer &&
  app.state.fresh &&
  h(
    "div.overlay",
    h(
      "section.card.offer",
      { "aria-label": t("table.offer") },
      h("h2", t("table.offer")),
      h("p", summary(app.ui.offer)),
      h(
        "div.row",
        primary(t("table.resume"), () => resume(app, app.ui.offer)),
        button(t("table.start_afresh"), () => app.set({ offer: null })),
      ),
    ),
  );

export function keptList(app) {
  const others = shelf(app.state.game).filter((kept) => kept.id !== app.state.id);
  return (
    others.length > 0 && [
      h("h3", t("table.recent")),
      h(
        "div.stack",
        others.map((kept) => button(summary(kept), () => resume(app, kept))),
      ),
    ]
  );
}
