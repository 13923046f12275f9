// How a mark and a trend are drawn, and the dialog that shows the work behind a mark.
import { button, dialog, wide } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { dayAndTime, percent, t } from "../runtime/i18n.js";
import { board } from "../playing/controller.js";
import { figure, pupilChoice } from "./doubts.js";
import { typedList } from "./private_view.js";

const ARROWS = { up: "↗", down: "↘", steady: "→" };
const [WIDTH, HEIGHT, MARGIN] = [64, 26, 3];

/** @param {Py.MarkCell} cell */
export function shade({ state, score, out_of }) {
  if (state !== "marked" || !out_of) return state;
  return score >= 0.7 * out_of ? "right" : score >= 0.4 * out_of ? "helped" : "wrong";
}

/**
 * Work that is missing is a word, and never a 0.
 * @param {Py.MarkCell} cell
 */
export function mark({ state, score, out_of, is_whole, is_late, is_outdated, level }) {
  if (state !== "marked") return h("span.no-mark", t(`markbook.${state}`));
  const notes = [
    is_late && t("markbook.late"),
    !is_whole && t("markbook.unfinished"),
    is_outdated && t("markbook.outdated"),
    level && t(`markbook.${level}`),
  ].filter(Boolean);
  const noQuestion = is_whole && !is_outdated ? "✓" : "–";
  return [out_of === 0 ? noQuestion : figure({ score, out_of }), notes.map((note) => h("small", note))];
}

/** @param {Py.Overall} overall */
export const average = ({ average: share }) => (share === null ? "" : percent(share));

/** @param {Py.Overall} overall */
export function trend({ shares, trend: way }) {
  const x = (index) => MARGIN + (index * (WIDTH - 2 * MARGIN)) / (shares.length - 1);
  const points = shares.map(
    (share, index) => `${x(index)},${HEIGHT - MARGIN - share * (HEIGHT - 2 * MARGIN)}`,
  );
  const words = way && t(`markbook.${way}`);
  return h(
    "span.trend",
    { title: words },
    shares.length > 1 &&
      h(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
        h("polyline", { points: points.join(" ") }),
      ),
    way && h("span", { role: "img", "aria-label": words }, ARROWS[way]),
  );
}

/** @type {AssignmentsTask} */
export async function openWork(app, activity, pupil) {
  await app.send("open_work", { activity, pupil });
  app.set({ dialog: "work" });
}

/** @type {DrawAssignments} */
export function workDialog(app, { work, register, is_sample }) {
  if (app.ui.dialog !== "work" || !work) return null;
  const { activity, pupil, signer, name, title, result, is_whole, others, typed, sheet } = work;
  const give = (chosen) =>
    app.send("give", { signer, activity, ...chosen }).then(() => app.set({ dialog: null }));
  const shown = dialog(
    app,
    `${name} · ${title}`,
    h("p", h("b", result)),
    others.map((other) =>
      h(
        "div.row.caution",
        { key: other.id },
        h("p", t("pupil.other_go", { mark: figure(other), when: dayAndTime(other.time) })),
        button(t("pupil.count_instead"), () => app.send("count_instead", { activity, id: other.id })),
      ),
    ),
    typed && typedList(typed),
    typed && !is_whole && h("p.small", t("pupil.only_answered")),
    sheet && h("div.visited", { tabindex: 0 }, board(sheet)),
    !is_sample &&
      pupilChoice(register, { label: t("pupil.other_work"), action: t("pupil.give"), but: pupil }, give),
  );
  return typed || sheet ? wide(shown) : shown;
}
