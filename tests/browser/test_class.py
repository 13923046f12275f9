import itertools
import random

from playwright.sync_api import expect

import farmwidgets as fw
from tests.support import servers
from tests.support.browser import learning
from tests.support.browser.driving import NASTY, downloaded, overflows, play_move, press, serious_faults
from tests.support.browser.pages import teacher_and_pupils
from tests.support.course import lesson, screen_of

_IDLE = ".fw .table:not(:has(.lit, .finish:enabled))"


def test_a_whole_game_with_a_reload_a_dropout_and_a_restart(visit):
    rng, names = random.Random(0), ["Ana", NASTY, "Cy"]
    with servers.classroom() as server:
        teacher, pupils = teacher_and_pupils(visit, server, names, outages=True)
        assert serious_faults(teacher) == serious_faults(pupils[0]) == []
        teacher.get_by_label("Board").select_option("short")
        press(teacher, "Start the game")
        ana, ben, cy = pupils

        auto, rounds = teacher.get_by_label("Roll when all are ready"), itertools.count(3)

        def roll(playing):
            teacher.locator(".roll").click()
            number = next(rounds)
            for page in playing:
                page.wait_for_selector(f'.table[data-at^="1.{number}."]')

        def finish(playing):
            for page in playing:
                while not page.locator(_IDLE).count():
                    play_move(page, rng)
            teacher.wait_for_selector('.class-tray:is(.over, :has-text("0 still thinking"))')

        for page in pupils:  # the first roll comes by itself; the teacher makes the others
            page.wait_for_selector(".die.lit")
        auto.click()
        expect(auto).not_to_be_checked()
        finish(pupils)
        roll(pupils)
        play_move(ana, rng)
        field = ana.locator(".farm").text_content()
        ana.reload()
        expect(ana.locator(".farm")).to_have_text(field)
        expect(teacher.locator(".pupil.thinking")).to_have_count(3)
        assert serious_faults(teacher) == serious_faults(ben) == [] and not overflows(ben)

        server.kill()
        expect(ana.locator(".lost")).to_be_visible()
        server.start()
        for page in (teacher, *pupils):
            expect(page.locator(".lost")).to_have_count(0)
        expect(ana.locator(".farm")).to_have_text(field)
        finish(pupils)

        cy.goto("about:blank")
        expect(teacher.locator(".pupil.away")).to_have_count(1)
        teacher.locator(".pupil.away").click()
        expect(teacher.locator("dialog .farm")).to_be_visible()
        teacher.keyboard.press("Escape")
        while not teacher.locator(".class-tray.over").count():
            roll([ana, ben])
            finish([ana, ben])

        press(teacher, "Luck or skill?")
        press(teacher, "The costliest choice")
        expect(teacher.locator("dialog .sheet-box")).to_have_count(2)
        teacher.keyboard.press("Escape")
        press(teacher, "Export")
        match = fw.load(downloaded(teacher, "The saved game"))
        assert match.finished and match.players == names
        assert teacher.locator(".pupil b").all_inner_texts() == [str(score) for score in match.scores]
        assert downloaded(teacher, "CSV for French Excel").read_text(encoding="utf-8-sig").startswith("Nom;")
        teacher.keyboard.press("Escape")
        cy.goto(f"{server.url}join")
        press(cy, "Carry on as Cy")
        expect(cy.locator(".prompt")).to_contain_text(f"{match.scores[2]} points, rank {match.ranks[2]} of 3")
        press(cy, "Luck or skill?")
        expect(cy.locator(".review .barlayer text")).to_have_count(5)
        teacher.get_by_label("Hide names").check()
        expect(teacher.locator(".pupil bdi")).to_have_text(["Farm 1", "Farm 2", "Farm 3"])
        assert teacher.locator(".fw img").count() == 0


def test_a_lesson_then_chiyawa_in_french(visit):
    with servers.classroom() as server:
        teacher, (ana, ben) = teacher_and_pupils(visit, server, ["Ana", "Ben"], "fr")
        press(teacher, "Leçon")
        press(teacher, "Lancer la leçon")
        learning.complete(ana, lesson(1), "fr", screens=screen_of(1, "stays-in"))
        expect(teacher.locator(".class-lesson .figures")).to_contain_text("20 essais à la main")
        expect(teacher.locator(".plot .legendtext").first).to_have_text("Prédictions")
        assert serious_faults(teacher) == []
        press(teacher, "Réponses")
        expect(teacher.locator(".answers .miss")).to_have_text("✗ 1/2 · 1 élève")

        press(teacher, "Jeu ou leçon")
        press(teacher, "Chiyawa")
        teacher.get_by_label("Joueurs par table").select_option("3")
        press(teacher, "Lancer la partie")
        expect(ben.locator(".pen")).to_have_count(3)
        teacher.wait_for_selector(".pupil.thinking")
        first = ana if "Ana" in teacher.locator(".pupil.thinking").inner_text() else ben
        play_move(first)
        face = first.locator(".die").get_attribute("data-face")
        for page in (ana, ben):
            expect(page.locator(".die")).to_have_attribute("data-face", face)
        press(teacher, "Exporter")
        assert fw.load(downloaded(teacher, "La partie enregistrée")).game == "chiyawa"
        teacher.keyboard.press("Escape")
        teacher.locator(".pupil", has_text="Ben").click()
        press(teacher, "Retirer")
        expect(ben.locator(".entrance")).to_contain_text("n’est plus dans une salle")
        for page in (teacher, ana, ben):
            page.goto("about:blank")
