"""What an attempt at a question in parts adds to `attempts`. Each of its tries names its `part`."""

from collections.abc import Sequence
from typing import Any

from farmwidgets.core.errors import expect, language, whole
from farmwidgets.lessons.parts.part import LETTERS, Part, Verdict
from farmwidgets.lessons.parts.quantity import Place
from farmwidgets.lessons.screens.marks import Asked
from farmwidgets.lessons.screens.tries import SOLUTION, Try, checked_time, outcome_of
from farmwidgets.lessons.writing.text import PAIR, Text, plain
from farmwidgets.ui.states import Json

MOST_LETTERS = 500  # of one answer
VERDICT = ("given", "right", "earned", "follows", "shows")  # the keys that marking adds to a try


def described(parts: Sequence[Part]) -> Json:
    """Return what a new attempt holds about its parts."""
    stored = [
        {
            "kind": part.kind,
            "text": part.text.pair(),
            "marks": part.out_of,
            "key": [plain(part.key(), lang) for lang in PAIR],
        }
        for part in parts
    ]
    return {"parts": stored, "helps": [0] * len(parts)}


def typed(part: int, text: str, lang: str, help: int) -> Json:
    """Return a try that has not been marked."""
    text = "".join(c for c in text[:MOST_LETTERS] if c.isprintable() or c.isspace()).replace("\r", "")
    return {"part": part, "text": text.rstrip("\n"), "lang": lang, "help": help}


def check(attempt: Json) -> list[Any]:
    """Raise, in any way, if the parts of a stored attempt cannot be used. Returns the pairs of texts that they hold."""
    parts = attempt["parts"]
    whole(len(parts), "parts", 1, len(LETTERS))
    for part, help in zip(parts, attempt["helps"], strict=True):
        whole(part["marks"], "marks", 0, 100)
        whole(help, "help", 0, SOLUTION)
    for stored in attempt["tries"]:
        part = parts[whole(stored["part"], "part", 0, len(parts) - 1)]
        whole(stored["earned"], "earned", 0, part["marks"])
        language(stored["lang"])
        for earlier in stored["follows"]:
            whole(earlier, "part", 0, stored["part"] - 1)
    return [
        *(part[key] for part in parts for key in ("text", "key")),
        *(one["given"] for one in attempt["tries"]),
    ]


def verdicts(attempt: Json, parts: Sequence[Part]) -> list[Verdict]:
    """Mark each try on the latest answers that the pupil had given to the earlier parts."""
    own: dict[Place, Any] = {}
    found = []
    for stored in attempt["tries"]:
        index, text, lang = stored["part"], stored["text"], stored["lang"]
        found.append(parts[index].mark(text, lang, own))
        own = {place: value for place, value in own.items() if place[0] != index}
        own |= {(index, at): value for at, value in parts[index].numbers_in(text, lang).items()}
    return found


def judge(attempt: Json, parts: Sequence[Part]) -> None:
    """Give each try its verdict."""
    for stored, verdict in zip(attempt["tries"], verdicts(attempt, parts), strict=True):
        stored["given"] = [parts[stored["part"]].given(stored["text"], lang) for lang in PAIR]
        stored["right"], stored["earned"] = verdict.is_right, verdict.earned
        stored["follows"] = sorted(verdict.follows)
        stored["shows"] = verdict.idea and [verdict.idea.id, *verdict.idea.name.pair()]


def tries_at(attempt: Json, part: int) -> list[Json]:
    return [stored for stored in attempt["tries"] if stored["part"] == part]


def as_try(stored: Json, prefix: str = "") -> Try:
    """Return a stored try. Its words are the pupil's own, so a dollar sign in them starts no formula."""
    given = Text.from_pair([prefix + words.replace("$", "＄") for words in stored["given"]])
    idea = stored["shows"] and Text.from_pair(stored["shows"][1:])
    return Try(given, stored["text"], stored["right"], None, stored["help"], misconception=idea)


def tries(attempt: Json) -> list[Try]:
    return [as_try(stored, f"({LETTERS[stored['part']]}) ") for stored in attempt["tries"]]


def outcomes(attempt: Json) -> list[str]:
    """Return how each part has gone."""
    return [
        outcome_of([*map(as_try, tries_at(attempt, part))], help)
        for part, help in enumerate(attempt["helps"])
    ]


def outcome(attempt: Json) -> str:
    """Return the outcome of the part that has gone worst, or "started" if all is right so far."""
    found = set(outcomes(attempt))
    if "trying" not in found and "blank" in found:
        return "started" if attempt["tries"] else "blank"
    return next(one for one in ("trying", "shown", "helped", "later", "first") if one in found)


def earned(attempt: Json) -> list[int]:
    """Return each part's marks. They are those of its first try, if that was made with no help."""
    firsts = (tries_at(attempt, part)[:1] for part in range(len(attempt["parts"])))
    return [sum(stored["earned"] for stored in first if not stored["help"]) for first in firsts]


def score(attempt: Json) -> tuple[int, int]:
    return sum(earned(attempt)), sum(part["marks"] for part in attempt["parts"])


def has_slipped(attempt: Json) -> bool:
    """Return whether a try was wrong, or help was taken before a part was answered."""
    return any(not stored["right"] for stored in attempt["tries"]) or bool(attempt["help"])


def is_clean(attempt: Json) -> bool:
    """Return whether it has earned all its marks. A sentence has none to earn."""
    marks, out_of = score(attempt)
    return marks == out_of


def asked(attempt: Json) -> list[Asked]:
    """Return the story, and then each part with the pupil's answers."""
    story = Text.from_pair(attempt["text"])
    found = [Asked(outcome(attempt), text=story)]
    for index, (part, ending) in enumerate(zip(attempt["parts"], outcomes(attempt), strict=True)):
        made, key = tries_at(attempt, index), Text.from_pair(part["key"])
        name = Text.from_pair([f"({LETTERS[index]}) {words}" for words in part["text"]])
        if part["marks"]:
            found.append(Asked(ending, [*map(as_try, made)], key, story, name))
        else:
            words = made[-1]["given"][0] if made else ""
            found.append(Asked("unmarked" if made else ending, [], key, story, name, words))
    return found


def condensed(attempt: Json) -> list[Any]:
    """Return the help taken on each part, and then each try."""
    keys = ("part", "text", "lang", "help")
    return [attempt["helps"], *([*map(stored.get, keys), int(stored["time"])] for stored in attempt["tries"])]


def restored(attempt: Json, helps: list[int], handed: Sequence[Any]) -> Json:
    """Return a new attempt with what `condensed` gave. Its tries have yet to be marked."""
    made = []
    for part, text, lang, help, time in handed:
        expect(text, "text", str, "text")
        index = whole(part, "part", 0, len(attempt["parts"]) - 1)
        made.append(typed(index, text, language(lang), help) | {"time": checked_time(time)})
    return attempt | {"helps": helps, "help": max(helps), "tries": made}
