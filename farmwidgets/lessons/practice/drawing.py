"""Draws the question of an attempt from its family, and marks the tries at it."""

import re
from contextlib import suppress
from fractions import Fraction

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.practice import part_attempts
from farmwidgets.lessons.practice.attempts import Attempt, has_parts
from farmwidgets.lessons.practice.family import Family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.writing.text import Text

_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def new(family: Family, level: int, seed: int) -> Attempt:
    problem = family(level, seed)
    attempt = {
        "family": family.id,
        "skill": family.skill.pair(),
        "level": level,
        "seed": seed,
        "text": problem.in_words,
        "answer": problem.exact,
        "offers": _offers(problem),
        "time": 0,
        "tries": [],
        "help": 0,
    } | _setting(problem)
    if problem.parts:
        return attempt | part_attempts.described(problem.parts)
    return attempt | {"places": problem.question.places, "chance": problem.question.is_chance}


def _offers(problem: Problem) -> list[str]:
    return [*dict.fromkeys(idea.id for part in problem.asked for idea in part.wrong)]


def _setting(problem: Problem) -> dict[str, str]:
    """Return a digest of the board and the drawings, which can make two questions of the same words differ."""
    drawn = [problem.match and problem.match.moves, problem.art]
    return {"setting": digest(drawn)} if any(drawn) else {}


def corrected(attempt: Attempt, family: Family | None) -> Attempt:
    """Return an attempt marked again, if its family now gives the same question with another key."""
    with suppress(FarmError):
        if family:
            now = new(family, attempt["level"], attempt["seed"])
            if _wording(now) == _wording(attempt) and any(
                now.get(key) != attempt.get(key) for key in ("answer", "places")
            ):
                kept = {key: attempt[key] for key in ("time", "help", "helps") if key in attempt}
                tries = [
                    {key: made[key] for key in made.keys() - part_attempts.VERDICT}
                    for made in attempt["tries"]
                ]
                judge(now := now | kept | {"tries": tries}, family(now["level"], now["seed"]))
                return now
    return attempt


def _wording(attempt: Attempt) -> list[object]:
    parts = [(part["kind"], part["text"]) for part in attempt.get("parts", [])]
    return [attempt["text"], attempt.get("setting"), parts]


def problem_of(attempt: Attempt, family: Family | None) -> Problem:
    """Return an attempt's question. If its family no longer gives it, it is rebuilt by `bare_problem`."""
    with suppress(FarmError):
        if family:
            problem = family(attempt["level"], attempt["seed"])
            if _asks_the_same(problem, attempt):
                return problem
    return bare_problem(attempt)


def _asks_the_same(problem: Problem, attempt: Attempt) -> bool:
    """Return whether a problem is an attempt's question, perhaps in new words that keep all its numbers."""
    before, now = attempt["text"][0], problem.in_words[0]
    kinds = [part["kind"] for part in attempt.get("parts", [])]
    if problem.exact != attempt["answer"] or kinds != [part.kind for part in problem.parts]:
        return False
    numbers = set(_NUMBER.findall(before))
    keeps_numbers = bool(numbers or problem.match) and numbers <= set(_NUMBER.findall(now))
    return before == now or (keeps_numbers and attempt["offers"] == _offers(problem))


def bare_problem(attempt: Attempt) -> Problem:
    """Return a question from its stored words. One number can still be answered, with no hint, but parts cannot."""
    if has_parts(attempt):
        bare = Problem("")
        bare.text = Text.from_pair(attempt["text"])
        return bare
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
    if problem.parts:
        return part_attempts.judge(attempt, problem.parts)
    for stored in attempt["tries"]:
        if "right" not in stored:
            made = problem.question.marked(stored)
            idea = problem.misconception(made.mistake)
            stored["right"] = made.right
            stored["shows"] = idea and [idea.id, *idea.name.pair()]
