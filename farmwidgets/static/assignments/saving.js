// Stores the teacher's book in the browser. Python holds the book, and gives the lines that have changed.
import { t } from "../runtime/i18n.js";
import { device } from "../runtime/storage.js";
import { askToPersist, readAll, readEntries, watch, write } from "../site/database.js";
import { backupAfter, saveBackup } from "../classes/backup.js";

const STORE = "book";
const LARGE = "work/"; // these folders are loaded one at a time, when Python wants one
const EARLIER = "assignments"; // the key under which earlier versions kept everything, in localStorage
const REFUSED = "assign.teacher_not_kept";
const UNREAD = "assign.teacher_not_read"; // a book that could not be read is never written over
const pending = new Map(); // the lines that the browser has not yet stored, by key

const after = (prefix) => `${prefix}\uffff`;
const isLarge = (key) => key.startsWith(LARGE);

/** @type {AssignmentsTask} */
async function tell(app, changes) {
  const lines = changes.map(([, line]) => line).filter(Boolean);
  const erased = changes.filter(([, line]) => !line).map(([key]) => key);
  return app.send("stored", { lines: lines.join("\n"), erased });
}

/**
 * Gives Python the book, and from then on what other tabs store.
 * @type {AssignmentsTask}
 */
export async function openBook(app) {
  watch(STORE, (changes) => tell(app, changes), app.closing);
  const ranges = [IDBKeyRange.upperBound(LARGE), IDBKeyRange.lowerBound(after(LARGE))];
  try {
    const lines = await Promise.all(ranges.map((range) => readAll(STORE, range)));
    await app.send("stored", { lines: lines.flat().join("\n"), erased: [] });
  } catch {
    app.ui.unkept = UNREAD;
  }
  const earlier = device.get(EARLIER);
  if (earlier) await app.send("earlier", earlier);
  addEventListener("beforeunload", (event) => isBusy(app) && event.preventDefault(), app.closing);
}

/**
 * Whether something is still to be taken in or stored.
 * @type {AssignmentsAct}
 */
export const isBusy = ({ state, ui }) =>
  state.working !== null || state.is_unsaved || ui.isSaving || pending.size > 0;

/** @type {AssignmentsTask} */
async function storeChanges(app) {
  while (app.state.is_unsaved || pending.size) {
    const { report = {} } = app.state.is_unsaved ? await app.send("changes") : {};
    for (const [key, line] of Object.entries(report)) pending.set(key, line);
    const changes = [...pending];
    if (!changes.length || app.ui.unkept === UNREAD) return;
    await write(
      STORE,
      changes,
      changes.filter(([key]) => !isLarge(key)),
    );
    pending.clear();
    backupAfter(
      app,
      changes.map(([key]) => key),
      () => rescue(app),
    );
  }
}

/**
 * Stores whatever has changed. What the browser refuses waits for the next try, and is part of any backup.
 * @type {AssignmentsTask}
 */
export async function save(app) {
  if (app.ui.isSaving || !(app.state.is_unsaved || pending.size)) return;
  app.ui.isSaving = true;
  const unkept = await storeChanges(app).then(
    () => "",
    () => REFUSED,
  );
  app.set({ isSaving: false, unkept: app.ui.unkept === UNREAD ? UNREAD : unkept });
  if (!unkept) supply(app);
  if (app.ui.isPersistent === undefined) app.set({ isPersistent: await askToPersist() });
}

/**
 * Sends the large folder that Python wants, and removes what earlier versions stored once it is safely here.
 * @type {AssignmentsTask}
 */
export async function supply(app) {
  const { wanted, has_moved_earlier } = app.state;
  if (has_moved_earlier && !isBusy(app)) device.remove(EARLIER);
  if (!wanted || app.ui.isSupplying) return;
  app.ui.isSupplying = true;
  const prefix = `${LARGE}${wanted}|`;
  const lines = await readAll(STORE, IDBKeyRange.bound(prefix, after(prefix))).catch(() => []);
  const { notice } = await app.send("load", { activity: wanted, lines: lines.join("\n") });
  app.ui.isSupplying = false;
  if (!notice) supply(app);
}

/**
 * Saves everything as one backup file, with what the browser has refused to store.
 * @type {AssignmentsTask}
 */
export async function rescue(app) {
  const stored = await readEntries(STORE).catch(() => null);
  if (!stored) app.tell(t("backup.partial"));
  const all = new Map([...(stored ?? []), ...pending]);
  await saveBackup(
    app,
    [...all].filter(([key, line]) => line && !key.startsWith("local|")).map(([, line]) => line),
  );
}
