"""A pupil's attempt at one generated question, as their record keeps it. docs/contributor/formats.md describes it.

It holds the question's words and answer, and each try's verdict. So it can be read and reported when its family has
changed or gone, and with nothing to run.
"""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Any

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons import marking
from farmwidgets.lessons import tries as stored_tries
from farmwidgets.lessons.practice.family import LEVELS, SEEDS, Family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.questions import SOLUTION, Try, outcome_of, typed_reading
from farmwidgets.lessons.text import PAIR, Text
from farmwidgets.ui.states import Json, Wordy
from farmwidgets.ui.words import equality

Attempt = Json
CLEARED_AFTER = 2  # right first time, where the misconception would have shown


def new(family: Family, level: int, seed: int) -> Attempt:
    problem = family(level, seed)
    question = problem.question
    return {
        "family": family.id,
        "skill": [family.skill.filled(lang) for lang in PAIR],
        "level": level,
        "seed": seed,
        "text": [problem.text.filled(lang) for lang in PAIR],
        "answer": str(question.answer),
        "places": question.places,
        "chance": question.is_chance,
        "offers": [idea.id for idea in problem.wrong],
        "time": 0,
        "tries": [],
        "help": 0,
    }


def stamp(attempt: Attempt, now: float) -> None:
    """Give the time `now` to an attempt that has just been asked, and to its tries that have no time."""
    attempt["time"] = attempt["time"] or int(now)
    stored_tries.stamp(attempt["tries"], now)


def answered_at(attempt: Attempt) -> float:
    """Return the time of the first try, or else the time at which the question was asked."""
    return attempt["tries"][0].get("time") or attempt["time"]


def in_data(data: Any) -> list[Attempt]:
    """Those of one screen."""
    return data.get("attempts", []) if isinstance(data, dict) else []


def begun(data: Any) -> list[Attempt]:
    return [attempt for attempt in in_data(data) if is_begun(attempt)]


def words(pair: list[str]) -> Text:
    english, french = pair
    return Text((english, french), literal=True)


def problem_of(attempt: Attempt, family: Family | None) -> Problem:
    """If its family no longer gives it, it can still be answered, with no hint."""
    with suppress(FarmError):
        if family:
            problem = family(attempt["level"], attempt["seed"])
            asked = problem.text.filled("en"), str(problem.question.answer)
            if asked == (attempt["text"][0], attempt["answer"]):
                return problem
    return bare_problem(attempt)


def bare_problem(attempt: Attempt) -> Problem:
    bare = Problem(
        "",
        Fraction(attempt["answer"]),
        steps=[r"$\ldots {{result}}$"],
        hint=("This question has no hint.", "Cette question n’a pas d’indice."),
        places=attempt["places"],
        probability=attempt["chance"],
    )
    bare.text = words(attempt["text"])
    return bare


def judge(attempt: Attempt, problem: Problem) -> None:
    """Gives its verdict to each try that has none."""
    for stored in attempt["tries"]:
        if "right" not in stored:
            made = problem.question.marked(stored)
            idea = problem.misconception(made.mistake)
            stored["right"] = made.right
            stored["shows"] = idea and [idea.id, *(idea.name.filled(lang) for lang in PAIR)]


def check(attempt: Attempt) -> None:
    """Raises, in any way, if it cannot be used."""
    whole(attempt["level"], "level", LEVELS[0], LEVELS[-1])
    whole(attempt["seed"], "seed", 0, SEEDS)
    whole(attempt["places"], "places", 0, marking.MOST_PLACES)
    whole(attempt["time"], "time", 0, 10**12)
    whole(attempt["help"], "help", 0, SOLUTION)
    texts = [attempt["family"], attempt["answer"], *attempt["offers"]]
    pairs = [attempt["skill"], attempt["text"]]
    for stored in attempt["tries"]:
        whole(stored["help"], "help", 0, SOLUTION)
        id, *name = stored["shows"] or ["", "", ""]
        typed_reading(stored)
        texts += [stored["text"], id]
        pairs.append(name)
    texts += [text for english, french in pairs for text in (english, french)]
    if not all(isinstance(text, str) for text in texts) or "e" in attempt["answer"].lower():
        raise ValueError("not an attempt")
    Fraction(attempt["answer"])
    tries(attempt)


def tries(attempt: Attempt) -> list[Try]:
    return [Try(one["text"], one["text"], one["right"], None, one["help"]) for one in attempt["tries"]]


def answer(attempt: Attempt) -> Wordy:
    return equality(Fraction(attempt["answer"]), False, attempt["places"])


def misconceptions(attempt: Attempt) -> list[Text | None]:
    """The one that each try fits."""
    return [words(one["shows"][1:]) if one["shows"] else None for one in attempt["tries"]]


def outcome(attempt: Attempt) -> str:
    return outcome_of(tries(attempt), attempt["help"])


def is_begun(attempt: Attempt) -> bool:
    return bool(attempt["tries"] or attempt["help"])


def is_over(attempt: Attempt) -> bool:
    return outcome(attempt) not in ("trying", "blank")


def is_clean(attempt: Attempt) -> bool:
    """Right first time, with no help."""
    return bool(attempt["tries"]) and attempt["tries"][0]["right"] and not attempt["tries"][0]["help"]


def shown(attempt: Attempt) -> dict[str, list[str]]:
    """The names of the misconceptions that its tries fit, by id."""
    return {one["shows"][0]: one["shows"][1:] for one in attempt["tries"] if one["shows"]}


def held(attempts: Iterable[Attempt], least: int = 1) -> dict[str, list[str]]:
    """The misconceptions that have shown in `least` questions, and that the pupil has not left behind since."""
    names: dict[str, list[str]] = {}
    showings: dict[str, int] = {}
    clean: dict[str, int] = {}
    for attempt in attempts:
        for id, name in shown(attempt).items():
            names[id], showings[id], clean[id] = name, showings.get(id, 0) + 1, 0
        if showings and is_clean(attempt):
            for id in showings.keys() & attempt["offers"]:
                clean[id] += 1
                if clean[id] >= CLEARED_AFTER:
                    del showings[id]
    return {id: names[id] for id, times in showings.items() if times >= least}


def merged(older: list[Attempt], newer: list[Attempt]) -> list[Attempt]:
    """Return the attempts of two tabs. A question that both tabs had keeps the tries of both."""
    found: dict[tuple[Any, ...], Attempt] = {}
    for attempt in [*older, *newer]:
        key = attempt["family"], attempt["level"], attempt["seed"]
        other = found.get(key, attempt)
        found[key] = attempt | {
            "tries": stored_tries.merged(other["tries"], attempt["tries"]),
            "help": max(other["help"], attempt["help"]),
        }
    return sorted(found.values(), key=lambda attempt: attempt["time"])
