// The Strategy lab.
import { icon } from "../art.js";
import { chart } from "../chart.js";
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
} from "../controls.js";
import { h } from "../dom.js";
import { has, number, t } from "../i18n.js";

export const styles = ["coach"];

function dial(app, game, { name, least, most }, value) {
  const change = (next) => app.set({ [name]: Number(next) });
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

export function view(app, { game, games, dials, running, total, result }) {
  const { rival = "greedy", count = 10_000 } = app.ui;
  const settings = Object.fromEntries(
    dials.map((setting) => [setting.name, app.ui[setting.name] ?? setting.default]),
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
            [
              ["greedy", t("lab.greedy")],
              ["random", t("lab.random")],
            ],
            rival,
            (id) => app.set({ rival: id }),
          ),
        ),
        field(
          t("lab.games"),
          select(
            [100, 1000, 10_000, 100_000, 1_000_000].map((n) => [n, number(n)]),
            count,
            (n) => app.set({ count: Number(n) }),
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
