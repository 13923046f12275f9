// The page of a SCORM 1.2 package. It frames the site, and stores what the site reports in the platform.
// The site's `assignments/platform.js` is the other end. Packages stay on platforms for years, so messages never change.
const OUTGROWN = "outgrown"; // as the lesson's location: the score is of more work than the platform holds
const COMMIT_AFTER = 1000; // milliseconds, since a commit can freeze the platform's page
const frame = document.querySelector("iframe");
const site = new URL(frame.dataset.link);
const opened = Date.now();

/** The platform's API, in one of a window's parents. A parent of another origin cannot be read. */
function apiAbove(start) {
  for (let one = start; one; one = one.parent === one ? null : one.parent) {
    try {
      if (one.API) return one.API;
    } catch {
      continue;
    }
  }
  return null;
}

const api = apiAbove(window) ?? apiAbove(window.top.opener);
const worked = (result) => String(result) === "true";
const get = (name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
const set = (name, value) => worked(api.LMSSetValue(`cmi.${name}`, String(value)));
const tell = (message) => frame.contentWindow.postMessage({ farmwidgets: message }, site.origin);

let leastScore = 0; // the score of earlier work that could not be resumed
let parts = 0; // how many of the report's responses are in use
let committing = null;
let isFinished = false;

/** Returns whether the platform has taken all of the work. If it has not, it keeps what it had. */
function storeWork(saved) {
  const before = get("suspend_data");
  if (set("suspend_data", saved) && get("suspend_data") === saved) return true;
  set("suspend_data", before);
  return false;
}

function storeParts(responses) {
  for (let number = 0; number < Math.max(parts, responses.length); number++) {
    set(`interactions.${number}.id`, `part-${number + 1}`);
    set(`interactions.${number}.type`, "fill-in");
    set(`interactions.${number}.student_response`, responses[number] ?? "-");
  }
  parts = responses.length;
}

/** Stores a report, and tells the site what became of it once the platform has answered. */
function store({ number, score, is_whole, saved, parts: responses, has_lost_work }) {
  if (has_lost_work) leastScore ||= Number(get("core.score.raw")) || 0;
  const isBehind = score < leastScore;
  const fits = saved !== null && storeWork(saved);
  set("core.lesson_location", fits && !isBehind ? "" : OUTGROWN);
  set("core.score.min", 0);
  set("core.score.max", 100);
  const isScored = set("core.score.raw", Math.max(score, leastScore));
  if (is_whole || get("core.lesson_status") !== "completed")
    set("core.lesson_status", is_whole ? "completed" : "incomplete");
  if (!isBehind) storeParts(responses);
  if (!fits && saved !== null) tell({ is_too_long: true });
  const commit = () => {
    const { number: latest, fits: isKept, isScored: isSound } = committing;
    committing = null;
    tell({ stored: latest, fits: isKept, is_committed: worked(api.LMSCommit("")) && isSound });
  };
  if (!committing) setTimeout(() => isFinished || commit(), COMMIT_AFTER);
  committing = { number, fits, isScored };
}

function hear({ source, origin, data }) {
  if (source !== frame.contentWindow || origin !== site.origin || isFinished) return;
  const { ready, report } = data?.farmwidgets ?? {};
  if (report) store(report);
  if (!ready) return;
  const student = `${location.origin} ${get("core.student_id")}`;
  const isOutgrown = get("core.lesson_location") === OUTGROWN;
  if (isOutgrown) leastScore = Number(get("core.score.raw")) || 0;
  tell({
    pupil: { student, name: get("core.student_name"), saved: get("suspend_data") },
    is_outgrown: isOutgrown,
  });
}

function finish() {
  if (isFinished) return;
  isFinished = true;
  set("core.session_time", new Date(Date.now() - opened).toISOString().slice(11, 19));
  api.LMSCommit("");
  api.LMSFinish("");
}

if (api && worked(api.LMSInitialize(""))) {
  parts = Number(get("interactions._count")) || 0;
  set("core.exit", "suspend");
  if (["", "not attempted"].includes(get("core.lesson_status"))) set("core.lesson_status", "incomplete");
  addEventListener("message", hear);
  addEventListener("pagehide", finish);
  site.hash = "platform";
  frame.src = site.href;
} else {
  frame.remove();
  document.getElementById("no-platform").hidden = false;
}
