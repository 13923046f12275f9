// Two laws with one mean, and a score to beat.
import { h, range } from "../../runtime/dom.js";
import { percent, t } from "../../runtime/i18n.js";
import { figure } from "../text.js";

const [WIDTH, ROW, TALL] = [720, 185, 110];
const NAMES = ["one", "several"];

/** @type {DrawScreen<Py.RiskView, Py.RiskMessages>} */
export function risk({ cells, target, mean, laws, better, found }, ui) {
  const step = (WIDTH - 60) / (5 * cells);
  const x = (score) => 30 + (score - cells) * step;
  const highest = Math.max(...laws.flatMap(({ bars }) => bars.map(([, p]) => p)));
  const name = (index) => t(`risk.${NAMES[index]}`, { cells });
  const law = ({ bars }, index) => {
    const floor = ROW * (index + 1) - 28;
    return [
      h("text", { x: WIDTH / 2, y: floor - TALL - 10 }, name(index)),
      bars.map(([score, p]) =>
        h(score > target ? "rect.seen" : "rect.exact", {
          x: x(score) - 0.4 * step,
          y: floor - (TALL * p) / highest,
          width: 0.8 * step,
          height: (TALL * p) / highest,
        }),
      ),
      range(6, 1).map((face) => h("text", { x: x(cells * face), y: floor + 22 }, cells * face)),
      h("path.to-beat", { d: `M${x(target + 0.5)} ${floor}v${-TALL}` }),
    ];
  };
  return h(
    "div.beside",
    h(
      "svg.drawing",
      { viewBox: `0 0 ${WIDTH} ${2 * ROW}`, role: "img", "aria-label": t("risk.same_mean", { mean }) },
      laws.map(law),
    ),
    h(
      "div.stack",
      h("p", t("risk.same_mean", { mean })),
      ui.slider(
        "target",
        (score) => t("risk.target", { score }),
        target,
        cells,
        6 * cells - 1,
        (score) => ui.act("set", { target: score }),
      ),
      h(
        "div.figures",
        laws.map(({ beats }, index) => figure(percent(beats, 2), name(index))),
      ),
      h(
        "div.stack",
        { role: "status" },
        h("p.said.hint", t(`risk.better_${NAMES[better] ?? "neither"}`)),
        found.length === 2 && h("p.said.solution", `✓ ${t("risk.done")}`),
      ),
    ),
  );
}
