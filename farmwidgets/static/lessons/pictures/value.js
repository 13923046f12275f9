// Bags on the real sheet, and a distribution on a balance beam.
import { die, dieArt } from "../../runtime/art.js";
import { tabs } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { field } from "../../games/ferme/field.js";
import { number, percent, t } from "../../runtime/i18n.js";
import { draggable } from "./drag.js";
import { figure, rich } from "../text.js";

/** @type {DrawScreen<Py.BagsView, Py.BagsMessages>} */
export function bags({ scene, dice, total, best }, ui) {
  const place = (index, letter) => {
    ui.set({ held: null });
    ui.act("place", { die: index, letter });
  };
  const drag = (index) => draggable(ui, index, "[data-letter]", (id, el) => place(id, el.dataset.letter));
  /** A tap on this die picks it up, or puts down the one that is held. The keyboard uses the dice beside the sheet. */
  const dieOnBag = (letter, x, y) => {
    const index = dice.findIndex(([, on]) => on === letter);
    if (index < 0) return null;
    const { type, "data-drag": id, "aria-pressed": isHeld, ...props } = drag(index);
    const onclick = ui.held == null || isHeld ? props.onclick : () => place(ui.held, letter);
    return h(
      "g.die-on-bag",
      { ...props, key: id, onclick, class: { held: isHeld }, "data-on": letter, "aria-hidden": true },
      dieArt(dice[index][0], x + 4, y + 6, 62),
    );
  };
  return h(
    "div.beside",
    field(
      scene,
      () => ui.held != null,
      (letter) => (ui.held == null ? ui.app.tell(t("ferme.pick.first")) : place(ui.held, letter)),
      dieOnBag,
    ),
    h(
      "div.stack",
      h(
        "div.row.centred",
        dice.map(([face, letter], index) =>
          h(
            "button.die",
            {
              class: { placed: letter },
              "aria-label": t("table.die", { face }),
              ...drag(index),
            },
            die(face),
          ),
        ),
      ),
      h(
        "div.stack",
        { role: "status" },
        figure(total, t("bags.total")),
        best
          ? h("p.said.solution", `✓ ${t("bags.best")}`)
          : dice.every(([, letter]) => letter) && h("p.said.hint", t("bags.better")),
      ),
    ),
  );
}

/** @type {DrawScreen<Py.BeamView, Py.BeamMessages>} */
export function beam({ labels, which, found, tenths, weights, lean, mean, spread }, ui) {
  const at = (value) => 80 + (value - 1) * 112;
  const pivot = at(tenths / 10);
  const set = (changes) => ui.act("set", { which, tenths: ui.tenths ?? tenths, ...changes });
  const drag = ({ currentTarget, clientX, buttons }) => {
    if (!buttons) return;
    const { a: scale, e: left } = currentTarget.getScreenCTM();
    const next = Math.round(10 * (1 + ((clientX - left) / scale - at(1)) / (at(2) - at(1))));
    if (next < 10 || next > 60 || next === (ui.app.ui.own.tenths ?? tenths)) return;
    ui.set({ tenths: next });
    set({ tenths: next });
  };
  const tilt = Math.sign(lean) * Math.min(2 + 4 * Math.abs(lean), 7);
  const tall = 190 / Math.max(...weights, 0.4);
  return h(
    "div.stack.narrow",
    tabs(
      labels.map((label, index) => [index, [found.includes(index) && "✓ ", rich(label)]]),
      which,
      (index) => set({ which: index }),
    ),
    h(
      "svg.drawing.beam",
      {
        viewBox: "0 0 720 370",
        onpointerdown: drag,
        onpointermove: drag,
        role: "img",
        "aria-label": weights.map((weight, index) => `${index + 1}: ${percent(weight, 1)}`).join(", "),
      },
      h("path.pivot", { d: `M${pivot} 268l30 92h-60z` }),
      h(
        "g.plank",
        { style: `transform-origin:${pivot}px 268px;transform:rotate(${tilt}deg)` },
        h("rect.wood", { x: 30, y: 232, width: 660, height: 36, rx: 8 }),
        weights.map((weight, index) => [
          h("rect.exact", {
            x: at(index + 1) - 34,
            y: 232 - weight * tall,
            width: 68,
            height: weight * tall,
          }),
          h("text", { x: at(index + 1), y: 224 - weight * tall }, percent(weight, 1)),
          dieArt(index + 1, at(index + 1), 250, 30),
        ]),
      ),
    ),
    ui.slider(
      "tenths",
      (value) => t("beam.pivot", { value: value / 10 }),
      tenths,
      10,
      60,
      (value) => set({ tenths: value }),
    ),
    h(
      "div",
      { role: "status" },
      mean
        ? h("p.said.solution", `✓ ${t("beam.level", { mean, spread: number(spread) })}`)
        : h("p.said.hint", t(lean > 0 ? "beam.right" : "beam.left")),
    ),
  );
}
