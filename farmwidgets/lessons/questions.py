"""Questions that check themselves: feedback on a known mistake, then a hint, then the worked solution."""

import re
import zlib
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from farmwidgets.core import spelling
from farmwidgets.core.errors import FarmError, excerpt, whole
from farmwidgets.core.reading import MAX_LENGTH, Form, Reading
from farmwidgets.i18n import ENGLISH, Message, rounded, say
from farmwidgets.lessons import marking
from farmwidgets.lessons import tries as stored_tries
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.identity import share_kept
from farmwidgets.lessons.marking import Target
from farmwidgets.lessons.states import Blank, ChoiceView, Key, NumericView, QuestionView
from farmwidgets.lessons.terms import Terms
from farmwidgets.lessons.text import PAIR, Text
from farmwidgets.ui.states import Json, Wordy
from farmwidgets.ui.words import equality

HINT, SOLUTION = 1, 2
MOST_TRIES = 50
ANSWER_BOX = "answer"


class Try(NamedTuple):
    """A stored try, marked against the question as it is now."""

    given: str | Text
    meaning: Hashable  # equal for two tries that say the same
    right: bool
    mistake: int | None  # which of the question's known mistakes it is
    help: int  # the help that the pupil had taken by then
    time: float = stored_tries.UNKNOWN_TIME


def outcome_of(tries: list[Try], help: int) -> str:
    for index, made in enumerate(tries):
        if made.right:
            return "helped" if made.help else "later" if index else "first"
    return "shown" if help >= SOLUTION else "trying" if tries else "blank"


class Question(Activity):
    """Its data holds what the pupil gave, and no verdict. So a corrected key corrects the marks."""

    minutes = 3
    repeat: Activity | None = None  # "Another like this", which shares its data

    def __init__(self, mistakes: list[tuple[Any, Text]], hint: Text, solution: Wordy) -> None:
        self.mistakes, self.hint, self.solution = mistakes, hint, solution

    def start(self) -> Json:
        return {"tries": [], "help": 0}

    def under(self, terms: Terms, data: Json) -> Activity:
        return self.repeat if self.repeat and data.get("repeating") else self

    def on_another(self, data: Json) -> None:
        if self.repeat and self.done(data):
            self.repeat.act(data, "another", {}, ENGLISH)

    def check(self, data: Json) -> None:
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

    def paper(self) -> Blank:
        raise NotImplementedError

    def key(self) -> Key:
        raise NotImplementedError


def typed_try(text: str, given: Reading | None) -> Json:
    """The stored form of a typed answer. Its text is never read again."""
    if given is None:
        return {"text": text, "value": None}
    return {"text": text, "value": str(given.value), "form": given.form, "places": given.places}


def typed_reading(stored: Json) -> Reading | None:
    if stored["value"] is None:
        return None
    return _reading(stored["value"], stored["form"], whole(stored["places"], "places", 0, 10_000))


@lru_cache(maxsize=256)  # a try is read each time that it is marked
def _reading(value: str, form: Form, places: int) -> Reading:
    if not re.fullmatch(r"-?\d+(/\d+)?", value) or form not in get_args(Form):
        raise ValueError("not a stored reading")
    return Reading(Fraction(value), form, places)


class Numeric(Question):
    kind = "numeric"
    started: Sequence[Text] = ()  # the first steps of its working, if it is half worked
    diagram: Json | None = None

    def __init__(
        self,
        answer: Fraction,
        places: int,
        is_chance: bool,
        wrong: Mapping[Any, Text],
        hint: Text,
        solution: Wordy,
    ) -> None:
        super().__init__(
            [(marking.exact(value, "wrong"), why) for value, why in wrong.items()], hint, solution
        )
        self.answer, self.is_chance = answer, is_chance
        self.places = whole(places, "places", 0, marking.MOST_PLACES)
        for value, _ in self.mistakes:
            if marking.passes_for(value, answer, places):
                raise FarmError("author.tolerance", wrong=float(value), answer=float(answer), places=places)

    def subject(self) -> Any:
        return self.answer

    def marked(self, stored: Json) -> Try:
        text = spelling.visible(stored["text"][:MAX_LENGTH])
        if (given := typed_reading(stored)) is None:
            return Try(text, text, False, None, stored["help"])
        right = Target(self.answer, self.places).is_met_by(given)
        return Try(text, given, right, None if right else self._mistake(given), stored["help"])

    def _mistake(self, given: Reading) -> int | None:
        known = (Target(value, self.places) for value, _ in self.mistakes)
        return next((index for index, target in enumerate(known) if target.is_met_by(given)), None)

    def boxes(self, data: Json) -> list[str]:
        return [] if self.done(data) else [ANSWER_BOX]

    def read_box(self, data: Json, box: str, text: str, lang: str) -> Reading:
        given = marking.read_answer(text, lang, self.places, self.is_chance)
        if self.is_chance and self._mistake(given) is None:
            marking.check_probability(text, given)
        return given

    def typed(self, text: str, lang: str) -> Json:
        """Return the stored form of any text. A text that cannot be read has no value, and is wrong."""
        shown = spelling.visible(text)[:MAX_LENGTH]
        try:
            return typed_try(shown, marking.read_answer(text, lang, self.places, self.is_chance))
        except FarmError:
            return typed_try(shown, None)

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        given = self.typed(text, lang)
        if given["text"] and all(given["text"] != last["text"] for last in data["tries"][-1:]):
            with suppress(FarmError):  # there have been too many tries
                self._add(data, given)

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        self._add(data, typed_try(spelling.visible(text), self.read_box(data, ANSWER_BOX, text, lang)))

    def feedback(self, made: Try) -> Any:
        """Rounding is blamed only where there was some."""
        given = made.meaning
        if made.mistake is None and self.places and isinstance(given, Reading):
            near = abs(given.value - self.answer) < Fraction(1, 10**self.places)
            coarse = any(given.value == rounded(self.answer, fewer) for fewer in range(1, self.places))
            if given.form == "decimal" and (near or coarse):
                key = "question.rounding_percent" if "%" in str(made.given) else "question.rounding"
                return say(key, count=self.places)
            if given.form == "calculation" and near:
                return say("question.rounded_early")
        return super().feedback(made)

    def _rounding(self) -> Message:
        form = "number" if self.places else "whole"
        return say(f"question.as_{'chance' if self.is_chance else form}", count=self.places)

    def paper(self) -> Blank:
        return {"rounding": self._rounding(), "started": [*self.started]}

    def view(self, data: Json) -> NumericView:
        tries = self.tries(data)
        shown = [made for made in tries if made.right] or tries
        return {
            **super().view(data),
            "started": [*self.started],
            "rounding": self._rounding(),
            "typed": shown[-1].given if shown else "",
            "diagram": self.diagram,
        }

    def key(self) -> Key:
        return {
            "answer": equality(self.answer, False, self.places),
            "mistakes": [(equality(value, False, self.places), why) for value, why in self.mistakes],
        }


