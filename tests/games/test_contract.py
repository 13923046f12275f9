"""Every game through the one contract, a third among them, on a host that has no threads."""

import threading
from dataclasses import replace
from fractions import Fraction
from unittest import mock

import pytest

import farmwidgets as fw
from farmwidgets import games, i18n
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records.work import Work
from farmwidgets.playing.lab import LabPage
from farmwidgets.playing.play_page import PlayPage
from farmwidgets.ui.scheduler import Stepper
from tests.support import pig, schooling
from tests.support.course import lesson, screen_of
from tests.support.homework import Pupil, Teacher
from tests.support.paging import Reader

each_game = pytest.mark.parametrize("game", [*games.GAMES, "pig"])


@pytest.fixture(autouse=True)
def third_game_and_no_threads():
    with (
        mock.patch.dict(games.GAMES),
        mock.patch.dict(i18n.ADDED),
        mock.patch.dict(i18n.catalogue("en")),
        mock.patch.object(threading.Thread, "start", side_effect=RuntimeError("no threads here")),
    ):
        games.register(pig.GAME)
        yield


def finish(stepper):
    while stepper.step():
        pass


@each_game
def test_a_game_plays_on_its_page_and_is_saved(game, tmp_path):
    table = fw.play(game, ["Ann", "greedy"], seed=1, layout="tiny")
    reader = Reader(table, "fr")
    reader.do("odds", on=True)
    assert reader.state["odds"]
    while not reader.state["result"]:
        state = reader.state
        assert (
            reader.do("move", at=state["at"], action=state["legal"][-1])
            if state["legal"]
            else reader.advance()
        ) is None
    table.match.save(tmp_path / "game.json")
    assert fw.load(tmp_path / "game.json").ranks == reader.state["result"]["ranks"]
    assert not reader.state["odds"] and len(table.match.to_pandas()) == len(table.moves)


@each_game
def test_a_game_is_simulated(game):
    ranking = fw.tournament(game, ["random", "greedy"], games=300, seed=1, workers=1)
    best, worst = ranking.rows()
    assert best["strategy"] == "greedy" and best["low"] > worst["high"]
    assert fw.simulate(game, ["greedy", "random"], 20, workers=1).unfinished == 0


@each_game
def test_a_game_sits_in_a_room(game, tmp_path):
    with schooling.Class(tmp_path, Stepper()) as class_:
        pupils = class_.join("Ana", "Ben", "Cy")
        assert class_.teacher.do("start", game=game, layout="tiny", size=2) is None
        pupils += class_.join("Late")
        while class_.teacher.state["game"]["playing"]:
            for pupil in pupils:
                pupil.do("roll", at=pupil.state["at"])
                schooling.finish_turn(pupil)
            class_.wait(3)
        shown = {pupil.state["nickname"]: pupil.state["players"] for pupil in pupils}
        class_.restart()
        for row in class_.rows():
            name, _, score, *_ = row.values()
            assert [str(player["score"]) for player in shown[name] if player["mine"]] == [score]


def test_the_third_game_has_odds_and_dials_and_says_what_it_lacks():
    match = fw.new("pig")
    assert fw.odds(match) == {"bust": Fraction(1, 6)}
    assert fw.compare("pig", ["greedy", fw.strategy("pig", hold_at=2)], 200).interval[0] > 0
    with pytest.raises(fw.FarmError, match="no coach for Pig"):
        fw.review(match)
    with pytest.raises(fw.FarmError, match="no strategy called “expert”"):
        fw.strategy("pig", "expert")


def test_a_game_that_lacks_a_text_is_refused():
    with pytest.raises(ValueError, match=r"hog\.players"):
        games.register(replace(pig.GAME, name="hog"))
    assert "hog" not in games.GAMES


@each_game
def test_a_game_is_measured_in_the_lab(game):
    stepper = Stepper()
    lab = Reader(lambda link: LabPage(link, game), scheduler=stepper)
    lab.do("run", settings={}, rival="random", count=100)
    finish(stepper)
    assert lab.state["result"]["played"] == 100


def test_a_review_stops_when_its_game_is_left():
    stepper, match = Stepper(), fw.new("ferme", layout="tiny")
    match.roll()
    play = Reader(lambda link: PlayPage(link, match, {}), scheduler=stepper)
    play.do("review")
    job = play.link.page.reviewing.job
    play.do("again", same_dice=False)
    assert not job.running


def test_slow_work_needs_no_thread():
    stepper, match = Stepper(), fw.new("ferme", layout="tiny")
    match.roll()
    play = Reader(lambda link: PlayPage(link, match, {}), scheduler=stepper)
    lab = Reader(lambda link: LabPage(link, "ferme"), scheduler=stepper)
    duel = Reader(lambda link: SoloLessonPage(link, Work(lesson(9))), scheduler=stepper)
    play.do("hint")
    play.do("review")
    lab.do("run", settings={}, rival="random", count=100)
    schooling.act(duel, screen_of(9, "predict"), "lock", hundredths=50)
    schooling.act(duel, screen_of(9, "duel"), "run")
    assert (play.state["hint"], lab.state["result"], duel.state["working"]) == ({"options": None}, None, 0)
    finish(stepper)
    assert play.state["hint"]["options"] and play.state["review"]["chart"]
    assert (lab.state["result"]["played"], duel.state["screen"]["view"]["played"]) == (100, 10)


@each_game
def test_a_game_is_assigned_by_link_and_exported(game):
    teacher = Teacher()
    pupil = Pupil(teacher.set(game), "Ana").play()
    assert teacher.paste(pupil.text) is None
    _, finished, own, robot, *_ = teacher.rows()["Ana"].values()
    assert (finished, [int(own), int(robot)]) == ("yes", pupil.state["result"]["scores"])
