// The module that draws each kind of page.
import { script } from "../runtime/files.js";

const MODULES = {
  table: "playing/play.js",
  lab: "playing/lab.js",
  projector: "playing/projector.js",
  lesson: "lessons/lesson.js",
  teacher: "lessons/teacher.js",
  paper: "lessons/paper.js",
  dashboard: "rooms/dashboard.js",
};

export const loadView = (name) => script(MODULES[name]);
