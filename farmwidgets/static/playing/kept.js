// Keeps the game on show, follows it when another tab plays on, and offers a kept one again.
import { reloaded, reopened } from "../runtime/app.js";
import { button, primary } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { has, lang, t } from "../runtime/i18n.js";
import { tab } from "../runtime/storage.js";
import { ONCE } from "../runtime/taps.js";
import { find, shelf, shelve } from "./shelf.js";
import { keeper } from "../runtime/keeper.js";

const PLAYING = `playing.${location.pathname}`;
const SWITCHES = `switches.${location.pathname}`;
const CHANGES = ["move", "roll", "undo", "retype", "step", "rename", "real_dice", "stop"];
/** A text that changes when a kept game does. */
const textOf = ({ id, save, real_dice, stopped }) =>
  `${id} ${JSON.stringify([save.moves, save.players, Boolean(real_dice), Boolean(stopped)])}`;
const entryOf = ({ state }) => find(state.game, state.id);
const games = keeper(
  {
    text(app) {
      const entry = entryOf(app);
      return entry && textOf(entry);
    },
    write: (app, entry) => shelve(app.state.game, entry),
  },
  "table.not_kept",
);

/**
 * The kept game, if another tab has changed it since this tab last read or stored it.
 * @type {GameAct}
 */
const newer = (app) =>
  app.state.save && app.ui.seen?.startsWith(`${app.state.id} `) && games.hasNews(app) && entryOf(app);

/** @type {GameAct} */
export function keep(app) {
  const { id, game, save, script, real_dice, stopped, odds, players, result, fresh } = app.state;
  if (app.ui.switched) tab.set(SWITCHES, { odds: Boolean(odds), real_dice });
  if (!save || fresh || app.ui.resuming) return;
  tab.set(PLAYING, { game, id });
  const scores = players.map((player) => player.score);
  const places = result?.race ? result.ranks : undefined;
  const entry = {
    id,
    save,
    script,
    real_dice,
    stopped,
    finished: Boolean(result),
    time: Date.now(),
    scores,
    places,
  };
  if (app.ui.seen === textOf(entry)) return;
  // Both tabs have played on from one position, so this tab's game goes on under a name of its own.
  if (newer(app)) return void resume(app, { ...entry, id: "" });
  games.store(app, entry);
}

/** @type {Task<GameState, Py.PlayPageMessages>} */
async function resume(app, kept) {
  const { save, id, real_dice, script = [], stopped = false } = kept;
  app.set({ resuming: true });
  const reply = await games.takeIn(app, "resume", { save, id, real_dice, script, stopped }, textOf(kept));
  app.set({ resuming: false, offer: null, dialog: reply.notice ? app.ui.dialog : null });
  keep(app);
  return reply;
}

/**
 * In place of a tap that was meant for an old position, the game is brought up to date.
 * @type {GameAct}
 */
export function intercept(app, action) {
  const kept = CHANGES.includes(action) && newer(app);
  if (!kept) return null;
  return resume(app, kept).then((reply) => {
    if (!reply.notice) app.tell(t("table.caught_up"));
    return { notice: app.notice };
  });
}

/**
 * A reload keeps the tab's switches. A kept game has its own for real dice.
 * @type {GameAct}
 */
export function restoreSwitches(app) {
  const { odds, real_dice } = tab.get(SWITCHES) ?? {};
  const asked = [];
  if (odds !== undefined && (reloaded || odds)) asked.push(app.send("odds", { on: odds }));
  if (real_dice && reloaded && app.state.fresh) asked.push(app.send("real_dice", { on: true }));
  Promise.all(asked).then(() => (app.ui.switched = true));
}

/** @type {GameAct} */
export function offerKept(app) {
  if (!app.state.fresh) return;
  const playing = tab.get(PLAYING);
  const own = playing && find(playing.game, playing.id);
  if (own && (reopened || (reloaded && own.finished))) resume(app, own);
  else app.set({ offer: [own, ...shelf(app.state.game)].find((kept) => kept && !kept.finished) });
}

const shownName = (name, bot) =>
  bot && has(`bot.${bot}`)
    ? t(`bot.${bot}`)
    : String(name).replace(/^Player (\d+)$/, (_, number) => t("player.default", { number }));

function summary({ save, scores, places, time, finished }) {
  // All who finish a race have the same score, which would read as a tie.
  const outcome = (score, seat) => (places?.[seat] ? t("table.place", { count: places[seat] }) : score);
  const players = scores
    .slice(0, 4)
    .map((score, seat) => [
      seat > 0 && " – ",
      h("bdi", shownName(save.players?.[seat], save.bots?.[seat])),
      ` (${outcome(score, seat)})`,
    ]);
  const details = t(finished ? "table.kept_finished" : "table.kept", {
    when: new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }),
    count: save.moves?.length ?? 0,
    code: String(save.seed ?? ""),
  });
  return h("span.kept", h("b", players, scores.length > 4 && " …"), h("span.small", details));
}

/** @type {GameAct} */
export const offering = (app) => Boolean(app.ui.offer && app.state.fresh);

/** @type {GameAct} */
export function offer(app) {
  if (!offering(app)) return null;
  const carryOn = () => resume(app, find(app.ui.offer.save.game, app.ui.offer.id) ?? app.ui.offer);
  const startAfresh = () => {
    tab.set(PLAYING, null);
    app.set({ offer: null });
  };
  return h(
    "div.overlay",
    h(
      "section.card.offer",
      { "aria-label": t("table.offer") },
      h("h2", t("table.offer")),
      h("p", summary(app.ui.offer)),
      h(
        "div.row",
        primary(t("table.resume"), carryOn, ONCE),
        button(t("table.start_afresh"), startAfresh, ONCE),
      ),
    ),
  );
}

/** @type {GameAct} */
export function keptList(app) {
  const { game, id } = app.state;
  const others = shelf(game).filter((kept) => kept.id !== id);
  return (
    others.length > 0 && [
      h("h3", t("table.recent")),
      h(
        "div.stack",
        others.map((kept) => button(summary(kept), () => resume(app, find(game, kept.id) ?? kept), ONCE)),
      ),
    ]
  );
}
