// The teacher's private view. It takes the place of the projected page, and looks nothing like it.
import { icon } from "../runtime/art.js";
import {
  button,
  dialog,
  languageSwitch,
  notice,
  primary,
  readingButton,
  tabs,
  tool,
  wide,
} from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { plainly, rich } from "../lessons/text.js";
import { smallBoard } from "../workshop/designs/report.js";
import { classSkills } from "./skills.js";

const ASKED = "private_view"; // in the address of a window that was opened for it
// prettier-ignore
const SIGNS = { right: "✓", helped: "≈", wrong: "✗", stuck: "!", unmarked: "✎", draft: "(✎)", done: "●", started: "…", blank: "" };
const MARKS = { good: "✓", nearly: "≈", not_yet: "✗" };

/** `query` is what another window needs to find the same class. */
export const privateViewTool = (app, query = {}) =>
  tool("farmer", t("private_view.title"), () => app.set({ dialog: "private_view", privateViewQuery: query }));

/** @type {Act<any, Py.PrivateViewMessages>} */
export const restorePrivateView = (app) =>
  new URLSearchParams(location.search).has(ASKED) && app.send("private_view", { tab: "grid" });

/** @type {Act<any, Py.PrivateViewMessages>} */
export function privateViewDialog(app) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries({ ...app.ui.privateViewQuery, [ASKED]: 1 }))
    address.searchParams.set(name, value);
  const close = () => app.set({ dialog: null });
  return dialog(
    app,
    t("private_view.title"),
    h("p", t("private_view.warning")),
    document.body.dataset.home &&
      h(
        "a.btn.primary",
        { href: address.href, target: "_blank", rel: "noopener", onclick: close },
        t("private_view.new_window"),
      ),
    button(t("private_view.here"), () => app.send("private_view", { tab: "grid" }).then(close)),
  );
}

/** @type {Act<any, Py.PrivateViewMessages>} */
function leave(app) {
  const address = new URL(location.href);
  address.searchParams.delete(ASKED);
  if (document.body.dataset.home) history.replaceState(null, "", address);
  return app.send("private_view", { tab: null });
}

/** @type {(app: App<any, Py.PrivateViewMessages>, grid: Py.Grid) => any} */
function grid(app, { screens, pupils }) {
  if (!pupils.length) return h("p", t("class.nobody"));
  const open = (pupil) => () =>
    app.send("private_view", { tab: "grid", pupil }).then(() => app.set({ dialog: "typed" }));
  const cell = (state, isHere) =>
    h(
      "td",
      { "data-state": state, class: { here: isHere } },
      h("span", { role: "img", "aria-label": t(`cell.${state}`) }, SIGNS[state]),
    );
  const row = ({ id, name, at, idle, is_absent, cells }) =>
    h(
      "tr",
      { key: id, onclick: open(id), class: { idle } },
      h(
        "th",
        { scope: "row" },
        h(
          "button",
          { type: "button" },
          h("bdi", name),
          is_absent && h("small", t("csv.absent")),
          idle > 0 && h("small", t("private_view.idle", { minutes: idle })),
        ),
      ),
      cells.map((state, index) => cell(state, index === at)),
    );
  const key = (state) => h("span", h("i", { "data-state": state }, SIGNS[state]), t(`cell.${state}`));
  return [
    h(
      "div.scrolling",
      { tabindex: 0 },
      h(
        "table.grid",
        h(
          "thead",
          h(
            "tr",
            h("th", t("csv.name")),
            screens.map(({ text }, index) => h("th", { title: plainly(text) }, index + 1)),
          ),
        ),
        h("tbody", pupils.map(row)),
      ),
    ),
    h(
      "p.small.legend",
      Object.keys(SIGNS)
        .filter((state) => SIGNS[state])
        .map(key),
      pupils.some(({ at }) => at !== null) && h("span", h("i.here"), t("cell.here")),
    ),
  ];
}

const draftLabel = () => h("span.draft-label", t("cell.draft"));

/** @param {Py.WrittenDraft} draft */
const writtenDraft = ({ pupil, name, text }) =>
  h("li", { key: pupil }, h("div", h("b", h("bdi", name)), " ", draftLabel(), h("p", text)));

