// Our own files, by their path below static/: from our route, or from what hosts/loader.js got through a kernel.
const carried = import.meta.url.startsWith("blob:") ? globalThis.farmwidgets.files : null;
const PLOTLY = "plotly.min.js";

export const routed = !carried;
export const address = (path) => carried?.address(path) ?? new URL(`../${path}`, import.meta.url).href;
export const text = async (path) => carried?.sources[path] ?? (await fetch(address(path))).text();
export const json = async (path) => JSON.parse(await text(path));
export const script = (path) => import(address(path));

/** A browser remembers an import that failed, so each later `attempt` has an address of its own. */
export async function plotlyAddress(attempt = 0) {
  return carried?.plotly() ?? address(attempt ? `${PLOTLY}?try=${attempt}` : PLOTLY);
}
