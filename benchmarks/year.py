"""How long a class's year takes to open in the teacher's private view: python benchmarks/year.py"""

import gc
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.support.course import lesson
from tests.support.practising import answer, do

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.course import NAMES
from tests.support.practising import miss, posed
from tests.support.schooling import Class, act

PUPILS, QUIZZES, PRACTISED = 35, 30, 200
RUNS = 5


def attempt(pupil, rng):
    miss(pupil) if rng.random() < 0.3 else answer(pupil)


def teach(class_, pupils, rng):
    """Every lesson with one more like each question, a quiz a week, and practice."""
    for number, name in enumerate(NAMES, 1):
        class_.teach(name)
        for pupil in pupils:
            for screen, step in enumerate(lesson(number).steps, 1):
                if step.screen.kind == "predict":
                    act(pupil, screen, "lock", hundredths=50)
                elif step.screen.kind == "numeric":
                    act(pupil, screen, "answer", text=f"{float(step.screen.answer):.8f}")
                    do(pupil, "another")
                    attempt(pupil, rng)
    for _ in range(QUIZZES):
        class_.teacher.do("set", kind="ticket", lessons=rng.sample(NAMES, 2), questions=5)
        for pupil in pupils:
            for step in range(5):
                pupil.do("go", step=step)
                attempt(pupil, rng)
    class_.teacher.do("set", kind="practice", lessons=NAMES, questions=0)
    for pupil in pupils:
        do(pupil, "choose", skill="count-faces")
        for _ in range(PRACTISED):
            attempt(pupil, rng)
            do(pupil, "another")
        assert posed(pupil)


def timed(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder, Class(Path(folder)) as class_:
        class_.hub.store.db.execute("PRAGMA synchronous = OFF")  # only to fill it sooner
        teach(class_, class_.join(*(f"Pupil {n + 1}" for n in range(PUPILS))), random.Random(1))
        first, later = [], []
        for _ in range(RUNS):
            class_.restart()
            gc.collect()  # a server that starts has none of the last one's objects
            first.append(timed(lambda: class_.teacher.do("private_view", tab="skills")))
            later.append(timed(lambda: class_.teacher.do("private_view", tab="skills")))
        found = class_.teacher.state["private_view"]["skills"]
        print(f"{len(found['pupils'])} pupils by {len(found['skills'])} skills")
        print(f"from the database: {statistics.median(first):.2f} s; again: {statistics.median(later):.2f} s")


if __name__ == "__main__":
    main()
