"""Measures the site with a teacher's year of five classes, in Chromium: python benchmarks/markbook.py [FOLDER]

Making the year takes some minutes. It is kept in FOLDER for the next run.
"""

import json
import random
import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks.site import device
from farmwidgets.classes import backup
from farmwidgets.classes.book import entries_in
from farmwidgets.lessons.screens.generated import MOST_ATTEMPTS
from farmwidgets.lessons.screens.settings import Version
from tests.support.browser.pages import choose_set
from tests.support.course import NAMES
from tests.support.homework import SITE, Pupil, Teacher, zipped
from tests.support.practising import practise
from tests.support.sites import Site

CLASSES, PUPILS = ("7A", "7B", "8A", "8B", "9A"), 30
# One class's 80 assignments: the kind, how many, and the number of questions in each.
YEAR = [("lesson", 15, 0), ("ticket", 45, 5), ("test", 8, 10), ("practice", 10, 15), ("ferme", 2, 0)]
WEEK = [("lesson", 1, 0), ("ticket", 1, 5)]
FIRST_NAMES = "Léa Tom Zoé Amir Chloé Hugo Inès Noah Maya Jules Aoife Sam Nour Elio Mila".split()  # noqa: SIM905
SURNAMES = "Martin Petit Diaz Hill Nguyen Roy Traoré Novak Costa Weber".split()  # noqa: SIM905
# From a key press or a tap to the frame after its answer, over some practice questions.
TAPS = """async (questions) => {
  const [times, find] = [[], (selector) => document.querySelector(selector)];
  const { port1, port2 } = new MessageChannel();
  const turn = () => new Promise((resolve) => port2.postMessage(void (port1.onmessage = resolve)));
  async function timed(tap, isDone) {
    await new Promise((resolve) => setTimeout(resolve, 250 + 17 * Math.random()));
    const start = performance.now();
    tap();
    while (!isDone()) await turn();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  const changing = () => { const before = find(".stage").textContent; return () => find(".stage").textContent !== before; };
  for (let done = 0; done < questions; done++) {
    find(".answer").value = "0";
    await timed(() => find(".answer").form.requestSubmit(), changing());
    for (let step = 0; step < 3; step++) await timed(() => find(".doing [data-do]").click(), changing());
  }
  return times;
}"""


def register(name):
    everyone = [f"{first} {last}" for first in FIRST_NAMES for last in SURNAMES]
    return everyone[CLASSES.index(name) :: len(CLASSES)][:PUPILS]


def work_on(page, rng, skill, questions):
    """Fills a pupil's record without drawing any screen, which is many times faster."""
    work = page.work

    def act(step, data, verb, **args):
        step.screen.current(work.settings, data).act(data, verb, args, "en")
        step.screen.stamp(data, time.time())

    def answer(step, data, right, wrong):
        for value in ([] if rng.random() < skill else [value for value in wrong if 0 <= value <= 1][:1]) + [
            right
        ]:
            act(step, data, "answer", text=str(value) if len(str(value)) < 20 else f"{float(value):.8f}")
            if step.screen.hides_marks:
                return

    for step in work.steps:
        data = json.loads(json.dumps(step.screen.with_own_question(work.data(step), page.version)))
        if step.screen.kind == "predict":
            act(step, data, "lock", hundredths=50)
        elif step.screen.kind == "numeric":
            answer(step, data, step.screen.answer, [value for value, _ in step.screen.mistakes])
        elif step.screen.kind == "practice":
            act(step, data, "choose", skill=step.screen.asking.order[0])
        elif not step.screen.is_scored:
            continue
        for _ in range(questions if step.screen.kind == "practice" else step.screen.is_scored):
            problem = step.screen.current(work.settings, data).posed(data)
            answer(step, data, problem.question.answer, problem.wrong.values())
            if step.screen.kind == "practice":
                act(step, data, "another")
        work.record = work.with_data(step, data, time=time.time())


def set_and_do(teacher, name, plan, rng):
    """Yields the hand-ins of each assignment of the plan."""
    for number, (kind, questions) in enumerate(
        (kind, size) for kind, count, size in plan for _ in range(count)
    ):
        lesson, code = NAMES[number % len(NAMES)], f"C{rng.randrange(10**9)}"
        if kind in ("lesson", "ferme"):
            link = teacher.set(lesson if kind == "lesson" else kind, "short", code, [name])
        else:
            link = teacher.set_quiz(kind, [lesson, NAMES[number % len(NAMES) - 1]], questions, code, [name])
        teacher.do("show")
        pupil, texts = Pupil(link, "A"), []
        blank = getattr(pupil.page, "work", None) and pupil.page.work.record
        for place, own in enumerate(register(name)):
            if kind == "ferme":
                texts.append(Pupil(link, own, pupil=own).play().text)
                continue
            page = pupil.page
            page.sitting.key, page.sitting.name, page.sitting.pupil = f"s{rng.randrange(10**9)}", own, own
            page.version, page.work.record = Version(key=page.sitting.key), blank
            work_on(page, rng, 0.4 + 0.55 * place / PUPILS, questions)
            texts.append(page.hand_in().text)
        yield texts


def one_class(name):
    """Returns the lines of a book that has a class's year, and the hand-ins of one more week."""
    teacher, rng = Teacher(version="VERSION"), random.Random(name)
    teacher.add_class(name, *register(name))
    for texts in set_and_do(teacher, name, YEAR, rng):
        teacher.paste(*texts)
        assert teacher.state["receipt"] == [f"{PUPILS} hand-ins added."] and not teacher.doubts
    week = [text for texts in set_and_do(teacher, name, WEEK, rng) for text in texts]
    return teacher.stored, week


