// Our own files, by their path below static/: from our route, or from what hosts/loader.js got through a kernel.
const carried = import.meta.url.startsWith("blob:") ? globalThis.farmwidgets.files : null;
const PLOTLY = "plotly-charts.js";

export const routed = !carried;
export const address = (path) => carried?.address(path) ?? new URL(`../${path}`, import.meta.url).href;
export async function text(path) {
  if (carried) return carried.sources[path];
  const answer = await fetch(address(path));
  if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
  return answer.text();
}
export const json = async (path) => JSON.parse(await text(path));
/**
 * What scripts fetch as they start, and a page waits for before it draws. They cannot await it at their top
 * level: Safari then lets a second importer in before the script has run.
 */
export const needs = [];
export const needed = (promise) => needs.push(promise);

export const script = (path) => import(address(path));

/** A browser remembers an import that failed, so each later `attempt` has an address of its own. */
export async function plotlyAddress(attempt = 0) {
  return carried?.plotly() ?? address(attempt ? `${PLOTLY}?try=${attempt}` : PLOTLY);
}
