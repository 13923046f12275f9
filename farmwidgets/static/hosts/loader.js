// The one script that travels with each widget. The rest come over HTTP from our route, where there is one.
// Where there is none, as in VS Code or Colab, they come through a widget's own channel, once for the page.
const ENTRY = "hosts/kernel.js";
const RETRY = 5000;
const IMPORTS = /^((?:import|export|\}) [^"\n]*?)"(\.[^"]+)";$/gm;

// Each widget gets its own copy of this module, so what they share is kept on the window.
const shared = (globalThis.farmwidgets ??= { models: [], asked: {} });

/** Asks the newest widget, and then any that is newer still: an older one's kernel may have gone. */
const fetchBundle = (files) =>
  (shared.asked[files] ??= new Promise((resolve) => {
    const tried = new Set();
    const ask = () => {
      const model = shared.models.at(-1);
      if (!model || tried.has(model)) return;
      tried.add(model);
      model.on("msg:custom", (message, buffers) => {
        if (message.files !== files) return;
        clearInterval(timer);
        resolve(new TextDecoder().decode(buffers[0]));
      });
      model.send({ files });
    };
    const timer = setInterval(ask, RETRY);
    ask();
  }));

const blobAddress = (source, type) => URL.createObjectURL(new Blob([source], { type }));
const beside = (path, relative) => new URL(relative, `file:///${path}`).pathname.slice(1);

/** What runtime/files.js reads in place of the route. A script's imports are pointed at the other scripts. */
function carried(sources) {
  const addresses = {};
  const linked = (path) =>
    sources[path].replace(IMPORTS, (_, start, relative) => `${start}"${address(beside(path, relative))}";`);
  const address = (path) =>
    (addresses[path] ??= path.endsWith(".js")
      ? blobAddress(linked(path), "text/javascript")
      : blobAddress(sources[path], "text/css"));
  const plotly = async () => blobAddress(await fetchBundle("plotly"), "text/javascript");
  return { sources, address, plotly };
}

async function throughKernel() {
  const bundle = await fetchBundle("scripts");
  shared.files ??= carried(JSON.parse(bundle));
  return import(shared.files.address(ENTRY));
}

async function overHttp(base, assets) {
  if (base === undefined) throw new Error("This is not a Jupyter server's page");
  return import(new URL(`${base}${assets}${ENTRY}`, location.href).href);
}

export default {
  render({ model, el }) {
    const base = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").baseUrl;
    el.classList.add("fw-host", `fw-host-${model.get("_part")}`);
    shared.models.push(model);
    shared.entry ??= overHttp(base, model.get("_assets")).catch(throughKernel);
    const mounted = shared.entry.then((entry) => entry.attach(el, model, base ?? "/"));
    mounted.catch((cause) => {
      console.error(cause);
      dispatchEvent(new Event("fw-failed")); // for the template's opening.js
    });
    return () => {
      shared.models.splice(shared.models.indexOf(model), 1);
      mounted.then((close) => close?.());
    };
  },
};
