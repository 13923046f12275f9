// Carries a page of the static site, whose Python is in a Web Worker.
import { mount, ready } from "../runtime/app.js";
import { holdCharts } from "../runtime/chart.js";
import { button, progress } from "../runtime/controls.js";
import { h, render } from "../runtime/dom.js";
import { script } from "../runtime/files.js";
import { lang, t } from "../runtime/i18n.js";
import { keepRecordsIn } from "../runtime/storage.js";
import { firstScreen, matchId } from "../site/first_screen.js";
import { siteRecords } from "../site/records.js";
import { hear, startPython, whenCrashed, worker } from "../site/start.js";
import { loadView } from "./views.js";

const el = document.getElementById("page");
const { page: name, home } = document.body.dataset;

let drops = 0;
keepRecordsIn(siteRecords);

const link = {
  pings: true,
  silence: "site.busy",
  waiting: false,
  firstStates: firstScreen?.states,
  send: (message) => worker.postMessage(["message", JSON.stringify(message)]),
  listen: (receive) => hear("message", (text) => receive(JSON.parse(text))),
  repair() {},
  /** Lets Python read these files where they are, with no copy. Returns each one's name and path. */
  share(files) {
    const folder = `/dropped/${++drops}`;
    worker.postMessage(["share", { folder, files }]);
    return files.map(({ name }, index) => [name, `${folder}/${index}`]);
  },
};

/** `state` is the share that has come, "failed" or "done". */
function showEngines(holder, state) {
  link.waiting = state !== "done";
  const retry = button(t("site.retry"), () => worker.postMessage(["retry"]));
  const failure = h("div.row", { role: "alert" }, h("p", t("site.engines_failed")), retry);
  const content = state === "failed" ? failure : progress(state, t("site.engines"));
  render(holder, link.waiting && h("div.fw.fw-download", h("div.card", content)));
}

function showFault(fault) {
  document.getElementById("fw-loading")?.remove();
  const back = document.body.dataset.home && h("a.btn.primary", { href: home }, t("home"));
  render(el, h("div.fw.fw-message", h("p", { role: "alert" }, fault[lang]), back));
}

/** Resolves to the page's `view`, or to its `fault` in each language. `pupil` says who does an assignment. */
async function openFor(pupil = "") {
  startPython();
  worker.postMessage(["open", { name, query: location.search.slice(1), pupil, matchId }]);
  const [opened] = await Promise.all([new Promise((resolve) => hear("opened", resolve)), ready()]);
  return opened;
}

/** Python is asked to open the page only once the files that draw the first screen have come. */
async function openBehindFirstScreen() {
  if (!navigator.serviceWorker?.controller) await ready(...(await loadView(firstScreen.view)).styles);
  const opened = openFor();
  holdCharts(opened); // plotly.js would share the line with Python's download
  opened.then(({ fault }) => fault && showFault(fault));
  return { view: firstScreen.view, fault: null };
}

async function open() {
  const assigned = new URLSearchParams(location.search).has("task");
  const { view, fault } = await (assigned
    ? (await script("assignments/entrance.js")).enter(el, openFor)
    : (firstScreen ? openBehindFirstScreen : openFor)());
  if (fault) return showFault(fault);
  const screen = await loadView(view);
  await mount(el, Object.assign(link, { greeting: screen.greeting }), screen);
  const holder = document.body.appendChild(document.createElement("div"));
  hear("engines", (state) => showEngines(holder, state));
  whenCrashed(() => link.dropped());
}

if (!firstScreen) import("./preload.js").catch(() => {}); // what it lacks is asked for again
open().catch((cause) => {
  console.error(cause);
  dispatchEvent(new Event("fw-failed")); // for the template's opening.js
});
