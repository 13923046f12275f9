// Runs one page: keeps a copy of its state, draws it with a view, and watches the connection.
import "./art.js";
import { h, render } from "./dom.js";
import { address, needs } from "./files.js";
import { addTexts, lang, listeners, preferred, speak, t } from "./i18n.js";
import { newId, Outbox } from "./outbox.js";
import "./reading_menu.js";
import { decode, download, tab } from "./storage.js";
import { guardTaps } from "./taps.js";

const PATIENCE = 4000;
// The messages that a page sends by itself, and sends again if it needs to.
const QUIET = ["ping", "step", "hand_in", "report", "changes", "load", "stored"]; // a notice outlasts these
const UNASKED = [...QUIET, "hello", "resume", "merge", "all_sent"];
const BASE = "runtime/base";
const apps = new Set();
const sheets = {};
const loading = () => document.getElementById("fw-loading");

const stylesheet = (name) =>
  (sheets[name] ??= new Promise((resolve) => {
    if (name === BASE && document.getElementById("fw-base-css")) return resolve();
    const href = address(`${name}.css`);
    document.head.append(
      Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href,
        onload: resolve,
        onerror: resolve,
      }),
    );
  }));

/** Resolves once the art, the texts and the styles are there: the shared ones, and these. */
export const ready = (...styles) =>
  Promise.all([...needs, ...[BASE, ...styles].map(stylesheet)]).catch((cause) => {
    dispatchEvent(new Event("fw-failed")); // for the template's opening.js
    throw cause;
  });

export const redrawAll = () => apps.forEach((app) => app.draw());

/** Load the page again. Views read `reopened` and carry on without asking. */
export function reopen() {
  tab.set("reopened", true);
  location.reload();
}
export const reopened = Boolean(tab.get("reopened"));
tab.set("reopened", false);
const arrival = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])
  ?.type;
export const reloaded = arrival === "reload";
/** By a link or a typed address, and not by a reload, the Back button or a tab that woke. */
export const navigated = arrival === "navigate";

function patched(value, step, depth = 0) {
  const [path, change, start, count = Infinity] = step;
  if (depth === path.length)
    return start === undefined
      ? change
      : [...value.slice(0, start), ...change, ...value.slice(start + count)];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[path[depth]] = patched(value[path[depth]], step, depth + 1);
  return copy;
}

