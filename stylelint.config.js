// Holds the styles to the browsers that package.json lists.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color", // these only change a colour or a size where they are known
  "properties.accent-color",
  "properties.math-style",
  "properties.scrollbar-width",
  "selectors.marker",
  "properties.paint-order", // used on SVG text alone, where all have it
  "properties.contain-intrinsic-inline-size", // base.css has a fallback
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS } }],
  },
};
