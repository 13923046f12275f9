// Sheets, cards, boards and worksheets, one page each, for a black and white printer.
import { BOARD_STYLES } from "../playing/styles.js";
import { notice, select, tabs, toggle, topBar } from "../runtime/controls.js";
import { h, range } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { learnTitles, lessonOptions, unready } from "./course.js";
import { drawings } from "./drawings.js";
import { marksOf, printedParts } from "./parts/paper.js";
import { printControls } from "./print_controls.js";
import { rich } from "./text.js";
import { GAMES } from "../games/boards.js";
import { layoutNotes, layoutOptions, layoutUpload } from "../playing/layouts.js";
import { ruleList } from "../playing/dialogs.js";
import { position } from "./lesson.js";
import { stillDiagram } from "./screens/fill.js";
import { startedSteps } from "./screens/numeric.js";

export const styles = [
  ...BOARD_STYLES,
  "playing/coach",
  "lessons/lesson",
  "lessons/practice",
  "lessons/pictures/diagrams",
  "lessons/parts/parts",
  "lessons/paper",
  "lessons/parts/paper",
  "lessons/large_print",
];

/** @param {Py.Exercise} exercise */
function answerSpace({ options, rounding, boxes, tally, lines, reading, image, diagram, parts }, number) {
  if (parts)
    return [
      printedParts(parts),
      parts.length > 1 && h("p.total", t("paper.question_total", { number, count: marksOf(parts) })),
    ];
  if (lines) return range(lines).map(() => h("p.blank.line"));
  if (diagram && !reading && !rounding) return null;
  if (reading) return reading.map((text) => h("div.prose", rich(text)));
  if (image) return h("img.shown", { src: image, alt: "" });
  if (options)
    return h(
      "div.options",
      options.map((option) => h("p", "☐ ", rich(option))),
    );
  if (boxes)
    return [
      h(
        "div.tally",
        range(boxes).map(() => h("span")),
      ),
      h("p.blank.room", tally),
    ];
  if (!rounding) return h("p.blank.room", t("paper.guess"));
  return [h("p.blank.room", t("question.answer")), h("p.rounding", rounding)];
}

/** A pupil's sheet. Its heading is a table's, which a browser prints again at the top of each page. */
export const namedSheet = (title, note, items) =>
  h(
    "table.named-sheet",
    { role: "presentation" },
    h(
      "thead",
      h(
        "tr",
        h("td", h("div.heading", h("h2", title), h("span.blank", t("summary.name"))), h("p.small", note)),
      ),
    ),
    h("tbody", h("tr", h("td", exercises(items)))),
  );

/** @param {Py.Worksheet} sheet */
const worksheet = ({ title, items }) => namedSheet(rich(title), t("paper.faces"), items);

/** @param {Py.Exercise[]} items */
const exercises = (items) =>
  h(
    "ol.exercises",
    { class: { long: items.filter(({ reading }) => reading).length > 2 } },
    items.map((item, index) =>
      h(
        "li",
        {
          class: {
            guess: !(item.rounding || item.options || item.parts),
            "in-parts": item.parts?.length > 1,
          },
        },
        h(
          "div.exercise",
          item.board && position(item.board),
          item.diagram && stillDiagram(item.diagram),
          h(
            "p",
            rich(item.text),
            item.diagram_in && [" ", t("paper.diagram_in", { number: item.diagram_in })],
          ),
          startedSteps(item),
          drawings(item.drawings),
          answerSpace(item, index + 1),
        ),
      ),
    ),
  );

export const largePrintSwitch = (app) =>
  toggle(t("reading.large_print"), Boolean(app.ui.isLargePrint), (isLargePrint) => app.set({ isLargePrint }));

/** The props of the box that holds the pages. Large print changes only pupils' sheets. */
export const previewProps = (app) => ({ tabindex: 0, class: { "large-print": app.ui.isLargePrint } });

const rulesPage = (game) => [
  h("div.heading", h("h2", `${t(`game.${game}`)} · ${t("table.rules")}`)),
  ruleList(game),
];

/** @type {Draw<Py.PaperState, Py.PaperPageMessages>} */
export function view(app, state) {
  const { sheet, lessons, name } = state;
  learnTitles(state.titles);
  const waiting = sheet === "worksheet" && !state.worksheet;
  const pages =
    sheet !== "worksheet"
      ? [...GAMES[sheet].paper(state.scene), rulesPage(sheet)]
      : waiting
        ? []
        : [worksheet(state.worksheet)];
  return h(
    "div.screen.printing",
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
              layoutUpload(app, state.limit),
            ],
        sheet === "worksheet" && largePrintSwitch(app),
        printControls(app),
      ),
      notice(app),
      layoutNotes(app, state.layouts, state.layout_id),
      waiting && unready(state.fault),
    ),
    h(
      "div.papers",
      previewProps(app),
      pages.map((content) =>
        h("div.paper", content, sheet !== "worksheet" && h("p.credit", t(`${sheet}.credit`))),
      ),
    ),
  );
}
