// The home page. It needs no kernel, so it opens at once.
import { ready } from "../runtime/app.js";
import { dieArt, icon, use } from "../runtime/art.js";
import { languageSwitch, readingButton, tabs } from "../runtime/controls.js";
import { h, range, render } from "../runtime/dom.js";
import { address } from "../runtime/files.js";
import { lang, listeners, t } from "../runtime/i18n.js";
import { activityName, COURSE, OWN, PATHS } from "../lessons/course.js";
import { activityOf, begun } from "../assignments/begun.js";
import { pageAddress, site } from "../site/config.js";
import { keepOffline } from "../site/offline.js";

const { root, folder, role } = document.body.dataset;
const pupil = role === "pupil"; // plain Voilà gives no role, and has no rooms
const below = folder || location.pathname.match(/voila\/tree\/(.+?)\/?$/)?.[1].concat("/") || "";
const notebook = (name) => (site ? "" : `${root}voila/render/${below}`) + pageAddress(name);
const tilted = (face, x, y, angle) =>
  h("g", { transform: `rotate(${angle} ${x} ${y})` }, dieArt(face, x, y, 52));

const SCENES = {
  ferme: () => [
    h("rect", { width: 520, height: 200, fill: "#cfeaf7" }),
    h("circle", { cx: 470, cy: 36, r: 24, fill: "#ffd95e" }),
    h("path", { d: "M0 92Q130 50 280 88T520 76V200H0Z", fill: "#a9d178" }),
    use("barn", 78, 66, 96),
    use("tree", 156, 58, 60),
    use("crow", 300, 96, 56),
    h("rect.soil", { x: 22, y: 122, width: 310, height: 66, rx: 8 }),
    h("rect.posts", { x: 22, y: 122, width: 310, height: 66, rx: 8 }),
    ["potato", "radish", "carrot", "cabbage", "pumpkin"].map((crop, index) =>
      use(crop, 58 + 60 * index, 155, 50),
    ),
    tilted(3, 390, 150, -14),
    tilted(6, 460, 128, 16),
  ],
  chiyawa: () => [
    h("rect", { width: 520, height: 200, fill: "#ffe2ae" }),
    h("circle", { cx: 80, cy: 66, r: 38, fill: "#f9a64a" }),
    h("path", { d: "M0 84Q150 64 290 84T520 78V200H0Z", fill: "#ecc97f" }),
    h("ellipse", { cx: 330, cy: 160, rx: 150, ry: 46, fill: "#9fd06b" }),
    use("tree", 440, 54, 84),
    use("gate", 60, 140, 70),
    use("pond", 250, 100, 66),
    range(5).map((index) => use("tuft", 220 + 54 * index, 176 - 14 * (index % 2), 32)),
    use("goat", 142, 142, 70),
    use("cow", 320, 122, 64),
    use("sheep", 396, 132, 60),
    tilted(3, 476, 158, 12),
  ],
};

const gameTile = (game) =>
  h(
    "a.card.game-tile",
    { href: notebook(game) },
    h("svg", { viewBox: "0 0 520 200", "aria-hidden": true }, SCENES[game]()),
    h(
      "div",
      h("h2", t(`game.${game}`)),
      h("p", t(`${game}.pitch`)),
      h("p.small", t(`${game}.facts`)),
      h("span.btn.primary", t("home.play")),
    ),
  );

const tile = (href, art, title, ...lines) => h("a.card.tile", { href }, icon(art), h("h3", title), lines);
const toolTile = (name, art, key) =>
  tile(notebook(name), art, t(`${key}.title`), h("p.small", t(`${key}.pitch`)));

const MOST_ASSIGNMENTS = 5;
let band = null;

function course() {
  const lesson = (number) => {
    const { name, ages, art, minutes } = COURSE[number - 1];
    const [title, question, topic] = t(`course.${number}`).split("\n");
    return tile(
      notebook(name),
      art,
      `${number}. ${title}`,
      h("span.ages", t("home.ages", { from: ages[0], to: ages[1] })),
      h("p", question),
      h("p.small", `${topic} · ${t("teacher.minutes", { minutes })}`),
    );
  };
  const choose = (next) => {
    band = next;
    draw();
  };
  return h(
    "section",
    h(
      "div.row",
      h("h2", t("home.lessons")),
      h("a.btn.primary.to-practice", { href: notebook("practice") }, icon("star"), t("home.practise")),
      tabs(
        [
          [null, t("home.all_ages")],
          ...PATHS.map(({ ages: [from, to] }, index) => [index, t("home.ages", { from, to })]),
        ],
        band,
        choose,
      ),
    ),
    band !== null && h("p.path", t("home.path", { lessons: PATHS[band].lessons.join(" → ") })),
    h(
      "div.tiles",
      (PATHS[band]?.lessons ?? range(COURSE.length, 1)).map(lesson),
      Object.keys(OWN).map((name) => tile(notebook(name), "sprout", activityName(name))),
    ),
  );
}

