// Starts Pyodide from the site's packs. The options that begin with `_` are private, so its version is pinned.
import { counting, fetchPack, unzip } from "./packs.js";
import { snapshotOf } from "./snapshot.js";

const NO_PACKAGES = { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} };
const WARM_UP = "from farmwidgets.site.warming import warm_up; warm_up()";
const ignore = (share) => share;

const addressOf = (bytes, type = "") => URL.createObjectURL(new Blob([bytes], { type }));

function install(pyodide, pack) {
  unzip(pyodide.FS, pack);
  // Python remembers what each folder held. `invalidate_caches` would also read the whole stdlib's list again.
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/** A game needs no `lessons`. */
export async function startPython({ loader, runtime, python, stdlib, app, lessons }, progress = ignore) {
  const counted = counting([python, stdlib, app, lessons].filter(Boolean), progress);
  const packs = [python, stdlib, app];
  const snapshot = snapshotOf(packs, lessons);
  const blobOf = async (pack) =>
    (await snapshot.unpacked(pack)) ?? new Blob([await fetchPack(pack, counted)]);
  const [{ loadPyodide }, emscripten, blobs, taught, kept] = await Promise.all([
    import(loader.url),
    import(runtime.url),
    Promise.all(packs.map(blobOf)),
    lessons && fetchPack(lessons, counted),
    snapshot.read(),
  ]);
  const [indexURL, stdLibURL] = [addressOf(blobs[0], "application/wasm"), addressOf(blobs[1])];

  async function load(options) {
    const [pyodide, ours] = await Promise.all([
      loadPyodide({
        indexURL: `${indexURL}#`, // Pyodide adds its file's name, which the # makes a mere fragment
        stdLibURL,
        createPyodideModule: emscripten.default,
        lockFileContents: NO_PACKAGES,
        ...options,
      }),
      blobs[2].arrayBuffer(),
    ]);
    for (const pack of [ours, taught].filter(Boolean)) install(pyodide, pack);
    return pyodide;
  }

  async function restored() {
    const { memory, isWhole } = kept;
    // Pyodide does not make room for a snapshot that is larger than the memory that it starts with.
    async function createPyodideModule(settings) {
      const module = await emscripten.default(settings);
      module.growMemory(memory.byteLength);
      return module;
    }
    const pyodide = await load({ createPyodideModule, _loadSnapshot: memory, _makeSnapshot: !isWhole });
    structuredClone(memory, { transfer: [memory] }); // frees it, though Pyodide holds on to its options
    if (!isWhole) {
      pyodide.runPython(WARM_UP);
      snapshot.take(pyodide);
    }
    pyodide.runPython("import random; random.seed()"); // or every page would throw the same dice
    return pyodide;
  }

  async function afresh() {
    const pyodide = await load({ _makeSnapshot: true });
    pyodide.runPython(WARM_UP);
    snapshot.take(pyodide, blobs);
    return pyodide;
  }

  const pyodide = (kept && (await restored().catch(console.warn))) || (await afresh());
  for (const address of [indexURL, stdLibURL]) URL.revokeObjectURL(address);
  return pyodide;
}

export async function addEngines(pyodide, { engines }, progress = ignore) {
  install(pyodide, await fetchPack(engines, counting([engines], progress)));
}
