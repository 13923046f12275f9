// Two devices to build, and the race between them.
import { dieArt, use } from "../../runtime/art.js";
import { button, field, primary, select, tabs } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { percent, t } from "../../runtime/i18n.js";
import { figure } from "../text.js";

const KINDS = ["die", "spinner", "urn"];
const FACES = [6, 3, 5, 4, 2, 1]; // the first two open the gate
const BATCHES = [10, 100, 1000];

function sector(index, parts, wins) {
  const point = (turn) => [
    150 + 48 * Math.sin((2 * Math.PI * turn) / parts),
    52 - 48 * Math.cos((2 * Math.PI * turn) / parts),
  ];
  return h("path.sector", { class: { wins }, d: `M150 52L${point(index)}A48 48 0 0 1 ${point(index + 1)}Z` });
}

/** What wins is red. */
function drawing({ kind, parts, winning }) {
  const x = (index) => 150 + (index - (parts - 1) / 2) * (kind === "die" ? 48 : 36);
  const part = (index) => {
    const wins = index < winning;
    if (kind === "spinner") return sector(index, parts, wins);
    return kind === "urn"
      ? use(wins ? "red" : "blue", x(index), 52, 34)
      : h("g", { class: { wins } }, dieArt(FACES[index], x(index), 52, 44));
  };
  return h("svg.built", { viewBox: "0 0 300 104", "aria-hidden": true }, range(parts).map(part));
}

/** @type {DrawScreen<Py.FairView, Py.FairMessages>} */
export function fair({ devices, most, games, found, exact, verdict }, ui) {
  const builder = (device, player) => {
    const build = (changes) => ui.act("build", { player, ...device, ...changes });
    const count = (key, name, from, to) =>
      field(
        t(key),
        select(
          range(to - from + 1, from).map((n) => [n, n]),
          device[name],
          (n) => build({ [name]: Number(n) }),
          { name },
        ),
      );
    return h(
      "section.stack.builder",
      h("h3", t(player ? "fair.second_player" : "fair.first_player")),
      tabs(
        KINDS.map((kind) => [kind, t(`fair.${kind}`)]),
        device.kind,
        (kind) => build({ kind }),
      ),
      drawing(device),
      h(
        "div.row.fields",
        device.kind !== "die" && count(`fair.${device.kind}_parts`, "parts", 2, most),
        count("fair.winning", "winning", 1, device.parts - 1),
      ),
    );
  };
  const run = (count) =>
    (count === 1000 ? primary : button)(t("fair.run", { count }), () => ui.act("run", { games: count }), {
      "data-do": count,
    });
  const [share, low, high] = (found ?? []).map((value) => percent(value, 1));
  return h(
    "div.builders",
    devices.map(builder),
    h(
      "div.stack",
      h("div.row.centred", BATCHES.map(run)),
      h(
        "div.stack",
        { role: "status" },
        figure(share ?? "?", found ? t("fair.found", { games, low, high }) : t("fair.starter_wins")),
        verdict
          ? h(verdict === "fair" ? "p.said.solution" : "p.said.hint", t(`fair.is_${verdict}`, { exact }))
          : h("p.small", t("lesson.exact_later")),
      ),
    ),
  );
}
