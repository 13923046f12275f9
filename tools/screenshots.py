"""Takes the pictures of the teacher's guides, in each language: python -m tools.screenshots"""

import random
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from farmwidgets.i18n import translate
from tests.support import homework, servers
from tests.support.browser.driving import SIZES, launch, press
from tests.support.browser.lines import as_teacher
from tests.support.browser.pages import CLIPBOARD, choose_set, paste
from tests.support.course import NAMES, screen_of
from tests.support.practising import sit
from tests.support.sites import Site

FOLDER = servers.ROOT / "docs/teacher/images"
ANSWERS = {"Ana": "2/3", "Ben": "1/2", "Chloé": "4/6", "Dev": "1/3"}  # made-up pupils, and what each types
WEEKS = 6
QUESTION = screen_of(1, "stays-in")


def _open(browser: Browser, url: str, lang: str) -> Page:
    page = browser.new_page(viewport=SIZES["laptop"], locale=lang, reduced_motion="reduce", **CLIPBOARD)
    page.goto(url)
    return page


def _save(page: Page, name: str, lang: str) -> None:
    page.wait_for_timeout(1500)  # for the charts
    # The warnings say that the address works only on this computer, which a teacher would not see.
    page.screenshot(path=FOLDER / f"{name}-{lang}.png", style=".warning { display: none }")


def _homework(browser: Browser, site: Site, lang: str) -> None:
    teacher = _open(browser, site.page("assignments"), lang)
    press(teacher, translate(lang, "register.new"))
    teacher.locator("dialog [name=name]").fill("7B")
    teacher.locator("dialog textarea").fill("\n".join([*ANSWERS, "Eli"]))
    teacher.locator(".register-preview").wait_for()
    press(teacher, translate(lang, "register.make"))
    _save(teacher, "make-link", lang)
    press(teacher, translate(lang, "assign.make"))
    link = teacher.locator("input.link").input_value()

    pupil = _open(browser, link, lang)
    pupil.locator("[name=name]").fill("Ana")
    pupil.keyboard.press("Enter")
    press(pupil, translate(lang, "assign.hand_in"))
    _save(pupil, "hand-in", lang)

    texts = []
    for number, (name, answer) in enumerate(ANSWERS.items()):
        work = homework.Pupil(link, name).act(0, "lock", hundredths=25 + 10 * number)
        for _ in range(20):
            work.act(1, "roll")
        texts.append(work.act(QUESTION - 1, "answer", text=answer).text)
    paste(teacher, "\n".join(texts))
    teacher.get_by_text("Chloé").first.wait_for()
    _save(teacher, "results", lang)
    _markbook(teacher, lang)


def _markbook(teacher: Page, lang: str) -> None:
    for week in range(WEEKS):
        press(teacher, translate(lang, "assign.all"))
        press(teacher, translate(lang, "set.tab"))
        teacher.locator(".ticks input:checked").evaluate_all("(boxes) => boxes.forEach((box) => box.click())")
        choose_set(teacher, "test", week + 1)
        press(teacher, translate(lang, "assign.make"))
        link, rng = teacher.locator("input.link").input_value(), random.Random(week)
        names = [name for name in [*ANSWERS, "Eli"] if rng.random() > 0.1]
        paste(teacher, "\n".join(sit(homework.Pupil(link, name), rng.randint(1, 4)).text for name in names))
        teacher.locator(".pupil").first.wait_for()
    press(teacher, translate(lang, "assign.all"))
    teacher.locator(".class-tile").click()
    _save(teacher, "markbook", lang)


def _room(browser: Browser, lang: str) -> None:
    with servers.classroom() as server:
        teacher = _open(browser, server.teacher_link, lang)
        link = teacher.locator("a:has(.qr)").get_attribute("href") or ""
        pupils = [_open(browser, link, lang) for _ in ANSWERS]
        for pupil, name in zip(pupils, ANSWERS, strict=True):
            pupil.locator("[name=name]").fill(name)
            pupil.keyboard.press("Enter")
            pupil.wait_for_selector(".badge")
        _save(teacher, "room", lang)
        as_teacher(server, "lesson", name=NAMES[0])
        as_teacher(server, "hold", first=QUESTION, last=QUESTION)
        for pupil, answer in zip(pupils, ANSWERS.values(), strict=True):
            pupil.locator(".answer").fill(answer)
            pupil.keyboard.press("Enter")
        press(teacher, translate(lang, "private_view.title"))
        press(teacher, translate(lang, "private_view.here"))
        _save(teacher, "private-view", lang)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, sync_playwright() as playwright:
        site.build()
        for lang in ("en", "fr"):
            with launch(playwright) as browser:
                _homework(browser, site, lang)
                _room(browser, lang)


if __name__ == "__main__":
    main()
