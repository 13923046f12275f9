// The teacher's page while it shows the sample class. Nothing of that class is stored, so leaving the page removes it.
import { notice, progress, tabs, topBar } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { sampleBanner } from "../classes/sample.js";
import { listing } from "./listing.js";

/**
 * Resolves once the simulated pupils have done their work. `changed` calls `ui.whenFilled`.
 * @type {AssignmentsAct}
 */
export const filled = (app) =>
  app.state.working === null || new Promise((resolve) => (app.ui.whenFilled = resolve));

/** @type {Task<Py.AssignmentsState, TeacherMessages & Py.PrivateViewMessages>} */
async function visit(app, page) {
  const { register, sample_lesson } = app.state;
  app.ui.dialog = null;
  if (page === "marks" || page === "skills") {
    app.send("class_tab", { tab: page });
    return app.send("show", { class_id: register.classes[0].id });
  }
  await app.send("show", { id: sample_lesson });
  if (page === "private_view") await app.send("private_view", { tab: "grid" });
}

/** @param {Py.AssignmentsState} state */
function pageOnShow({ register, shown, private_view, sample_lesson }) {
  if (private_view) return "private_view";
  return shown && shown.id === sample_lesson ? "results" : register.shown?.tab;
}

/** @type {DrawAssignments} */
export function banner(app, state) {
  const pages = [
    ["marks", t("sample.markbook")],
    ["skills", t("markbook.tab_skills")],
    ["results", t("sample.results")],
    ["private_view", t("private_view.title")],
  ];
  return sampleBanner(
    () => location.replace(location.pathname),
    app.ui.resumed && state.sample_lesson && tabs(pages, pageOnShow(state), (page) => visit(app, page)),
  );
}

/** @type {DrawAssignments} */
export const making = (app, { working }) =>
  h("div.card.sample-making", progress(working ?? 1, t("sample.making")));

/** @type {DrawAssignments} */
export const samplePage = (app, state) =>
  h("div.screen.dashboard.assignments", topBar(t("assign.title")), notice(app), listing(app, state));
