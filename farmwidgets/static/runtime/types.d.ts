// The types that views are checked with. Those of Python's pages are in protocol.d.ts.

/** Sends one of a page's messages, with the arguments that its handler declares. */
type Send<Messages> = <Action extends keyof Messages>(
  action: Action,
  ...args: {} extends Messages[Action] ? [Messages[Action]?] : [args: Messages[Action], slot?: string]
) => Promise<Py.Reply & { lost?: boolean }>;

/** Which messages wait in the outbox, and whose work they are. Lasting ones are stored, and outlive the tab. */
interface Queue {
  owner: string;
  actions: string[];
  isLasting: boolean;
}

/** A place that keeps JSON by key. `set` says whether the browser has stored it. */
interface Shelf {
  load(key: string): Promise<void>;
  text(key: string): string | null;
  get(key: string): any;
  set(key: string, value: any): boolean | Promise<boolean>;
  remove(key: string): any;
  watch(key: string, changed: () => void, options: AbortController): void;
}

/** One page at work: see app.js. */
interface App<State, Messages> {
  state: State;
  ui: Record<string, any>;
  el: HTMLElement;
  link?: any;
  notice: string | null;
  isEarly?: boolean;
  closing: AbortController;
  outbox: import("./outbox.js").Outbox;
  send: Send<Messages>;
  set(changes: Record<string, any>): void;
  tell(text: string | null): void;
  draw(): void;
  advance(): void;
}

/** A function of a page and its state, and perhaps of more. */
type Draw<State, Messages> = (app: App<State, Messages>, state: State, ...more: any[]) => any;
/** A function of a page, and perhaps of more. */
type Act<State, Messages> = (app: App<State, Messages>, ...more: any[]) => any;

type Task<State, Messages> = (app: App<State, Messages>, ...more: any[]) => Promise<any>;

/** What a room or an assignment adds to the state of a game or a lesson that it shows. */
interface InClass extends Partial<Py.Assigned> {
  badge?: any;
  handIn?: any;
}
/** A game on one device, at a room's seat, or in a lesson. */
type GameState = Py.CoachedState & Partial<Py.GuidedState & Py.SeatState> & InClass & { inert?: boolean };
type DrawGame = Draw<GameState, Py.GuidedPageMessages>;
type GameAct = Act<GameState, Py.GuidedPageMessages>;

type LessonState = Py.LessonState & InClass & { pupil?: number };
type DrawLesson = Draw<LessonState, Py.SoloLessonPageMessages>;
type LessonAct = Act<LessonState, Py.SoloLessonPageMessages>;

type DashboardMessages = Py.DashboardPageMessages & Py.WorkshopChoiceMessages;
type DrawDashboard = Draw<Py.DashboardState, DashboardMessages>;
type DashboardAct = Act<Py.DashboardState, DashboardMessages>;

/** A pupil's page has the state and the messages of the game or the lesson that it holds, besides its own. */
type PupilState = Py.PupilState & GameState & LessonState;
type PupilMessages = Py.PupilPageMessages &
  Py.GuidedPageMessages &
  Py.SoloLessonPageMessages &
  Py.RoomLessonPageMessages;
type DrawPupil = Draw<PupilState, PupilMessages>;
type PupilAct = Act<PupilState, PupilMessages>;

type AssignedMessages = Pick<Py.AssignedLessonPageMessages, "sign" | "hand_in" | "report">;
type DrawAssigned = Draw<Py.Assigned, AssignedMessages>;
type AssignedAct = Act<Py.Assigned, AssignedMessages>;
type TeacherMessages = Py.AssignmentsPageMessages &
  Py.ResultsPartMessages &
  Py.SettingPartMessages &
  Py.WorkshopChoiceMessages &
  Py.ClassPagesMessages;
type DrawAssignments = Draw<Py.AssignmentsState, TeacherMessages>;
type AssignmentsAct = Act<Py.AssignmentsState, TeacherMessages>;
type AssignmentsTask = Task<Py.AssignmentsState, TeacherMessages>;

/** Draws one screen of a lesson. `ui` also holds its screen's own passing values. */
type DrawScreen<View, Messages> = (view: View, ui: ScreenHandles<Messages>) => any;
type ScreenHandles<Messages> = { act: Send<Messages> } & Record<string, any>;

/** What Voilà and plotly.js put on the window. */
interface Window {
  jupyterapp?: any;
  Plotly?: any;
}

/** A function of a position of one game, and perhaps of more. */
type DrawBoard<Board> = (
  scene: Omit<Py.Scene & Partial<Py.MatchState>, "board"> & { board: Board } & BoardExtras,
  ...more: any[]
) => any;
/** What a lesson or a printed page adds to a position. */
interface BoardExtras {
  heat?: Record<string, any>;
  numbered?: boolean;
}

/** The copy of runtime/language.js that the loading page holds. */
declare function chooseLanguage(offered: string[]): string;
