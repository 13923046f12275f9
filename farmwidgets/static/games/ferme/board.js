// The farm sheet of La ferme de.
import { cropIcon, die, icon } from "../../runtime/art.js";
import { h, range, sum } from "../../runtime/dom.js";
import { elided, has, t } from "../../runtime/i18n.js";
import { field } from "./field.js";

export { effect } from "./effects.js";

const CROW = 6;
export const BUTTONS = ["done", "rest"];
export const RULE_ART = ["trophy", "bag", "carrot", "crate", "cat", "crow", "coin", "barn"];
export const avatar = (seat, player) => (player.mine ? "farmer" : "barn");

export const cropName = (layout, face) => {
  const name = face === CROW ? "crow" : layout.crops[face - 1];
  return has(`crop.${name}`) ? t(`crop.${name}`) : name;
};

/**
 * The move that putting this face on this enclosure would be.
 * @type {DrawBoard<Py.FermeBoard>}
 */
const action = ({ board }, face, letter) =>
  board.fertilising ? `bag ${letter} ${face}` : face === CROW ? `crow ${letter}` : `plant ${letter} ${face}`;
/** @type {DrawBoard<Py.FermeBoard>} */
const targets = (state, face) =>
  Object.keys(state.board.enclosures).filter((letter) => state.legal.includes(action(state, face, letter)));

/**
 * The face in hand: the one picked, or the crow when nothing else is left to place.
 * @type {DrawBoard<Py.FermeBoard>}
 */
function held(state, control) {
  if (control.picked != null) return state.dice[control.picked];
  return !state.board.fertilising &&
    state.legal.length &&
    state.legal.every((move) => /^(crow|speaker)/.test(move))
    ? CROW
    : null;
}

/** @type {DrawBoard<Py.FermeBoard>} */
export function picking(state, control) {
  const face = held(state, control);
  if (state.board.fertilising) return t("ferme.pick.bag", { face });
  return face === CROW ? t("ferme.pick.crow") : t("ferme.pick.plant", { crop: state.layout.crops[face - 1] });
}

/** @type {DrawBoard<Py.FermeBoard>} */
export function dice(state, control) {
  const unused = [...state.board.hand];
  // Of two equal dice, the one that was tapped is the one that shows as used.
  if (spent.roll !== `${state.id}.${state.rolls}.${state.seat}`)
    spent = { roll: `${state.id}.${state.rolls}.${state.seat}`, order: [] };
  const order = range(state.dice.length).sort((a, b) => spent.order.indexOf(a) - spent.order.indexOf(b));
  const free = order.filter(
    (index) => unused.includes(state.dice[index]) && unused.splice(unused.indexOf(state.dice[index]), 1),
  );
  return state.dice.map((face, index) => {
    const used = !free.includes(index);
    const lit = !used && targets(state, face).length > 0;
    const onclick = () => {
      if (lit) return control.pick(index);
      if (!state.legal.length) return control.tell(state.prompt);
      if (used) return control.tell(t("ferme.die_used", { face }));
      if (face === CROW || !state.legal.some((move) => /^(plant|rest)/.test(move)))
        return control.move(action(state, face, Object.keys(state.board.enclosures)[0]));
      control.tell(t("ferme.no_room", { crop: state.layout.crops[face - 1] }));
    };
    const label = state.board.fertilising
      ? t("table.die", { face })
      : `${t("table.die", { face })}, ${cropName(state.layout, face)}`;
    return h(
      "button.die",
      {
        key: `${state.rolls}.${index}`,
        type: "button",
        "data-face": face,
        style: `--order:${index}`,
        class: { used, lit },
        "aria-label": used ? t("table.die_used", { die: label }) : label,
        "aria-pressed": control.picked === index,
        tabindex: lit ? 0 : -1,
        "data-next": lit ? 3 : null,
        onclick,
      },
      die(face),
      !state.board.fertilising && h("span.badge", cropIcon(state.layout.crops, face)),
    );
  });
}
let spent = {};

export const drawingCard = (layout, control = null) =>
  h(
    "ul.drawing-card",
    { "aria-label": t("ferme.drawing_card") },
    range(6, 1).map((face) =>
      h(
        "li",
        {
          title: cropName(layout, face),
          onclick: () =>
            control?.explain?.(
              face === CROW
                ? t("ferme.explain.crow")
                : t("ferme.explain.face", { face, crop: layout.crops[face - 1] }),
            ),
        },
        die(face),
        cropIcon(layout.crops, face),
        h("span.unseen", `${face}: ${cropName(layout, face)}`),
      ),
    ),
  );

/** What a card wants, as faces and as words, and what it pays now. */
function offerOf(layout, number, turned) {
  const card = layout.cards[number - 1];
  const wants = Object.entries(card.wants).map(([crop, count]) => [layout.crops.indexOf(crop) + 1, count]);
  const price = turned ? card.later : card.first;
  const order = wants.map(([face, count]) => `${count} × ${cropName(layout, face)}`).join(", ");
  return { card, wants, price, order, later: card.later };
}

export function marketCard(layout, number, turned, props = {}, sold = false) {
  const { card, wants, price, order } = offerOf(layout, number, turned);
  const label = t(sold ? "ferme.a11y.card_sold" : "ferme.a11y.card", { number, order, price });
  return h(
    props.onclick ? "button.market-card" : "div.market-card",
    {
      key: `${number}.${turned}`,
      "data-card": number,
      role: props.onclick ? null : "img",
      "aria-label": label,
      ...props,
      class: { ...props.class, turned, sold },
    },
    h("small.number", number),
    h(
      "span.wants",
      wants.map(([face, count]) => h("span", count > 1 && count, cropIcon(layout.crops, face))),
    ),
    h(
      "span.price",
      sold && "✓ ",
      h("strong", price),
      turned ? h("s", card.first) : h("small", `→ ${card.later}`),
    ),
  );
}

