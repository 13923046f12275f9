// The pasture of Chiyawa.
import { ANIMALS, die, icon, use } from "../../runtime/art.js";
import { nameTag } from "../../runtime/controls.js";
import { h, pressable, range } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";

const isGate = (name) => /^\d$/.test(name);
const CELL = 60;
const GROUND = { G: "grass", "~": "water", ".": "bare" };
export const BUTTONS = ["pass"];
export const RULE_ART = ["trophy", "gate", "goat", "tuft", "pond", "roll", "undo"];
export const avatar = (seat) => ANIMALS[seat];

/** @type {DrawBoard<Py.ChiyawaBoard>} */
export const dice = (state) =>
  h(
    "span.die",
    {
      key: state.rolls,
      role: "img",
      "data-face": state.dice[0],
      "aria-label": t("table.die", { face: state.dice[0] }),
    },
    die(state.dice[0]),
  );

/** @type {DrawBoard<Py.ChiyawaBoard>} */
export const picking = (state) => t("chiyawa.pick", { count: state.dice[0] });

/** @type {DrawBoard<Py.ChiyawaBoard>} */
const words = (state, verb) => state.legal.map((move) => move.split(" ")).filter(([first]) => first === verb);

/**
 * The animal in hand: the one picked, or the one that must step out of water.
 * @type {DrawBoard<Py.ChiyawaBoard>}
 */
const held = (state, control) => (state.legal.length && state.board.wet) || control.picked;

/** @type {DrawBoard<Py.ChiyawaBoard>} */
function targets(state, origin) {
  if (state.board.wet) return words(state, "step").map(([, square]) => square);
  return words(state, "move")
    .filter(([, from]) => from === origin)
    .map(([, , square]) => square);
}

/** A straight move as a line that hops over each animal on the way. */
function trail([x0, y0], [x1, y1], occupied) {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  const [dx, dy] = [(x1 - x0) / steps, (y1 - y0) / steps];
  const point = (step, lift = 0) =>
    `${(x0 + dx * step + 0.5 + (dx ? 0 : lift)) * CELL} ${(y0 + dy * step + 0.5 - (dx ? lift : 0)) * CELL}`;
  let path = `M${point(0)}`;
  const counted = [];
  for (let step = 1; step <= steps; step++) {
    const place = [x0 + dx * step, y0 + dy * step];
    if (step < steps && occupied.has(String(place)))
      path += `L${point(step - 0.6)}Q${point(step, 1.1)} ${point(step + 0.6)}`;
    else counted.push(place);
  }
  return { path: `${path}L${point(steps)}`, counted };
}

