// The ways in and out of the sample class's room.
import { icon } from "../runtime/art.js";
import { button } from "../runtime/controls.js";
import { t } from "../runtime/i18n.js";
import { ONCE } from "../runtime/taps.js";
import { sampleBanner } from "../classes/sample.js";

export const SAMPLE_ROOM = -1; // as in rooms/sample_room.py

/** @type {DashboardAct} */
export const sampleButton = (app) =>
  button(
    [icon("robot"), t("sample.title")],
    () => app.send("sample").then(() => app.set({ dialog: null })),
    ONCE,
  );

/** @type {DashboardAct} */
export const banner = (app) =>
  sampleBanner(() => app.send("remove_sample").then(() => app.set({ dialog: null })));

/** Once the sample class has gone, the page's address must not make it again. */
export function forgetSampleAddress() {
  const address = new URL(location.href);
  address.searchParams.delete("sample");
  if (Number(address.searchParams.get("room")) === SAMPLE_ROOM) address.searchParams.delete("room");
  if (address.href !== location.href) history.replaceState(null, "", address);
}