/** @type {DrawBoard<Py.FermeBoard>} */
function helpers({ layout, board, legal, marked = [] }, control) {
  const boxes = (art, total, left, move) => {
    const lit = legal.includes(move);
    const label = t(`ferme.${art}s_left`, { left, total });
    const role = control.still
      ? { role: "img" }
      : {
          type: "button",
          tabindex: lit ? 0 : -1,
          "data-next": lit ? 4 : null,
          onclick: () => control.moveOrExplain(move, t(`ferme.explain.${art}`)),
        };
    return (
      total > 0 &&
      h(
        control.still ? "div.helper" : "button.helper",
        { "data-helper": art, class: { lit, marked: marked.includes(move) }, "aria-label": label, ...role },
        h("small", t(`ferme.${art}s`)),
        h(
          "span",
          range(total).map((box) => h("span.box", { class: { ticked: box < total - left } }, icon(art))),
        ),
      )
    );
  };
  return h(
    "div.helpers",
    boxes("speaker", layout.speakers, board.speakers, "speaker"),
    boxes("cat", layout.cats, board.cats, "rest"),
  );
}

/** @type {DrawBoard<Py.FermeBoard>} */
export function scoreTable({ layout, board }, control = null) {
  const explains = (name) => ({ onclick: () => control?.explain?.(t(`ferme.explain.${name}`)) });
  const line = (name, total, content) =>
    h("div.score-line", explains(name), h("small", t(`ferme.${name}`)), content, h("b", total));
  const boxes = (count, filled) =>
    h(
      "div.boxes",
      range(count).map((box) =>
        h("span", { key: `${box}.${box in filled}`, class: { filled: box in filled } }, filled[box]),
      ),
    );
  return h(
    "div.score-table",
    { role: "group", "aria-label": t("ferme.score_table") },
    line(
      "harvests",
      sum(board.harvests.map((harvest) => harvest[2])),
      boxes(
        layout.harvest_boxes,
        board.harvests.map(([seeds, bag, points]) => `${seeds}×${bag}=${points}`),
      ),
    ),
    line(
      "sales",
      sum(board.sales.map((sale) => sale[1])),
      boxes(
        layout.market_boxes,
        board.sales.map((sale) => String(sale[1])),
      ),
    ),
    line(
      "crate",
      sum(board.crate),
      h(
        "div.crate",
        board.crate.map((count, index) =>
          h(
            "span",
            { class: { none: !count } },
            cropIcon(layout.crops, index + 1),
            h("span.unseen", cropName(layout, index + 1)),
            h("span", count),
          ),
        ),
      ),
    ),
    h("div.score-line.total", explains("total"), h("span", t("ferme.total")), h("b", board.score)),
  );
}

/** @type {DrawBoard<Py.FermeBoard>} */
export function board(state, control) {
  const { layout, legal, marked = [] } = state;
  const face = held(state, control);
  const tap = (letter) => {
    if (!face) {
      const [bag] = state.board.enclosures[letter];
      const about = t(bag ? "ferme.explain.enclosure" : "ferme.explain.no_bag", { letter, bag });
      const next = legal.some((move) => /^(bag|plant)/.test(move)) ? t("ferme.pick.first") : state.prompt;
      return control.explain?.(about, next);
    }
    if (targets(state, face).includes(letter)) spent.order?.push(control.picked);
    control.move(action(state, face, letter));
  };
  const card = ([number, turned]) => {
    const lit = legal.includes(`sell ${number}`);
    const play = !control.still && {
      type: "button",
      tabindex: lit ? 0 : -1,
      "data-next": lit ? 4 : null,
      onclick: () =>
        control.moveOrExplain(`sell ${number}`, t("ferme.explain.card", offerOf(layout, number, turned))),
    };
    return marketCard(
      layout,
      number,
      turned,
      { class: { lit, marked: marked.includes(`sell ${number}`) }, ...play },
      state.board.sales.some(([sold]) => sold === number),
    );
  };
  const name = state.players?.[state.seat].name;
  return h(
    "div.sheet-box",
    h(
      "div.sheet",
      h(
        "div.land",
        name &&
          h(
            "div.farm-name",
            { style: `--letters: ${name.length}` },
            h("span", { lang: "fr" }, `La ferme ${elided("de", name)}`),
            control.rename
              ? h("input", {
                  key: `${state.id}.${state.seat}`,
                  value: name,
                  maxlength: 60,
                  "aria-label": t("ferme.name"),
                  onfocus: (event) => event.target.select(),
                  onchange: (event) => control.rename(event.target.value),
                })
              : h("bdi", name),
          ),
        field(
          state,
          (letter) => Boolean(face) && targets(state, face).includes(letter),
          !control.still && tap,
        ),
      ),
      h(
        "div.ledger",
        { tabindex: control.still ? null : 0 }, // it scrolls on a low screen
        drawingCard(layout, control),
        helpers(state, control),
        h(
          "div.market",
          { role: "group", "aria-label": t("ferme.sales") },
          state.board.market.length
            ? state.board.market.map(card)
            : range(layout.cards_dealt).map(() =>
                h("div.market-card.face-down", { "aria-hidden": true }, "?"),
              ),
        ),
        scoreTable(state, control),
      ),
    ),
  );
}
