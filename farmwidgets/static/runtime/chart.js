// Plotly charts. The library is fetched once, and charts are redrawn after the board has been painted.
import { h } from "./dom.js";
import { plotlyAddress } from "./files.js";
import { separators } from "./i18n.js";

const AFTER_PAINT = 90;
const QUIET = 400; // after a tap, since another may be on its way
let library;
let failures = 0;
let held = Promise.resolve();

/** The library is not fetched until this promise has resolved. */
export const holdCharts = (until) => void (held = until);

const plotly = () =>
  (library ??= held
    .then(() => plotlyAddress(failures))
    .then((address) => import(address))
    .then((module) => module.default)
    .catch(() => {
      failures++;
      return (library = null);
    }));

/** The first chart takes far longer than the next, so one is drawn unseen while a page waits for its kernel. */
export async function startCharts() {
  const Plotly = await plotly();
  await new Promise((resolve) => setTimeout(resolve));
  const data = ["bar", "scatter"].map((type) => ({ type, x: [1, 2], y: [1, 2] }));
  Plotly?.react(document.createElement("div"), data, { width: 200, height: 200 }).then(Plotly.purge);
}

const stale = new Set();
let timer = null;
let tapped = -Infinity;
for (const type of ["pointerdown", "click"]) addEventListener(type, () => (tapped = performance.now()), true);

function schedule(el) {
  stale.add(el);
  timer ??= setTimeout(drawNext, AFTER_PAINT);
}

// One chart for each task, so that a click never waits for more than one.
async function drawNext() {
  const Plotly = await plotly();
  if (!Plotly) return (timer = setTimeout(drawNext, 3000));
  const wait = tapped + QUIET - performance.now();
  if (wait > 0) return (timer = setTimeout(drawNext, wait));
  const [el] = stale;
  stale.delete(el);
  timer = stale.size ? setTimeout(drawNext, 20) : null;
  if (!el.isConnected || !el.clientWidth) return;
  if (el.layout && el.layout.width !== el.clientWidth) Plotly.purge(el); // its legend would keep its old room
  const { data, layout } = structuredClone(el.figure);
  if (data.some(({ type = "scatter" }) => !["bar", "scatter"].includes(type))) Plotly.registerAll?.();
  const style = getComputedStyle(el);
  const axis = (own = {}) => ({
    gridcolor: "#ece3cf",
    zerolinecolor: "#cbbd9f",
    fixedrange: true,
    automargin: true,
    ...own,
    title: { standoff: 6, ...own.title },
  });
  Plotly.react(
    el,
    data,
    {
      width: el.clientWidth,
      height: el.clientHeight,
      margin: { l: 44, r: 10, t: 8, b: 36 },
      font: { family: style.fontFamily, size: parseFloat(style.fontSize), color: "#3b2a1a" },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      separators: el.separators,
      legend: {
        orientation: "h",
        x: 0,
        y: 1,
        yanchor: "bottom",
        itemclick: false,
        itemdoubleclick: false,
        traceorder: "normal",
      },
      dragmode: false,
      ...layout,
      xaxis: axis(layout.xaxis),
      yaxis: axis(layout.yaxis),
    },
    { displayModeBar: false, showTips: false },
  );
}

const sizes = new ResizeObserver((entries) =>
  entries.forEach(({ target }) => {
    if (target.isConnected) return schedule(target);
    sizes.unobserve(target);
    library?.then((Plotly) => Plotly?.purge(target));
  }),
);

/** An author's own figure has its own title, so its `title` is only read aloud. */
export function chart(figure, title, isTitled = true) {
  const ref = (el) => {
    if (el.figure === figure) return;
    if (!el.figure) sizes.observe(el);
    el.figure = figure;
    el.separators = separators();
    schedule(el);
  };
  return h(
    "figure.chart",
    isTitled && h("figcaption", title),
    h("div.plot-box", h("div.plot", { foreign: true, ref, role: "img", "aria-label": title })),
  );
}
