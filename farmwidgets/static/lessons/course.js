// The course's table of contents, which needs no kernel.
import { progress } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { json, needed } from "../runtime/files.js";
import { has, lang, t } from "../runtime/i18n.js";

export let COURSE = [];
/** For each age band, the numbers of its lessons in teaching order. */
export let PATHS = [];
/** The names of the workshop's ready lessons. */
export let WORKSHOP = [];
needed(
  json("course/course.json").then(
    (course) => ({ lessons: COURSE, paths: PATHS, workshop: WORKSHOP } = course),
  ),
);

/** The teacher's own lessons, each with its title by language. */
export const OWN = JSON.parse(document.body.dataset.extras || "{}");
export const learnTitles = (titles) => Object.assign(OWN, titles);

const numberOf = (name) => COURSE.findIndex((lesson) => lesson.name === name) + 1;

/** Practice or a quiz, whose name is its kind, its size, its seed and its lessons. */
function setTitle(name) {
  const [kind, , , ...lessons] = name.split("/");
  const listed = lessons.map((lesson) => numberOf(lesson) || lessonTitle(lesson)).join(", ");
  return t("set.title", { kind, count: lessons.length, lessons: listed });
}

/** The title that `loading/workshop.py` gives. */
function workshopTitle(name) {
  const [kind, what, ...typed] = name.split("/");
  if (kind === "design") return t("workshop.title.design", { game: what });
  const own = WORKSHOP.includes(name) ? t(`gallery.${what}`) : typed.join("/");
  return own ? t("workshop.title.experiment", { name: own }) : t("workshop.title.unnamed");
}

export function lessonTitle(name) {
  if (/^(experiment|design)\//.test(name)) return workshopTitle(name);
  if (name.includes("/")) return setTitle(name);
  const number = numberOf(name);
  return number ? `${number}. ${t(`course.${number}`).split("\n")[0]}` : (OWN[name]?.[lang] ?? name);
}
/** A game's or a lesson's. */
export const activityName = (name) => (has(`game.${name}`) ? t(`game.${name}`) : lessonTitle(name));
/** In the place of a lesson whose notebook is still running, or has failed. */
export const unready = (fault) =>
  fault ? h("p.notice", { role: "alert" }, fault) : progress(null, t("lesson.loading"));
export const lessonOptions = (names) => names.map((name) => [name, lessonTitle(name)]);
/** What goes before the title of one of the course's lessons. */
export const numbered = (name) => (numberOf(name) ? `${numberOf(name)}. ` : "");

/** Says that a skill's questions are in parts, as in an exam. */
export const examTag = () => [" ", h("span.exam-tag", t("parts.exam"))];