/** @param {Py.TypedTry} made */
const typedTry = ({ given, right, helped, misconception }) =>
  h(
    right ? "span.said.solution" : "span.said.miss",
    h("b", right ? "✓ " : "✗ ", rich(given)),
    helped && h("span.small", ` · ${t("private_view.after_hint")}`),
    misconception && h("span.small", " · ", rich(misconception)),
  );

/**
 * All that one pupil typed.
 * @param {Py.PupilWork} work
 */
export function typedList({ asked, later }) {
  const item = ({ screen, text, outcome, tries, answer, written, prediction, lines, board }, index, all) =>
    h(
      "li",
      { value: screen, class: { "same-screen": screen === all[index - 1]?.screen } },
      h("p", rich(text)),
      outcome === "draft" && draftLabel(),
      written && h("blockquote.own-words", written),
      board && smallBoard(board),
      lines.map((line) => h("p.small", line)),
      h(
        "div.row",
        prediction && h("b", t("class.predictions"), " · ", rich(prediction)),
        tries.map(typedTry),
        outcome === "shown" && h("span.small", t("csv.shown")),
        answer && h("span.small", t("csv.answer"), " · ", rich(answer)),
      ),
    );
  const list = (items) =>
    items.length ? h("ol.typed", { tabindex: 0 }, items.map(item)) : h("p", t("class.no_answers"));
  const handIn = (key, items) => h("section.stack", h("h3", t(key)), list(items));
  const both =
    later && h("div.both-hand-ins", handIn("assign.counted", asked), handIn("csv.not_counted", later));
  return both || list(asked);
}

/** @type {(app: App<any, Py.PrivateViewMessages>, question: Py.WrittenQuestion) => any} */
function writtenAnswers(app, { screen, text, model, answers, drafts }) {
  const answer = ({ pupil, name, text: words, mark, picked }) =>
    h(
      "li",
      { key: pupil },
      h("div", h("b", h("bdi", name)), h("p", words)),
      h(
        "div.verdicts",
        Object.entries(MARKS).map(([id, sign]) =>
          button(sign, () => app.send("mark", { pupil, screen, mark: /** @type {any} */ (id) }), {
            "data-mark": id,
            "aria-pressed": mark === id,
            "aria-label": t(`csv.${id}`),
            title: t(`csv.${id}`),
          }),
        ),
        button(
          [icon("screen"), t("private_view.project")],
          () => app.send("pick", { pupil, screen, on: !picked }),
          {
            "aria-pressed": picked,
          },
        ),
      ),
    );
  return h(
    "section.stack",
    h("h2", `${screen}. `, rich(text)),
    h("p.said.solution", h("b", t("written.model")), " ", rich(model)),
    answers.length > 0 && h("p.small", t("private_view.project_about")),
    answers.length + drafts.length > 0
      ? h("ul.written", answers.map(answer), drafts.map(writtenDraft))
      : h("p", t("class.no_answers")),
  );
}

/** @type {(app: App<any, Py.PrivateViewMessages>, privateView: Py.PrivateViewState, title: string, controls?: any, onSkills?: any) => any} */
export function privateView(app, { tab, has_lesson, ...parts }, title, controls, onSkills) {
  const ids = has_lesson ? ["grid", "written", "skills"] : ["skills"];
  return h(
    "div.screen.private-view",
    h(
      "div.top",
      icon("lock"),
      h("h1", t("private_view.heading"), h("small", title)),
      primary(t("private_view.close"), () => leave(app)),
      readingButton(),
      languageSwitch(),
    ),
    !app.ui.dialog && notice(app),
    h(
      "section.card.stack",
      tabs(
        ids.map((id) => [id, t(`private_view.${id}`)]),
        tab,
        (next) => app.send("private_view", { tab: next }),
      ),
      parts.grid && [controls, grid(app, parts.grid)],
      parts.written?.length === 0 && h("p", t("private_view.no_written")),
      parts.written?.map((question) => writtenAnswers(app, question)),
      parts.skills && [onSkills, classSkills(app, parts.skills)],
    ),
    app.ui.dialog === "typed" && parts.pupil && wide(dialog(app, parts.pupil.name, typedList(parts.pupil))),
  );
}
