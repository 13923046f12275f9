// Our drawings, from art.svg.
import { h } from "./dom.js";
import { needed, text } from "./files.js";
import { translations } from "./i18n.js";

function addSheet(source) {
  const sheet = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  sheet.setAttribute("style", "position:absolute;width:0;height:0");
  sheet.setAttribute("aria-hidden", "true");
  document.body.append(sheet);
}
needed(text("art.svg").then(addSheet));

/** A drawing inside an SVG, centred on x, y. */
export const use = (name, x, y, size, props = {}) =>
  h("use", { href: `#fw-${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size, ...props });

/** A drawing among text. */
export const icon = (name, props = {}) =>
  h("svg.icon", { viewBox: "0 0 64 64", "aria-hidden": true, ...props }, use(name, 32, 32, 64));

export const CROPS = ["potato", "radish", "carrot", "cabbage", "pumpkin"];
export const ANIMALS = ["goat", "cow", "sheep", "hen"];

/** The drawing of a face's crop. A crop that we have not drawn is a sprout with its face on it. */
export function cropArt(crops, face, x, y, size, props = {}) {
  if (face === 6) return use("crow", x, y, size, props);
  const name = crops[face - 1].toLowerCase();
  const drawn = CROPS.find((crop) => crop === name || translations(`crop.${crop}`).includes(name));
  if (drawn) return use(drawn, x, y, size, props);
  return h(
    "g",
    props,
    use("sprout", x, y, size),
    h(
      "text",
      { x, y: y + size * 0.33, "font-size": size * 0.4, "text-anchor": "middle", "font-weight": 800 },
      face,
    ),
  );
}
export const cropIcon = (crops, face) =>
  h("svg.icon", { viewBox: "0 0 64 64", "aria-hidden": true }, cropArt(crops, face, 32, 32, 64));

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die inside an SVG, centred on x, y. Face 0 has not been rolled yet. */
export const dieArt = (face, x, y, size) =>
  h(
    "g.pips",
    { transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 64})` },
    h("rect", { x: 2, y: 2, width: 60, height: 60, rx: 13 }),
    face
      ? PIPS[face].map((pip) =>
          h("circle", { cx: 17 + 15 * (pip % 3), cy: 17 + 15 * Math.floor(pip / 3), r: 5.8 }),
        )
      : h("text", { x: 32, y: 44 }, "?"),
  );
/** @param {Record<string, any>} props */
export const die = (face, props = { "aria-hidden": true }) =>
  h("svg.icon.die-face", { viewBox: "0 0 64 64", ...props }, dieArt(face, 32, 32, 64));
