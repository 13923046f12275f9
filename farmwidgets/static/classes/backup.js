// The backup file, which `classes/backup.py` reads. It is saved by itself after marking, unless the teacher says not to.
import { button, toggle } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { dayAndTime, t } from "../runtime/i18n.js";
import { device, download, ofSite } from "../runtime/storage.js";

export const ENDING = ".farmwidgets";
const HEADING = '["farmwidgets backup", 1]';
const KEY = ofSite("backup");
const MARKING = /^(marks|verdict|counts|owner|pupil)/; // the folders whose loss would cost the teacher work
const MANY = 5; // pieces of work, which make a session of marking by themselves
const AFTER_MANY = 4000; // milliseconds
const AFTER_IDLE = 60_000;
const BETWEEN = 10 * 60_000; // two backups that are saved by themselves
let timer = null;
let unstored = null; // the status, while the browser refuses to store it
let changes = 0; // counts the writes that call for a backup

/** @returns {{ time?: number, isDue?: boolean, isOff?: boolean }} */
const status = () => unstored ?? device.get(KEY) ?? {};

function note(news) {
  const all = { ...status(), ...news };
  unstored = device.set(KEY, all) ? null : all;
}

/** @type {AssignmentsTask} */
export async function saveBackup(app, lines) {
  clearTimeout(timer);
  const before = changes;
  const gzip = new CompressionStream("gzip"); // eslint-disable-line compat/compat -- Firefox 114
  const text = new Blob([HEADING, ...lines.map((line) => `\n${line}`)]);
  const file = await new Response(text.stream().pipeThrough(gzip)).blob();
  download(`farmwidgets-backup-${new Date().toLocaleDateString("sv")}${ENDING}`, file);
  note({ time: Date.now(), isDue: changes !== before });
  app.draw();
}

function saveIn(wait, save) {
  clearTimeout(timer);
  const { time = 0, isOff } = status();
  if (!isOff) timer = setTimeout(() => status().isDue && save(), Math.max(wait, time + BETWEEN - Date.now()));
}

/**
 * Notes that these keys were stored, and has `save` called once the teacher has stopped marking.
 * @type {AssignmentsAct}
 */
export function backupAfter(app, keys, save) {
  const isRestored = app.ui.isRestoring; // the teacher already has this very backup
  app.ui.isRestoring = false;
  if (isRestored || !keys.some((key) => MARKING.test(key))) return;
  changes++;
  note({ isDue: true });
  saveIn(keys.filter((key) => key.startsWith("marks/")).length >= MANY ? AFTER_MANY : AFTER_IDLE, save);
}

/**
 * A backup that is due is saved when the page opens. The browser also asks before the page is left without one.
 * @type {AssignmentsAct}
 */
export function watchBackup(app, save) {
  saveIn(AFTER_MANY, save);
  const leaving = (event) => {
    if (!status().isDue || status().isOff) return;
    event.preventDefault();
    setTimeout(save); // it runs if the teacher stays
  };
  addEventListener("beforeunload", leaving, app.closing);
}

/** @type {AssignmentsAct} */
export function backupCard(app, save) {
  const { time, isDue, isOff } = status();
  const choose = (on) => {
    note({ isOff: !on });
    saveIn(AFTER_MANY, save);
    app.draw();
  };
  return h(
    "section.card.stack.backup",
    h("h2", t("backup.title")),
    h("p.small", t("backup.about")),
    time &&
      h(
        "p",
        { role: "status" },
        t("backup.last", { when: dayAndTime(time / 1000) }),
        isDue && [" ", t("backup.due")],
      ),
    h("div.row", button(t("backup.save"), save), toggle(t("backup.automatic"), !isOff, choose)),
  );
}
