// The map of a design, and the brushes that paint it.
import { icon } from "../../runtime/art.js";
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";

const GROUNDS = { G: ["grass", "tuft"], "~": ["water", "waves"], ".": ["bare"], "#": ["fence", "tree"] };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_DRAGGED = 14; // columns. A wider map scrolls under a finger, which then paints by taps
const TINTS = 8;

/** How a mark is named and drawn. */
function lookOf(game, mark) {
  if (game === "ferme")
    return mark === "."
      ? { look: "yard", name: t("designer.yard") }
      : {
          look: `tint-${mark.charCodeAt(0) % TINTS}`,
          name: t("designer.enclosure", { letter: mark }),
          text: mark,
        };
  if (!GROUNDS[mark]) return { look: "gate", name: t("designer.gate", { number: mark }), text: mark };
  const [look, art] = GROUNDS[mark];
  return { look, art, name: t(`designer.ground.${look}`) };
}

const face = ({ art = "", text = "" }) => (art ? icon(art) : text);

/**
 * A farm offers the letters that it has, and the first that is free.
 * @param {Py.DesignerView} view
 */
function brushesOf({ design: { game, rows }, marks }) {
  const isUsed = (mark) => rows.some((row) => row.includes(mark));
  const free = [...marks].find((mark) => !isUsed(mark));
  return [...marks].filter((mark) => game !== "ferme" || isUsed(mark) || mark === free || mark === ".");
}

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
const brushOf = (view, ui) => (brushesOf(view).includes(ui.brush) ? ui.brush : brushesOf(view)[0]);

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
export function brushes(view, ui) {
  const brush = (mark) => {
    const shown = lookOf(view.design.game, mark);
    return button(
      [
        h("span.swatch", { "data-ground": shown.look, "aria-hidden": true }, face(shown)),
        (!shown.text || shown.look === "gate") && (shown.text ? t("designer.gate_brush") : shown.name),
      ],
      () => ui.set({ brush: mark }),
      {
        key: mark,
        "data-brush": mark,
        "aria-pressed": mark === brushOf(view, ui),
        "aria-label": shown.name,
        title: shown.name,
      },
    );
  };
  return h(
    "div.row.brushes",
    { role: "group", "aria-label": t("designer.brushes") },
    brushesOf(view).map(brush),
  );
}

/**
 * A stroke is shown at once, and is sent whole, so that one Undo takes it back.
 * @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>}
 */
function strokes(view, ui) {
  const { own } = ui.app.ui;
  const mark = brushOf(view, ui);
  const placeOf = (el) => el?.closest?.("[data-cell]")?.dataset.cell;
  const begin = (place) => {
    const stroke = { mark, places: new Set([place]) };
    ui.set({ wet: [...(own.wet ?? []), stroke], cursor: place, brush: mark });
    return stroke;
  };
  const dry = (stroke) => ui.set({ wet: own.wet.filter((other) => other !== stroke) });
  const send = async (stroke) => {
    await ui.act("paint", { cells: [...stroke.places].map((place) => place.split(",").map(Number)), mark });
    dry(stroke);
  };
  return {
    onpointerdown({ currentTarget: map, target, button: pressed, pointerId, isPrimary }) {
      if (pressed || !isPrimary || !placeOf(target)) return;
      const stroke = begin(placeOf(target));
      map.setPointerCapture(pointerId);
      map.onpointermove = (event) => {
        const place = placeOf(document.elementFromPoint(event.clientX, event.clientY));
        if (!place || stroke.places.has(place) || event.pointerId !== pointerId) return;
        if (/\d/.test(mark)) stroke.places.clear(); // a gate is dragged
        stroke.places.add(place);
        ui.app.draw();
      };
      map.onpointerup = map.onpointercancel = ({ type }) => {
        map.onpointermove = map.onpointerup = map.onpointercancel = null;
        (type === "pointerup" ? send : dry)(stroke);
      };
    },
    // A click with no pointer comes from a key, or from a screen reader.
    onclick: ({ target, detail }) => !detail && placeOf(target) && send(begin(placeOf(target))),
    onkeydown(event) {
      if (!ARROWS[event.key] || !placeOf(event.target)) return;
      event.preventDefault();
      const cursor = String(
        placeOf(event.target)
          .split(",")
          .map((value, axis) => Number(value) + ARROWS[event.key][axis]),
      );
      const next = event.currentTarget.querySelector(`[data-cell="${cursor}"]`);
      if (next) ui.set({ cursor });
      next?.focus();
    },
  };
}

/** @type {DrawScreen<Py.DesignerView, Py.DesignerMessages>} */
export function map(view, ui) {
  const { design, problems, unused } = view;
  const { game, rows } = design;
  const [width, height] = [rows[0].length, rows.length];
  const flags = new Map(unused.map((cell) => [String(cell), "unused"]));
  for (const { cells, is_fault } of problems)
    for (const cell of cells) flags.set(String(cell), is_fault ? "fault" : "warning");
  const wet = new Map(
    (ui.wet ?? []).flatMap(({ mark, places }) => [...places].map((place) => [place, mark])),
  );
  const [column, row] = (ui.cursor ?? "0,0").split(",").map(Number);
  const cursor = String([Math.min(column, width - 1), Math.min(row, height - 1)]);
  const looks = Object.fromEntries([...view.marks].map((mark) => [mark, lookOf(game, mark)]));
  const isFenced = game === "chiyawa";
  const nameOf = (x, y) =>
    isFenced && x && y && x < width - 1 && y < height - 1
      ? `${String.fromCharCode(96 + x)}${height - 1 - y}`
      : t("designer.cell", { row: y + 1, column: x + 1 });
  const cell = (stored, x, y) => {
    const place = `${x},${y}`;
    const [shown, flag] = [looks[wet.get(place) ?? stored], flags.get(place)];
    const isEdge = isFenced && (!x || !y || x === width - 1 || y === height - 1);
    const coordinate =
      x && x < width - 1 && y === height - 1
        ? String.fromCharCode(96 + x)
        : !x && y && y < height - 1 && height - 1 - y;
    const label = [nameOf(x, y), shown.name, flag && t(`designer.flag.${flag}`)].filter(Boolean).join(", ");
    return h(
      "button",
      {
        type: "button",
        "data-cell": place,
        "data-ground": shown.look,
        "data-flag": flag,
        tabindex: place === cursor ? 0 : -1,
        "aria-label": label,
        class: { landing: true },
      },
      isEdge && shown.look === "fence" ? coordinate || "" : face(shown),
    );
  };
  return h(
    "div.map-box",
    h(
      "div.map",
      {
        role: "group",
        "aria-label": t("designer.map"),
        "aria-busy": wet.size > 0,
        class: { wide: width > MOST_DRAGGED },
        style: `--columns:${width};--rows:${height}`,
        ...strokes(view, ui),
      },
      rows.map((marks, y) => [...marks].map((stored, x) => cell(stored, x, y))),
    ),
  );
}
