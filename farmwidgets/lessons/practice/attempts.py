"""A pupil's attempt at one generated question, as their record keeps it. docs/contributor/formats.md describes it.

It holds the question's words and answer, and each try's verdict. So it can be read and reported when its family has
changed or gone, and with nothing to run.
"""

import copy
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from farmwidgets.answers import marking
from farmwidgets.core.errors import whole
from farmwidgets.lessons.practice import part_attempts
from farmwidgets.lessons.screens import tries as stored_tries
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.marks import Asked
from farmwidgets.lessons.screens.tries import SOLUTION, NumberBox, Try, outcome_of, typed_reading
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Wordy
from farmwidgets.ui.words import equality

Attempt = Json
LEVELS = (1, 2, 3)
SEEDS = 10**6  # for each edition of a family. Those of a revised edition come after those of the first
MOST_SEED = 2 * SEEDS
ANSWER_SEAL, QUESTION_SEAL = 2, 3  # characters of each digest


def has_parts(attempt: Attempt) -> bool:
    return "parts" in attempt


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


def copied(data: Json) -> Json:
    """Return a copy of a screen's data to change. It shares the attempts before the last, which never change."""
    earlier = in_data(data)[:-1]
    if not earlier:
        return copy.deepcopy(data)
    own = copy.deepcopy(data | {"attempts": data["attempts"][-1:]})
    return own | {"attempts": earlier + own["attempts"]}


def dropped(data: Json) -> dict[str, list[int]]:
    """Return, for each family, how many dropped attempts were right first time, and how many there were."""
    return data.get("dropped", {})


def drop_one(data: Json) -> None:
    """Drop the oldest attempt of the most practised family. It still counts in the totals."""
    made = data["attempts"]
    [(family, _)] = Counter(attempt["family"] for attempt in made).most_common(1)
    place = next(place for place, attempt in enumerate(made) if attempt["family"] == family)
    right, asked = dropped(data).get(family, (0, 0))
    data["dropped"] = dropped(data) | {family: [right + is_clean(made[place]), asked + 1]}
    data["attempts"] = made[:place] + made[place + 1 :]


def totals(made: Sequence[Attempt], data: Json) -> tuple[int, int]:
    """Return how many of these attempts and of the dropped ones were right first time, and how many there are."""
    gone = dropped(data).values()
    right = sum(map(is_clean, made)) + sum(right for right, _ in gone)
    return right, len(made) + sum(asked for _, asked in gone)


def check(attempt: Attempt) -> None:
    """Raise, in any way, if a stored attempt cannot be used."""
    whole(attempt["level"], "level", LEVELS[0], LEVELS[-1])
    whole(attempt["seed"], "seed", 0, MOST_SEED)
    whole(attempt["time"], "time", 0, 10**12)
    whole(attempt["help"], "help", 0, SOLUTION)
    texts = [attempt["family"], attempt["answer"], *attempt["offers"]]
    pairs = [attempt["skill"], attempt["text"]]
    for stored in attempt["tries"]:
        whole(stored["help"], "help", 0, SOLUTION)
        id, *name = stored["shows"] or ["", "", ""]
        texts += [stored["text"], id]
        pairs.append(name)
    if has_parts(attempt):
        pairs += part_attempts.check(attempt)
    else:
        _check_number(attempt)
    texts += [text for english, french in pairs for text in (english, french)]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("not an attempt")
    tries(attempt)


def _check_number(attempt: Attempt) -> None:
    whole(attempt["places"], "places", 0, marking.MOST_PLACES)
    for stored in attempt["tries"]:
        typed_reading(stored)
    if "e" in attempt["answer"].lower():
        raise ValueError("not an attempt")
    Fraction(attempt["answer"])


def check_all(data: Json) -> None:
    """Check each attempt in one screen's data."""
    for attempt in in_data(data):
        check(attempt)
    for right, asked in dropped(data).values():
        whole(right, "right", 0, whole(asked, "asked", 0, 10**6))


def tries(attempt: Attempt) -> list[Try]:
    if has_parts(attempt):
        return part_attempts.tries(attempt)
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


def asked(attempt: Attempt) -> list[Asked]:
    if has_parts(attempt):
        return part_attempts.asked(attempt)
    return [Asked(outcome(attempt), tries(attempt), answer(attempt), Text.from_pair(attempt["text"]))]


def all_asked(made: Sequence[Attempt]) -> list[Asked]:
    return [one for attempt in made for one in asked(attempt)]


