// Predicting, running and explaining an experiment.
import { figure } from "../../lessons/text.js";
import { icon } from "../../runtime/art.js";
import { chart } from "../../runtime/chart.js";
import { copyButton } from "../../runtime/clipboard.js";
import { button, field, primary } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { number, t } from "../../runtime/i18n.js";
import { working } from "../toolbar.js";
import { stillDevice, token } from "./drawings.js";
import { why } from "./why.js";

/** @type {DrawScreen<Py.BuiltView, Py.SamplerMessages>} */
function prediction({ guess, is_event }, ui) {
  const label = t(is_event ? "sampler.predict.event" : "sampler.predict.mean");
  const predict = async (text) => {
    const { notice } = await ui.act("predict", { text });
    ui.app.notice = null;
    ui.set({ guessFault: notice });
    return !notice;
  };
  const onchange = ({ target }) => ui.note({ predicting: predict(target.value) });
  return h(
    "div.stack.predict",
    field(
      label,
      h("input", { type: "text", name: "guess", autocomplete: "off", value: guess ?? "", onchange }),
    ),
    ui.guessFault && h("p.notice", { role: "alert" }, ui.guessFault),
  );
}

/** A tap that leaves a prediction which cannot be read does nothing else, so that the pupil can mend it. */
async function afterPrediction(ui, verb, args) {
  const isTaken = await (ui.predicting ?? true);
  ui.note({ predicting: null });
  if (!isTaken) return;
  ui.note({ guessFault: null });
  ui.act(verb, args);
}

/** @type {DrawScreen<Py.BuiltView, Py.SamplerMessages>} */
function runButtons({ batches }, ui) {
  const run = (trials) => {
    const props = { "data-do": trials, "aria-disabled": ui.working !== null };
    const onclick = () => ui.working === null && afterPrediction(ui, "run", { trials });
    return trials === 1
      ? primary([icon("roll"), t("sampler.run_once")], onclick, props)
      : button(`+ ${number(trials)}`, onclick, {
          ...props,
          "aria-label": t("sampler.run_more", { count: trials }),
        });
  };
  return h("div.row.runs", batches.map(run));
}

/** @param {Py.BuiltView} built */
const lastTrial = ({ devices, last, last_words, results }) =>
  h(
    "div.last-trial",
    { role: "status" },
    last.length > 0 &&
      h(
        "div.stack",
        { key: results.trials, style: `--draws:${last.length}` },
        h(
          "div.drawn-tokens",
          last.map(({ device, label, words }, index) =>
            h("span", { style: `--order:${index}` }, token(devices[device], label, words)),
          ),
        ),
        h("p.outcome-words", last_words),
      ),
  );

const figures = (all) =>
  all.length > 0 &&
  h(
    "div.figures",
    all.map(([value, caption]) => figure(value, caption, { class: { long: value.length > 12 } })),
  );

/** @param {Py.FrequencyRow[]} rows */
const frequencies = (rows) =>
  rows.length > 0 &&
  h(
    "details",
    h("summary", t("sampler.table")),
    h(
      "table.frequencies",
      h(
        "tr",
        ["distribution.value", "sampler.count", "sampler.share"].map((key) =>
          h("th", { scope: "col" }, t(key)),
        ),
      ),
      rows.map(({ value, count, share }) =>
        h("tr", h("th", { scope: "row" }, value), h("td", number(count)), h("td", share)),
      ),
    ),
  );

/** A ready experiment has its question in the words of its story too. */
const asked = (ready, lines) =>
  h(
    "div",
    ready && h("p.asked", t(`gallery.${ready}.question`)),
    h(ready ? "p.small" : "p.asked", lines.join(" ")),
  );

const python = (code, app) =>
  h(
    "details.python",
    h("summary", t("sampler.python")),
    h("textarea", {
      readonly: true,
      rows: code.split("\n").length,
      wrap: "off",
      value: code,
      "aria-label": t("sampler.python"),
    }),
    copyButton(app, code, t("sampler.copy_code"), t("sampler.code_copied")),
  );

/** @type {DrawScreen<Py.BuiltView, Py.SamplerMessages>} */
export function running(built, ui) {
  const { trials, settling, bars, notes, rows } = built.results;
  return [
    asked(built.ready, built.question),
    built.can_predict && prediction(built, ui),
    runButtons(built, ui),
    working(t("sampler.running"), ui),
    lastTrial(built),
    trials > 0 && h("p.trial-count", h("b", t("sampler.trials", { count: trials }))),
    built.note &&
      built.note !== "refitted" &&
      h("p.caution", { role: "status" }, t(`sampler.note.${built.note}`)),
    (trials > 0 || built.is_explaining) && figures(built.results.figures),
    notes.map((note) => h("p.small", note)),
    (settling || bars) &&
      h(
        "div.pair",
        settling && chart(settling, t(built.is_event ? "sampler.settling.event" : "sampler.settling.mean")),
        bars && chart(bars, t("sampler.bars")),
      ),
    built.has_hidden && h("p.small", t("sampler.hidden_note")),
    h(
      "div.row",
      !built.has_hidden &&
        button(
          [icon("bulb"), t("sampler.why")],
          () => afterPrediction(ui, "explain", { on: !built.is_explaining }),
          {
            "aria-pressed": built.is_explaining,
            "data-do": "why",
          },
        ),
      trials > 0 && button(t("sampler.clear"), () => ui.act("clear")),
    ),
    built.why && why(built.why, ui),
    frequencies(rows),
    built.code && python(built.code, ui.app),
  ];
}

/**
 * A class's trials, for the projector.
 * @param {Py.PooledTrials} report
 */
export const pooledTrials = ({ ready, lines, devices, charts, figures: all, notes }) => [
  h(
    "div.row.pooled-heading",
    h(
      "div.stack",
      lines.length > 0 && asked(ready, lines),
      notes.map((note) => h("p", note)),
    ),
    devices.map(stillDevice),
    figures(all),
  ),
  charts.length
    ? h(
        "div.pair.pooled-charts",
        charts.map(([title, drawn]) => chart(drawn, title)),
      )
    : h("p.small", t("sampler.nothing_pooled")),
];
