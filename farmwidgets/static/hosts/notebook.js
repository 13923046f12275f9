// Draws a document's plotly figures, and fits them to its column.
import { script } from "../runtime/files.js";

// Under Voilà, plotly's extension throws an error after each figure that is not inside a widget.
async function drawFigure(holder) {
  await script("plotly.min.js");
  const figure = JSON.parse(holder.firstElementChild.textContent);
  const plot = document.createElement("div");
  plot.style.height = `${figure.layout?.height ?? 400}px`;
  holder.append(plot);
  await window.Plotly.newPlot(plot, { ...figure, config: { displaylogo: false, ...figure.config } });
}

// No figure follows the column's width by itself. Our own widgets, under .fw, look after theirs.
function fitFigures() {
  for (const plot of document.querySelectorAll(".js-plotly-plot:not(.fw *)"))
    if (plot.clientWidth) window.Plotly?.Plots.resize(plot);
}

new ResizeObserver(fitFigures).observe(document.getElementById("rendered_cells"));
document.querySelectorAll(".fw-figure").forEach(drawFigure);
