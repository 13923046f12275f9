// The assignments that have been begun on this device, newest first, and by whom. docs/contributor/formats.md describes them.
import { device } from "../runtime/storage.js";

const KEY = "assigned";

/** Returns an assignment's query without the part that shows a test's marks, which is for one pupil alone. */
export const withoutMarks = (query) => String(query).replace(/&marks=[^&]*/, "");

/** @returns {{ task: string, page: string, query: string, sittings: { key: string, name: string }[] }[]} */
export function begun() {
  const found = device.get(KEY);
  const sound = Array.isArray(found) ? found.filter((one) => one?.page && Array.isArray(one.sittings)) : [];
  return sound.map((one) => ({ ...one, query: withoutMarks(one.query) }));
}

/** The game, the lesson or the set that an assignment's link is for. */
export const activityOf = (page = document.body.dataset.page, query = location.search) =>
  new URLSearchParams(query).get("set") ?? page;

export const thisTask = () => new URLSearchParams(location.search).get("task");
export const sittings = () => begun().find(({ task }) => task === thisTask())?.sittings ?? [];

function store(kept) {
  const own = {
    task: thisTask(),
    page: document.body.dataset.page,
    query: withoutMarks(location.search),
    sittings: kept,
  };
  const others = begun().filter(({ task }) => task !== own.task);
  device.set(KEY, kept.length ? [own, ...others] : others);
}

const besides = (key) => sittings().filter((other) => other.key !== key);
export const remember = (sitting) => store([sitting, ...besides(sitting.key)]);

export function erase(key) {
  store(besides(key));
  device.remove(`${KEY}.${thisTask()}.${key}`);
}
