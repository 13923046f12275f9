"""Draws the question of an attempt from its family, and marks the tries at it."""

import re
from contextlib import suppress
from fractions import Fraction

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.practice.attempts import Attempt
from farmwidgets.lessons.practice.family import Family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.writing.text import Text

_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def new(family: Family, level: int, seed: int) -> Attempt:
    problem = family(level, seed)
    question = problem.question
    return {
        "family": family.id,
        "skill": family.skill.pair(),
        "level": level,
        "seed": seed,
        "text": problem.text.pair(),
        "answer": str(question.answer),
        "places": question.places,
        "chance": question.is_chance,
        "offers": [idea.id for idea in problem.wrong],
        "time": 0,
        "tries": [],
        "help": 0,
    } | _setting(problem)


def _setting(problem: Problem) -> dict[str, str]:
    """Return a digest of the board and the drawings, which can make two questions of the same words differ."""
    drawn = [problem.match and problem.match.moves, problem.art]
    return {"setting": digest(drawn)} if any(drawn) else {}


def corrected(attempt: Attempt, family: Family | None) -> Attempt:
    """Return an attempt marked again, if its family now gives the same question with another key."""
    with suppress(FarmError):
        if family:
            now = new(family, attempt["level"], attempt["seed"])
            is_same = all(now.get(key) == attempt.get(key) for key in ("text", "setting"))
            if is_same and any(now[key] != attempt[key] for key in ("answer", "places")):
                tries = [
                    {key: made[key] for key in made.keys() - {"right", "shows"}} for made in attempt["tries"]
                ]
                now |= {"time": attempt["time"], "help": attempt["help"], "tries": tries}
                judge(now, family(now["level"], now["seed"]))
                return now
    return attempt


def problem_of(attempt: Attempt, family: Family | None) -> Problem:
    """Return an attempt's question. If its family no longer gives it, it can still be answered, with no hint."""
    with suppress(FarmError):
        if family:
            problem = family(attempt["level"], attempt["seed"])
            if _asks_the_same(problem, attempt):
                return problem
    return bare_problem(attempt)


def _asks_the_same(problem: Problem, attempt: Attempt) -> bool:
    """Return whether a problem is an attempt's question, perhaps in new words that keep all its numbers."""
    before, now = attempt["text"][0], problem.text.filled("en")
    if str(problem.question.answer) != attempt["answer"]:
        return False
    numbers = set(_NUMBER.findall(before))
    keeps_numbers = bool(numbers or problem.match) and numbers <= set(_NUMBER.findall(now))
    return before == now or (keeps_numbers and attempt["offers"] == [idea.id for idea in problem.wrong])


def bare_problem(attempt: Attempt) -> Problem:
    bare = Problem(
        "",
        Fraction(attempt["answer"]),
        steps=[r"$\ldots {{result}}$"],
        hint=("This question has no hint.", "Cette question n’a pas d’indice."),
        places=attempt["places"],
        probability=attempt["chance"],
    )
    bare.text = Text.from_pair(attempt["text"])
    return bare


def judge(attempt: Attempt, problem: Problem) -> None:
    """Give its verdict to each try that has none."""
    for stored in attempt["tries"]:
        if "right" not in stored:
            made = problem.question.marked(stored)
            idea = problem.misconception(made.mistake)
            stored["right"] = made.right
            stored["shows"] = idea and [idea.id, *idea.name.pair()]
