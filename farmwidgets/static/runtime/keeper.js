// Keeps a page's work in the browser, so that an older tab never stores over what a newer one has stored.
// `ui.seen` is the stored text that this tab has taken in.
import { t } from "./i18n.js";
import { records } from "./storage.js";

/**
 * `text(app)` reads what is stored, and `write(app, value)` stores a value and tells whether the browser took it.
 * `refusal` is the key of what to say when it has not. A view that has a `rescue` shows that until a write works.
 */
export function keeper({ text, write }, refusal = "") {
  const hasNews = (app) => text(app) !== app.ui.seen;
  const markSeen = (app) => (app.ui.seen = text(app));

  /** Gives Python what is stored. If Python cannot read it, it is never stored over. */
  async function takeIn(app, action, args, stored = text(app)) {
    const reply = args ? await app.send(action, args) : {};
    if (!reply.notice) app.ui.seen = stored;
    return reply;
  }

  async function store(app, value) {
    const outcome = write(app, value);
    markSeen(app);
    const unkept = (await outcome) ? "" : refusal;
    if (unkept === (app.ui.unkept ?? "")) return;
    app.set({ unkept });
    if (unkept && !app.screen.rescue) app.tell(t(unkept));
  }

  return { hasNews, markSeen, takeIn, store };
}

/** A keeper of one whole key of the browser's storage. It keeps `state.kept`, and gives it to the page's `resume`. */
export function keeperOfKey(keyOf, refusal = "") {
  const text = (app) => records.text(keyOf(app));
  const kept = keeper({ text, write: (app, value) => records.set(keyOf(app), value) }, refusal);
  async function resume(app) {
    await records.load(keyOf(app));
    return kept.takeIn(app, "resume", records.get(keyOf(app)));
  }

  function keep(app, value = app.state.kept) {
    if (kept.hasNews(app) || value === app.ui.stored) return;
    app.ui.stored = value;
    kept.store(app, value);
  }

  return { ...kept, text, resume, keep };
}
