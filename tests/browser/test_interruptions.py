"""Every kind of box through every interruption, in a room and on the site. tests/support/boxes.py finds the kinds."""

import io
import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.support import boxes, homework, servers
from tests.support.browser import learning
from tests.support.browser.driving import NEXT_TARGET, at, play_move, play_moves, press
from tests.support.browser.lines import Line, as_teacher
from tests.support.browser.pages import (
    CLIPBOARD,
    STAYS_IN,
    begin,
    choose_set,
    handed_in,
    paste,
    teacher_and_pupils,
)
from tests.support.course import NAMES
from tests.support.schooling import sheets_of

each_kind = pytest.mark.parametrize("kind", boxes.kinds_with_boxes())


@pytest.fixture(scope="module")
def classroom():
    with servers.classroom() as running:
        yield running


def box(page):
    return page.locator("[data-box]").first


class Typist:
    """Types a new text each time, so that an earlier draft cannot pass for a later one."""

    def __init__(self):
        self.numbers = itertools.count(71)

    def type(self, page):
        number = next(self.numbers)
        self.text = str(number) if box(page).get_attribute("type") == "range" else f"0.{number}"
        box(page).fill(self.text)

    def finds_it(self, page):
        expect(box(page)).to_have_value(self.text)


def reach_box(page, kind):
    page.wait_for_selector("[data-box], [data-skill]")
    if not page.locator("[data-box]").count():
        page.locator("[data-skill]").first.click()
    expect(page.locator(".lesson")).to_have_attribute("data-kind", kind)


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    carry_on = other.get_by_role("button", name="Carry on as")
    carry_on.or_(other.locator(".lesson, .table")).first.wait_for()
    if carry_on.count():
        carry_on.click()
    return other


@each_kind
def test_in_a_room(classroom, visit, kind):
    def teacher(action, **arguments):
        return as_teacher(classroom, action, **arguments)[0]

    def hold(screen):
        teacher("hold", first=screen, last=screen)

    (name, step), typist = boxes.places()[kind], Typist()
    page = visit(teacher("open")["join"]["link"], "tablet", outages=True)
    line = Line(page)
    page.locator("[name=name]").fill("Ana")
    page.keyboard.press("Enter")
    page.wait_for_selector(".badge")
    teacher("lesson", name=name)
    hold(step + 1)
    reach_box(page, kind)

    def pause():
        typist.type(page)
        teacher("switch", name="paused", on=True)
        expect(page.locator(".lesson")).to_have_count(0)
        teacher("switch", name="paused", on=False)

    def pacing():
        typist.type(page)
        hold(2 if step == 0 else 1)
        expect(page.locator(".lesson")).not_to_have_attribute("data-step", str(step))
        hold(step + 1)
        expect(page.locator(".lesson")).to_have_attribute("data-step", str(step))

    def reload():
        typist.type(page)
        page.reload()

    def lost_connection():
        line.is_cut = True
        typist.type(page)
        expect(page.locator(".lost")).to_be_visible()
        line.is_cut = False
        expect(page.locator(".lost")).to_have_count(0)

    def reload_with_no_connection():
        line.is_cut = True
        typist.type(page)
        page.reload()
        line.is_cut = False

    def another_tab():
        typist.type(page)
        typist.finds_it(other := second_tab(page))
        typist.type(other)
        typist.finds_it(page)
        other.close()

    for interrupt in (pause, pacing, reload, lost_connection, reload_with_no_connection, another_tab):
        interrupt()
        typist.finds_it(page)
        page.wait_for_function("!localStorage['farmwidgets.outbox']")
        page.reload()  # with nothing left on the device, the text can only come from the room
        typist.finds_it(page)

    typist.type(page)
    if teacher("ping")["lesson"]["released"] is False:
        teacher("release")
        page.wait_for_selector(".said.solution")
        expect(page.locator(".answer").first).to_have_value(typist.text)


@each_kind
def test_on_the_site(site, visit, kind):
    (name, step), typist, teacher = boxes.places()[kind], Typist(), homework.Teacher()
    page = visit(site.url, "tablet", has_touch=True, **CLIPBOARD)
    begin(page, teacher.set(name).replace(homework.SITE, site.url), "Ana")
    if step:
        page.wait_for_selector(".trail-map")
        while (wanted := page.locator(".trail-map button").nth(step)).is_disabled():
            page.locator(".trail-map button:enabled").last.click()
            page.wait_for_selector(".predicting input:enabled")
            learning.predict(page, None, "en")
        wanted.click()
        expect(page.locator(".lesson")).to_have_attribute("data-step", str(step))
    reach_box(page, kind)

    typist.type(page)
    page.reload()
    typist.finds_it(page)

    typist.type(page)
    typist.finds_it(other := second_tab(page))
    typist.type(other)
    typist.finds_it(page)
    other.close()

    page.context.set_offline(True)
    typist.type(page)
    page.get_by_role("button", name="Hand in", exact=True).first.tap()
    expect(page.locator("dialog")).to_contain_text("Copied!")
    assert teacher.paste(page.evaluate("navigator.clipboard.readText()")) is None
    sheets = sheets_of(io.BytesIO(teacher.export("xlsx")))
    assert any(str(cell) == typist.text for rows in sheets.values() for row in rows for cell in row)


