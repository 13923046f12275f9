// Keeps a page's work in the browser, so that an older tab never stores over what a newer one has stored.
// `ui.seen` is the stored text that this tab has taken in.
import { t } from "./i18n.js";
import { device } from "./storage.js";

/**
 * `text(app)` reads what is stored, and `write(app, value)` stores a value and returns whether the browser took it.
 * `refusal` is the key of what to say when the browser keeps nothing.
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

  function store(app, value) {
    if (write(app, value)) markSeen(app);
    else if (refusal && !app.ui.warned) {
      app.ui.warned = true;
      app.tell(t(refusal));
    }
  }

  return { hasNews, markSeen, takeIn, store };
}

/** A keeper of one whole key of the browser's storage. It keeps `state.kept`, and gives it to the page's `resume`. */
export function keeperOfKey(keyOf, refusal = "") {
  const text = (app) => device.text(keyOf(app));
  const kept = keeper({ text, write: (app, value) => device.set(keyOf(app), value) }, refusal);
  const resume = (app) => kept.takeIn(app, "resume", device.get(keyOf(app)));

  function keep(app, value = app.state.kept) {
    if (kept.hasNews(app) || value === app.ui.stored) return;
    app.ui.stored = value;
    kept.store(app, value);
  }

  return { ...kept, text, resume, keep };
}
