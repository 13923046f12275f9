// The pupils who use this device, and the assignments that they have begun on it. docs/contributor/formats.md describes them.
import { device, ofSite, records } from "../runtime/storage.js";

const KEY = "assigned";
const PUPILS = ofSite("pupils");
const SITE = ofSite("");

/** Returns an assignment's query without the part that shows a test's marks, which is for one pupil alone. */
export const withoutMarks = (query) => String(query).replace(/&marks=[^&]*/, "");

/**
 * A pupil's go at an assignment has its own `key`. `pupil` is their key for all assignments, which earlier versions lacked.
 * @typedef {{ key: string, name: string, pupil?: string }} Sitting
 * @returns {{ task: string, page: string, query: string, site?: string, sittings: Sitting[] }[]}
 */
function onOrigin() {
  const found = device.get(KEY);
  const sound = Array.isArray(found) ? found.filter((one) => one?.page && Array.isArray(one.sittings)) : [];
  return sound.map((one) => ({ ...one, query: withoutMarks(one.query) }));
}

const isOfSite = ({ site = SITE }) => site === SITE;

/** The assignments that have been begun on this site, newest first. */
export const begun = () => onOrigin().filter(isOfSite);

/**
 * The pupils who have given their name on this device, the latest first.
 * @returns {{ pupil: string, name: string }[]}
 */
export function pupils() {
  const found = device.get(PUPILS);
  return Array.isArray(found) ? found.filter((one) => one?.pupil && one.name) : [];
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
    query: withoutMarks(location.search).replace(/&level=[^&]*/, ""), // the next pupil gets the usual version
    site: SITE,
    sittings: kept,
  };
  const others = onOrigin().filter((one) => one.task !== own.task || !isOfSite(one));
  return device.set(KEY, kept.length ? [own, ...others] : others);
}

const besides = (key) => sittings().filter((other) => other.key !== key);
const otherPupils = (key) => pupils().filter(({ pupil }) => pupil !== key);

/**
 * Returns whether the browser has stored it.
 * @param {Sitting} sitting
 */
export function remember(sitting) {
  const { pupil, name } = sitting;
  if (pupil) device.set(PUPILS, [{ pupil, name }, ...otherPupils(pupil)]);
  return store([sitting, ...besides(sitting.key)]);
}

/**
 * Erases a pupil's work on this assignment, and their name if they have no other work here.
 * @param {Sitting} sitting
 */
export function erase({ key, pupil }) {
  store(besides(key));
  if (!begun().some((one) => one.sittings.some((other) => other.pupil === pupil)))
    device.set(PUPILS, otherPupils(pupil));
  return records.remove(`${KEY}.${thisTask()}.${key}`);
}
