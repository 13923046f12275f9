// The end of a lesson: what the pupil found, to hand in.
import { icon } from "../art.js";
import { button, field, primary, sure } from "../controls.js";
import { h, render } from "../dom.js";
import { lang, t } from "../i18n.js";
import { download } from "../storage.js";
import { plainly, rich } from "./text.js";

const MARKS = { first: "✓", later: "✓", helped: "✓", shown: "✗", trying: "✗", blank: "–" };
const FILE_STYLE =
  "body{font:16px/1.5 sans-serif;max-width:46em;margin:2em auto;padding:0 1em}li{margin:1em 0}p{margin:.2em 0}";

const findings = ({ guess, trials, found, exact }) => [
  h("p", h("b", `${t("lesson.prediction")} `), guess),
  trials > 0 &&
    h(
      "p",
      h("b", `${t("lesson.experiment")} `),
      t("summary.found", { value: found[0], low: found[1], high: found[2], trials }),
    ),
  exact && h("p", h("b", `${t("lesson.exact")} `), exact),
];

const report = ({ title, summary: { name, takeaway, lines } }) =>
  h(
    "article.report",
    h("h2", rich(title), name && [" · ", h("bdi", name)]),
    takeaway && h("p.said.solution", rich(takeaway)),
    h(
      "ol",
      lines.map(({ text, experiment, given, outcome }) =>
        h(
          "li",
          h("p", rich(text)),
          experiment
            ? findings(experiment)
            : h(
                "p",
                { "data-outcome": outcome },
                h("b", `${MARKS[outcome]} ${t(`summary.${outcome}`)} `),
                given.map((answer, index) => [index > 0 && " → ", rich(answer)]),
              ),
        ),
      ),
    ),
  );

/** A page that opens anywhere, with nothing to fetch. */
function save(state) {
  const page = document.createElement("html");
  page.lang = lang;
  render(page, [
    h("head", h("meta", { charset: "utf-8" }), h("title", plainly(state.title)), h("style", FILE_STYLE)),
    h("body", report(state)),
  ]);
  download(`${state.name}.html`, `<!DOCTYPE html>\n${page.outerHTML}`);
}

export const summary = (app, state) =>
  h(
    "div.stack.summary",
    h(
      "div.row.no-print",
      field(
        t("summary.name"),
        h("input", {
          value: state.summary.name,
          maxlength: 60,
          onchange: (event) => app.send("name", { name: event.target.value }),
        }),
      ),
      // The ping waits for a name that has just been typed.
      primary(t("summary.download"), () => app.send("ping").then(() => save(app.state))),
      button([icon("printer"), t("paper.print")], () => app.send("ping").then(() => print())),
      state.record &&
        button(
          t("summary.restart"),
          sure(t("summary.sure"), () => app.send("restart")),
        ),
    ),
    report(state),
  );
