// Keeps Python's memory as it is once started, and its packs uncompressed, so that a later page starts sooner.
// A browser may refuse, and one on plain HTTP has no `caches`. Pages then start Python the long way.
const LESSONS = "Lessons-Pack"; // a header that names the lessons which the memory holds, if any

/** `packs` are the downloads that every page needs. A site keeps one snapshot. */
export function snapshotOf(packs, lessons) {
  const folder = new URL(".", packs[0].url).href;
  const key = `${folder}?${packs.map(({ url }) => url.slice(folder.length)).join("&")}`;
  const cacheName = `farmwidgets-snapshot ${folder}`;
  const entry = (url) => self.caches?.match(url, { cacheName });

  /** `isWhole` is false for a game's memory when this page has lessons to add to it. */
  async function read() {
    const found = await entry(key);
    const held = found?.headers.get(LESSONS);
    if (!found || (held && lessons && held !== lessons.url)) return null;
    return { memory: await found.arrayBuffer(), isWhole: Boolean(held || !lessons) };
  }

  /** `blobs` are the packs, in their order. They are given only when the kept ones must be replaced. */
  async function take(pyodide, blobs = []) {
    if (!self.caches) return;
    const memory = pyodide.makeMemorySnapshot();
    if (blobs.length) await caches.delete(cacheName);
    const cache = await caches.open(cacheName);
    await cache.put(key, new Response(memory, { headers: lessons ? { [LESSONS]: lessons.url } : {} }));
    await Promise.all(blobs.map((blob, index) => cache.put(`${packs[index].url}.plain`, new Response(blob))));
  }

  const unpacked = async ({ url }) => (await entry(`${url}.plain`))?.blob();
  return {
    read: () => read().catch(() => null),
    unpacked: (pack) => unpacked(pack).catch(() => null),
    take: (pyodide, blobs) => take(pyodide, blobs).catch(console.warn),
  };
}
