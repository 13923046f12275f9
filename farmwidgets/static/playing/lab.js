// The Strategy lab.
import { BOARD_STYLES } from "./styles.js";
import { reloaded } from "../runtime/app.js";
import { icon } from "../runtime/art.js";
import { chart } from "../runtime/chart.js";
import {
  button,
  field,
  notice,
  primary,
  progress,
  select,
  slider,
  tabs,
  toggle,
  topBar,
} from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { has, number, t } from "../runtime/i18n.js";
import { tab } from "../runtime/storage.js";

export const styles = [...BOARD_STYLES, "playing/coach"];
const KEY = `lab.${location.pathname}`;

/**
 * `ui.chosen` holds the dials, the rival and the number of games. A reload brings them back with their result.
 * @type {Task<Py.LabState, Py.LabPageMessages>}
 */
export async function start(app) {
  const { game, found, chosen } = tab.get(KEY) ?? {};
  if (game && reloaded) await app.send("resume", { game, found });
  app.set({ chosen: reloaded ? chosen : {}, resumed: true });
}

/** @type {Act<Py.LabState, Py.LabPageMessages>} */
export function changed(app) {
  const { game, found } = app.state;
  if (app.ui.resumed) tab.set(KEY, { game, found, chosen: app.ui.chosen });
}

/** @type {Act<Py.LabState, Py.LabPageMessages>} */
function choose(app, changes) {
  app.set({ chosen: { ...app.ui.chosen, ...changes } });
  if (app.state.found || app.state.running) app.send("clear");
  else changed(app);
}

/** @type {Act<Py.LabState, Py.LabPageMessages>} */
function dial(app, game, { name, least, most }, value) {
  const change = (next) => choose(app, { [name]: Number(next) });
  const key = `${game}.dial.${name}`;
  if (most === 1) return toggle(t(key), Boolean(value), change);
  return slider(
    value === most && has(`${key}.most`) ? t(`${key}.most`) : t(key, { count: value }),
    value,
    least,
    most,
    change,
  );
}

/** @type {Draw<Py.LabState, Py.LabPageMessages>} */
export function view(app, { game, games, dials, running, total, result }) {
  const { rival = "rookie", count = 10_000, ...dialled } = app.ui.chosen ?? {};
  const settings = Object.fromEntries(
    dials.map((setting) => [setting.name, dialled[setting.name] ?? setting.default]),
  );
  const mean = (who, index) =>
    h(
      "div.figure",
      h("strong", result.means[index]),
      h("span.small", `${t(`lab.${who}`)} · ${t(`${game}.lab.mean`)}`),
    );
  return h(
    "div.screen",
    topBar(t("lab.title")),
    notice(app),
    h(
      "div.lab",
      h(
        "section.card.stack",
        tabs(
          games.map((id) => [id, t(`game.${id}`)]),
          game,
          (id) => app.send("game", { game: id }),
        ),
        h("h2", t("lab.yours")),
        dials.map((setting) => dial(app, game, setting, settings[setting.name])),
        field(
          t("lab.rival"),
          select(
            ["rookie", "greedy", "random"].map((id) => [id, t(`lab.${id}`)]),
            rival,
            (id) => choose(app, { rival: id }),
          ),
        ),
        field(
          t("lab.games"),
          select(
            [100, 1000, 10_000, 100_000, 1_000_000].map((n) => [n, number(n)]),
            count,
            (n) => choose(app, { count: Number(n) }),
          ),
        ),
        h(
          "div.row",
          primary(t("lab.run"), () => app.send("run", { settings, rival, count })),
          button(t("lab.stop"), () => app.send("stop"), { disabled: !running }),
        ),
      ),
      h(
        "section.card.stack",
        (running || result) &&
          progress((result?.played ?? 0) / total, t("lab.played", { played: result?.played ?? 0, total })),
        result
          ? [
              h("div.figures", ["yours", "rival"].map(mean)),
              h("div.verdict", h("h2", result.verdict), h("p", result.gap)),
              h(
                "div.pair",
                chart(result.histogram, t("lab.histogram")),
                chart(result.interval, t("lab.settling")),
              ),
            ]
          : h("div.invitation", icon("robot"), h("h2", t("lab.question")), h("p", t(`${game}.lab.how`))),
      ),
    ),
  );
}
