"""A class on the real protocol, over loopback: python benchmarks/classroom.py --pupils 100 --json"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
from tornado.httpclient import AsyncHTTPClient

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support import servers, sockets

QUESTIONS = 5  # that each pupil practises


def p95_ms(seconds):
    return round(
        1000 * statistics.quantiles(seconds * (1 + (len(seconds) < 2)), n=20, method="inclusive")[-1], 1
    )


class Peak(threading.Thread):
    """The most resident memory of a process and its children, added up."""

    def __init__(self, process):
        super().__init__(daemon=True)
        self.process, self.bytes = process, 0
        self.start()

    def run(self):
        while self.process.is_running():
            with suppress(psutil.Error):
                family = [self.process, *self.process.children(recursive=True)]
                self.bytes = max(self.bytes, sum(member.memory_info().rss for member in family))
            time.sleep(0.2)


async def take_turn(pupil, rolls, think, rng, waits):
    await pupil.until(lambda: pupil.state["rolls"] == rolls)
    while pupil.state["legal"]:
        await asyncio.sleep(rng.uniform(0, 2 * think))
        began = time.perf_counter()
        reply = await pupil.do("move", at=pupil.state["at"], action=sockets.keen(pupil.state, rng))
        waits.append(time.perf_counter() - began)
        assert "notice" not in reply, reply


async def play(server, count, think):
    # The dashboard's Voilà page has a kernel, which is part of the server's memory.
    await AsyncHTTPClient().fetch(
        f"{server.url}voila/render/class.ipynb", headers=sockets.cookie(server), request_timeout=120
    )
    teacher, rng, rolls, moves = await sockets.teacher(server), random.Random(1), [], []
    code = teacher.state["join"]["code"]

    began = time.perf_counter()
    pupils = await asyncio.gather(*(sockets.pupil(server, code, f"Pupil {n + 1}") for n in range(count)))
    await teacher.until(lambda: len(teacher.state["pupils"]) == count)
    figures = {"pupils": count, "think_seconds": think, "join_seconds": round(time.perf_counter() - began, 2)}

    await teacher.do("switch", name="auto", on=False)
    await teacher.do("start", game="ferme")
    await asyncio.gather(
        *(pupil.until(lambda pupil=pupil: pupil.state["view"] == "table") for pupil in pupils)
    )
    ended = []
    while not pupils[0].state["result"]:
        number, began = len(rolls) + 1, time.perf_counter()
        await asyncio.gather(
            teacher.do("roll", rolls=number - 1),
            *(take_turn(pupil, number, think, rng, moves) for pupil in pupils),
        )
        ended.append(time.perf_counter())
        rolls.append(max(pupil.rolled[number] for pupil in pupils) - began)
        await pupils[0].do("ping")

    began = ended[-1]
    await teacher.do("review")
    await teacher.until(lambda: "chart" in teacher.state["game"]["review"])
    figures |= {
        "roll_p95_ms": p95_ms(rolls),
        "move_p95_ms": p95_ms(moves),
        "rolls": len(rolls),
        "moves": len(moves),
    }
    figures["review_seconds"] = round(time.perf_counter() - began, 1)
    results = {
        "scores": [row["score"] for row in teacher.state["pupils"]],
        "game": await sockets.exported(teacher),
    }

    began = time.perf_counter()
    await teacher.do("lesson", name=teacher.state["lessons"][0])
    await asyncio.gather(
        *(pupil.until(lambda pupil=pupil: pupil.state["view"] == "lesson") for pupil in pupils)
    )
    figures["lesson_seconds"] = round(time.perf_counter() - began, 2)
    return figures | await answer(teacher, pupils, think, rng), results


async def practise(pupil, skill, think, rng, waits):
    """Each question takes a wrong try, the hint, the solution and a new question."""
    question = [
        ("answer", {"text": "0.987"}),
        ("help", {"level": 1}),
        ("help", {"level": 2}),
        ("another", {}),
    ]
    for verb, args in [("choose", {"skill": skill}), *question * QUESTIONS]:
        await asyncio.sleep(rng.uniform(0, 4 * think))
        began = time.perf_counter()
        reply = await pupil.do("act", step=0, verb=verb, args=args)
        waits.append(time.perf_counter() - began)
        assert "notice" not in reply, reply


async def answer(teacher, pupils, think, rng):
    """Practice under the teacher's private view, and then a test through which the class is paced."""

    async def reaches_all(sent, has_it):
        began = time.perf_counter()
        await asyncio.gather(sent, *(pupil.until(partial(has_it, pupil)) for pupil in pupils))
        return time.perf_counter() - began

    lessons, waits = teacher.state["practised"][:3], []
    await teacher.do("private_view", tab="skills")
    await reaches_all(
        teacher.do("set", kind="practice", lessons=lessons, questions=0),
        lambda pupil: pupil.state["screen"]["kind"] == "practice",
    )
    skills = [
        skill["id"] for topic in pupils[0].state["screen"]["view"]["topics"] for skill in topic["skills"]
    ]
    await asyncio.gather(*(practise(pupil, rng.choice(skills), think, rng, waits) for pupil in pupils))
    await teacher.do("private_view", tab="grid")
    dealt = await reaches_all(
        teacher.do("set", kind="test", lessons=lessons, questions=0),
        lambda pupil: pupil.state["screen"]["kind"] == "sealed",
    )
    paced = [
        await reaches_all(
            teacher.do("hold", first=step + 1, last=step + 1),
            lambda pupil, step=step: pupil.state["step"] == step,
        )
        for step in range(1, len(skills))
    ]
    return {"answer_p95_ms": p95_ms(waits), "test_seconds": round(dealt, 2), "pace_p95_ms": p95_ms(paced)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30, choices=range(1, 101), metavar="N")
    parser.add_argument(
        "--think", type=float, default=0.5, metavar="SECONDS", help="mean pause before each move"
    )
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with servers.classroom() as server:
        peak = Peak(server.process)
        figures, results = asyncio.run(play(server, arguments.pupils, arguments.think))
        figures["server_mb"] = round(peak.bytes / 1e6)
    print(
        json.dumps(figures | results)
        if arguments.json
        else "\n".join(f"{key}: {value}" for key, value in figures.items())
    )


if __name__ == "__main__":
    main()
