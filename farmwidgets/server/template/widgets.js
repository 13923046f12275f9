// Draws a document's widgets. It is part of the page, so that they show even where our route is blocked.
const WIDGET = "application/vnd.jupyter.widget-view+json";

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
  await renderer.renderModel(JSON.parse(holder.firstElementChild.textContent));
}

document.querySelectorAll(".fw-widget-output").forEach(drawWidget);
