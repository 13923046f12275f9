// Draws the two kinds of output that Voilà gets wrong in a document: widgets and plotly figures.
const WIDGET = "application/vnd.jupyter.widget-view+json";

const contents = (holder) => JSON.parse(holder.firstElementChild.textContent);

async function restoredManager() {
  while (!window.jupyterapp?.widgetManager?.restoredStatus)
    await new Promise((resolve) => setTimeout(resolve, 30));
  return window.jupyterapp.widgetManager;
}

// Voilà draws a widget before the kernel has sent its state, and gives up for good after two seconds.
// Starting plotly for the widget above can take that long.
async function drawWidget(holder) {
  const renderer = (await restoredManager()).rendermime.createRenderer(WIDGET);
  renderer.addClass("jp-OutputArea-output");
  renderer.constructor.attach(renderer, holder); // Lumino's Widget.attach
  await renderer.renderModel(contents(holder));
}

// Under Voilà, plotly's extension throws an error after each figure that is not inside a widget.
async function drawFigure(holder) {
  await import("../plotly.min.js");
  const figure = contents(holder);
  const plot = document.createElement("div");
  plot.style.height = `${figure.layout?.height ?? 400}px`;
  holder.append(plot);
  await window.Plotly.newPlot(plot, { ...figure, config: { displaylogo: false, ...figure.config } });
}

// No figure follows the column's width by itself. Our own widgets, under .fw, look after theirs.
function fitFigures() {
  for (const plot of document.querySelectorAll(".js-plotly-plot:not(.fw *)"))
    if (plot.offsetWidth) window.Plotly?.Plots.resize(plot);
}

new ResizeObserver(fitFigures).observe(document.getElementById("rendered_cells"));
document.querySelectorAll(".fw-widget-output").forEach(drawWidget);
document.querySelectorAll(".fw-figure").forEach(drawFigure);
