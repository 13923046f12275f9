// The site's own IndexedDB database. Each store holds texts by key. "work" has pupils' work, and "book" the teacher's.
import { ofSite } from "../runtime/storage.js";
import { openDB } from "./idb.js";

const NAME = ofSite("farmwidgets");
const channel = new BroadcastChannel(NAME);
let opening = null;

/** A browser may close the connection, as Safari does to a tab in the background. The next use opens it again. */
function database() {
  const forget = () => (opening = null);
  opening ??= openDB(NAME, 1, {
    upgrade: (db) => ["work", "book"].forEach((store) => db.createObjectStore(store)),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export const readOne = async (store, key) => (await (await database()).get(store, key)) ?? null;

/** Resolves to the texts whose keys are in a range. */
export const readAll = async (store, range) => (await database()).getAll(store, range);

/** Resolves to every key with its text. */
export async function readEntries(name) {
  const { store } = (await database()).transaction(name);
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, index) => [key, texts[index]]);
}

/**
 * Stores all the changes or none, and then tells the other tabs of `told`. It rejects if the browser refuses.
 * @param {string} store
 * @param {[string, string | null][]} changes each key with its text, or with null to erase it
 */
export async function write(store, changes, told = changes) {
  const transaction = (await database()).transaction(store, "readwrite");
  const requests = changes.map(async ([key, text]) =>
    text === null ? transaction.store.delete(key) : transaction.store.put(text, key),
  );
  const commit = async () => transaction.commit(); // so that it is stored even if the page is closed at once
  await Promise.all([...requests, commit(), transaction.done]);
  channel.postMessage({ store, changes: told });
}

/** Calls `listener` with the changes that another tab has stored. */
export const watch = (store, listener, options = undefined) =>
  channel.addEventListener("message", ({ data }) => data.store === store && listener(data.changes), options);

/** Asks the browser not to erase this site's data when it is short of room. Resolves to whether it agrees. */
export const askToPersist = async () => Boolean(await navigator.storage?.persist?.().catch(() => false));
