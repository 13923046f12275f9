"""Rooms on a real server."""

import asyncio
import json
import os
import random
from contextlib import suppress

import pytest
from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClosedError

from farmwidgets import games
from farmwidgets.server import access, network
from tests.support import servers, sockets
from tests.support.schooling import write_notebook
from tests.support.servers import get

KILLS, PUPILS = int(os.environ.get("FARMWIDGETS_KILLS", "5")), 8  # each kill costs a start of the server


@pytest.fixture(scope="module")
def classroom():
    with servers.classroom("--pages", "1") as running:
        yield running


@pytest.mark.parametrize(
    "path", ["teacher.ipynb", "class.ipynb", "%74eacher.ipynb", "./teacher.ipynb", "teacher.ipynb?key=x"]
)
def test_a_pupil_cannot_open_the_keys_or_the_dashboard(classroom, path):
    answer = get(f"{classroom.url}voila/render/{path}", Cookie=f"{access.COOKIE}=guess")
    assert answer.status == 403 and "for the teacher" in answer.read().decode()
    assert 'data-role="pupil"' in get(classroom.url).read().decode()
    assert get(f"{classroom.url}teacher?key=guess").status == 403


def test_only_the_teachers_own_page_gets_the_dashboards_socket(classroom):
    async def attempt():
        assert (await sockets.teacher(classroom)).state["room"]
        for headers in ({}, sockets.cookie(classroom) | {"Origin": "http://elsewhere.test"}):
            with pytest.raises(HTTPClientError, match="403"):
                await sockets.Client.connect(classroom, "dashboard", headers)
        for junk in ("[]", "x" * 5000):
            pupil = await sockets.Client.connect(classroom, "pupil")
            pupil.socket.write_message(junk)
            with pytest.raises(WebSocketClosedError):
                await pupil.until(lambda: False)

    asyncio.run(attempt())


SLOW_LESSON = """
import pathlib, time
from farmwidgets.lessons import *
def six(roll):
    if pathlib.Path({gate!r}).exists():
        with open({gate!r}, "a") as calls:
            calls.write(".")
        time.sleep(1.5)
    return roll[0] == 6
lesson = Lesson("Slow")
lesson.simulate("Roll.", Experiment(six))
"""


def test_a_slow_lesson_does_not_hold_up_another_room(tmp_path):
    """Another room plays a move before the function has been through its ten slow trials."""
    gate = tmp_path / "gate"
    write_notebook(tmp_path / "slow.ipynb", SLOW_LESSON.format(gate=str(gate)))

    async def two_rooms(server):
        first, second = [await sockets.teacher(server) for _ in range(2)]
        await second.do("open")
        ana = await sockets.pupil(server, first.state["join"]["code"], "Ana")
        await first.do("lesson", name="slow")
        await ana.until(lambda: ana.state["view"] == "lesson")
        ben = await sockets.pupil(server, second.state["join"]["code"], "Ben")
        await second.do("start", game="ferme")
        await ben.until(lambda: ben.state.get("legal"))
        gate.touch()
        running = asyncio.create_task(ana.do("act", step=0, verb="run", args={"trials": 10}))
        while not gate.read_text():
            await asyncio.sleep(0.02)
        assert "notice" not in await ben.do("move", at=ben.state["at"], action=ben.state["legal"][0])
        assert len(gate.read_text()) < 5
        gate.unlink()
        await running
        await ana.until(lambda: ana.state["screen"]["view"]["trials"] == 10)

    with servers.classroom("--notebooks", str(tmp_path)) as server:
        asyncio.run(two_rooms(server))


def test_past_capacity_a_visitor_gets_a_polite_page_and_the_teacher_gets_in(classroom):
    first, second = (get(f"{classroom.url}voila/render/ferme.ipynb") for _ in range(2))
    assert (first.status, second.status) == (200, 503) and "The farm is full" in second.read().decode()
    assert get(f"{classroom.url}voila/render/teacher.ipynb", **sockets.cookie(classroom)).status == 200
    assert get(f"{classroom.url}join").status == 200


