import random

import openpyxl
from playwright.sync_api import expect

from farmwidgets.assignments import hand_in
from tests.support.browser import learning
from tests.support.browser.driving import NASTY, downloaded, overflows, play_moves, press, serious_faults
from tests.support.browser.pages import CLIPBOARD, begin, handed_in, paste, stored_on_site
from tests.support.course import NAMES, lesson, screen_of
from tests.support.servers import ROOT

PUPILS = ("Léa", NASTY, "Tom")


def make(teacher, choose):
    choose()
    teacher.get_by_text("More options").click()
    teacher.get_by_label("Table code").fill("3")
    press(teacher, "Make the link")
    link = teacher.locator("input.link").input_value()
    press(teacher, "All assignments")
    teacher.wait_for_timeout(400)
    return link


def exported(teacher, path):
    press(teacher, "Export")
    path.write_bytes(downloaded(teacher, "Excel workbook (XLSX)").read_bytes())
    teacher.keyboard.press("Escape")
    return openpyxl.load_workbook(path)


def test_three_pupils_hand_in_a_game_and_a_lesson(site, visit, tmp_path):
    """They share one tablet. Tom hands in a forged game as well as his own, and his lesson comes cut."""
    teacher, tablet = visit(site.page("assignments"), **CLIPBOARD), visit(site.url, "tablet", **CLIPBOARD)
    assert serious_faults(teacher) == []
    lesson_link = make(teacher, lambda: teacher.locator("[name=activity]").select_option(NAMES[0]))

    def tiny_farm():
        press(teacher, "La ferme de")
        teacher.locator("form input[type=file]").set_input_files(
            ROOT / "farmwidgets/games/ferme/layouts/tiny.toml"
        )
        expect(teacher.locator("[name=layout]")).to_have_value("custom")

    game_link = make(teacher, tiny_farm)

    scores, games, lessons = [], [], []
    for number, (name, typed) in enumerate(zip(PUPILS, ("4/6", "1/2", "0.5"), strict=True)):
        begin(tablet, game_link, name)
        if number == 0:
            play_moves(tablet, 3)
            tablet.reload()
            tablet.wait_for_selector(".bag")
        play_moves(tablet, 2000, random.Random(number))
        scores.append(int(tablet.locator(".players strong").first.inner_text()))
        games.append(handed_in(tablet))

        begin(tablet, lesson_link, name)
        learning.complete(tablet, lesson(1), "en", screens=2)
        tablet.locator(".trail-map button").nth(screen_of(1, "stays-in") - 1).click()
        learning.answer(tablet, typed)
        tablet.wait_for_selector(".doing .said")
        handed_in(tablet)
        expect(tablet.locator("dialog")).to_contain_text("You have not finished")
        lessons.append(tmp_path / f"{number}.txt")
        lessons[-1].write_bytes(downloaded(tablet, "Save as a file").read_bytes())
    assert serious_faults(tablet) == []

    [toms] = hand_in.found_in(games[2])
    rolls, actions = toms.work
    forged = toms._replace(progress=999, work=[rolls, actions.replace("done", "plant A 1,plant A 1,done", 1)])
    teacher.locator(".history [data-do=show]").first.click()
    paste(teacher, f"Hello!\n{games[0]}\nI scored 999.\n{forged.text}\n> {games[1]}{games[2]}{games[0]}")
    expect(teacher.locator(".skipped")).to_have_text(
        "Tom: skipped. It does not fit this assignment’s dice or questions."
    )
    expect(teacher.locator(".pupil b")).to_have_text([f"{score} points" for score in scores])
    expect(teacher.locator(".class-tray")).to_contain_text("On average")
    assert serious_faults(teacher) == []
    rows = list(exported(teacher, tmp_path / "game.xlsx")["Results"].values)[1:]
    assert [(row[0], row[2]) for row in rows] == list(zip(PUPILS, scores, strict=True))

    press(teacher, "All assignments")
    teacher.wait_for_timeout(400)
    teacher.locator(".history [data-do=show]").last.click()
    whole = lessons[2].read_text("utf-8")
    lessons[2].write_text(whole[:-20], "utf-8")
    teacher.locator("input[multiple]").set_input_files(lessons)
    expect(teacher.locator(".skipped")).to_contain_text("Tom: skipped. It is cut short")
    paste(teacher, whole)
    expect(teacher.locator(".skipped")).to_have_count(0)
    teacher.reload()
    expect(teacher.locator(".pupil b")).to_have_text(["1 of 5 right", "0 of 5 right", "0 of 5 right"])
    records = [record for record in stored_on_site(tablet) if "screens" in record]
    hits = sum(sum(record["screens"][0]["data"]["hand"]) for record in records)
    expect(teacher.locator(".figure").first).to_contain_text(
        f"{round(100 * hits / 60, 1):g}%60 tries by hand"
    )
    press(teacher, "Answers")
    expect(teacher.locator(".answers li[value='6'] .miss")).to_contain_text("2 pupils")
    tries = list(exported(teacher, tmp_path / "lesson.xlsx")["Tries"].values)[1:]
    assert [(row[0], row[4], row[5]) for row in tries] == [
        ("Léa", "4/6", "right"),
        (NASTY, "1/2", "wrong"),
        ("Tom", "0.5", "wrong"),
    ]
    teacher.set_viewport_size({"width": 390, "height": 844})
    assert not overflows(teacher)
    teacher.go_back()
    expect(teacher.locator(".history li")).to_have_count(2)

    tablet.goto(site.url)
    tablet.locator("a[href*='task=']", has_text="La ferme de").click()
    press(tablet, "Carry on as Léa")
    expect(tablet.locator(".players strong").first).to_have_text(str(scores[0]))
