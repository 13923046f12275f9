// Sheets, cards, boards and worksheets, one page each, for a black and white printer.
import { BOARD_STYLES } from "../playing/styles.js";
import { icon } from "../runtime/art.js";
import { notice, primary, select, tabs, topBar, upload } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { lessonOptions, unready } from "./course.js";
import { rich } from "./text.js";
import { GAMES } from "../games/boards.js";
import { layoutOptions } from "../playing/dialogs.js";
import { position } from "./lesson.js";

export const styles = [...BOARD_STYLES, "playing/coach", "lessons/lesson", "lessons/paper"];

const worksheet = ({ title, items }) => [
  h("div.heading", h("h2", rich(title)), h("span.blank", t("summary.name"))),
  h(
    "ol.exercises",
    items.map(({ screen, text, board, options, rounding, boxes }) =>
      h(
        "li",
        { value: screen },
        board && position(board),
        h("p", rich(text)),
        rounding && h("p.small", rounding),
        options
          ? options.map((option) => h("p", "☐ ", rich(option)))
          : boxes
            ? h(
                "div.tally",
                range(boxes).map(() => h("span")),
              )
            : h("p.blank.room", t("question.answer")),
      ),
    ),
  ),
];

/** @type {Draw<Py.PaperState, Py.PaperPageMessages>} */
export function view(app, state) {
  const { sheet, lessons, name } = state;
  const { size = navigator.language.match(/-(US|CA)$/) ? "letter" : "A4" } = app.ui;
  const waiting = sheet === "worksheet" && !state.worksheet;
  const pages =
    sheet !== "worksheet" ? GAMES[sheet].paper(state.scene) : waiting ? [] : [worksheet(state.worksheet)];
  return h(
    "div.screen",
    h("style", `@page { size: ${size}; margin: 12mm }`),
    topBar(t("paper.title")),
    h(
      "div.stack.no-print",
      tabs(
        [
          ...Object.keys(GAMES).map((game) => [game, t(`game.${game}`)]),
          ["worksheet", t("paper.worksheets")],
        ],
        sheet,
        (next) => app.send("sheet", { sheet: next }),
      ),
      h(
        "div.row",
        sheet === "worksheet"
          ? select(lessonOptions(lessons), name, (next) => app.send("lesson", { name: next }), {
              "aria-label": t("teacher.lesson"),
            })
          : [
              select(
                layoutOptions(state.layouts),
                state.layout_id,
                (layout) => app.send("sheet", { sheet, layout }),
                { key: sheet, "aria-label": t("setup.layout") },
              ),
              upload(t("setup.load_layout"), state.limit, (data) => app.send("layout", { data })),
            ],
        select(
          [
            ["A4", "A4"],
            ["letter", "US Letter"],
          ],
          size,
          (next) => app.set({ size: next }),
          { key: "size", "aria-label": t("paper.size") },
        ),
        primary([icon("printer"), t("paper.print")], () => print()),
      ),
      notice(app),
      waiting && unready(state.fault),
    ),
    h(
      "div.papers",
      { tabindex: 0 },
      pages.map((content) =>
        h("div.paper", content, sheet !== "worksheet" && h("p.credit", t(`${sheet}.credit`))),
      ),
    ),
  );
}
