"""What a teacher sets. All of it is in its link, which docs/contributor/formats.md describes."""

import base64
import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qs, quote, unquote, urlencode, urlsplit

from farmwidgets import games
from farmwidgets.assignments import packing
from farmwidgets.core import dice
from farmwidgets.core.errors import FarmError, language
from farmwidgets.core.game import Layout
from farmwidgets.core.match import Match
from farmwidgets.i18n import ENGLISH, LANGUAGES
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading import notebooks, opening, sets
from farmwidgets.lessons.screens.identity import digest

SETS_PAGE = "practice"
MOST_QUERY = 1900  # characters. Some servers refuse 2,048, and a QR code holds little more


def _written(layout: Layout) -> str:
    """A bundled layout's name, or else the whole of it."""
    for name in games.LAYOUTS:
        if games.layout_for(layout.game, name) == layout:
            return name
    return base64.urlsafe_b64encode(packing.pack(layout.to_dict())).decode().rstrip("=")


@dataclass(frozen=True)
class Assignment:
    activity: str  # a game, a lesson's notebook, or a set's name
    code: str
    board: str  # as the link has it; empty for a lesson
    lang: str
    released: bool = False  # this is a test's second link, which shows its marks

    @staticmethod
    def new(activity: str, code: str, layout: Layout | None, lang: str) -> "Assignment":
        code = code.strip() or dice.new_code()
        dice.seed_number(code)
        made = Assignment(activity, dice.tidy_code(code), _written(layout) if layout else "", language(lang))
        if len(made.query) > MOST_QUERY:
            raise FarmError("assign.layout_too_large")
        return made

    @staticmethod
    def from_query(activity: str, query: str) -> "Assignment":
        given = {name: values[0] for name, values in parse_qs(query[: 2 * MOST_QUERY]).items()}
        lang = given["lang"] if given.get("lang") in LANGUAGES else ENGLISH
        found = Assignment(given.get("set", activity), given.get("code", ""), given.get("layout", ""), lang)
        found = replace(found, released=given.get("marks") == found._marks_word)
        if given.get("task") != found.id:
            raise FarmError("assign.bad_link")
        return found

    @staticmethod
    def from_link(link: str) -> "Assignment":
        try:
            parts = urlsplit("".join(link.split()))
        except ValueError:
            raise FarmError("assign.bad_link") from None
        return Assignment.from_query(unquote(parts.path.split("/")[-1]).removesuffix(".html"), parts.query)

    @property
    def id(self) -> str:
        """It shows that a link is whole, and which assignment a hand-in is for. The language is no part of it."""
        return digest([self.activity, self.code, self.board])[:8]

    @property
    def query(self) -> str:
        """`task` comes first, so that a link that is cut is still known for an assignment's."""
        given = {"task": self.id, "lang": self.lang, "code": self.code, "layout": self.board}
        given["set"] = self.activity if sets.is_set(self.activity) else ""
        given["marks"] = self._marks_word if self.released else ""
        return urlencode({name: value for name, value in given.items() if value}, safe="/")

    @property
    def _marks_word(self) -> str:
        return digest([self.id, "marks"])[:6]

    @property
    def address(self) -> str:
        """Within the site."""
        page = SETS_PAGE if sets.is_set(self.activity) else self.activity
        return f"{quote(page)}.html?{self.query}"

    @property
    def marks_address(self) -> str:
        """The address of a test's second link, which shows its marks."""
        return replace(self, released=True).address

    def is_released_by(self, text: str) -> bool:
        """Return whether the text holds this test's marks link, in any language."""
        return f"&marks={self._marks_word}" in text

    @property
    def is_game(self) -> bool:
        return self.activity in games.GAMES

    @cached_property
    def layout(self) -> Layout:
        if self.board in games.LAYOUTS:
            return games.layout_for(self.activity, self.board)
        try:
            keys = dict(packing.unpack(base64.urlsafe_b64decode(self.board + "==")))
        except (ValueError, TypeError):
            raise FarmError("assign.bad_link") from None
        return games.layout_for(self.activity, keys)

    def new_match(self, pupil: str) -> Match:
        """The pupil has the first seat, against Robot Greedy."""
        match = Match(self.layout, [pupil, "greedy"], self.code, id=self.id)
        match.deal()
        return match

    def lesson(self, folder: Path) -> Lesson:
        """Its games have the assignment's dice. Its experiments do not, or there would be nothing to pool."""
        if sets.is_set(self.activity):
            return opening.now(folder, self.activity)[0]  # on the site no lesson has a process to close
        lesson = copy.copy(notebooks.load(folder, self.activity))
        lesson.steps = [step._replace(screen=step.screen.with_table_code(self.code)) for step in lesson.steps]
        return lesson