/** @type {DrawBoard<Py.ChiyawaBoard>} */
export function pasture(state, control) {
  const { layout, board, seat, badges = {}, marked = [], heat = {} } = state;
  const rows = layout.board.trim().split("\n");
  const place = (name, owner = seat) => layout.places[name === "gate" ? owner + 1 : name];
  const centre = ([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL];
  const animals = board.herds.flatMap((herd, owner) =>
    [...herd.roaming, ...herd.fed].map((name) => ({ name, owner, fed: herd.fed.includes(name) })),
  );
  const occupied = new Set(animals.map(({ name }) => String(place(name))));
  const origin = held(state, control);
  const lit = origin ? targets(state, origin) : [];
  const returning = words(state, "return").map(([, from]) => from);
  const movable = new Set([...returning, ...words(state, "move").map(([, from]) => from)]);

  const tapSquare = (name) => {
    if (control.choices?.includes(name)) return control.choose(name);
    if (!origin) {
      const [x, y] = place(name);
      return control.explain?.(t(`chiyawa.explain.${GROUND[rows[y][x]]}`));
    }
    control.move(board.wet ? `step ${name}` : `move ${origin} ${name}`);
  };
  const tapAnimal = (name, owner, fed) => {
    if (!state.legal.length) return control.tell(state.prompt);
    if (owner !== seat)
      return origin && name !== "gate" ? tapSquare(name) : control.tell(t("chiyawa.other_herd"));
    if (returning.length) return control.move(`return ${name}`);
    if (movable.has(name)) return control.pick(name);
    control.tell(
      fed
        ? t("chiyawa.already_fed", { square: name })
        : board.wet
          ? state.prompt
          : t("chiyawa.blocked", { count: state.dice[0] }),
    );
  };
  const tapGate = (owner) =>
    owner === seat && state.legal.includes("enter")
      ? control.move("enter")
      : control.explain?.(t("chiyawa.explain.gate"));
  const role = (label, active, rank, tap) =>
    control.still
      ? { role: "img", "aria-label": label }
      : { ...pressable(label, active, tap), "data-next": active ? rank : null };

  const square = ([name, [x, y]]) => {
    const ground = GROUND[rows[y][x]];
    const active = lit.includes(name);
    const props =
      active || control.choices?.includes(name)
        ? { ...pressable(`${name}, ${t(`chiyawa.${ground}`)}`, true, () => tapSquare(name)), "data-next": 2 }
        : { onclick: () => tapSquare(name) };
    return h(
      "g.square",
      {
        key: name,
        "data-square": name,
        class: { [ground]: true, odd: (x + y) % 2, lit: active, marked: marked.includes(name) },
        ...props,
      },
      h("rect", {
        x: x * CELL + 1,
        y: y * CELL + 1,
        width: CELL - 2,
        height: CELL - 2,
        rx: 7,
        style: heat[name] && `fill:${heat[name].colour}`,
      }),
      ground !== "bare" && use(ground === "grass" ? "tuft" : "waves", ...centre([x, y]), 38),
      heat[name] && h("text.heat", { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL + 8 }, heat[name].label),
      active && h("circle.target", { cx: (x + 0.5) * CELL, cy: (y + 0.5) * CELL, r: 22 }),
    );
  };

  const [mover, verb, from, to] = board.last?.split(" ") ?? [];
  const lastTrail = verb === "move" && trail(place(from, Number(mover.slice(1)) - 1), place(to), occupied);
  const animal = ({ name, owner, fed = false, count = undefined }) => {
    const [x, y] = centre(place(name, owner));
    const own = owner === seat;
    const active = own && movable.has(name);
    const label = t(
      name === "gate" ? "chiyawa.a11y.gate" : fed ? "chiyawa.a11y.fed" : "chiyawa.a11y.animal",
      { animal: ANIMALS[owner], square: name, count },
    );
    const arriving = lastTrail && to === name;
    return h(
      "g.animal",
      {
        key: `${owner}.${name}`,
        "data-animal": own && !fed ? name : null,
        class: {
          [`seat-${owner}`]: true,
          fed,
          lit: active,
          held: own && origin === name,
          arriving,
          marked: own && marked.includes(name),
        },
        style: arriving ? `offset-path:path("${lastTrail.path}")` : `transform:translate(${x}px,${y}px)`,
        ...role(label, active, 3, () => tapAnimal(name, owner, fed)),
      },
      h("circle.base", { r: 26 }),
      use(ANIMALS[owner], 0, 0, 46),
      (fed || count > 1) &&
        h("g.count", h("circle", { cx: 18, cy: 18, r: 11 }), h("text", { x: 18, y: 23 }, fed ? "✓" : count)),
      own &&
        !fed &&
        badges[name] &&
        h(
          "g.tag.odds",
          { transform: "translate(0 -27) scale(.62)" },
          h("rect", { x: -46, y: -17, width: 92, height: 34, rx: 17 }),
          h("text", { y: 8 }, badges[name]),
        ),
    );
  };
  const route = ({ path, counted }, numbered) =>
    h(
      "g.trail",
      { class: { past: !numbered } },
      h("path", { d: path }),
      numbered &&
        counted.map((step, index) => h("text", { x: centre(step)[0], y: centre(step)[1] + 7 }, index + 1)),
    );

  const places = Object.entries(layout.places);
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  const fence = {
    x: CELL - 9,
    y: CELL - 9,
    width: width - 2 * CELL + 18,
    height: height - 2 * CELL + 18,
    rx: 10,
  };
  const onEdge = (x, y) => !x || !y || x === rows[0].length - 1 || y === rows.length - 1;
  return h(
    "svg.pasture",
    { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": t("chiyawa.field") },
    h("rect.savanna", { width, height, rx: 22 }),
    h("rect.fence", fence),
    h("rect.fence-posts", fence),
    h(
      "g.coordinates",
      { "aria-hidden": true },
      range(rows[0].length - 2, 1).map((x) =>
        h("text", { x: (x + 0.5) * CELL, y: height - 18 }, String.fromCharCode(96 + x)),
      ),
      range(rows.length - 2, 1).map((y) =>
        h("text", { x: 26, y: (y + 0.5) * CELL + 6 }, rows.length - 1 - y),
      ),
    ),
    h(
      "g.yard",
      [
        [0, 0],
        [rows[0].length - 1, 0],
        [rows[0].length - 1, rows.length - 1],
      ].map(([x, y]) => use("tree", ...centre([x, y]), 50)),
    ),
    rows.flatMap((row, y) =>
      [...row].map((mark, x) => mark === "#" && !onEdge(x, y) && use("tree", ...centre([x, y]), 54)),
    ),
    places
      .filter(([name]) => isGate(name))
      .map(([name, spot]) =>
        h(
          "g.gate",
          {
            class: { [`seat-${Number(name) - 1}`]: true, idle: Number(name) > board.herds.length },
            onclick: () => tapGate(Number(name) - 1),
          },
          h("rect", {
            x: spot[0] * CELL + 2,
            y: spot[1] * CELL + 2,
            width: CELL - 4,
            height: CELL - 4,
            rx: 10,
          }),
          use("gate", ...centre(spot), 46),
          Number(name) <= board.herds.length &&
            use(ANIMALS[Number(name) - 1], spot[0] * CELL + 46, spot[1] * CELL + 15, 24),
          state.numbered && h("text.seat", { x: spot[0] * CELL + 6, y: spot[1] * CELL + 22 }, name),
        ),
      ),
    places.filter(([name]) => !isGate(name)).map(square),
    h(
      "g.trails",
      { "aria-hidden": true },
      origin
        ? lit.map((name) => route(trail(place(origin), place(name), occupied), true))
        : lastTrail && route(lastTrail, false),
    ),
    animals.map(animal),
    board.herds.map((herd, owner) => herd.gate > 0 && animal({ name: "gate", owner, count: herd.gate })),
  );
}

/** @type {DrawBoard<Py.ChiyawaBoard>} */
function pen(state, control, herd, owner) {
  const lit = owner === state.seat && state.legal.includes("enter");
  const name = state.players?.[owner].name ?? t("player.default", { number: owner + 1 });
  const fed = t("chiyawa.fed", { fed: herd.fed.length, animals: state.layout.animals });
  const onclick = () =>
    owner === state.seat
      ? control.moveOrExplain("enter", t("chiyawa.explain.pen"))
      : control.tell(t("chiyawa.other_herd"));
  const role = control.still
    ? { role: "img" }
    : { type: "button", tabindex: lit ? 0 : -1, "data-next": lit ? 3 : null, onclick };
  return h(
    control.still ? "div.pen" : "button.pen",
    {
      class: {
        [`seat-${owner}`]: true,
        lit,
        current: owner === state.board.turn,
        marked: owner === state.seat && state.marked?.includes("enter"),
      },
      "aria-label": `${t("chiyawa.a11y.pen", { name, count: herd.pen })} ${fed}`,
      ...role,
    },
    nameTag(name),
    h(
      "span.herd",
      range(Math.min(herd.pen, 12)).map(() => icon(ANIMALS[owner])),
      herd.pen > 12 && `+${herd.pen - 12}`,
      owner === state.seat && state.badges?.pen && h("span.odds-chip", state.badges.pen),
    ),
    h("small", fed),
  );
}

/** @type {DrawBoard<Py.ChiyawaBoard>} */
export const board = (state, control) =>
  h(
    "div.sheet-box",
    h(
      "div.range",
      h(
        "div.pens",
        state.board.herds.map((herd, owner) => pen(state, control, herd, owner)),
      ),
      pasture(state, control),
    ),
  );
