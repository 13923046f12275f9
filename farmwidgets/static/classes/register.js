// The teacher's classes, and reading a class's register from a list or a file.
import { icon } from "../runtime/art.js";
import { button, dialog, field, form, primary, select, sure } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { encode } from "../runtime/storage.js";
import { ONCE } from "../runtime/taps.js";

/** @typedef {(app: App<Py.AssignmentsState, TeacherMessages>, register: Py.ClassesState) => any} DrawRegister */

/** @type {AssignmentsTask} */
async function openDialog(app) {
  await app.send("read_register");
  app.set({ dialog: "register" });
}

/** @type {AssignmentsTask} */
export async function readRegisterFile(app, file) {
  return app.send("read_register", { data: await encode(file, app.state.limits.register) });
}

/** @type {DrawRegister} */
export function classesCard(app, { classes }) {
  const tile = ({ id, name, pupils }) =>
    button(
      [h("bdi", name), h("span.small", t("class.count", { count: pupils }))],
      () => app.send("show", { class_id: id }),
      {
        key: id,
        class: { "class-tile": true },
        ...ONCE,
      },
    );
  return h(
    "section.card.stack",
    h("h2", t("register.classes")),
    h("p.small", t(classes.length ? "register.open_one" : "register.none_yet")),
    h(
      "div.row",
      classes.map(tile),
      (classes.length ? button : primary)([icon("plus"), t("register.new")], () => openDialog(app)),
      !classes.length && h("a.btn", { href: "?sample=1" }, icon("robot"), t("sample.title")),
    ),
  );
}

/** @type {(app: App<any, TeacherMessages>, preview: Py.RegisterPreview) => any} */
function preview(app, { names, left_out, columns, chosen, groups, group, is_sure, others }) {
  const isUpdate = others.length > 0 || names.some(({ was }) => was);
  const choose = (changes) => app.send("register_choice", { columns: chosen, group, ...changes });
  const tick = (column, on) =>
    choose({ columns: [...chosen.filter((other) => other !== column), ...(on ? [column] : [])] });
  const column = (heading, index) =>
    heading &&
    h(
      "label.tick",
      h("input", {
        type: "checkbox",
        checked: chosen.includes(index),
        onchange: ({ target }) => tick(index, target.checked),
      }),
      h("bdi", heading),
    );
  const line = ({ name, was }) =>
    h(
      "li",
      h("bdi", name),
      isUpdate &&
        was !== name &&
        h("b.small", " ", was ? t("register.was", { name: was }) : t("register.is_new")),
    );
  const groupOptions = [["", t("register.every_group")], ...groups.map((one) => [one, one])];
  return h(
    "div.stack.register-preview",
    h("h3", { role: "status" }, t("register.read", { count: names.length })),
    groups.length > 0 &&
      field(
        t("register.group"),
        select(groupOptions, group, (next) => choose({ group: next })),
      ),
    h("ol", { tabindex: 0 }, names.map(line)),
    left_out.length > 0 && h("p.small", t("register.left_out", { lines: left_out.slice(0, 8).join(" / ") })),
    others.length > 0 && h("p.small", t("register.others", { pupils: others.join(", ") })),
    columns.length > 1 &&
      h(
        "details",
        { open: !is_sure || undefined },
        h("summary", t("register.columns")),
        h("div.ticks", columns.map(column)),
      ),
  );
}

/**
 * Makes a class, or gives the class on show its register.
 * @type {DrawRegister}
 */
export function registerDialog(app, { shown, preview: read }) {
  const keep = async ({ name = "" }) =>
    (await app.send("keep_class", { name })).notice || app.set({ dialog: null });
  const oninput = ({ target }) =>
    app.send("read_register", { text: target.value.slice(0, app.state.limits.register + 1) });
  const onchange = async ({ target }) => {
    if (target.files[0]) await readRegisterFile(app, target.files[0]);
    target.value = "";
  };
  const name = h("input", {
    name: "name",
    required: true,
    maxlength: 60,
    autocomplete: "off",
    placeholder: t("class.room_name_example"),
  });
  return dialog(
    app,
    shown ? t("register.update") : t("register.new"),
    form(
      keep,
      !shown && field(t("register.name"), name),
      field(t("register.paste"), h("textarea.inbox", { rows: 4, oninput })),
      h("div.row", h("label.btn.upload", t("register.file"), h("input", { type: "file", onchange }))),
      read ? preview(app, read) : h("p.small", t(shown ? "register.names_only" : "register.may_be_empty")),
      h(
        "button.btn.primary.keep-class",
        { type: "submit", disabled: Boolean(shown) && !read, ...ONCE },
        t(shown ? "register.keep" : "register.make"),
      ),
    ),
  );
}

/** @type {DrawRegister} */
export function registerTab(app, { shown }) {
  const { id, name, pupils, has_register } = shown;
  const pupil = (one) =>
    h(
      "li",
      { key: one.id },
      h("button", { type: "button", onclick: () => app.send("show", { pupil: one.id }) }, h("bdi", one.name)),
    );
  const input = h("input", {
    key: id,
    name: "name",
    value: name,
    required: true,
    maxlength: 60,
    autocomplete: "off",
  });
  return [
    h("p.small", t(has_register ? "register.tap_a_pupil" : "register.unlisted")),
    h("ol.register", pupils.map(pupil)),
    h(
      "div.row",
      primary(t("register.update"), () => openDialog(app)),
    ),
    form(
      (given) => app.send("rename_class", { id, name: given.name }),
      h(
        "div.row.fields",
        field(t("register.name"), input),
        h("button.btn", { type: "submit" }, t("class.rename")),
        button(
          t("register.erase_class"),
          sure(t("register.sure_erase_class", { name }), () => app.send("erase_class", { id })),
        ),
      ),
    ),
  ];
}
