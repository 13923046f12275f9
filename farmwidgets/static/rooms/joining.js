// How pupils get in, and who is in.
import { button, dialog, field, form, primary, select, sure, wide } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";
import { qr } from "../runtime/qr.js";
import { board } from "../playing/controller.js";
import { sampleButton } from "./sample.js";

/** @type {DrawDashboard} */
export const invitation = (
  app,
  { join: { code, addresses, address_index, link, qr: rows }, reachable, settings },
) =>
  h(
    "section.card.invitation-card",
    h("a", { href: link, target: "_blank", rel: "noreferrer" }, qr(rows, t("class.qr"))),
    h(
      "div.stack",
      h("p.address", addresses[address_index].replace(/^http:\/\//, "")),
      h("p", h("span.small", t(settings.locked ? "class.is_locked" : "room.code")), h("strong.code", code)),
      addresses.length > 1 &&
        select(
          addresses.map((address, index) => [index, new URL(address).host]),
          address_index,
          (index) => app.send("address", { address_index: Number(index) }),
          { "aria-label": t("class.address") },
        ),
      !reachable && h("p.small.warning", t("class.loopback")),
    ),
  );

/** Where a pupil is in the lesson, in words, since a number on its own would be taken for a mark. */
function whereabouts({ absent, places, practice }, id, isHere) {
  if (absent.includes(id) && !isHere) return t("csv.absent");
  const place = !practice && places?.[id];
  return place && t("class.on_screen", { count: place });
}

/** @type {Task<Py.DashboardState, Py.DashboardPageMessages>} */
const letIn = (app, requests, is_let_in = true) =>
  app.send("let_in", { pupils: requests.map(({ pupil }) => pupil), is_let_in });

/**
 * The pupils who ask for their seat on a device that does not hold it. While names are hidden, they are in the dialog.
 * @type {DrawDashboard}
 */
export function requestBanner(app, { requests, settings }) {
  if (!requests.length) return null;
  const count = requests.length;
  const names = requests.map(({ name }, index) => [index > 0 && ", ", h("bdi", name)]);
  return h(
    "div.banner.requests",
    h("p", { role: "status" }, t("class.asking", { count }), !settings.hidden && [" (", names, ")"]),
    !settings.hidden && primary(t("class.let_in", { count }), () => letIn(app, requests)),
    button(t("class.see_requests"), () => app.set({ dialog: "requests" })),
  );
}

/** @type {DrawDashboard} */
export function requestDialog(app, { requests }) {
  const answer = async (chosen, isLetIn) => {
    await letIn(app, chosen, isLetIn);
    if (!app.state.requests.length) app.set({ dialog: null });
  };
  const row = (request) =>
    h(
      "li.row",
      { key: request.pupil },
      h("div", h("b", h("bdi", request.name))),
      button(t("class.let_in", { count: 1 }), () => answer([request], true)),
      button(t("class.refuse"), () => answer([request], false)),
    );
  return dialog(
    app,
    t("class.requests"),
    h("p.small", t("class.requests_about")),
    h("ul.history", requests.map(row)),
    requests.length > 1 &&
      primary(t("class.let_in", { count: requests.length }), () => answer(requests, true)),
  );
}

/** @type {DrawDashboard} */
export function roster(app, { pupils, game, lesson, shown }) {
  const open = (pupil) => app.send("focus", { pupil }).then(() => app.set({ dialog: "pupil" }));
  const chip = ({ id, name, here, thinking, score, rank, has_won, table }) => {
    const status = !here ? "away" : thinking ? "thinking" : "ready";
    return h(
      "button.pupil",
      {
        type: "button",
        key: id,
        class: { [status]: true },
        title: t(`class.${status}`),
        onclick: () => open(id),
      },
      rank
        ? h("span.rank", { class: { first: has_won }, title: t("csv.rank") }, rank)
        : h(
            "span",
            { role: "img", "aria-label": t(`class.${status}`) },
            { away: "○", thinking: "…", ready: "●" }[status],
          ),
      game && !game.shared && table && h("small", `T${table}`),
      h("bdi.whole-name", name),
      lesson ? h("small.whereabouts", whereabouts(lesson, id, shown.live && here)) : h("b", score),
    );
  };
  // Those who keep the class waiting come first only when the list is too long to take in.
  const order =
    pupils.length > 30 && shown?.live
      ? [...pupils].sort((a, b) => Number(b.thinking) - Number(a.thinking))
      : pupils;
  return h(
    "section.card.stack.roster",
    h("h2", t("class.count", { count: pupils.length })),
    pupils.length
      ? h("div.pupils", order.map(chip))
      : [h("p.small", t("class.nobody")), !shown && h("div.row", sampleButton(app))],
  );
}

/** @type {DrawDashboard} */
export function pupilDialog(app, { pupils, focus, game, settings }) {
  const pupil = pupils.find(({ id }) => id === focus);
  if (!pupil) return null;
  const act = (action, args) => app.send(action, { pupil: focus, ...args });
  const shown = dialog(
    app,
    pupil.name,
    game?.sheet && h("div.visited", { tabindex: 0 }, board(game.sheet)),
    h(
      "div.row",
      game?.sheet && button(t("class.stand_in"), () => act("stand_in"), { disabled: !pupil.thinking }),
      button(
        t("class.free"),
        sure(t("class.sure_free"), () => act("free")),
        { disabled: pupil.free },
      ),
      button(
        t("class.remove"),
        sure(t("class.sure_remove"), () => act("remove").then(() => app.set({ dialog: null }))),
      ),
    ),
    pupil.free && h("p.said.hint", t("class.is_free")),
    form(
      ({ name }) => act("rename", { name }),
      h(
        "div.row.fields",
        field(
          t("class.new_name"),
          h("input", {
            name: "name",
            value: settings.hidden ? "" : pupil.name,
            required: true,
            maxlength: 60,
            autocomplete: "off",
          }),
        ),
        h("button.btn", { type: "submit" }, t("class.rename")),
      ),
    ),
  );
  return game?.sheet ? wide(shown) : shown;
}
