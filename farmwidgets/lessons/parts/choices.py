"""The parts that a pupil answers by choosing, by listing outcomes, or in their own words."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from fractions import Fraction
from typing import Any

from farmwidgets.answers import outcomes
from farmwidgets.answers.outcomes import Outcome
from farmwidgets.core.errors import FarmError
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import Message, say, translate
from farmwidgets.lessons.parts.part import Heading, Part, PartForm, Verdict, index_in
from farmwidgets.lessons.parts.quantity import OwnAnswers, Quantity
from farmwidgets.lessons.writing.solutions import Misconception
from farmwidgets.lessons.writing.text import PAIR, PlainText, Text
from farmwidgets.ui.states import Rich, Wordy

MOST_SENTENCE_LETTERS = 450


class ChoicePart(Part):
    """One of some options. The answer, and each of `wrong`, is an option's index."""

    kind = "choice"

    def __init__(
        self, heading: Heading, options: Sequence[Text], right: int, wrong: Mapping[Misconception, int]
    ) -> None:
        super().__init__(heading, wrong)
        self.options, self.right = options, right

    @property
    def is_telling(self) -> bool:
        are_different = all(
            len({one.filled(lang) for one in self.options}) == len(self.options) for lang in PAIR
        )
        return are_different and len({self.right, *self.wrong.values()}) == len(self.wrong) + 1

    def form(self) -> PartForm:
        return {"options": [*self.options], "labels": [*map(PlainText, self.options)]}

    def _chosen(self, text: str) -> int | None:
        return index_in(text.partition("\n")[0], len(self.options))

    def check(self, text: str, lang: str) -> None:
        if self._chosen(text) is None:
            raise FarmError("parts.choose_one")

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        if (chosen := self._chosen(text)) == self.right:
            return self._right()
        return Verdict(idea=next((idea for idea, option in self.wrong.items() if option == chosen), None))

    def given(self, text: str, lang: str) -> str:
        return "" if (chosen := self._chosen(text)) is None else self.options[chosen].plain(lang)

    def key(self) -> Wordy:
        return self.options[self.right]

    def exact(self) -> Any:
        return self.right

    def mistakes(self) -> list[tuple[Rich, Rich]]:
        return [(self.options[option], idea.name) for idea, option in self.wrong.items()]

    def awarding(self) -> Message | None:
        return None


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _sign(value: Fraction) -> int:
    return (value > 0) - (value < 0)


class DecisionPart(ChoicePart):
    """A decision on the first line, and its reason on the next. The app marks the decision, and never the reason."""

    kind, unmarked = "decision", 1
    number: Quantity

    def __init__(self, heading: Heading, number: Quantity, by_sign: Mapping[int, Text]) -> None:
        """`by_sign` has the right decision for a number that is above, below and equal to 0."""
        options = {option.filled("en"): option for option in by_sign.values()}
        self._by_sign = {sign: [*options].index(option.filled("en")) for sign, option in by_sign.items()}
        super().__init__(heading, [*options.values()], self._by_sign[_sign(number.value)], {})
        self.number = number

    def form(self) -> PartForm:
        return {**super().form(), "most": MOST_SENTENCE_LETTERS}

    def check(self, text: str, lang: str) -> None:
        super().check(text, lang)
        if not _has_words(text.partition("\n")[2]):
            raise FarmError("parts.no_reason")

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        if not _has_words(text.partition("\n")[2]):
            return Verdict(remark=say("parts.needs_reason"))
        verdict, followed = super().mark(text, lang, own), next(self._followed(own), None)
        if not verdict.is_right and followed and self._chosen(text) == self._by_sign[_sign(followed.value)]:
            return self._right(followed.parts)
        return verdict

    def given(self, text: str, lang: str) -> str:
        return " · ".join(filter(None, [super().given(text, lang), visible(text.partition("\n")[2])]))

    def awarding(self) -> Message | None:
        return say("scheme.decision")


class SentencePart(Part):
    """An answer in the pupil's own words. They compare it with the model, and only a teacher marks it."""

    kind = "sentence"

    def __init__(self, heading: Heading) -> None:
        super().__init__(heading)
        self.unmarked = self.marks

    def form(self) -> PartForm:
        return {"most": MOST_SENTENCE_LETTERS}

    def check(self, text: str, lang: str) -> None:
        if not _has_words(text):
            raise FarmError("written.blank")

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        """Any sentence closes the part, and earns no mark."""
        return self._right()

    def key(self) -> Wordy:
        return self.steps.lines[0]

    def awarding(self) -> Message | None:
        return say("scheme.sentence")


