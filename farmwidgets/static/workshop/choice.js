// A teacher's choice of an experiment or a design, for a room or for an assignment.
import { field, select, upload } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { lessonOptions, WORKSHOP } from "../lessons/course.js";
import { pageAddress } from "../site/config.js";

const MOST_BYTES = 64_000;

/** The name of the lesson that is chosen. */
export const chosenWork = ({ ui }) => ui.work ?? WORKSHOP[0];

/**
 * `tabKey` is the key of `app.ui` that holds the form's tab. A design goes to its game's tab.
 * @type {(app: App<any, Py.WorkshopChoiceMessages>, tabKey: string, reply: Py.Reply) => void}
 */
function show(app, tabKey, { report }) {
  if (report?.name) app.set({ [tabKey]: "workshop", work: report.name, ownWork: report.name });
  if (report?.game) app.set({ [tabKey]: report.game, layout: report.layout });
}

/**
 * Resolves to whether Python has taken the link.
 * @type {Task<any, Py.WorkshopChoiceMessages>}
 */
export async function takeLink(app, tabKey, text) {
  const reply = await app.send("workshop_link", { text });
  show(app, tabKey, reply);
  return !reply.notice;
}

/**
 * Takes what a tool's link has put in this page's address, once. Resolves to whether there was anything.
 * @type {Task<any, Py.WorkshopChoiceMessages>}
 */
export async function takeFromAddress(app, tabKey) {
  const [address, text] = [new URL(location.href), location.search];
  const given = ["experiment", "design"].filter((name) => address.searchParams.has(name));
  if (!given.length) return false;
  for (const name of given) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  return takeLink(app, tabKey, text);
}

/** @type {Act<any, Py.WorkshopChoiceMessages>} */
export function workshopChoice(app, tabKey) {
  const names = [...new Set([...WORKSHOP, app.ui.ownWork].filter(Boolean))];
  const take = async ({ target }) => {
    if (target.value.trim() && (await takeLink(app, tabKey, target.value))) target.value = "";
  };
  const open = (data) => app.send("experiment_file", { data }).then((reply) => show(app, tabKey, reply));
  const link = (page) => h("a", { href: pageAddress(page), target: "_blank" }, t(`${page}.title`));
  return [
    field(
      t("workshop.activity"),
      select(lessonOptions(names), chosenWork(app), (work) => app.set({ work }), { name: "activity" }),
    ),
    h(
      "div.row.fields",
      field(
        t("workshop.paste"),
        h("input.pasted-link", {
          autocomplete: "off",
          onchange: take,
          oninput: (event) => event.inputType === "insertFromPaste" && take(event),
          onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), take(event)),
        }),
      ),
      upload(t("workshop.open_experiment"), MOST_BYTES, open),
    ),
    h("p.small", t("workshop.build_own"), " ", link("sampler"), " · ", link("designer")),
  ];
}
