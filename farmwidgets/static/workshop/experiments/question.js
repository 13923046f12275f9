// An experiment's question, as menus that read as a sentence.
import { icon } from "../../runtime/art.js";
import { button, select, tabs } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { textBox } from "../inputs.js";
import { removeButton } from "./devices.js";

/** @type {(role: any, menus: Py.ClauseMenu[], clause: number, ui: any, canGo: boolean) => any} */
function clauseRow(role, menus, clause, ui, canGo) {
  const control = ({ key, value, options }) => {
    const [label, props] = [t(`sampler.menu.${key}`), { key, name: key }];
    const choose = (next) => ui.act("choose", { role, clause, key, value: next });
    if (key === "is_not")
      return button(t("sampler.not"), () => choose(!value), { ...props, "aria-pressed": value });
    if (!options) return textBox(label, value, (text) => ui.act("fill", { role, clause, key, text }), props);
    const picked = (text) => choose(options.find(([id]) => String(id) === text)[0]);
    const link =
      key === "other" ? "minus" : key === "label" && menus.some((one) => one.key === "draw") && "gives";
    return [
      link && h("span", t(`sampler.${link}`)),
      select(options, value, picked, {
        ...props,
        "aria-label": label,
        style: `--letters:${options.find(([id]) => id === value)[1].length}`,
      }),
    ];
  };
  return h(
    "li.row.clause",
    { class: { alternative: menus[0].key === "join" && menus[0].value === "or" } },
    menus.map(control),
    canGo && removeButton(t("sampler.remove_clause"), () => ui.act("remove_clause", { role, clause })),
  );
}

/** @type {DrawScreen<Py.BuiltView, Py.SamplerMessages>} */
export function questionEditor({ menus, is_event, note }, ui) {
  const add = (role, key) =>
    button([icon("plus"), t(key)], () => ui.act("add_clause", { role }), { "data-add": role });
  const part = (role, lead, canAdd = true) =>
    menus[role].length > 0 &&
    h(
      "div.clauses",
      { key: role, role: "group", "aria-label": t(lead), "data-role": role },
      h("b", { "aria-hidden": true }, t(lead)),
      h(
        "ul",
        menus[role].map((row, clause) =>
          clauseRow(role, row, clause, ui, role !== "question" || menus[role].length > 1),
        ),
      ),
      canAdd && add(role, "sampler.and_or"),
    );
  return [
    note === "refitted" && h("p.caution", { role: "status" }, t("sampler.note.refitted")),
    tabs(
      [
        ["event", t("sampler.tab.event")],
        ["measure", t("sampler.tab.measure")],
      ],
      is_event ? "event" : "measure",
      (id) => ui.act("ask", { is_event: id === "event" }),
    ),
    part("question", is_event ? "sampler.lead.event" : "sampler.lead.measure", is_event),
    part("given", "sampler.lead.given"),
    part("until", "sampler.lead.until"),
    h(
      "div.row",
      ["given", "until"].map((role) => !menus[role].length && add(role, `sampler.lead.${role}`)),
    ),
  ];
}
