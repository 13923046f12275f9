// Seeds that land, crows that peck, and harvests that fly to the score.
import { cropIcon } from "../../runtime/art.js";
import { centreOf, fly } from "../../runtime/flights.js";

const seedsOf = (el, letter) => [...el.querySelectorAll(`.enclosure[data-letter="${letter}"] .seed`)];

function land(el, letter, crop) {
  const [x, y] = centreOf(seedsOf(el, letter).at(-1));
  const stop = (above, scale) => [x, y - above, 0, scale];
  fly(crop, [stop(70, 1.4), stop(0, 1), stop(10, 1), stop(0, 1)], 350);
}

function peck(el, letter, eaten) {
  const [x, y] = centreOf(seedsOf(el, letter)[eaten - 1]);
  const pecks = [0, -35, 0, -35, 0].map((degrees) => [x + 14, y - 14, degrees, 1.3]);
  fly("crow", [[x + 120, y - 110, 0, 1], ...pecks, [x - 120, y - 110, 0, 1]], 1000);
}

function harvest(el, letter, crop) {
  const [x, y] = centreOf(el.querySelector(".player.current strong"));
  seedsOf(el, letter).forEach((seed, index) =>
    fly(crop, [centreOf(seed), [...centreOf(seed), 0, 1.3], [x, y, 0, 0.8], [x, y, 0, 0.4]], 800, 80 * index),
  );
}

/** Returns what the latest move on this farm looks like, and the `name` of its sound if it has one of its own. */
export function effect(before, { board, layout }) {
  for (const [letter, [, face, live, crossed]] of Object.entries(board.enclosures)) {
    const [, , wasLive, wasCrossed] = before.board.enclosures[letter];
    if (crossed > wasCrossed) return { name: "crow", animate: (el) => peck(el, letter, crossed) };
    const show = board.harvests.length > before.board.harvests.length ? harvest : land;
    if (live > wasLive) return { animate: (el) => show(el, letter, cropIcon(layout.crops, face)) };
  }
  return null;
}