def picked_words(stored: Json) -> Text:
    """The option that a stored try picked, as it read at the time."""
    return Text((stored["en"], stored["fr"]), literal=True)


def _figures(words: str) -> list[str]:
    return re.findall(r"\d+", words)


def refuse_equal_options(options: list[Text]) -> None:
    """A pupil could not tell two such options apart, and a stored try is matched to its option by its words."""
    for lang in PAIR:
        for words, times in Counter(spelling.visible(option.filled(lang)) for option in options).items():
            if times > 1:
                raise FarmError("author.equal_options", option=excerpt(words))


class Choice(Question):
    """An option's `place` is 0 for the right one, and then the order in which the author gave the wrong ones."""

    kind = "choice"

    def __init__(self, right: Text, wrong: list[tuple[Text, Text]], hint: Text, solution: Text) -> None:
        super().__init__(list(wrong), hint, solution)
        self.right = right
        self.by_place = [right, *(option for option, _ in wrong)]
        # An order that gives nothing away, and is the same on paper and on screen.
        self.options = sorted(self.by_place, key=lambda option: zlib.crc32(option.sources["en"].encode()))

    def subject(self) -> Any:
        return self.right.filled("en")

    def picked_try(self, option: int) -> Json:
        chosen = self.options[whole(option, "option", 0, len(self.options) - 1)]
        return {lang: chosen.filled(lang) for lang in PAIR} | {"place": self.by_place.index(chosen)}

    def _reworded(self, words: str) -> int | None:
        """The one option that keeps most of these words, and all of their figures."""
        kept = [share_kept(words, option.filled("en")) for option in self.by_place]
        best = kept.index(max(kept))
        same_figures = _figures(words) == _figures(self.by_place[best].filled("en"))
        return best if kept[best] > 0.5 and kept.count(kept[best]) == 1 and same_figures else None

    def marked(self, stored: Json) -> Try:
        """An option that has gone keeps the mark that it had, unless the right answer's figures have changed."""
        for place, option in enumerate(self.by_place):
            if any(option.filled(lang) == stored[lang] for lang in PAIR):
                return Try(option, place, place == 0, place - 1 if place else None, stored["help"])
        given = picked_words(stored)
        if (found := self._reworded(stored["en"])) is not None:
            return Try(given, found, found == 0, found - 1 if found else None, stored["help"])
        right = stored["place"] == 0 and _figures(stored["en"]) == _figures(self.right.filled("en"))
        return Try(given, 0 if right else stored["en"], right, None, stored["help"])

    def on_answer(self, data: Json, option: int) -> None:
        """An option that is already crossed out is no new try."""
        given = self.picked_try(option)
        if given["place"] not in (made.meaning for made in self.tries(data)):
            self._add(data, given)

    def paper(self) -> Blank:
        return {"options": [*self.options]}

    def view(self, data: Json) -> ChoiceView:
        marks = {made.meaning: "right" if made.right else "wrong" for made in self.tries(data)}
        places = map(self.by_place.index, self.options)
        return {
            **super().view(data),
            "options": [*self.options],
            "marks": [marks.get(place) for place in places],
        }

    def key(self) -> Key:
        return {"answer": self.right, "mistakes": [*self.mistakes]}