def test_a_lesson_a_test_and_a_game_lose_nothing_in_a_room(visit):
    def interrupted(do):
        """The pupil does something with no connection, while the teacher pauses and resumes. Then they reload."""
        line.is_cut = True
        do()
        expect(ana.locator(".lost")).to_be_visible()
        press(teacher, "Pause")
        press(teacher, "Resume")
        ana.reload()
        line.is_cut = False

    with servers.classroom() as server:
        teacher, [ana] = teacher_and_pupils(visit, server, ["Ana"], outages=True)
        line = Line(ana)
        press(teacher, "Lesson")
        press(teacher, "Start the lesson")
        teacher.locator("[name=first]").select_option(str(STAYS_IN))
        ana.wait_for_selector(".answer")
        interrupted(lambda: learning.answer(ana, "two thirds"))
        expect(ana.locator(".said.solution")).to_contain_text("✓")

        press(teacher, "Game or lesson")
        press(teacher, "Practice, tests")
        choose_set(teacher, "test", 3)
        press(teacher, "Start")
        ana.wait_for_selector('[data-kind="sealed"]')
        interrupted(lambda: ana.locator(".answer").fill("0.999"))
        expect(teacher.locator(".answers .said").first).to_have_text("1 answer")
        press(teacher, "Release the marks")
        ana.wait_for_selector(".said.solution")
        expect(ana.locator(".answer")).to_have_value("0.999")

        press(teacher, "Game or lesson")
        press(teacher, "La ferme de")
        press(teacher, "Start the game")
        play_move(ana)
        ana.locator(".die.lit").first.click()
        before = at(ana)
        interrupted(ana.locator(".enclosure.lit .bag").first.click)
        expect(ana.locator(".table")).not_to_have_attribute("data-at", before)
        expect(ana.locator(".bag text", has_text=re.compile("[1-6]"))).to_have_count(2)
        for page in (teacher, ana):
            page.goto("about:blank")


def test_an_older_tab_hands_in_the_newer_position(site, visit):
    teacher, old = homework.Teacher(), visit(site.url, "tablet", **CLIPBOARD)
    begin(old, teacher.set("ferme").replace(homework.SITE, site.url), "Ana")
    play_moves(old, 2)
    old.reload()
    old.wait_for_function(NEXT_TARGET)  # it has opened and stored its game, before the other tab plays
    play_moves(new := second_tab(old), 2000)
    old.bring_to_front()
    assert teacher.paste(handed_in(old)) is None
    assert teacher.results == {"Ana": f"{new.locator('.players strong').first.inner_text()} points"}


def test_a_marks_link_ends_a_test_only_for_the_pupil_who_did_it(site, visit):
    teacher, tablet = visit(site.page("assignments"), **CLIPBOARD), visit(site.url, "tablet", **CLIPBOARD)
    teacher.on("dialog", lambda dialog: dialog.accept())
    press(teacher, "Practice, tests")
    choose_set(teacher, "test", 3)
    press(teacher, "Make the link")
    begin(tablet, link := teacher.locator("input.link").input_value(), "Léa")
    tablet.locator(".answer").fill("0.999")
    paste(teacher, handed_in(tablet))
    press(teacher, "Release the marks")
    tablet.goto(teacher.locator("input.marks").input_value())
    press(tablet, "Carry on as Léa")
    tablet.wait_for_selector(".said.solution")
    expect(tablet.locator(".answer")).to_have_value("0.999")

    begin(tablet, link, "Tom")
    expect(box(tablet)).to_be_editable()
    assert tablet.locator(".said.solution").count() == 0


def test_copied_is_said_only_when_it_is_true(site, visit):
    """Inside another site's frame the clipboard is closed to scripts. Some browsers refuse the older way too."""
    link = homework.Teacher().set(NAMES[0]).replace(homework.SITE, site.url)
    page = visit(site.url, outages=True, **CLIPBOARD)
    page.set_content(f'<iframe src="{link}" allow="clipboard-write \'none\'" width=1000 height=700></iframe>')
    frame = page.frames[1]
    frame.get_by_label("Your name").fill("Ana")
    press(frame, "Start")
    press(frame, "Hand in")
    expect(frame.locator("dialog")).to_contain_text("Copied!")
    text = frame.locator(".hand-in").input_value()
    assert page.evaluate("navigator.clipboard.readText()") == text

    frame.evaluate("() => { document.execCommand = () => false; }")
    press(frame, "Copy again")
    expect(frame.locator("dialog")).not_to_contain_text("Copied!")
    assert frame.locator(".hand-in").evaluate("(box) => box.selectionEnd - box.selectionStart") == len(text)
