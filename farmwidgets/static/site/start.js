// Starts the page's worker, shows how far its download is, and then has the whole site kept.
import { site } from "./config.js";
import { firstScreen } from "./first_screen.js";
import { keepOffline } from "./offline.js";

const OFFLINE_AFTER = 4000; // so that the rest of the site is not fetched ahead of the first tap

const located = ([name, { path, bytes }]) => [name, { url: new URL(path, location.href).href, bytes }];

export const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const isFreeGame =
  site.games.includes(document.body.dataset.page) && !new URLSearchParams(location.search).get("task");
const wanted = Object.entries(site.downloads).filter(([name]) => !(isFreeGame && name === "lessons"));

/** Only the first call counts. */
export const startPython = () => worker.postMessage(["start", Object.fromEntries(wanted.map(located))]);
// A first screen goes first when it would have to share the line with Python's download.
if (!firstScreen || navigator.serviceWorker?.controller) startPython();

/** Calls `listener` with each of the worker's messages of one kind. */
export const hear = (kind, listener) =>
  worker.addEventListener("message", ({ data }) => kind in data && listener(data[kind]));

export function whenCrashed(listener) {
  hear("crashed", listener);
  worker.addEventListener("error", listener);
}

// The template's opening.js hears both events, and offers the retry.
whenCrashed(() => dispatchEvent(new Event("fw-failed")));
hear("progress", (share) => {
  dispatchEvent(new Event("fw-progress"));
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("fw-progress"));
  if (bar) Object.assign(bar, { hidden: false, value: 0.9 * share }); // the rest is Python's start
});
hear("started", () => setTimeout(keepOffline, OFFLINE_AFTER));
