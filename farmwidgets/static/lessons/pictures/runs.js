// The funnel of frequencies, and streaks.
import { die } from "../../runtime/art.js";
import { chart } from "../../runtime/chart.js";
import { button, primary } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { number, percent, t } from "../../runtime/i18n.js";
import { figure } from "../text.js";

/** @type {DrawScreen<Py.FunnelView, Py.FunnelMessages>} */
export const funnel = ({ runs, chart: lines, spreads }, ui) =>
  h(
    "div.stack",
    h(
      "div.row.centred",
      primary(t("funnel.add", { count: 1 }), () => ui.act("run", { runs: 1 })),
      button(t("funnel.add", { count: 10 }), () => ui.act("run", { runs: 10 }), { "data-do": 10 }),
    ),
    chart(lines, t("funnel.players", { count: runs })),
    h(
      "div.figures",
      { role: "status" },
      spreads.map(([rolls, low, high]) =>
        figure(`${percent(low)} – ${percent(high)}`, t("funnel.after", { rolls }), { class: { long: true } }),
      ),
    ),
  );

/** @type {DrawScreen<Py.StreaksView, Py.StreaksMessages>} */
export function streaks({ length, invented, real, usual, as_few, triple }, ui) {
  const run = (title, { faces, repeats, longest }) =>
    h(
      "div.stack",
      h("h3", t(title)),
      h(
        "div.run",
        { role: "img", "aria-label": faces.join(", ") || t(title) },
        range(length).map((n) =>
          h(
            "span",
            { class: { again: real && (faces[n] === faces[n - 1] || faces[n] === faces[n + 1]) } },
            n in faces && die(faces[n]),
          ),
        ),
      ),
      real && h("p", t("streaks.counts", { repeats, longest })),
    );
  return h(
    "div.stack",
    !real &&
      h(
        "div.paint.faces",
        range(6, 1).map((face) =>
          h(
            "button.cell",
            {
              type: "button",
              "aria-label": t("table.die", { face }),
              onclick: () => ui.act("invent", { face }),
            },
            die(face),
          ),
        ),
      ),
    run("streaks.yours", invented),
    real && [
      run("streaks.real", real),
      h(
        "p.said.hint",
        { role: "status" },
        t("streaks.verdict", { usual: number(usual, 1), few: percent(as_few, 1), triple: percent(triple) }),
      ),
      h(
        "div.row.centred",
        primary(t("streaks.roll"), () => ui.act("roll")),
        button(t("lesson.start_again"), () => ui.act("again")),
      ),
    ],
  );
}
