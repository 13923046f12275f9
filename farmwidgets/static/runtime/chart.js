// Plotly charts. The library is fetched once, and charts are redrawn after the board has been painted.
import { h } from "./dom.js";
import { plotlyAddress } from "./files.js";
import { separators } from "./i18n.js";

let library;
let failures = 0;

// Starting plotly takes most of a second, so it does not get in the way of a page's first tap.
// It starts just after that tap, while the dice roll, or once the reader has been looking for a moment.
const rightMoment = () =>
  new Promise((resolve) => {
    setTimeout(resolve, touched ? 0 : 1500);
    addEventListener("click", () => setTimeout(resolve, 200), { once: true, capture: true });
  });
let touched = false;
addEventListener("click", () => (touched = true), { once: true, capture: true });

const plotly = () =>
  (library ??= rightMoment()
    .then(() => plotlyAddress(failures))
    .then((address) => import(address))
    .then(() => globalThis.Plotly)
    .catch(() => {
      failures++;
      return (library = null);
    }));

const stale = new Set();
let timer = null;

function schedule(el) {
  stale.add(el);
  timer ??= setTimeout(drawNext, 90);
}

// One chart for each task, so that a click never waits for more than one.
async function drawNext() {
  const Plotly = await plotly();
  if (!Plotly) return (timer = setTimeout(drawNext, 3000));
  const [el] = stale;
  stale.delete(el);
  timer = stale.size ? setTimeout(drawNext, 20) : null;
  if (!el.isConnected || !el.clientWidth) return;
  const { data, layout } = structuredClone(el.figure);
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

export function chart(figure, title) {
  const ref = (el) => {
    if (el.figure === figure) return;
    if (!el.figure) sizes.observe(el);
    el.figure = figure;
    el.separators = separators();
    schedule(el);
  };
  return h(
    "figure.chart",
    h("figcaption", title),
    h("div.plot-box", h("div.plot", { foreign: true, ref, role: "img", "aria-label": title })),
  );
}