class App {
  state = null; // Python's
  ui = {}; // the view's own: open dialogs and tabs
  notice = null;
  lost = false;
  isEarly = false; // whether the state is a first screen of the site, for which Python has yet to answer
  closing = new AbortController(); // the options for a listener that ends with the page
  outbox = new Outbox((message) => this.#transmit(message));
  #serial = 0;
  #waiting = new Map();
  #heard = performance.now();
  #keyboard = false;
  #hasBeenUsed = false;

  constructor(el, link, screen) {
    this.el = el;
    this.link = link;
    this.screen = screen;
    link.opened = link.languageChanged = this.hello;
    link.dropped = () => {
      this.lost = true;
      this.draw();
    };
    link.listen((message) => this.#receive(message));
    guardTaps(el);
    for (const type of ["click", "keydown", "submit", "change"])
      el.addEventListener(type, () => this.#speak(), true);
    el.addEventListener("click", () => (this.#hasBeenUsed = true), true);
    el.addEventListener("fw-language", (event) => link.chooseLanguage?.(event.detail));
    el.addEventListener("keydown", () => (this.#keyboard = true), true);
    el.addEventListener("pointerdown", () => (this.#keyboard = false), true);
  }

  /**
   * Ask Python to do something. Resolves to its reply, once the page shows the result.
   * The view's `queue` says which messages go through the outbox. `slot` names the box that a draft is for.
   */
  send(action, args = {}, slot = undefined) {
    const instead = this.state && this.screen.intercept?.(this, action, args);
    if (instead) return instead;
    if (this.isEarly && this.#hasBeenUsed && action !== "hello") loading()?.classList.add("tapped");
    if (this.outbox.takes(action)) return this.outbox.post(action, args, slot);
    this.outbox.flush();
    return new Promise((resolve) => this.#transmit({ id: newId(), do: action, args }, resolve));
  }

  #transmit(message, resolve = null) {
    this.#waiting.set(message.id, { resolve, action: message.do, since: performance.now() });
    try {
      this.link.send(message);
    } catch {
      // A dead kernel throws. watch() reports the silence.
    }
  }

  hello = () => {
    this.outbox.hold();
    if (this.isEarly) this.showFirstScreen();
    return this.send("hello", { lang: this.link.language?.() ?? preferred, ...this.link.greeting?.() });
  };

  showFirstScreen() {
    this.isEarly = true;
    this.state = this.link.firstStates[preferred];
    this.set({});
  }

  #speak() {
    speak(this.state?.lang ?? this.link.language?.() ?? preferred);
  }

  set(changes) {
    Object.assign(this.ui, changes);
    this.#showOwner();
    this.draw();
    this.outbox.sendDue();
  }

  tell(text) {
    this.notice = text;
    clearTimeout(this.noticeTimer);
    if (text) this.noticeTimer = setTimeout(() => this.tell(null), 5000 + 60 * text.length);
    this.draw();
  }

  #receive(message) {
    if (message.files) return; // the loader's
    this.#heard = performance.now();
    const asked = this.#waiting.get(message.ack);
    this.#waiting.delete(message.ack);
    if (message.state) {
      this.state = message.state;
      this.isEarly = false;
      addTexts(message.texts ?? {});
      if (asked) this.#giveUp(asked.since);
      this.outbox.resend();
    } else if (!this.state || message.serial !== this.#serial + (message.patch ? 1 : 0)) {
      if (![...this.#waiting.values()].some(({ action }) => action === "hello")) this.hello();
      return;
    } else for (const step of message.patch ?? []) this.state = patched(this.state, step);
    this.#serial = message.serial;
    this.#speak();
    this.#showOwner();
    const isRelevant = this.outbox.acknowledge(message);
    const quiet = !message.state && !message.patch && !this.lost;
    this.lost = false;
    const file = asked && message.download;
    if (file) download(file.name, file.text ?? decode(file.base64));
    if (asked && !QUIET.includes(asked.action)) this.notice = null;
    if (message.notice && isRelevant) this.tell(message.notice);
    else if (!quiet) this.draw();
    if (!quiet) this.screen.changed?.(this);
    asked?.resolve?.(message);
    this.outbox.sendDue();
  }

  #showOwner() {
    this.outbox.show((this.state && this.screen.queue?.(this)) || null);
  }

  /** Python answers in order, so what was asked before an answered hello will get no answer, unless it is sent again. */
  #giveUp(before) {
    for (const [id, { since, resolve, action }] of this.#waiting) {
      if (since >= before) continue;
      this.#waiting.delete(id);
      queueMicrotask(() =>
        resolve?.(action === "hello" ? {} : { notice: t("link.not_confirmed"), lost: true }),
      );
      if (resolve && !UNASKED.includes(action)) queueMicrotask(() => this.tell(t("link.not_confirmed")));
    }
  }

  watch(woken) {
    const now = performance.now();
    if (this.link.waiting || this.isEarly) this.#heard = now; // for a download, which it shows itself
    if (document.hidden) return;
    const oldest = this.#waiting.values().next().value;
    if (oldest && now - Math.max(oldest.since, this.#heard, this.repaired ?? 0) > PATIENCE) {
      this.repaired = now;
      this.lost = true;
      this.draw();
      this.link.repair(true);
      this.hello();
    } else if (!oldest && this.link.pings && (woken || now - this.#heard > 10_000)) {
      this.send("ping");
      if (woken) this.link.repair();
    }
  }

  draw() {
    this.#speak();
    const focused = this.el.contains(document.activeElement) ? document.activeElement : null;
    const opening = (!this.state || this.isEarly) && loading()?.offsetHeight;
    const content = this.state && this.screen.view(this, this.state);
    const lost = this.outbox.isLasting ? "link.lost_but_kept" : "link.lost";
    const banner = h(
      "div.lost",
      { role: "alert" },
      t(this.link.silence ?? (this.link.pings ? lost : "link.busy")),
      this.link.pings && h("button.btn", { onclick: reopen }, t("link.reload")),
    );
    render(
      this.el,
      h(
        "div.fw",
        { lang, "data-lm-suppress-shortcuts": "true" },
        this.lost && !opening && banner,
        this.#unkeptBanner(),
        content,
      ),
    );
    if (!this.state) return;
    if (this.isEarly) loading()?.classList.toggle("behind", Boolean(content));
    else loading()?.remove();
    // Setting it restyles the whole page, even to the same value.
    const root = document.documentElement;
    if (document.body.dataset.home && root.lang !== lang) root.lang = lang;
    // Keyboard players are led to the next thing to do when the thing they used is spent.
    const spent =
      focused && (!focused.isConnected || focused.matches(":disabled, [tabindex='-1']:not(.landing)"));
    if (this.#keyboard && (spent || this.leading)) this.lead();
  }

  /** Says that the browser has refused to store the work, and offers the view's way to save it as a file. */
  #unkeptBanner() {
    if (!this.ui.unkept || !this.screen.rescue) return null;
    const save = h("button.btn", { onclick: () => this.screen.rescue(this) }, t("assign.save"));
    return h("div.lost.unkept", { role: "alert" }, t(this.ui.unkept), save);
  }

  lead() {
    const candidates = /** @type {HTMLElement[]} */ ([
      ...document.querySelectorAll(".fw [data-next]:not(:disabled)"),
    ]);
    const own = candidates.filter((el) => this.el.contains(el));
    const [next] = (own.length ? own : candidates).sort(
      (a, b) => Number(a.dataset.next) - Number(b.dataset.next),
    );
    this.leading = !next;
    next?.focus();
  }

  /** Move on, if the keyboard is in use. */
  advance() {
    if (this.#keyboard) this.lead();
  }
}

/** Show the view `screen` in `el`, fed by `link`. Returns the function that closes it. */
export async function mount(el, link, screen) {
  await ready(...(screen.styles ?? []));
  const app = new App(el, link, screen);
  const wake = () => app.watch(true);
  const timer = setInterval(() => app.watch(false), 500);
  const { closing } = app;
  document.addEventListener("visibilitychange", wake, closing);
  window.addEventListener("online", wake, closing);
  apps.add(app);
  listeners.add(app.hello);
  const greeted = app.hello();
  if (link.firstStates) app.showFirstScreen();
  (app.isEarly ? Promise.resolve() : greeted).then(() => screen.start?.(app));
  return () => {
    clearInterval(timer);
    closing.abort();
    link.close?.();
    apps.delete(app);
    listeners.delete(app.hello);
    app.screen = { view: () => null };
  };
}
