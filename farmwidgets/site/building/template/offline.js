// The service worker. It keeps one whole version of the site, and serves it when the network does not.
// The build puts `SITE` above this line: its version, the sizes of its `lasting` files, which have a digest
// in their path, and its `changing` ones, which do not.
/* global SITE */
const SCOPE = self.registration.scope;
const PREFIX = `farmwidgets ${SCOPE} `; // one origin may hold several sites
const OWN = PREFIX + SITE.version;
const COMPLETE = `${SCOPE}complete`; // the last entry of an install
const PATIENCE = 2500; // for a page, before the kept one is shown
const AT_ONCE = 4;

const address = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), SCOPE).href;

async function fetched(path, options) {
  const answer = await fetch(address(path), options);
  if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
  return answer;
}

/** A new response, since a server's redirection cannot be replayed for a page. */
async function currentCopy(path) {
  const answer = await fetched(path, { cache: "no-cache" });
  const body = await answer.blob();
  if (path.endsWith(".html") && !(await body.text()).includes(SITE.version))
    throw new Error(`${path} is of another version`);
  return new Response(body, { headers: { "Content-Type": answer.headers.get("Content-Type") } });
}

/** One that is still being uploaded must not be kept for good, here or in the browser's own cache. */
async function wholeCopy(path) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const answer = await fetched(path, { cache });
    if ((await answer.clone().blob()).size >= SITE.lasting[path]) return answer;
  }
  throw new Error(`${path} is cut short`);
}

/** An install that fails leaves the version before it in charge, and the next try keeps what has come. */
async function keepAll() {
  const cache = await caches.open(OWN);
  const left = Object.keys(SITE.lasting);
  const keepNext = async () => {
    for (let path = left.pop(); path; path = left.pop())
      await cache.put(address(path), (await caches.match(address(path))) ?? (await wholeCopy(path)));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
  await Promise.all(SITE.changing.map(async (path) => cache.put(address(path), await currentCopy(path))));
  await cache.put(COMPLETE, new Response());
  await self.skipWaiting();
}

/** The version before this one stays, for a tab that is still open on it. */
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN);
  const complete = await Promise.all(others.map((cacheName) => caches.match(COMPLETE, { cacheName })));
  const before = others.filter((_, index) => complete[index]).at(-1);
  await Promise.all(others.filter((name) => name !== before).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptCopy(url) {
  const cache = await caches.open(OWN);
  // An address may spell an apostrophe or a bracket in two ways, so the path is decoded and encoded again.
  const path = decodeURIComponent(url.slice(SCOPE.length).split(/[?#]/)[0]) || "index.html";
  return (await cache.match(address(path))) ?? cache.match(address(`${path}.html`));
}

/** The network's, so that a pupil gets the teacher's latest. A page names the files of its own version. */
async function latest(request) {
  const asked = fetch(request, { cache: "no-cache" });
  const kept = await keptCopy(request.url);
  if (!kept) return asked;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([asked.catch(() => null), late]);
  return answer && answer.status < 500 ? answer : kept;
}

const lasting = async (request) =>
  (await caches.match(request.url, { ignoreSearch: true })) ?? fetch(request);

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const isLasting = /^(app|python)\//.test(request.url.slice(SCOPE.length));
  event.respondWith(isLasting ? lasting(request) : latest(request));
});
