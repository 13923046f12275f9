// Events on a scale, in a grid to paint, and in layers.
import { die, icon } from "../../runtime/art.js";
import { button, primary } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { bigGrid, faceRow } from "../../playing/outcomes.js";
import { draggable } from "./drag.js";
import { figure, plainly, rich } from "../text.js";

/** @type {DrawScreen<Py.ScaleView, Py.ScaleMessages>} */
export function scale({ events, missed }, ui) {
  const place = (event, slot) => {
    ui.set({ held: null });
    ui.act("place", { event, slot });
  };
  const waiting = events.some(({ slot }) => slot === null);
  const words = { 0: "impossible", 3: "even", 6: "certain" };
  return h(
    "div.stack",
    h(
      "div.row.centred.cards",
      events.map(
        ({ label, slot }, event) =>
          slot === null &&
          h(
            "button.btn.event",
            {
              key: event,
              ...draggable(ui, event, "[data-slot]", (id, el) => place(id, Number(el.dataset.slot))),
            },
            rich(label),
          ),
      ),
      !waiting && h("p.said.solution", `✓ ${t("scale.done")}`),
    ),
    h(
      "div.scale",
      range(7).map((slot) =>
        h(
          "button",
          {
            type: "button",
            "data-slot": slot,
            class: { open: ui.held != null },
            onclick: () => (ui.held == null ? ui.app.tell(t("scale.pick")) : place(ui.held, slot)),
          },
          h(
            "span.placed",
            events.map((event) => event.slot === slot && h("span.event", rich(event.label))),
          ),
          h("b", slot % 6 ? `${slot}/6` : slot / 6),
          h("small", words[slot] && t(`scale.${words[slot]}`)),
        ),
      ),
    ),
    h(
      "div",
      { role: "status" },
      missed &&
        h(
          "div.said.miss",
          t("scale.count", { event: plainly(missed[0]) }),
          h("div.large", faceRow(missed[1])),
        ),
    ),
  );
}

/** @type {DrawScreen<Py.PaintView, Py.PaintMessages>} */
export function paint({ cells, share, faults }, ui) {
  const set = (cell, on) => ui.act("paint", { cell, on });
  // A finger or a mouse paints every cell that it crosses; the keyboard's click has no pointer.
  const stroke = ({ target }) => {
    const cell = target.dataset.cell && Number(target.dataset.cell);
    if (ui.brush === undefined || cell === undefined || ui.painted === cell) return;
    ui.note({ painted: cell });
    set(cell, ui.brush);
  };
  const square = (cell, label, ...content) =>
    h(
      "button.cell",
      {
        type: "button",
        "data-cell": cell,
        "aria-label": label,
        "aria-pressed": cells[cell] === "1",
        onclick: (event) => event.detail || set(cell, cells[cell] === "0"),
        onpointerdown: (event) => {
          event.target.releasePointerCapture(event.pointerId);
          ui.note({ brush: cells[cell] === "0", painted: null });
          addEventListener("pointerup", () => ui.note({ brush: undefined }), { once: true });
          stroke(event);
        },
        onpointerenter: stroke,
      },
      content,
    );
  const faces = range(6, 1);
  const [missing, extra] = faults ?? [];
  return h(
    "div.beside",
    cells.length === 6
      ? h(
          "div.paint.faces",
          faces.map((face) => square(face - 1, t("table.die", { face }), die(face))),
        )
      : h(
          "div.paint",
          h("span"),
          faces.map((face) => die(face)),
          faces.map((row) => [
            die(row),
            faces.map((column) => square(6 * row + column - 7, `${row}, ${column}`, `${row}·${column}`)),
          ]),
        ),
    h(
      "div.stack",
      figure(share, t("paint.share"), { class: { long: true } }),
      primary(t("question.check"), () => ui.act("check")),
      h(
        "div",
        { role: "status" },
        faults &&
          (missing || extra
            ? h("p.said.miss", `✗ ${t("paint.faults", { missing, extra })}`)
            : h("p.said.solution", `✓ ${t("question.right")}`)),
      ),
    ),
  );
}

/** @type {DrawScreen<Py.LayersView, Py.LayersMessages>} */
export const layers = ({ dice, cells, added, covered, bare, share }, ui) =>
  h(
    "div.beside",
    bigGrid(cells, t("odds.counted", { count: covered, total: cells.length })),
    h(
      "div.stack",
      h(
        "div.pairs",
        range(4).map((n) =>
          button([icon("crow"), t("layers.die", { number: n + 1 })], () => ui.act("toggle", { die: n }), {
            "aria-pressed": dice.includes(n),
            "data-do": n,
          }),
        ),
      ),
      h(
        "div.stack",
        { role: "status" },
        h("p.said.hint", t("layers.added", { added })),
        h("p.said.miss", t("layers.twice", { extra: added - covered })),
        figure(share, t("layers.covered", { bare }), { class: { long: true } }),
      ),
    ),
  );
