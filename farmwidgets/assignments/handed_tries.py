"""Tries and generated questions as a pupil hands them in: what was given, with no mark."""

from typing import Any

from farmwidgets.core.errors import expect, language, whole
from farmwidgets.core.reading import MAX_LENGTH
from farmwidgets.i18n import LANGUAGES
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.identity import digest
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.drill import MOST_ATTEMPTS, Drill
from farmwidgets.lessons.practice.family import SEEDS
from farmwidgets.lessons.practice.quiz import Dealt
from farmwidgets.lessons.practice.skills import Practice
from farmwidgets.lessons.questions import MOST_TRIES, Numeric, Question
from farmwidgets.lessons.terms import Version
from farmwidgets.lessons.text import PAIR
from farmwidgets.lessons.tries import UNKNOWN_TIME, checked_time
from farmwidgets.ui.states import Json

MOST_OPTION = 2000  # characters


def condensed(question: Question, stored: Json) -> list[Any]:
    """A picked try goes with its words, and a typed try with a language that reads it as it was read."""
    help_and_time = stored["help"], int(stored["time"])
    if not isinstance(question, Numeric):
        return [stored["place"], [stored[lang] for lang in PAIR], *help_and_time]
    agreeing = (lang for lang in LANGUAGES if question.typed(stored["text"], lang).items() <= stored.items())
    return [stored["text"], next(agreeing, LANGUAGES[0]), *help_and_time]


def restored(question: Question, given: Any, detail: Any, help: int, time: int = UNKNOWN_TIME) -> Json:
    """Return a try in its stored form. A try in a hand-in of version 1 has no time."""
    help_and_time = {"help": help, "time": checked_time(time)}
    if isinstance(question, Numeric):
        expect(given, "text", str, "text")
        return question.typed(given[:MAX_LENGTH], language(detail)) | help_and_time
    words = {lang: text[:MOST_OPTION] for lang, text in zip(PAIR, detail, strict=True)}
    return words | {"place": whole(given, "place", 0, 99)} | help_and_time


def _seal(attempt: Json) -> str:
    """It tells when a seed has come to give another question."""
    return digest(attempt["answer"])[:2]


def condensed_attempts(data: Json) -> list[Any]:
    """Each is named by its family, level and seed, and the teacher's page draws it again."""
    found = []
    for attempt in attempts.begun(data):
        question = attempts.bare_problem(attempt).question
        tries = [condensed(question, stored) for stored in attempt["tries"]]
        found.append(
            [attempt["family"], attempt["level"], attempt["seed"], _seal(attempt), attempt["help"], *tries]
        )
    return found


def _drill_of(activity: Activity) -> Drill | None:
    if isinstance(activity, Practice):
        return activity.asking
    drill = activity.repeat if isinstance(activity, Question) else activity
    return drill if isinstance(drill, Drill) else None


def restored_attempts(activity: Activity, given: Any, version: Version) -> list[Json]:
    """Those that their family no longer gives are left out. A quiz's must be the pupil's own version."""
    drill, found = _drill_of(activity), []
    whole(len(given), "attempts", 0, 1 if isinstance(activity, Dealt) else 2 * MOST_ATTEMPTS)
    for id, level, seed, seal, help, *tries in given:
        if drill is None or id not in drill.families:
            continue
        whole(len(tries), "tries", 0, 1 if activity.is_sealed else 2 * MOST_TRIES)
        attempt = attempts.new(drill.families[id], whole(level, "level", 1, 3), whole(seed, "seed", 0, SEEDS))
        if seal != _seal(attempt):
            continue
        if isinstance(activity, Dealt) and activity.dealt(activity.start(), version)["attempts"] != [attempt]:
            raise ValueError("another version's question")
        problem = drill.families[id](level, seed)
        attempt |= {"help": help, "tries": [restored(problem.question, *made) for made in tries]}
        attempts.judge(attempt, problem)
        found.append(attempt)
    return found
