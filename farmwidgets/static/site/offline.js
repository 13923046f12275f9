// Has the browser keep the site. It needs HTTPS, and a private window may refuse.
import { site } from "./config.js";

/** Resolves once a service worker that is being installed has taken charge, or has failed. */
const settled = (worker) =>
  new Promise((resolve) => {
    const check = () => (!worker || ["activated", "redundant"].includes(worker.state)) && resolve();
    worker?.addEventListener("statechange", check);
    check();
  });

/** The service worker stores the entry `complete` last, in a cache that is named for the site and its version. */
async function isWhole(registration) {
  await settled(registration.installing ?? registration.waiting ?? registration.active);
  const cacheName = `farmwidgets ${registration.scope} ${site.version}`;
  return Boolean(registration.active && (await caches.match(`${registration.scope}complete`, { cacheName })));
}

/** Resolves to whether all of this version of the site is now stored. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
    if (await isWhole(registration)) return true;
    await registration.update(); // an older version was in charge
    return await isWhole(registration);
  } catch {
    return false;
  }
}
