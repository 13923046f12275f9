// Which seat this device holds. The page's address names it too, so that a reload is told from a new visitor.
import { navigated } from "../runtime/app.js";
import { device, tab } from "../runtime/storage.js";

const keeper = () => (device.get("token") ? device : tab);
const inAddress = () => new URLSearchParams(location.search).get("seat");
export const lastToken = () => keeper().get("token");

/** A reload or a waking tab goes back to its seat. Anyone who opens the page anew is only offered it. */
export function greeting() {
  const seat = inAddress();
  const returning = seat === String(keeper().get("seat")) && (!navigated || seat === String(tab.get("seat")));
  return returning ? { token: lastToken() } : { last_token: lastToken() };
}

export function sitDown(seat, token) {
  for (const shelf of [device, tab]) {
    shelf.set("seat", seat);
    shelf.set("token", token);
  }
  history.replaceState(null, "", `${location.pathname}?seat=${seat}`);
}

export function standUp() {
  if (inAddress()) history.replaceState(null, "", location.pathname);
}
