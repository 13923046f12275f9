// Chiyawa on paper: the board with its pens, then the animals to cut out.
import { ANIMALS, icon } from "../../runtime/art.js";
import { h, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { pasture } from "./board.js";

const STRIPS_A_PAGE = 40;

function strip(seat) {
  const side = () => h("span", icon(ANIMALS[seat]), seat + 1);
  return h("div.strip", side(), side());
}

/** @type {DrawBoard<Py.ChiyawaBoard>} */
export function paper(scene) {
  const { herds } = scene.board;
  const board = [
    h("div.heading", h("h2", t("game.chiyawa"))),
    pasture({ ...scene, numbered: true }, { still: true, tell() {} }),
    h(
      "div.paper-pens",
      herds.map((herd, seat) =>
        h("div", icon(ANIMALS[seat]), " ", t("paper.pen", { gate: seat + 1, count: herd.pen })),
      ),
    ),
  ];
  const strips = herds.flatMap((herd, seat) => range(herd.pen).map(() => strip(seat)));
  const pages = range(Math.ceil(strips.length / STRIPS_A_PAGE)).map((page) => [
    h("p", t("paper.animals")),
    h("div.strips", strips.slice(page * STRIPS_A_PAGE, (page + 1) * STRIPS_A_PAGE)),
  ]);
  return [board, ...pages];
}
