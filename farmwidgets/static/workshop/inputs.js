// The workshop's small boxes. Each sends its value when the reader leaves it or presses Enter.
import { h } from "../runtime/dom.js";
import { t } from "../runtime/i18n.js";

/** Sends what is in a box. If Python refuses it or rewrites it, the box then shows what Python holds. */
async function commit(box, send) {
  const typed = box.value;
  await send(typed);
  if (box.value === typed) box.value = box.props.value;
}

export const textBox = (label, value, send, props = {}) =>
  h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    "aria-label": label,
    value,
    onchange: ({ target }) => commit(target, send),
    ...props,
  });

/** A whole number. Python refuses one that is past a limit, and names the limit. */
export function numberBox(label, value, send, props = {}) {
  const sendWhole = (typed) => typed !== "" && Number.isSafeInteger(Number(typed)) && send(Number(typed));
  return textBox(label, String(value), sendWhole, { type: "number", step: 1, ...props });
}

/** A whole number between two buttons. */
export function stepper(label, value, send, least = 1) {
  const step = (by, sign, key) =>
    h(
      "button.btn",
      {
        type: "button",
        "aria-label": t(key, { what: label }),
        disabled: value + by < least,
        onclick({ currentTarget }) {
          const box = currentTarget.parentNode.querySelector("input");
          box.value = Number(box.value) + by;
          box.dispatchEvent(new Event("change"));
        },
      },
      sign,
    );
  return h(
    "span.stepper",
    step(-1, "−", "workshop.fewer"),
    numberBox(label, value, send, { inputmode: "numeric" }),
    step(1, "+", "workshop.more"),
  );
}

/** A stepper with its label in view. */
export const labelledStepper = (label, value, send, least = 1) =>
  h("div.setting", h("span", { "aria-hidden": true }, label), stepper(label, value, send, least));
