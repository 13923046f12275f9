// Pupils' work on the site. A key is loaded once, and is then read from memory, which follows what other tabs store.
import { device } from "../runtime/storage.js";
import { readOne, watch, write } from "./database.js";

const STORE = "work";
const texts = new Map();
const unreadable = new Set(); // what could not be read is never stored over
const changes = new EventTarget();

function hear(key, text) {
  if (!texts.has(key) || texts.get(key) === text) return;
  texts.set(key, text);
  changes.dispatchEvent(new Event(key));
}
watch(STORE, (stored) => stored.forEach(([key, text]) => hear(key, text)));

async function store(key, text) {
  texts.set(key, text);
  if (unreadable.has(key)) return false;
  try {
    await write(STORE, [[key, text]]);
  } catch {
    return false;
  }
  device.remove(key);
  return true;
}

/** Earlier versions kept the work in localStorage. It is moved from there, and removed only once it is stored here. */
async function load(key) {
  if (texts.has(key)) return;
  const earlier = device.text(key);
  const text = await readOne(STORE, key).catch(() => void unreadable.add(key));
  texts.set(key, text ?? earlier);
  if (!text && earlier) await store(key, earlier);
}

/** @type {Shelf} */
export const siteRecords = {
  load,
  text: (key) => texts.get(key) ?? null,
  get: device.get,
  set: (key, value) => store(key, JSON.stringify(value)),
  remove: (key) => store(key, null),
  watch: (key, changed, options) => changes.addEventListener(key, changed, options),
};
