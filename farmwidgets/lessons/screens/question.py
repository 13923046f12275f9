"""Questions that check themselves: feedback on a known mistake, then a hint, then the worked solution."""

from collections.abc import Sequence
from typing import Any, TypedDict

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import ENGLISH, say
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.screens import tries as stored_tries
from farmwidgets.lessons.screens.marks import Asked, Key, Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.lessons.screens.tries import HINT, MOST_TRIES, SOLUTION, Try, outcome_of
from farmwidgets.lessons.screens.wrong_answers import (
    QuestionFindings,
    WrongAnswer,
    commonest,
    counted,
    projected,
)
from farmwidgets.lessons.writing.text import PAIR, Text
from farmwidgets.ui.states import Json, Rich, Wordy


class QuestionView(TypedDict):
    tries: int
    solved: bool
    feedback: Rich | None
    hint: Rich | None
    solution: Rich | None
    onward: str | None  # "another", if another like it can be asked for


class Question(Screen):
    """The base class of numeric and multiple-choice questions.

    Its data holds what the pupil gave, and no verdict. So a corrected key corrects the marks.
    """

    minutes, section = 3, "questions"
    is_marked = is_marked_again = takes_paper_text = True
    repeat: Screen | None = None  # "Another like this", which shares its data

    def __init__(self, mistakes: list[tuple[Any, Text]], hint: Text, solution: Wordy) -> None:
        self.mistakes, self.hint, self.solution = mistakes, hint, solution

    def start(self) -> Json:
        return {"tries": [], "help": 0}

    def current(self, settings: TeacherSettings, data: Json) -> Screen:
        return self.repeat.current(settings, data) if self.repeat and data.get("repeating") else self

    def on_another(self, data: Json) -> None:
        if self.repeat and self.done(data):
            self.repeat.act(data, "another", {}, ENGLISH)

    def check(self, data: Json) -> None:
        attempts.check_all(data)
        if self.repeat:
            self.repeat.check(data)
        whole(data["help"], "help", 0, SOLUTION)
        for stored in data["tries"]:
            whole(stored["help"], "help", 0, SOLUTION)
        super().check(data)

    def merged(self, older: Json, newer: Json) -> Json:
        tries = stored_tries.merged(older["tries"], newer["tries"])
        rest = self.repeat.merged(older, newer) if self.repeat else newer
        return rest | {"tries": tries, "help": max(older["help"], newer["help"])}

    def stamp(self, data: Json, now: float) -> None:
        stored_tries.stamp(data["tries"], now)
        if self.repeat:
            self.repeat.stamp(data, now)

    def tries(self, data: Json) -> list[Try]:
        return [
            self.marked(stored)._replace(time=stored.get("time", stored_tries.UNKNOWN_TIME))
            for stored in data["tries"]
        ]

    def marked(self, stored: Json) -> Try:
        raise NotImplementedError

    def outcome(self, data: Json) -> str:
        return outcome_of(self.tries(data), data["help"])

    def done(self, data: Json) -> bool:
        return self.outcome(data) not in ("trying", "blank")

    def view(self, data: Json) -> QuestionView:
        """Feedback is about the last try, and goes once the pupil has asked for more help."""
        tries, done = self.tries(data), self.done(data)
        right = any(made.right for made in tries)
        missed = tries and not done and tries[-1].help == data["help"]
        return {
            "tries": len(tries),
            "solved": right,
            "feedback": self.feedback(tries[-1]) if missed else None,
            "hint": self.hint if data["help"] >= HINT and not done else None,
            "solution": self.solution if done else None,
            "onward": "another" if done and self.repeat else None,
        }

    def feedback(self, made: Try) -> Any:
        if made.mistake is not None:
            return self.mistakes[made.mistake][1]
        return say("question.still_not" if made.help else "question.not_yet")

    def on_help(self, data: Json, level: int) -> None:
        """The hint is there for anyone who is stuck; the solution comes only after a try and the hint."""
        if whole(level, "help", HINT, SOLUTION) == data["help"] + 1 and (level == HINT or data["tries"]):
            data["help"] = level

    def _add(self, data: Json, given: Json) -> None:
        """Add a try. The same answer twice running, as from a double tap, is one try."""
        stored = given | {"help": data["help"]}
        if self.done(data):
            return
        if data["tries"] and stored_tries.is_repeat(data["tries"][-1], stored):
            if data["tries"][-1]["help"] != data["help"]:  # the feedback has given way to the hint
                raise FarmError("question.unchanged")
            return
        if len(data["tries"]) >= MOST_TRIES:
            raise FarmError("question.too_many")
        data["tries"].append(stored)

    def key(self) -> Key:
        raise NotImplementedError

    def texts(self) -> list[object]:
        return [self.hint, self.solution, *(why for _, why in self.mistakes)]

    def marks(self, data: Json, progress: str) -> Marks:
        made = self.tries(data)
        return Marks(data, outcome_of(made, data["help"]), made, attempts=attempts.begun(data))

    def is_missed(self, data: Json, is_released: bool) -> bool:
        return self.outcome(data) == "shown"

    def asked(self, marks: Marks) -> list[Asked]:
        own = [] if marks.outcome == "blank" else [Asked(marks.outcome, marks.tries, self.key()["answer"])]
        return [*own, *attempts.all_asked(marks.attempts)]

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> QuestionFindings:
        wrong: list[WrongAnswer] = [
            {
                "given": projected(made),
                "pupils": pupils,
                "why": self.mistakes[made.mistake][1] if is_revealed and made.mistake is not None else None,
            }
            for made, pupils in commonest(marks.tries for marks in of_class)
        ]
        return {**counted(of_class, wrong), "answer": self.key()["answer"] if is_revealed else None}

    @staticmethod
    def given_in(data: Json) -> list[str | Text]:
        return [
            visible(stored["text"]) if "text" in stored else Text.from_pair([stored[lang] for lang in PAIR])
            for stored in data["tries"]
        ]

    def condensed_try(self, stored: Json) -> list[Any]:
        raise NotImplementedError

    def restored_try(self, *handed: Any) -> Json:
        raise NotImplementedError

    def condensed(self, data: Json, is_done: bool) -> Any:
        return [data["help"], *map(self.condensed_try, data["tries"])]

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        help, *handed = given
        whole(len(handed), "tries", 0, 2 * MOST_TRIES)  # two tabs' tries may have been merged
        repeats = self.repeat.restored(0, generated, version)[0] if self.repeat and generated else {}
        return repeats | {"help": help, "tries": [self.restored_try(*made) for made in handed]}, False