class ListPart(Part):
    """All the outcomes, in any order. Each is a tuple of results, and each of `wrong` is such a list."""

    kind = "list"

    def __init__(
        self,
        heading: Heading,
        listed: Sequence[Sequence[Text]],
        is_ordered: bool,
        wrong: Mapping[Misconception, Sequence[Sequence[Text]]],
    ) -> None:
        super().__init__(heading, wrong)
        self.listed, self.is_ordered, self.length = listed, is_ordered, len(listed[0])
        for lang in PAIR:
            results = [outcomes.symbols(result.plain(lang)) for outcome in listed for result in outcome]
            is_readable = all(len(one) == 1 and (self.length == 1 or len(one[0]) == 1) for one in results)
            if not is_readable or any(len(outcome) != self.length for outcome in listed):
                raise FarmError("author.outcomes")

    def _same(self, outcome: Outcome) -> Outcome:
        return outcome if self.is_ordered else tuple(sorted(outcome))

    def _each(self, listed: Sequence[Sequence[Text]], lang: str) -> list[Outcome]:
        return [
            self._same(tuple(outcomes.symbols(result.plain(lang))[0] for result in outcome))
            for outcome in listed
        ]

    def _set(self, listed: Sequence[Sequence[Text]], lang: str) -> frozenset[Outcome]:
        return frozenset(self._each(listed, lang))

    def _language_of(self, given: Set[Outcome], lang: str) -> str:
        """The letters of either language are taken, since the pupil may have changed the page's language."""
        return max(PAIR, key=lambda one: (len(given & self._set(self.listed, one)), one == lang))

    @property
    def is_telling(self) -> bool:
        return (
            len({self._set(one, "en") for one in [self.listed, *self.wrong.values()]}) == len(self.wrong) + 1
        )

    def _written(self, listed: Sequence[Sequence[Text]]) -> Text:
        def written(lang: str) -> str:
            joined = ("".join(result.plain(lang) for result in outcome) for outcome in listed)
            return translate(lang, "drawing.between").join(joined)

        return Text.from_pair([*map(written, PAIR)])

    def form(self) -> PartForm:
        if self.length == 1:
            return {"how": say("parts.how_list")}
        return {"how": say("parts.how_list_like", example=PlainText(self._written(self.listed[:1])))}

    def _read(self, text: str, lang: str) -> list[Outcome]:
        example = self._written(self.listed[:1]).plain(lang)
        return [*map(self._same, outcomes.read(text, self.length, example))]

    def check(self, text: str, lang: str) -> None:
        self._read(text, lang)

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        try:
            given = Counter(self._read(text, lang))
        except FarmError:
            return Verdict()
        read_as = self._language_of(given.keys(), lang)
        right = self._set(self.listed, read_as)
        if given == Counter(right):
            return self._right()
        ideas = (idea for idea, listed in self.wrong.items() if self._set(listed, read_as) == given.keys())
        extra, missing = len(given.keys() - right), len(right - given.keys())
        key = "parts.list_extra" if extra else "parts.list_missing" if missing else "parts.list_repeated"
        earned = self.marks - 1 if not extra and 2 * missing <= len(right) else 0
        return Verdict(earned, idea=next(ideas, None), remark=say(key, count=extra or missing))

    def numbers_in(self, text: str, lang: str) -> dict[int, Fraction]:
        """Return the number of outcomes that the pupil listed, and then 1 or 0 for each right outcome."""
        try:
            given = set(self._read(text, lang))
        except FarmError:
            return {}
        listed = (one in given for one in self._each(self.listed, self._language_of(given, lang)))
        return dict(enumerate(map(Fraction, [len(given), *listed])))

    def key(self) -> Wordy:
        return self._written(self.listed)

    def exact(self) -> Any:
        return sorted(self._set(self.listed, "en"))

    def mistakes(self) -> list[tuple[Rich, Rich]]:
        return [(self._written(listed), idea.name) for idea, listed in self.wrong.items()]