def box(attempt: Attempt) -> NumberBox:
    return NumberBox(attempt["places"], attempt["chance"])


def seal(attempt: Attempt) -> str:
    """Return short digests of the answer and of the question, which show when a seed has come to give another."""
    question = [attempt["text"][0], attempt.get("setting", "")]
    return digest(attempt["answer"])[:ANSWER_SEAL] + digest(question)[:QUESTION_SEAL]


def fits(attempt: Attempt, handed_seal: str) -> bool:
    """Return whether a seal is of this question, perhaps before it was reworded or its key was corrected.

    A seal from a hand-in of version 1 has only the answer's digest.
    """
    own = seal(attempt)
    return handed_seal[:ANSWER_SEAL] == own[:ANSWER_SEAL] or handed_seal[ANSWER_SEAL:] == own[ANSWER_SEAL:]


def condensed(attempt: Attempt) -> list[Any]:
    """Return an attempt as it is handed in. The teacher's page draws its question again from the seed."""
    named = [attempt["family"], attempt["level"], attempt["seed"], seal(attempt)]
    if has_parts(attempt):
        return [*named, *part_attempts.condensed(attempt)]
    return [*named, attempt["help"], *map(box(attempt).condensed, attempt["tries"])]


def restored(attempt: Attempt, help: Any, handed: Sequence[Any]) -> Attempt:
    """Return a new attempt with the help and the tries that `condensed` gave. They have yet to be marked."""
    if has_parts(attempt):
        return part_attempts.restored(attempt, help, handed)
    return attempt | {"help": help, "tries": [box(attempt).restored(*made) for made in handed]}


def answer(attempt: Attempt) -> Wordy:
    return equality(Fraction(attempt["answer"]), False, attempt["places"])


def outcome(attempt: Attempt) -> str:
    return (
        part_attempts.outcome(attempt) if has_parts(attempt) else outcome_of(tries(attempt), attempt["help"])
    )


def score(attempt: Attempt) -> tuple[int, int]:
    """Return its marks, and what they are out of."""
    return part_attempts.score(attempt) if has_parts(attempt) else (int(is_clean(attempt)), 1)


def is_begun(attempt: Attempt) -> bool:
    return bool(attempt["tries"] or attempt["help"])


def is_over(attempt: Attempt) -> bool:
    return outcome(attempt) not in ("trying", "started", "blank")


def is_decided(attempt: Attempt) -> bool:
    """Return whether it is known to be clean or not. A question in parts that is right so far is not."""
    if has_parts(attempt):
        return part_attempts.has_slipped(attempt) or is_clean(attempt)
    return is_begun(attempt)


def is_clean(attempt: Attempt) -> bool:
    """Return whether it was right first time, with no help."""
    if has_parts(attempt):
        return part_attempts.is_clean(attempt)
    return bool(attempt["tries"]) and attempt["tries"][0]["right"] and not attempt["tries"][0]["help"]


def shown(attempt: Attempt) -> dict[str, list[str]]:
    """The names of the misconceptions that its tries fit, by id."""
    return {one["shows"][0]: one["shows"][1:] for one in attempt["tries"] if one["shows"]}


def _without_dropped(data: Json, gone: dict[str, list[int]]) -> list[Attempt]:
    """Return a tab's attempts, without those that another tab has dropped since."""
    left = {family: asked - dropped(data).get(family, (0, 0))[1] for family, (_, asked) in gone.items()}
    kept = []
    for attempt in in_data(data):
        if left.get(attempt["family"], 0) > 0:
            left[attempt["family"]] -= 1
        else:
            kept.append(attempt)
    return kept


def merged(older: Json, newer: Json) -> Json:
    """Return the attempts and the totals of two tabs' data. A question that both tabs had keeps the tries of both."""
    gone = dict(sorted([*dropped(older).items(), *dropped(newer).items()], key=lambda one: one[1][::-1]))
    found: dict[tuple[Any, ...], Attempt] = {}
    for attempt in [*_without_dropped(older, gone), *_without_dropped(newer, gone)]:
        key = attempt["family"], attempt["level"], attempt["seed"]
        other = found.get(key, attempt)
        found[key] = attempt | {
            "tries": stored_tries.merged(other["tries"], attempt["tries"]),
            "help": max(other["help"], attempt["help"]),
        }
        if has_parts(attempt):
            found[key]["helps"] = [*map(max, other["helps"], attempt["helps"])]
    made = sorted(found.values(), key=lambda attempt: attempt["time"])
    return {"attempts": made} | ({"dropped": gone} if gone else {})
