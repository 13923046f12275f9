// The teacher's dashboard.
import { gameReport } from "../class/game.js";
import { invitation, pupilDialog, roster } from "../class/joining.js";
import { lessonReport } from "../class/lesson.js";
import { activityDialog, chooser, exportDialog, roomDialog, rooms, switchFor } from "../class/managing.js";
import { dialog, notice, tool, topBar } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { choiceDialog } from "../play/coach.js";
import { tab } from "../storage.js";

export const styles = ["coach", "lesson", "projector", "class"];

const DIALOGS = {
  pupil: pupilDialog,
  activity: activityDialog,
  export: exportDialog,
  room: roomDialog,
  invitation: (app, state) => dialog(app, t("class.invite"), h("div.lobby", invitation(app, state))),
  choice(app, { game }) {
    const { about, choice } = game?.review?.costliest ?? {};
    return choice && choiceDialog(app, { choice }, h("p", about));
  },
};

export const greeting = () => ({ room: tab.get("room") });
export const changed = ({ state }) => tab.set("room", state.room ?? 0);

export function view(app, state) {
  const open = (art, label, name) => tool(art, t(label), () => app.set({ dialog: name, exported: null }));
  const busy = state.game || state.lesson;
  return h(
    "div.screen.dashboard",
    state.demo && h("p.demo", t("room.demo")),
    topBar(
      t("class.title"),
      state.room && [
        switchFor(app, state, "hidden"),
        busy && [
          open("people", "class.invite", "invitation"),
          open("plus", "class.activity", "activity"),
          open("folder", "class.export", "export"),
        ],
        open("lock", "class.room", "room"),
      ],
    ),
    !app.ui.dialog && notice(app),
    !state.room
      ? h("section.card.stack", h("h2", t("class.rooms")), rooms(app, state))
      : [
          busy
            ? h(
                "div.class-grid",
                h("div.stack", state.game ? gameReport(app, state) : lessonReport(app, state)),
                h("div.stack", invitation(app, state), roster(app, state)),
              )
            : h(
                "div.class-grid.lobby",
                invitation(app, state),
                h("div.stack", h("section.card", chooser(app, state)), roster(app, state)),
              ),
          DIALOGS[app.ui.dialog]?.(app, state),
        ],
  );
}
