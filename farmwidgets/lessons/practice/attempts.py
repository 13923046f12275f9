"""A pupil's attempt at one generated question, as their record keeps it. docs/contributor/formats.md describes it.

It holds the question's words and answer, and each try's verdict. So it can be read and reported when its family has
changed or gone, and with nothing to run.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from farmwidgets.answers import marking
from farmwidgets.core.errors import whole
from farmwidgets.lessons.screens import tries as stored_tries
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.marks import Asked
from farmwidgets.lessons.screens.tries import SOLUTION, NumberBox, Try, outcome_of, typed_reading
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Wordy
from farmwidgets.ui.words import equality

Attempt = Json
LEVELS = (1, 2, 3)
SEEDS = 10**6
CLEARED_AFTER = 2  # right first time, where the misconception would have shown


def stamp(attempt: Attempt, now: float) -> None:
    """Give the time `now` to an attempt that has just been asked, and to its tries that have no time."""
    attempt["time"] = attempt["time"] or int(now)
    stored_tries.stamp(attempt["tries"], now)


def answered_at(attempt: Attempt) -> float:
    """Return the time of the first try, or else the time at which the question was asked."""
    return attempt["tries"][0].get("time") or attempt["time"]


def in_data(data: Any) -> list[Attempt]:
    """Return the attempts in one screen's data."""
    return data.get("attempts", []) if isinstance(data, dict) else []


def begun(data: Any) -> list[Attempt]:
    return [attempt for attempt in in_data(data) if is_begun(attempt)]


def check(attempt: Attempt) -> None:
    """Raise, in any way, if a stored attempt cannot be used."""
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


def check_all(data: Json) -> None:
    """Check each attempt in one screen's data."""
    for attempt in in_data(data):
        check(attempt)


def tries(attempt: Attempt) -> list[Try]:
    return [
        Try(
            one["text"],
            one["text"],
            one["right"],
            None,
            one["help"],
            misconception=one["shows"] and Text.from_pair(one["shows"][1:]),
        )
        for one in attempt["tries"]
    ]


def asked(attempt: Attempt) -> Asked:
    return Asked(outcome(attempt), tries(attempt), answer(attempt), Text.from_pair(attempt["text"]))


def box(attempt: Attempt) -> NumberBox:
    return NumberBox(attempt["places"], attempt["chance"])


def seal(attempt: Attempt) -> str:
    """Return a short digest of the answer, which shows when a seed has come to give another question."""
    return digest(attempt["answer"])[:2]


def condensed(attempt: Attempt) -> list[Any]:
    """Return an attempt as it is handed in. The teacher's page draws its question again from the seed."""
    named = [attempt["family"], attempt["level"], attempt["seed"], seal(attempt)]
    return [*named, attempt["help"], *map(box(attempt).condensed, attempt["tries"])]


def answer(attempt: Attempt) -> Wordy:
    return equality(Fraction(attempt["answer"]), False, attempt["places"])


def outcome(attempt: Attempt) -> str:
    return outcome_of(tries(attempt), attempt["help"])


def is_begun(attempt: Attempt) -> bool:
    return bool(attempt["tries"] or attempt["help"])


def is_over(attempt: Attempt) -> bool:
    return outcome(attempt) not in ("trying", "blank")


def is_clean(attempt: Attempt) -> bool:
    """Return whether it was right first time, with no help."""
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
