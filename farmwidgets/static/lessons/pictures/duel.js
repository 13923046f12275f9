// Two strategies, with intervals that shrink.
import { chart } from "../../runtime/chart.js";
import { button, primary, progress } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { number, t } from "../../runtime/i18n.js";

function side({ game, last, chart: marks }) {
  const [lead, margin] = last?.[1] ?? [];
  const verdict = Math.abs(lead) <= margin ? "unsure" : lead > 0 ? "a" : "b";
  return h(
    "div.stack",
    chart(marks, t(`game.${game}`)),
    h(
      "div",
      { role: "status" },
      last &&
        h(
          verdict === "unsure" ? "p.said.hint" : "p.said.solution",
          h("b", t(`duel.${verdict}`)),
          " ",
          t("duel.lead", { lead: number(lead, 1), margin: number(margin, 1) }),
        ),
    ),
  );
}

/** @type {DrawScreen<Py.DuelView, Py.DuelMessages>} */
export const duel = ({ next, sides }, ui) =>
  h(
    "div.stack",
    h(
      "div.row.centred",
      ui.working !== null
        ? progress(ui.working, t("duel.playing"))
        : next
          ? primary(t("duel.play", { count: next }), () => ui.act("run"), { "data-do": next })
          : button(t("lesson.start_again"), () => ui.act("again")),
    ),
    h("div.pair", sides.map(side)),
  );
