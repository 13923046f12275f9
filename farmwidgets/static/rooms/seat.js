// The seats that this device holds. The page's address names the tab's own, so that a reload is told from a new visitor.
import { navigated } from "../runtime/app.js";
import { device, tab } from "../runtime/storage.js";

const MOST_ROOMS = 12;
const keeper = () => (device.get("token") ? device : tab);
const inAddress = (name) => new URLSearchParams(location.search).get(name);

/** @returns {Py.OwnSeat[]} one for each room that this device has been in, the latest first */
function kept() {
  const seats = keeper().get("seats");
  return Array.isArray(seats) ? seats : [];
}

/** A reload or a waking tab goes back to its seat. Anyone who opens the page anew is only offered it. */
export function greeting() {
  const [seat, token] = [inAddress("seat"), keeper().get("token")];
  const returning = seat === String(keeper().get("seat")) && (!navigated || seat === String(tab.get("seat")));
  const seats = [{ token: "", invitation: inAddress("in") }, { token, invitation: "" }, ...kept()]
    .map((one) => ({ token: one.token ?? "", invitation: one.invitation ?? "" }))
    .filter((one) => one.token || one.invitation);
  const away = Math.max(0, Date.now() - Number(keeper().get("seen"))) / 1000 || 0;
  return { token: returning ? token : null, seats, away };
}

/** @param {Py.OwnSeat} own */
export function sitDown(seat, own) {
  for (const shelf of [device, tab]) shelf.set("seen", Date.now());
  if (inAddress("seat") === String(seat) && tab.get("token") === own.token) return;
  const seats = [own, ...kept().filter(({ room }) => room !== own.room)].slice(0, MOST_ROOMS);
  for (const shelf of [device, tab]) {
    shelf.set("seat", seat);
    shelf.set("token", own.token);
    shelf.set("seats", seats);
  }
  history.replaceState(null, "", `${location.pathname}?seat=${seat}`);
}

export function standUp() {
  if (inAddress("seat")) history.replaceState(null, "", location.pathname);
}
