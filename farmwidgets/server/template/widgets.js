// Draws a notebook's widgets. It is part of the page, so that they show even where our route is blocked.
const WIDGET = "application/vnd.jupyter.widget-view+json";

async function restoredManager() {
  while (!window.jupyterapp?.widgetManager?.restoredStatus)
    await new Promise((resolve) => setTimeout(resolve, 30));
  return window.jupyterapp.widgetManager;
}

// Voilà draws a widget before the kernel has sent its state, and gives up for good after two seconds.
// A busy machine can take that long.
async function drawWidget(holder) {
  const renderer = (await restoredManager()).rendermime.createRenderer(WIDGET);
  renderer.addClass("jp-OutputArea-output");
  renderer.constructor.attach(renderer, holder); // Lumino's Widget.attach
  await renderer.renderModel(JSON.parse(holder.firstElementChild.textContent));
}

// A document is open once Voilà has drawn its cells and moved them into #main.
const opened = new MutationObserver(() => {
  if (!document.querySelector("#main .fw-notebook")) return;
  document.getElementById("fw-loading")?.remove();
  opened.disconnect();
});
if (document.querySelector(".fw-notebook")) opened.observe(document.body, { childList: true, subtree: true });

document.querySelectorAll(".fw-widget-output").forEach(drawWidget);
