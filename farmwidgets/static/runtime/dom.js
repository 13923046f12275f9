// Describes elements with h() and updates the page to match. Text is only ever set as text.
const SVG = "http://www.w3.org/2000/svg";
const MATH = "http://www.w3.org/1998/Math/MathML";
const LIVE = new Set(["value", "checked"]);

/** h("button.btn", {onclick, class: {lit: true}}, "text"). `key` names an element; `ref` gets it once drawn. */
export function h(selector, ...children) {
  const first = children[0];
  const props = first?.constructor === Object && !first.selector ? children.shift() : {};
  return { selector, props, children: nodes(children) };
}

const nodes = (children) =>
  [children].flat(Infinity).filter((child) => child === 0 || (child && child !== true));
const identity = (node) => (node.selector ? `${node.selector}#${node.props.key ?? ""}` : "text");

export function render(parent, children) {
  const refs = [];
  update(parent, nodes(children), refs);
  refs.forEach((ref) => ref());
}

/** An element for each node: one that the parent has, or a new one. The parent's others are removed. */
function elementsFor(parent, children) {
  const present = [];
  for (let el = parent.firstChild; el; el = el.nextSibling) present.push(el);
  const unchanged = (node, index) => present[index].identity === identity(node);
  if (present.length === children.length && children.every(unchanged)) return present;
  const spare = new Map();
  for (const el of present) spare.get(el.identity)?.push(el) ?? spare.set(el.identity, [el]);
  const wanted = children.map((node) => spare.get(identity(node))?.shift() ?? create(node, parent));
  for (const unused of spare.values()) unused.forEach((el) => el.remove());
  return wanted;
}

function update(parent, children, refs) {
  const wanted = elementsFor(parent, children);
  let next = parent.firstChild;
  wanted.forEach((el, index) => {
    if (el === next) next = next.nextSibling;
    else parent.insertBefore(el, next);
    const node = children[index];
    if (!node.selector) {
      if (el.data !== String(node)) el.data = node;
      return;
    }
    if (!node.props.foreign) update(el, node.children, refs);
    setProps(el, node);
    if (node.props.ref) refs.push(() => node.props.ref(el));
  });
}

function create(node, parent) {
  const tag = node.selector?.split(".")[0];
  const space = { svg: SVG, math: MATH }[tag] ?? parent.namespaceURI;
  const el = tag ? document.createElementNS(space, tag) : document.createTextNode("");
  return Object.assign(el, { identity: identity(node) });
}

/** Most elements are described just as they were. What is checked may have been changed by the reader. */
function isAsBefore(el, props) {
  const [before, names] = [el.described, Object.keys(props)];
  const same = (name) => name in before && props[name] === before[name] && name !== "checked";
  return before && names.length === Object.keys(before).length && names.every(same);
}

function setProps(el, { selector, props }) {
  if (isAsBefore(el, props)) return;
  el.described = props;
  const { key, ref, foreign, class: classes = {}, ...now } = props;
  const names = [...selector.split(".").slice(1), ...Object.keys(classes).filter((name) => classes[name])];
  if (names.length) now.class = names.join(" ");
  const before = el.props ?? {};
  for (const name of Object.keys({ ...before, ...now })) {
    const value = now[name];
    if (value === before[name] && name !== "checked") continue;
    if (name === "value" && el.value === value && el.matches("input, textarea")) continue; // it is being typed
    if (name.startsWith("on") || LIVE.has(name)) el[name] = value ?? (name === "value" ? "" : null);
    else if (value == null || (value === false && !name.startsWith("aria-"))) el.removeAttribute(name);
    else el.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  el.props = now;
}

/** The props that make a drawn shape work like a button. Only lit ones are tab stops. */
export function pressable(label, lit, onclick) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onclick(event);
  };
  return { role: "button", tabindex: lit ? 0 : -1, "aria-label": label, onclick, onkeydown };
}

export const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
