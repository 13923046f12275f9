// The Web Worker that holds a page's Python. `site/host.py` runs in it, and hosts/site.js talks to it.
import { addEngines, startPython } from "./python.js";

const HOST = "farmwidgets.site.host";
let downloads, pyodide, host, started, opened;
let fetching = null; // the download of the engines. One that failed waits for a retry
let stepping = null;

/** Sends a download's progress, a hundred times at most. */
function reporter(kind) {
  let told = -1;
  return (share) => {
    if (share - told < 0.01 && share < 1) return;
    told = share;
    postMessage({ [kind]: share });
  };
}

async function fetchEngines() {
  postMessage({ engines: 0 });
  try {
    await addEngines(pyodide, downloads, reporter("engines"));
  } catch (cause) {
    console.warn(cause);
    postMessage({ engines: "failed" });
    await new Promise((resolve) => (handlers.retry = resolve));
    return fetchEngines();
  }
  postMessage({ engines: "done" });
}

/** One step for each task, so that a tap is answered between two steps. */
function step() {
  stepping = null;
  const left = host.step();
  if (left === "work") stepSoon();
  if (left === "engines") fetching ??= fetchEngines().then(stepSoon);
}
const stepSoon = () => void (stepping ??= setTimeout(step));

async function start(given) {
  downloads = given;
  pyodide = await startPython(downloads, reporter("progress"));
  postMessage({ started: true });
}

function openPage({ name, query, pupil, matchId }) {
  host ??= pyodide.pyimport(HOST).Host((message) => postMessage({ message }));
  postMessage({ opened: JSON.parse(host.open(name, query, pupil, matchId)) });
}

/** A page that imports NumPy as it opens, or anything else that comes with the engines, waits for them. */
async function openOnceStarted(page) {
  await started;
  try {
    openPage(page);
  } catch (cause) {
    if (!["ModuleNotFoundError", "ImportError"].includes(cause.type)) throw cause;
    await addEngines(pyodide, downloads, reporter("progress"));
    openPage(page);
  }
}

const handlers = {
  start: (given) => (started ??= start(given)),
  open: (page) => (opened = openOnceStarted(page)),
  share({ folder, files }) {
    const { FS } = pyodide;
    FS.mkdirTree(folder);
    FS.mount(
      FS.filesystems.WORKERFS,
      { blobs: files.map((data, index) => ({ name: String(index), data })) },
      folder,
    );
  },
  async message(text) {
    await opened; // taps on the first screen wait here, in their order
    host.receive(text);
    stepSoon();
  },
  retry: (_) => _,
};

onmessage = ({ data: [kind, value] }) => handlers[kind](value);
onunhandledrejection = () => postMessage({ crashed: true });