const workshop = () =>
  h(
    "section",
    h("h2", t("workshop.tab")),
    h("div.tiles", toolTile("sampler", "bag", "sampler"), toolTile("designer", "pencil", "designer")),
  );

/** Takes a teacher to their part of the page. The address stays as it is, so a reload begins at the top. */
function showTeachers(event) {
  event.preventDefault();
  const section = document.getElementById("teachers");
  section.scrollIntoView();
  section.querySelector("h2").focus({ preventScroll: true });
}

const wayIn = (props, art, key) =>
  h("a.btn", props, icon(art), h("span", h("b", t(key)), " ", h("small", t(`${key}_about`))), icon("right"));

const waysIn = () =>
  h(
    "div.ways-in",
    wayIn({ href: notebook("ferme"), class: { primary: true } }, "roll", "home.play_now"),
    !pupil &&
      wayIn({ href: `${site ? "index.html" : ""}#teachers`, onclick: showTeachers }, "book", "home.teacher"),
  );

const sampleTile = (page) =>
  h(
    "a.card.tile.sample-tile",
    { href: `${notebook(page)}?sample=1` },
    icon("robot"),
    h("h3", t("sample.title")),
    h("p.small", t("sample.pitch")),
  );

const tools = () =>
  h(
    "section",
    { id: "teachers" },
    h("h2", { tabindex: -1 }, t(pupil ? "home.more" : "home.teachers")),
    h(
      "div.tiles",
      role === "teacher" && sampleTile("class"),
      site && sampleTile("assignments"),
      role === "teacher" && toolTile("class", "people", "class"),
      site && toolTile("assignments", "people", "assign"),
      (site ? site.notes : !pupil) && toolTile("teacher", "book", "teacher"),
      (site ? site.notes : !pupil) &&
        tile(`${notebook("teacher")}#quiz`, "pencil", t("quiz.title"), h("p.small", t("quiz.pitch"))),
      toolTile("paper", "printer", "paper"),
      toolTile("projector", "screen", "projector"),
      toolTile("strategy-lab", "flask", "lab"),
    ),
  );

/** Those that were opened on this device, since a pupil may no longer have the link. */
function assignments() {
  const back = ({ page, query }) =>
    tile(
      `${pageAddress(page)}${query}`,
      "ticket",
      activityName(activityOf(page, query)),
      h("p.small", t("assign.code"), " ", new URLSearchParams(query).get("code")),
    );
  const recent = begun().slice(0, MOST_ASSIGNMENTS);
  return recent.length > 0 && h("section", h("h2", t("assign.yours")), h("div.tiles", recent.map(back)));
}

const tutorials = () =>
  h(
    "section",
    h("h2", t("home.python")),
    h("div.tiles", toolTile("tour", "sprout", "tour"), toolTile("own-dashboard", "screen", "own_dashboard")),
    h("p.small", t("home.practicals")),
  );

let offline = null; // on the static site: "keeping", then "ready" or null

function draw() {
  document.documentElement.lang = lang;
  render(
    document.getElementById("page"),
    h(
      "div.fw",
      h(
        "main.home",
        h(
          "div.top",
          h("img", { src: address("icon.svg"), alt: "", width: 44, height: 44 }),
          h("h1", "farmwidgets"),
          role &&
            h(
              "a.btn",
              { href: `${root}farmwidgets/join`, class: { primary: pupil } },
              icon("people"),
              t("room.title"),
            ),
          readingButton(),
          languageSwitch(),
        ),
        h("p.tagline", t("home.tagline")),
        waysIn(),
        site && assignments(),
        h("div.games", Object.keys(SCENES).map(gameTile)),
        course(),
        workshop(),
        tools(),
        !site && tutorials(),
        h(
          "footer.small",
          offline && h("p", { role: "status", "data-offline": offline }, h("b", t(`site.${offline}`))),
          h("p", t("ferme.credit")),
          h("p", t("chiyawa.credit")),
          site && h("p", h("a", { href: "licences.txt" }, t("site.licences"))),
        ),
      ),
    ),
  );
}

await ready("games/ferme/board", "hosts/home");
document.getElementById("fw-loading").remove();
listeners.add(draw);
offline = site && "keeping";
draw();
if (site) {
  offline = (await keepOffline()) ? "ready" : null;
  draw();
}
