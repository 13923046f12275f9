// Holds each message that changes a pupil's work until its host has acknowledged it.
// A message has an owner, such as one pupil's work on one lesson, and is sent only while that owner is on show.
import { device } from "./storage.js";

const KEY = "outbox";
const KEPT_DAYS = 30; // an owner that has not come back by then has gone, as an unused room has
const DRAFT_REST = 200; // milliseconds between two drafts, so that a class that is typing does not flood its room
const DRAFT_SPAN = 2000; // a newer draft replaces one from the same span, so a test that ends offline has a recent one
const RETRY_REST = 3000; // milliseconds before a message that the host could not store is sent again

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * `slot` names the box that a draft is for. `made` is by this device's clock, so the host is told only the age.
 * @typedef {{ id: string, owner: string, action: string, args: any, slot?: string, made: number }} Letter
 */

/** @returns {Letter[]} */
function stored() {
  const letters = device.get(KEY);
  const isFresh = (letter) => Date.now() - letter?.made < KEPT_DAYS * 24 * 3600 * 1000;
  return Array.isArray(letters) ? letters.filter(isFresh) : [];
}

export class Outbox {
  /** Whether the browser has stored everything that waits here, so that it would outlive the tab. */
  isStored = true;
  /** @type {Letter[]} */
  #letters = [];
  #sent = new Set();
  #replies = new Map();
  #whenEmpty = [];
  #queue = null;
  #isHeld = true;
  #resting = null;

  /** @param {(message: object) => void} transmit */
  constructor(transmit) {
    this.transmit = transmit;
  }

  get #own() {
    return this.#letters.filter(({ owner }) => owner === this.#queue?.owner);
  }

  get isEmpty() {
    return this.#own.length === 0;
  }

  /** Whether what is typed now would be found again after a reload. */
  get isLasting() {
    return Boolean(this.#queue?.isLasting) && this.isStored;
  }

  takes(action) {
    return Boolean(this.#queue?.actions.includes(action));
  }

  /** The latest draft for a box that the host has not yet acknowledged. */
  draft(slot) {
    return this.#own.filter((letter) => letter.slot === slot).pop()?.args;
  }

  /** Resolves once the host has acknowledged everything. */
  emptied() {
    this.flush();
    return this.isEmpty ? Promise.resolve() : new Promise((resolve) => this.#whenEmpty.push(resolve));
  }

  /**
   * Says whose work is on show. Messages that an earlier tab left for that owner are taken up.
   * @param {Queue | null} queue
   */
  show(queue) {
    if (queue?.owner === this.#queue?.owner) return;
    this.#queue = queue;
    this.takeUp();
  }

  /** Adds the messages that other tabs have stored for the owner on show. */
  takeUp() {
    const isLeft = ({ id, owner }) =>
      owner === this.#queue?.owner && !this.#letters.some((own) => own.id === id);
    this.#letters.unshift(...stored().filter(isLeft));
  }

  /** Sends nothing until `resend`, so that a new message cannot overtake one that was lost. */
  hold() {
    this.#isHeld = true;
  }

  /** The host has sent its whole state, so it never got what it has not acknowledged. */
  resend() {
    this.#isHeld = false;
    this.#sent.clear();
  }

  /** Resolves to the host's reply. A draft that a newer one replaces resolves to an empty reply. */
  post(action, args, slot) {
    const letter = { id: newId(), owner: this.#queue.owner, action, args, slot, made: Date.now() };
    const last = this.#letters.at(-1);
    const span = ({ made }) => Math.floor(made / DRAFT_SPAN);
    const replaced = slot && last?.slot === slot && span(last) === span(letter) ? [last] : [];
    this.#change(replaced, [letter]);
    const reply = new Promise((resolve) => this.#replies.set(letter.id, resolve));
    this.sendDue();
    return reply;
  }

  /** Sends everything that is waiting, in order. */
  flush() {
    if (this.#isHeld) return;
    for (const { id, action, args, made } of this.#own.filter(({ id }) => !this.#sent.has(id))) {
      this.#sent.add(id);
      this.transmit({ id, do: action, args, age: Math.max(0, Date.now() - made) / 1000 });
    }
  }

  /** Sends what is waiting. Drafts alone wait until the host has answered, and has had a rest. */
  sendDue() {
    const waiting = this.#own.filter(({ id }) => !this.#sent.has(id));
    if (waiting.some(({ slot }) => !slot)) return this.flush();
    if (!waiting.length || this.#isHeld || this.#resting || this.#sent.size) return;
    this.flush();
    this.#resting = setTimeout(() => {
      this.#resting = null;
      this.sendDue();
    }, DRAFT_REST);
  }

  /**
   * Takes the host's reply. Returns false if the message was for an owner that has since left the screen:
   * the host will have refused it, so it waits for that owner to come back.
   */
  acknowledge(reply) {
    if (reply.retry) {
      setTimeout(() => this.#sent.delete(reply.ack) && this.flush(), RETRY_REST);
      return true;
    }
    this.#sent.delete(reply.ack);
    const index = this.#letters.findIndex(({ id }) => id === reply.ack);
    const letter = this.#letters[index];
    if (!letter) return true;
    if (letter.owner !== this.#queue?.owner && reply.notice) return false;
    const outdated = this.#letters.slice(0, index).filter(({ slot }) => slot && slot === letter.slot);
    this.#replies.get(letter.id)?.(reply);
    this.#change([...outdated, letter], []);
    if (this.isEmpty) this.#whenEmpty.splice(0).forEach((resolve) => resolve());
    return true;
  }

  #change(gone, added) {
    const stays = ({ id }) => !gone.some((letter) => letter.id === id);
    this.#letters = [...this.#letters.filter(stays), ...added];
    for (const { id } of gone) {
      this.#replies.get(id)?.({});
      this.#replies.delete(id);
    }
    const all = [...stored().filter(stays), ...(this.#queue?.isLasting ? added : [])];
    if (!all.length) device.remove(KEY);
    this.isStored = !all.length || device.set(KEY, all);
  }
}
