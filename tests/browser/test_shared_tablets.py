"""Two classes that share one set of tablets."""

import re
import time

from playwright.sync_api import expect

from tests.support import servers
from tests.support.browser import learning
from tests.support.browser.driving import downloaded, overflows, press, serious_faults
from tests.support.browser.pages import go, teacher_and_pupils
from tests.support.course import lesson
from tests.support.schooling import sheets_of, write_notebook


def start_lesson(teacher):
    press(teacher, "Lesson")
    press(teacher, "Start the lesson")


def answer(page, text):
    learning.complete(page, lesson(1), "en", screens=1)
    go(page, 6)
    learning.answer(page, text)
    expect(page.locator(".said")).to_be_visible()


def join(page, name):
    page.locator("[name=name]").fill(name)
    page.keyboard.press("Enter")


def answers(teacher):
    press(teacher, "Export")
    with downloaded(teacher, "Excel workbook (XLSX)").open("rb") as file:
        rows = sheets_of(file)["Tries"][1:]
    teacher.keyboard.press("Escape")
    return [(row[0], row[4]) for row in rows]


def test_two_classes_share_tablets_and_nobody_becomes_another(visit):
    with servers.classroom() as server:
        teacher, (one, two) = teacher_and_pupils(visit, server, ["Ana", "Ben"])
        teacher.get_by_label("Name of the class").fill("7A")
        first_link = teacher.locator("a:has(.qr)").get_attribute("href")
        start_lesson(teacher)
        answer(one, "1/2")
        answer(two, "2/3")
        one.reload()
        expect(one.locator(".answer")).to_have_value("1/2")
        expect(one.locator(".badge")).to_contain_text(re.compile("Ana.*7A"))

        press(teacher, "Room")
        press(teacher, "Open a new room")
        expect(teacher.locator(".lobby")).to_be_visible()
        one.goto(f"{server.url}join")
        expect(one.locator("[name=code]")).to_be_visible()
        assert one.get_by_role("button", name="Carry on as Ana").count() == 0
        assert serious_faults(one) == []
        one.locator("[name=code]").fill(teacher.locator(".code").inner_text())
        join(one, "Cy")
        scanned = two.context.new_page()  # a QR code opens a new tab
        scanned.goto(teacher.locator("a:has(.qr)").get_attribute("href"))
        join(scanned, "Dan")
        expect(two.locator("[name=name]")).to_be_visible()
        start_lesson(teacher)
        answer(one, "1/3")
        assert answers(teacher) == [("Cy", "1/3")]

        press(teacher, "Room")
        teacher.get_by_role("button", name="7A").click()
        for page, name, typed in ((one, "Ben", "2/3"), (two, "Ana", "1/2")):
            page.goto(first_link)
            press(page, name)
            expect(teacher.locator(".requests")).to_contain_text(name)
            assert serious_faults(page) == serious_faults(teacher) == []
            press(teacher, "Let in")
            expect(page.locator(".answer")).to_have_value(typed)
            expect(page.locator(".badge bdi").first).to_have_text(name)
            assert not overflows(page)
        intruder = visit(first_link, "phone")
        join(intruder, "Аnа")
        expect(intruder.locator(".notice")).to_contain_text("looks the same")
        two.goto(first_link)
        join(two, "Eve")
        expect(two.locator(".badge bdi").first).to_have_text("Eve")
        assert answers(teacher) == [("Ana", "1/2"), ("Ben", "2/3")]

        press(teacher, "Game or lesson")
        press(teacher, "La ferme de")
        press(teacher, "Start the game")
        press(teacher, "History")
        teacher.locator(".history li", has_text="Open the gate").get_by_role("button", name="Open").click()
        expect(teacher.locator(".class-lesson")).to_be_visible()
        expect(one.locator(".farm")).to_be_visible()
        assert serious_faults(teacher) == [] and len(answers(teacher)) == 2
        for page in (teacher, one, two, scanned, intruder):
            page.goto("about:blank")


def test_the_teacher_is_told_of_a_broken_lesson_and_an_idle_room(visit, tmp_path):
    write_notebook(
        tmp_path / "a-loop.ipynb",
        "import sys\nfrom farmwidgets.lessons import Lesson",
        "sys.exit(Lesson('Loop'))",
    )
    with servers.classroom("--notebooks", str(tmp_path)) as server:
        teacher = visit(server.teacher_link, ready=".qr")
        start_lesson(teacher)
        expect(teacher.locator(".banner.fault")).to_contain_text("a-loop.ipynb stops at cell 2")
        press(teacher, "Close")
        server.edit(f"UPDATE rooms SET used = {time.time() - 40 * 86400}")
        teacher.reload()
        expect(teacher.locator(".banner")).to_contain_text("it will be erased on")
        assert serious_faults(teacher) == []
        press(teacher, "Keep for the school year")
        expect(teacher.locator(".banner")).to_have_count(0)
        teacher.goto(f"{server.url}voila/render/a-loop.ipynb")
        expect(teacher.get_by_role("alert")).to_contain_text("stops at cell 2")
        teacher.goto(f"{server.url}voila/render/teacher.ipynb")
        expect(teacher.locator(".notice")).to_contain_text("a-loop.ipynb stops at cell 2")
        teacher.get_by_label("Lesson").select_option("lesson-03-at-least-one-crow")
        expect(teacher.locator(".key")).to_contain_text("671/1296")
        teacher.goto("about:blank")
