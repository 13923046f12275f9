"""Firefox and WebKit: a game, a lesson and a markbook on the static site, a page through Voilà, and a room."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import farmwidgets as fw
from tests.support import servers, sockets
from tests.support.browser import engines
from tests.support.browser.driving import NEXT_TARGET, app
from tests.support.browser.engines import eventually
from tests.support.course import NAMES, screen_of
from tests.support.homework import Pupil, Teacher
from tests.support.practising import sit


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


def play_move(browser):
    """Returns False once the game is over."""
    at = "document.querySelector('.table').dataset.at"
    while True:
        selector = eventually(lambda: browser.js(f"({NEXT_TARGET})()"))
        if selector == ".result":
            return False
        before = browser.js(at)
        browser.click(f".fw {selector} .bag" if "enclosure" in selector else f".fw {selector}")
        if selector in (".die.lit", ".animal.lit") and browser.count(".enclosure.lit, .square.lit"):
            continue  # it was picked up
        eventually(lambda before=before: browser.js(at) != before)
        time.sleep(0.4)  # so that the next tap is not the second of a double one
        return True


def test_a_page_through_voila(server, other):
    other.go(app(server, "chiyawa", "?code=3&lang=en"))
    play_move(other)
    other.find(".plot .legendtext")


def test_a_game(site, other):
    other.go(site.page("ferme", "?code=3&layout=tiny&lang=en"))
    for _ in range(3):
        play_move(other)
    board = other.text(".sheet-box")
    other.reload()
    other.click(".offer .primary")
    eventually(lambda: not other.count(".offer") and other.text(".sheet-box") == board)
    while play_move(other):
        pass
    other.click(".result .row .btn:last-child")
    assert "expert" in other.text(".review .verdict")
    other.find(".plot .legendtext")
    other.click("[aria-label='Save, open']")
    match = fw.load(other.download("dialog .stack > button.btn"))
    assert match.finished
    assert (
        other.js("[...document.querySelectorAll('.players strong')].map((one) => +one.textContent)")
        == match.scores
    )


def test_a_lesson(site, other):
    def onward(step):
        time.sleep(0.4)
        other.click(".onward.primary")
        other.find(f".lesson[data-step='{step}']")

    other.go(site.page(NAMES[0], "?lang=en"))
    other.click(".predicting input")
    other.click(".predicting .btn:enabled")
    onward(1)
    for _ in range(20):
        other.click("[data-do=roll]")
    onward(2)
    other.click("[data-do='1000']")
    other.find(".counts .track")
    stays_in = screen_of(1, "stays-in")
    other.click(f".trail-map button:nth-of-type({stays_in})")
    other.find(".answer").send_keys("4/6")
    other.click(".question .primary")
    other.find(".onward.primary")
    other.reload()
    other.find(f".lesson[data-step='{stays_in - 1}'] .onward.primary")
    other.click(".trail-map button:last-of-type")
    assert "4/6" in other.download(".doing .btn.primary").read_text("utf-8")


def test_a_markbook(site, other, tmp_path):
    teacher = Teacher()
    teacher.add_class("7B", "Ana Diaz")
    teacher.paste(sit(Pupil(teacher.set_quiz("ticket", NAMES[2:3], 2), "Ana Diaz"), 1).text)
    (tmp_path / "in.farmwidgets").write_bytes(teacher.backup())
    other.go(site.page("assignments", "?lang=en"))
    other.find("input[multiple]").send_keys(str(tmp_path / "in.farmwidgets"))
    eventually(lambda: "added" in other.text(".receipt"))
    other.reload()
    other.find(".class-tile")
    (again := Teacher()).drop("out", other.download(".backup .btn").read_bytes())
    assert again.markbook() == {"Ana Diaz": [(1, 2)]}
    other.click(".class-tile")
    other.click(".markbook td button")
    assert other.text("dialog .miss b") == "✗ 0"


def test_a_room(other):
    async def start(server):
        teacher = await sockets.teacher(server)
        await teacher.do("start", game="ferme", layout="tiny")

    async def code(server):
        return (await sockets.teacher(server)).state["join"]["code"]

    # Playwright may have this thread's event loop.
    with servers.classroom() as server, ThreadPoolExecutor(1) as apart:
        other.go(f"{server.url}join?lang=en")
        other.find("[name=code]").send_keys(apart.submit(asyncio.run, code(server)).result())
        other.find("[name=name]").send_keys("Éloïse")
        other.click(".entrance .primary")
        eventually(lambda: "La ferme d’Éloïse" in other.text(".fw h2"))
        apart.submit(asyncio.run, start(server)).result()
        play_move(other)
        other.reload()
        other.find(".die.used")
        while play_move(other):
            pass
        score = int(other.text(".players strong"))

        other.go(server.teacher_link)
        other.click("[aria-label='Export']")
        assert fw.load(other.download("dialog .row .btn")).scores == [score]
