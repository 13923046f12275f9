// Every equally likely roll, as a picture that can be counted.
import { die, dieArt } from "../runtime/art.js";
import { h, range } from "../runtime/dom.js";

/** One die: six faces, with those that count lit. `cells` is a string of 0 and 1. */
export const faceRow = (cells) =>
  h(
    "span.face-row",
    [...cells].map((cell, index) =>
      h(
        "span",
        { class: { counts: cell === "1" } },
        die(index + 1),
        cell === "1" && h("span.unseen", index + 1),
      ),
    ),
  );

/** Four dice: the first two choose the row, and the last two the column. A cell of 2 counts twice or more. */
export function bigGrid(cells, label) {
  const at = (index) => 62 + index * 12 + Math.floor(index / 6) * 4;
  const squares = (wanted) =>
    [...cells]
      .map((cell, index) =>
        cell === wanted ? `M${at(index % 36)} ${at(Math.floor(index / 36))}h11v11h-11z` : "",
      )
      .join("");
  return h(
    "svg.outcomes",
    { viewBox: "0 0 516 516", role: "img", "aria-label": label },
    range(6).map((block) => [
      dieArt(block + 1, at(block * 6) + 36, 22, 38),
      dieArt(block + 1, 22, at(block * 6) + 36, 38),
    ]),
    range(36).map((index) => [
      h("text", { x: at(index) + 5.5, y: 57 }, (index % 6) + 1),
      h("text", { x: 53, y: at(index) + 10 }, (index % 6) + 1),
    ]),
    h("path.missed", { d: squares("0") }),
    h("path.counted", { d: squares("1") }),
    h("path.twice", { d: squares("2") }),
  );
}