def test_no_kernel_starts_when_memory_is_short(monkeypatch):
    memory = access.psutil.virtual_memory()._replace(available=access.SPARE_BYTES + 2.5 * access.PAGE_BYTES)
    monkeypatch.setattr(access.psutil, "virtual_memory", lambda: memory)
    capacity = access.Capacity(50)
    assert [capacity.admits(0) for _ in range(3)] == [True, True, False]


def test_serve_trusts_its_own_computer_until_it_has_a_room():
    def role(**headers):
        return "teacher" if 'data-role="teacher"' in get(server.url, **headers).read().decode() else "pupil"

    with servers.serve() as server:
        assert [role(), role(Host="elsewhere.test"), role(**{"X-Forwarded-For": "192.0.2.1"})] == [
            "teacher",
            "pupil",
            "pupil",
        ]
        asyncio.run(sockets.teacher(server))
        assert [role(), role(**sockets.cookie(server))] == ["pupil", "teacher"]


def test_the_pupils_address():
    assert (network.local_hosts("127.0.0.1"), network.local_hosts("192.0.2.7")) == ([], ["192.0.2.7"])
    assert not any(map(access.is_loopback, network.local_hosts("0.0.0.0")))


def test_no_confirmed_move_is_lost_or_doubled_when_the_server_is_killed():
    rng, tokens, confirmed, in_flight, rolls = random.Random(0), [], {}, {}, {}

    async def move(pupil, seat, at, action):
        in_flight[seat] = at, action
        reply = await pupil.do("move", at=at, action=action)
        assert "notice" not in reply
        confirmed.setdefault((at.split(".")[0], seat), []).append(action)
        del in_flight[seat]

    async def keep_playing(pupil, seat):
        while True:
            await pupil.until(lambda: pupil.state["legal"])
            rolls[pupil.state["id"][1:], pupil.state["rolls"]] = pupil.state["dice"]
            await move(pupil, seat, pupil.state["at"], sockets.keen(pupil.state, rng))

    async def keep_rolling(teacher, pupils):
        while True:
            for pupil in pupils:
                await pupil.until(lambda pupil=pupil: not pupil.state["legal"])
            await teacher.do("switch", name="auto", on=False)
            if not teacher.state["game"]["playing"]:
                await teacher.do("start", game="ferme")
            if not any(row["thinking"] for row in teacher.state["pupils"]):
                await teacher.do("roll", rolls=teacher.state["game"]["rolls"])

    async def check(teacher):
        for number in range(1, teacher.state["settings"]["game"] + 1):
            saved = json.loads((await teacher.do("export", kind="game", game=number))["download"]["text"])
            moves = games.restore(saved).moves
            for seat in range(PUPILS):
                stored = [move.partition(" ")[2] for move in moves if move.seat == seat]
                assert stored == confirmed.get((str(number), seat), [])
            stored = [list(map(int, move.args)) for move in moves if move.verb == "roll"]
            assert all(stored[n - 1] == dice for (table, n), dice in rolls.items() if table == str(number))

    async def one_life(server, last):
        teacher = await sockets.teacher(server)
        if not tokens:
            code = teacher.state["join"]["code"]
            tokens.extend([(await sockets.pupil(server, code, f"Farm {n}")).token for n in range(PUPILS)])
            await teacher.do("switch", name="auto", on=False)
            await teacher.do("start", game="ferme")
        pupils = [await sockets.Client.connect(server, "pupil", token=token) for token in tokens]
        for seat, unanswered in list(in_flight.items()):  # sent again: it must count once, stored or not
            await move(pupils[seat], seat, *unanswered)
        await check(teacher)
        if last:
            return
        tasks = [
            asyncio.create_task(job)
            for job in (keep_rolling(teacher, pupils), *map(keep_playing, pupils, range(PUPILS)))
        ]
        goal = sum(map(len, confirmed.values())) + rng.randint(5, 60)
        while sum(map(len, confirmed.values())) < goal and not any(task.done() for task in tasks):
            await asyncio.sleep(rng.uniform(0, 0.01))
        server.kill()
        for task in tasks:
            with suppress(WebSocketClosedError):
                await task

    with servers.classroom() as server:
        for _ in range(KILLS):
            asyncio.run(one_life(server, False))
            server.start()
        asyncio.run(one_life(server, True))
    assert sum(map(len, confirmed.values())) >= 5 * KILLS