def the_year(folder):
    if not (kept := folder / "year.json").exists():
        with ProcessPoolExecutor() as pool:
            kept.write_text(json.dumps(list(pool.map(one_class, CLASSES))))
    made = json.loads(kept.read_text())
    return [line for stored, _ in made for line in stored.values()], [
        text for _, week in made for text in week
    ]


def timed(action, done):
    start = time.perf_counter()
    action()
    done.wait_for(timeout=600_000)
    return time.perf_counter() - start


def opened(page, site):
    page.goto("about:blank")
    return timed(lambda: page.goto(site.page("assignments")), page.locator(".backup"))


def a_weeks_taps(page, week):
    """Sets one quiz to all the classes, takes in a ZIP, and copies each class's marks. Returns the taps and seconds."""
    page.evaluate("taps = 0; addEventListener('pointerdown', () => taps++, true)")
    page.get_by_role("button", name="Practice, tests").click()
    choose_set(page, "ticket", 3)
    for name in CLASSES:
        page.get_by_label(name, exact=True).click()
    page.get_by_label("Due date").fill("2030-01-02")
    page.get_by_role("button", name="Make the link").click()
    page.get_by_role("button", name="Copy the link").click()
    page.get_by_role("button", name="All assignments").click()
    seconds = timed(
        lambda: page.locator("input[multiple]").set_input_files(week), page.get_by_text("hand-ins added")
    )
    page.locator(".class-tile").first.click()
    for name in CLASSES:
        if name != CLASSES[0]:
            page.locator(".class-tabs").get_by_text(name).click()
        expect(page.locator("h1 bdi")).to_have_text(name)
        page.locator(".copy-column").nth(1).click()
    unseen = 1 + 2 + 3  # opening the page, the calendar, and the chooser of files
    return page.evaluate("taps") + unseen, seconds


def teacher_side(browser, site, folder):
    lines, week = the_year(folder)
    version = re.search(r'"version": "(\w+)"', (site.folder / "offline.js").read_text())[1]
    file = backup.file(
        "year", entries_in(line.replace('"site":"VERSION"', f'"site":"{version}"') for line in lines)
    )
    (folder / file.name).write_bytes(file.content)
    (folder / "week.zip").write_bytes(zipped({f"{number}.txt": text for number, text in enumerate(week)}))
    page = browser.new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    empty = [opened(page, site) for _ in range(4)][1:]
    restoring = timed(
        lambda: page.locator("input[multiple]").set_input_files(folder / file.name),
        page.get_by_text("pieces of work added"),
    )
    used = page.evaluate("navigator.storage.estimate().then((all) => all.usageDetails.indexedDB)")
    print(f"{page.locator('.receipt').inner_text()} Restoring took {restoring:.1f} s")
    print(f"the backup is {len(file.content) / 1e6:.0f} MB, and takes {used / 1e6:.0f} MB in the browser")
    runs = [
        (
            opened(page, site),
            timed(page.locator(".class-tile").nth(run).click, page.locator(".markbook")),
            timed(page.locator("[data-tab=skills]").click, page.locator(".by-skill")),
        )
        for run in range(3)
    ]
    whole, marks, skills = map(statistics.median, zip(*runs, strict=True))
    print(f"the page opens in {whole:.1f} s, against {statistics.median(empty):.1f} s with an empty book")
    print(f"from there, a class's markbook opens in {marks:.2f} s, and its skills in {skills:.2f} s")
    opened(page, site)
    with page.expect_download():
        start = time.perf_counter()
        page.get_by_role("button", name="Save a backup now").click()
    print(f"a backup is made in {time.perf_counter() - start:.1f} s")
    taps, seconds = a_weeks_taps(page, folder / "week.zip")
    print(
        f"{len(week)} hand-ins are taken in and stored in {seconds:.1f} s; a week's homework takes {taps} taps"
    )


def pupil_side(browser, site):
    link, found = Teacher().set_quiz("practice", NAMES), {}
    for count in (1, MOST_ATTEMPTS + 5):
        practise(pupil := Pupil(link, f"Pupil {count}"), count)
        page = browser.new_page()
        page.goto(link.replace(SITE, site.url))
        page.locator(".carry-on summary").click()
        page.locator(".carry-on textarea").fill(pupil.text)
        page.locator(".carry-on [type=submit]").click()
        page.locator(".resume").click()
        page.locator(".answer").wait_for()
        in_python = []
        for _ in range(20):
            start = time.perf_counter()
            pupil.type("1")
            in_python.append(time.perf_counter() - start)
        found[count] = statistics.median(page.evaluate(TAPS, 12)), 1000 * statistics.median(in_python)
        page.close()
    for label, empty, full in zip(
        ("a pupil's tap, to the repaint", "a key press, in native Python"), *found.values(), strict=True
    ):
        print(f"{label}: {full:.1f} ms with a full record, against {empty:.1f} ms, {full / empty:.2f} ×")


def main():
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as root,
        tempfile.TemporaryDirectory() as profile,
        Site(root, compressing=True) as site,
    ):
        folder = Path(sys.argv[1] if len(sys.argv) > 1 else root)
        the_year(folder)
        site.build()
        with device(playwright, profile) as browser:
            teacher_side(browser, site, folder)
            pupil_side(browser, site)


if __name__ == "__main__":
    main()
