// The board of a game that has drawn none of its own: a button for each legal move.
import { die } from "../runtime/art.js";
import { primary } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";

export const BUTTONS = [];
export const RULE_ART = [];
export const avatar = () => "roll";

/** @type {(scene: Py.Scene) => any} */
export const dice = (scene) => scene.dice.map((face) => h("span.die", die(face)));

/** @type {(scene: Py.Scene, control: any) => any} */
export const board = (scene, control) =>
  h(
    "div.row.plain-board",
    scene.legal.map((action) => primary(action, () => control.move(action))),
  );
