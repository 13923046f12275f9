// What the dashboard shows while an interlude has the tablets.
import { icon } from "../runtime/art.js";
import { primary, progress } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";

/** @type {(app: App<any, any>, report: Py.GuideReport) => any} */
const guide = (app, { game, finished, pupils }) =>
  h(
    "section.card.stack",
    h("h2", icon("farmer"), " ", t("guide.in_room", { game })),
    h("p", t("guide.in_room_about")),
    progress(pupils ? finished / pupils : 0, t("guide.finished", { count: finished, pupils })),
    h(
      "div.row",
      primary(t("guide.end"), () => app.send("end_interlude"), ONCE),
    ),
  );

const REPORTS = { guide };

/** @type {DrawDashboard} */
export const interludeReport = (app, { interlude }) => REPORTS[interlude.kind](app, interlude);
