// The module that draws each kind of page.
import { script } from "../runtime/files.js";

const MODULES = {
  table: "playing/play.js",
  lab: "playing/lab.js",
  projector: "playing/projector.js",
  lesson: "lessons/lesson.js",
  workshop: "workshop/page.js",
  teacher: "lessons/teacher.js",
  paper: "lessons/paper.js",
  dashboard: "rooms/dashboard.js",
  assignments: "assignments/teacher.js",
  assigned_game: "assignments/game.js",
  assigned_lesson: "assignments/lesson.js",
};

export const loadView = (name) => script(MODULES[name]);
