"""A question with options to choose from."""

import re
import zlib
from collections import Counter
from typing import Any

from farmwidgets.core.errors import FarmError, excerpt, whole
from farmwidgets.core.plain_text import visible
from farmwidgets.lessons.screens.identity import share_kept
from farmwidgets.lessons.screens.marks import Blank, Key
from farmwidgets.lessons.screens.question import Question, QuestionView
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.tries import UNKNOWN_TIME, Try, checked_time
from farmwidgets.lessons.writing.text import PAIR, Text
from farmwidgets.ui.states import Json, Rich

MOST_OPTION_LETTERS = 2000


class ChoiceView(QuestionView):
    options: list[Rich]
    marks: list[str | None]


def _figures(words: str) -> list[str]:
    return re.findall(r"\d+", words)


def refuse_equal_options(options: list[Text]) -> None:
    """Refuse two options that read the same.

    A pupil could not tell them apart, and a stored try is matched to its option by its words.
    """
    for lang in PAIR:
        for words, times in Counter(visible(option.filled(lang)) for option in options).items():
            if times > 1:
                raise FarmError("author.equal_options", option=excerpt(words))


class Choice(Question):
    """A question with options.

    An option's `place` is 0 for the right one, and then the order in which the author gave the wrong ones.
    """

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
        """Return the one option that keeps most of these words, and all of their figures."""
        kept = [share_kept(words, option.filled("en")) for option in self.by_place]
        best = kept.index(max(kept))
        same_figures = _figures(words) == _figures(self.by_place[best].filled("en"))
        return best if kept[best] > 0.5 and kept.count(kept[best]) == 1 and same_figures else None

    def marked(self, stored: Json) -> Try:
        """Mark a try. An option that has gone keeps the mark that it had, unless the right answer's figures have changed."""
        for place, option in enumerate(self.by_place):
            if any(option.filled(lang) == stored[lang] for lang in PAIR):
                return Try(option, place, place == 0, place - 1 if place else None, stored["help"])
        given = Text.from_pair([stored[lang] for lang in PAIR])
        if (found := self._reworded(stored["en"])) is not None:
            return Try(given, found, found == 0, found - 1 if found else None, stored["help"])
        right = stored["place"] == 0 and _figures(stored["en"]) == _figures(self.right.filled("en"))
        return Try(given, 0 if right else stored["en"], right, None, stored["help"])

    def on_answer(self, data: Json, option: int) -> None:
        """Pick an option. One that is already crossed out is no new try."""
        given = self.picked_try(option)
        if given["place"] not in (made.meaning for made in self.tries(data)):
            self._add(data, given)

    def exercise(self, trials: int | None = None) -> Blank:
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

    def outline(self) -> Json:
        return {
            "right": self.right.pair(),
            "mistakes": [[option.pair(), why.pair()] for option, why in self.mistakes],
            "order": [self.by_place.index(option) for option in self.options],
        }

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        mistakes = [(Text.from_pair(option), Text.from_pair(why)) for option, why in outline["mistakes"]]
        question = cls(Text.from_pair(outline["right"]), mistakes, Text(""), Text(""))
        question.options = [question.by_place[place] for place in outline["order"]]
        return question

    def condensed_try(self, stored: Json) -> list[Any]:
        return [stored["place"], [stored[lang] for lang in PAIR], stored["help"], int(stored["time"])]

    def restored_try(self, *handed: Any) -> Json:
        place, pair, help, time, *_ = *handed, UNKNOWN_TIME
        words = {lang: text[:MOST_OPTION_LETTERS] for lang, text in zip(PAIR, pair, strict=True)}
        return words | {"place": whole(place, "place", 0, 99), "help": help, "time": checked_time(time)}
