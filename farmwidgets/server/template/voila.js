// What Voilà's own script needs from its page, and lacks on some browsers.
for (const hook of ["voila_heartbeat", "voila_process", "display_cells", "update_loading_text"])
  window[hook] = () => {};

{
  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const token = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  // Voilà ends a page's kernel with a beacon, which the server refuses without this cookie.
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("");
  if (!token()) document.cookie = `_xsrf=${fresh}; path=${document.currentScript.dataset.base}; SameSite=Lax`;

  // It sends that beacon on beforeunload, which iOS never fires, and only once its widgets have started.
  let ended = false;
  addEventListener("beforeunload", () => (ended = Boolean(window.jupyterapp?.widgetManager)));
  addEventListener("pagehide", () => {
    const { baseUrl, kernelId } = config();
    if (ended || !kernelId) return;
    const form = new FormData();
    form.append("_xsrf", token());
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  // A page that the browser kept for its Back button has lost its kernel.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
