// A game that a teacher has set.
import { records } from "../runtime/storage.js";
import * as table from "../playing/play.js";
import { afterChange, handing, signIn, STYLES } from "./handing.js";
import { keeperOfKey } from "../runtime/keeper.js";

const kept = keeperOfKey((app) => app.state.kept_as, "assign.not_kept");
const CHANGES = ["move", "roll", "undo", "step"];

export { rescue } from "./handing.js";
export const styles = [...table.styles, ...STYLES];

/**
 * Takes up the game as another tab has left it. Returns false if no other tab has played.
 * @type {AssignedAct}
 */
const catchUp = (app) => kept.hasNews(app) && kept.resume(app).then(() => storeIfAhead(app));

/** @type {AssignedAct} */
function storeIfAhead(app) {
  if (records.get(app.state.kept_as)?.progress < app.state.progress)
    kept.store(app, /** @type {any} */ (app.state).kept);
}

/** @type {Task<Py.Assigned, AssignedMessages>} */
export async function start(app) {
  signIn(app);
  await kept.resume(app);
  records.watch(app.state.kept_as, () => catchUp(app), app.closing);
  app.set({ resumed: true });
  kept.keep(app); // the game of a hand-in that the pupil carries on from
}

/** @type {AssignedAct} */
export const intercept = (app, action) => CHANGES.includes(action) && catchUp(app);

/** @type {AssignedAct} */
export function changed(app) {
  kept.keep(app);
  afterChange(app);
  table.changed(/** @type {any} */ (app));
}

export const view = handing((app, state) => app.ui.resumed && table.view(app, state), catchUp);
