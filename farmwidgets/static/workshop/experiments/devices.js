// The devices of an experiment, each with its editor.
import { icon } from "../../runtime/art.js";
import { button, toggle } from "../../runtime/controls.js";
import { h, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { labelledStepper, numberBox, stepper, textBox } from "../inputs.js";
import { contents, drawing, edgesOf, howDrawn, pointAt, SUITS } from "./drawings.js";

export const KINDS = ["die", "coin", "spinner", "bag", "deck", "number"];
const COURT = { 1: "ace", 11: "jack", 12: "queen", 13: "king" };
const MOST_HANDLES = 12;

/** @typedef {(view: Py.DeviceView, device: number, ui: ScreenHandles<Py.SamplerMessages>) => any} DrawDevice */

export const removeButton = (label, onclick, props = {}) =>
  button(icon("close"), onclick, {
    class: { tool: true, remove: true },
    "aria-label": label,
    title: label,
    ...props,
  });

/**
 * A spinner's edges follow the finger. Python is told once it lets go, and rounds the sectors.
 * @type {DrawDevice}
 */
function draggableEdges({ pieces }, device, ui) {
  const edges = edgesOf(pieces);
  if (ui.drag?.device === device) edges[ui.drag.piece + 1] = ui.drag.turn;
  const handle = (piece) => {
    const [least, , most] = edges.slice(piece);
    const onpointerdown = ({ currentTarget: el, pointerId }) => {
      let turn = null;
      el.setPointerCapture(pointerId);
      el.onpointermove = ({ clientX, clientY }) => {
        const { x, y, width, height } = el.ownerSVGElement.getBoundingClientRect();
        const angle = Math.atan2(clientX - x - width / 2, y + height / 2 - clientY) / (2 * Math.PI);
        const nearest = angle + Math.round((least + most) / 2 - angle);
        turn = Math.min(Math.max(nearest, least + 0.005), most - 0.005);
        ui.set({ drag: { device, piece, turn } });
      };
      el.onpointerup = el.onpointercancel = async ({ type }) => {
        el.onpointermove = el.onpointerup = el.onpointercancel = null;
        if (turn !== null && type === "pointerup") await ui.act("edge", { device, piece, turn });
        ui.set({ drag: null });
      };
    };
    const [cx, cy] = pointAt(edges[piece + 1]);
    const ontouchmove = (event) => event.preventDefault(); // `touch-action` does not reach a shape in a drawing
    return h(
      "g.handle",
      { key: piece, onpointerdown, ontouchmove },
      h("circle.reach", { cx, cy, r: 24 }),
      h("circle", { cx, cy, r: 11 }),
    );
  };
  return { edges, handles: pieces.length <= MOST_HANDLES && range(pieces.length - 1).map(handle) };
}

/** @type {DrawDevice} */
function piecesEditor({ kind, pieces }, device, ui) {
  const row = ({ words, weight }, piece) =>
    h(
      "li",
      textBox(t(`sampler.piece.${kind}`, { number: piece + 1 }), words, (text) =>
        ui.act("label", { device, piece, text }),
      ),
      stepper(t(`sampler.weight_of.${kind === "bag" ? "bag" : "other"}`, { label: words }), weight, (next) =>
        ui.act("weigh", { device, piece, weight: next }),
      ),
      kind !== "coin" &&
        removeButton(t("sampler.remove", { what: words }), () => ui.act("remove_piece", { device, piece }), {
          disabled: pieces.length === 1,
        }),
    );
  return [
    h("p.small", t(`sampler.how.${kind}`)),
    h("ul.pieces", pieces.map(row)),
    kind !== "coin" &&
      button([icon("plus"), t(`sampler.add_piece.${kind}`)], () => ui.act("add_piece", { device })),
  ];
}

/** @type {DrawDevice} */
function deckEditor({ suits, ranks }, device, ui) {
  const pick = (which, words, label, isIn) =>
    button(words, () => ui.act("cards", { device, which }), { "aria-pressed": isIn, "aria-label": label });
  const rank = (n) =>
    pick(n, COURT[n] ? t(`rank.${COURT[n]}`) : n, COURT[n] && t(`outcome.${COURT[n]}`), ranks.includes(n));
  return [
    h("p.small", t("sampler.how.deck")),
    h(
      "div.row.cards-in",
      Object.entries(SUITS).map(([suit, sign]) =>
        pick(suit, sign, t(`outcome.${suit}`), suits.includes(suit)),
      ),
    ),
    h("div.row.cards-in", range(13, 1).map(rank)),
  ];
}

/** @type {DrawDevice} */
const numberEditor = (view, device, ui) =>
  /** @type {const} */ (["low", "high"]).map((end) =>
    h(
      "div.setting",
      h("span", { "aria-hidden": true }, t(`sampler.${end}`)),
      numberBox(t(`sampler.${end}`), view[end], (value) => ui.act("end", { device, end, value })),
    ),
  );

/** @type {DrawDevice} */
const editor = (view, device, ui) =>
  h(
    "div.stack.device-editor",
    (view.pieces ? piecesEditor : view.suits ? deckEditor : numberEditor)(view, device, ui),
    button([icon("lock"), t("sampler.hide")], () => ui.act("switch", { device, name: "hidden", on: true })),
  );

/** @type {DrawScreen<Py.BuiltView, Py.SamplerMessages>} */
export function devices({ devices: all, menus, last, results }, ui) {
  const card = (view, device) => {
    const isOpen = ui.editing === device && !view.hidden;
    const landed = last.filter((drawn) => drawn.device === device).pop()?.label;
    const canDrag = menus && view.kind === "spinner" && !view.hidden;
    const edit = () => ui.set({ editing: isOpen ? null : device });
    return h(
      "section.device",
      {
        key: `${device}.${view.kind}`,
        "data-device": view.kind,
        "aria-label": view.name,
        class: { open: isOpen },
      },
      h(
        "header",
        h("h3", view.name),
        menus && [
          view.hidden
            ? button(t("sampler.reveal"), () => ui.act("switch", { device, name: "hidden", on: false }))
            : button([icon("pencil"), t(isOpen ? "sampler.edited" : "sampler.edit")], edit, {
                "aria-expanded": isOpen,
              }),
          all.length > 1 &&
            removeButton(t("sampler.remove", { what: view.name }), () => {
              ui.note({ editing: null });
              ui.act("remove_device", { device });
            }),
        ],
      ),
      h(
        "div.device-body",
        drawing(view, { landed, trials: results.trials, ...(canDrag && draggableEdges(view, device, ui)) }),
        h(
          "div.stack",
          h("p.small", contents(view)),
          menus
            ? [
                labelledStepper(t(`sampler.draws.${view.kind}`), view.draws, (draws) =>
                  ui.act("draws", { device, draws }),
                ),
                view.replace !== null &&
                  toggle(t("sampler.replace"), view.replace, (on) =>
                    ui.act("switch", { device, name: "replace", on }),
                  ),
              ]
            : h("p", h("b", howDrawn(view))),
        ),
      ),
      isOpen && editor(view, device, ui),
    );
  };
  const add = (kind) =>
    ui.act("add_device", { kind }).then((reply) => reply.notice || ui.set({ editing: all.length }));
  return [all.map(card), menus && kindButtons(t("sampler.add"), add)];
}

export const kindButtons = (label, choose) =>
  h(
    "div.row.kinds",
    { role: "group", "aria-label": label },
    h("b", { "aria-hidden": true }, label),
    KINDS.map((kind) => button(t(`sampler.kind.${kind}`), () => choose(kind), { "data-add": kind })),
  );
