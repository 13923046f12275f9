// Starts Pyodide from the site's packs. The options that begin with `_` are private, so its version is pinned.
import { counting, fetchPack, unzip } from "./packs.js";
import { snapshotOf } from "./snapshot.js";

const NO_PACKAGES = { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} };
const ignore = (share) => share;

const addressOf = (bytes, type = "") => URL.createObjectURL(new Blob([bytes], { type }));

function install(pyodide, pack) {
  unzip(pyodide.FS, pack);
  // Python remembers what each folder held. `invalidate_caches` would also read the whole stdlib's list again.
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/** With `module` imported, unless that needs the engines. A game needs no `lessons`. */
export async function startPython(
  { loader, runtime, python, stdlib, app, lessons },
  module,
  progress = ignore,
) {
  const counted = counting([python, stdlib, app, lessons].filter(Boolean), progress);
  const snapshot = snapshotOf([python, stdlib, app]);
  const [{ loadPyodide }, emscripten, indexURL, stdLibURL, ours, taught, memory] = await Promise.all([
    import(loader.url),
    import(runtime.url),
    fetchPack(python, counted).then((bytes) => addressOf(bytes, "application/wasm")),
    fetchPack(stdlib, counted).then(addressOf),
    fetchPack(app, counted),
    lessons && fetchPack(lessons, counted),
    snapshot.read(),
  ]);

  async function load(options) {
    const pyodide = await loadPyodide({
      indexURL: `${indexURL}#`, // Pyodide adds its file's name, which the # makes a mere fragment
      stdLibURL,
      createPyodideModule: emscripten.default,
      lockFileContents: NO_PACKAGES,
      ...options,
    });
    install(pyodide, ours);
    return pyodide;
  }

  async function restored() {
    const pyodide = await load({ _loadSnapshot: memory });
    structuredClone(memory, { transfer: [memory] }); // frees it, though Pyodide holds on to its options
    pyodide.runPython("import random; random.seed()"); // or every page would throw the same dice
    return pyodide;
  }

  async function afresh() {
    const pyodide = await load({ _makeSnapshot: true });
    pyodide.runPython(`import contextlib\nwith contextlib.suppress(ImportError): import ${module}`);
    snapshot.take(pyodide);
    return pyodide;
  }

  const pyodide = await (memory ? restored().catch(afresh) : afresh());
  if (taught) install(pyodide, taught);
  for (const address of [indexURL, stdLibURL]) URL.revokeObjectURL(address);
  return pyodide;
}

export async function addEngines(pyodide, { engines }, progress = ignore) {
  install(pyodide, await fetchPack(engines, counting([engines], progress)));
}
