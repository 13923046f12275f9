// A tree that the pupil builds. Each branch is a line of the answer: its level, its label's index and its probability.
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { t } from "../../runtime/i18n.js";
import { ONCE } from "../../runtime/taps.js";

const read = (lines) =>
  lines.flatMap((line) => {
    const [, level, label, weight] = line.match(/^([12]) (\d*) (.*)$/) ?? [];
    return level ? [{ level: Number(level), label, weight }] : [];
  });
const written = ({ level, label = "", weight = "" }) => `${level} ${label} ${weight}`;

/** Returns the place of the first branch after `place` that does not grow from it. */
function endOf(branches, place) {
  const next = branches.findIndex(({ level }, at) => at > place && level <= branches[place].level);
  return next < 0 ? branches.length : next;
}

/** @type {(part: Py.PartView, answer: any) => any} */
export function treeBuilder({ form: { labels, most } }, { text, isOpen, wrong, edit }) {
  const branches = read(text.split("\n"));
  const change = (alter) =>
    edit((lines) => {
      const now = read(lines);
      alter(now);
      return now.map(written);
    });
  const tool = (sign, label, alter, props = {}) =>
    isOpen && button(sign, () => change(alter), { "aria-label": label, title: label, ...ONCE, ...props });
  const isFull = { disabled: branches.length >= most };
  const branch = (place, name) =>
    h(
      "div.branch",
      { class: { wrong: wrong.includes(place) } },
      wrong.includes(place) && h("b", { "aria-hidden": true }, "✗"),
      h("input", {
        value: branches[place].weight,
        readonly: !isOpen,
        autocomplete: "off",
        maxlength: 24,
        placeholder: "…",
        "aria-label": t("parts.branch_weight", { name }),
        "aria-invalid": wrong.includes(place),
        oninput: ({ target }) => change((now) => (now[place].weight = target.value)),
      }),
      h(
        "select",
        {
          value: branches[place].label,
          disabled: !isOpen,
          "aria-label": t("parts.branch_event", { name }),
          onchange: ({ target }) => change((now) => (now[place].label = target.value)),
        },
        h("option", { value: "" }, "?"),
        labels.map((label, index) => h("option", { value: String(index) }, label)),
      ),
      tool("−", t("parts.remove_branch", { name }), (now) => now.splice(place, endOf(now, place) - place)),
    );
  const limb = (place, number) => {
    const later = branches.slice(place + 1, endOf(branches, place));
    const grow = (now) => now.splice(endOf(now, place), 0, { level: 2 });
    return h(
      "li",
      branch(place, `${number}`),
      h(
        "ul",
        later.map((_, at) => h("li", branch(place + 1 + at, `${number}.${at + 1}`))),
        isOpen &&
          h("li.growing", tool("+", t("parts.add_branch_after", { name: `${number}` }), grow, isFull)),
      ),
    );
  };
  const firsts = branches.flatMap(({ level }, place) => (level === 1 ? [place] : []));
  const add = t("parts.add_branch");
  return [
    h(
      "ul.built-tree",
      firsts.map((place, index) => limb(place, index + 1)),
      isOpen &&
        h(
          "li.growing",
          tool(`+ ${add}`, add, (now) => now.push({ level: 1 }), isFull),
        ),
    ),
    isOpen && h("p.small", t("parts.how_tree")),
  ];
}
