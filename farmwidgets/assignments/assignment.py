"""What a teacher sets. All of it is in its link, which docs/contributor/formats.md describes."""

import copy
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from urllib.parse import parse_qs, quote, unquote, urlencode, urlsplit

from farmwidgets import games
from farmwidgets.classes.activities import checked_day
from farmwidgets.core import dice, packing
from farmwidgets.core.errors import FarmError, language
from farmwidgets.core.game import Layout
from farmwidgets.core.match import Match
from farmwidgets.i18n import ENGLISH, LANGUAGES, translate
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.loading import catalogue, opening, sets
from farmwidgets.lessons.practice import quiz
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.settings import SHIFTS

SETS_PAGE = "practice"
MOST_QUERY = 1900  # characters. Some servers refuse 2,048, and a QR code holds little more
MOST_ADDRESS = 500  # characters of the address to which hand-ins are sent
_QUERY = r"[\w%.~+/=&-]+"
# It looks ahead, so that the lines which may go on with one link can also begin the next.
_LINK = re.compile(
    rf"(?<![\w%.~-])(?=([\w%.~-]{{1,200}}\?task={_QUERY}(?:\r?\n[> ]*{_QUERY}){{0,30}}))", re.ASCII
)


def _checked_address(typed: str) -> str:
    """Return an address to send hand-ins to. With a name before an @, a pupil could not see where it goes."""
    with suppress(ValueError):
        parts = urlsplit(typed)
        is_sound = parts.scheme == "https" and parts.hostname and "@" not in parts.netloc
        if not typed or (is_sound and re.fullmatch(rf"[^\s\\]{{1,{MOST_ADDRESS}}}", typed)):
            return typed
    raise FarmError("assign.bad_address", most=MOST_ADDRESS)


def screen_id(step: Step) -> str:
    """Return a screen's name in a link. It does not depend on its place, so it outlasts edits to other screens."""
    return digest([step.identity.id or step.identity.en, step.screen.kind])[:4]


def _written(layout: Layout) -> str:
    """A bundled layout's name, or else the whole of it."""
    for name in games.LAYOUTS:
        if games.layout_for(layout.game, name) == layout:
            return name
    return packing.as_text(layout.to_dict())


@dataclass(frozen=True)
class Assignment:
    activity: str  # a game, a lesson's notebook, or a set's name
    code: str
    board: str  # as the link has it; empty for a lesson
    lang: str
    released: bool = False  # this is a test's second link, which shows its marks
    due: str = ""  # a day
    send_to: str = ""  # an address of the school's, which takes hand-ins
    skipped: str = ""  # the `screen_id` of each screen of a lesson that is left out, joined by dots
    level: str = ""  # one of SHIFTS, in the link to another version of a quiz

    @staticmethod
    def new(
        activity: str, code: str, layout: Layout | None, lang: str, send_to: str = "", skipped: str = ""
    ) -> "Assignment":
        code = code.strip() or dice.new_code()
        dice.seed_number(code)
        made = Assignment(activity, dice.tidy_code(code), _written(layout) if layout else "", language(lang))
        made = replace(made, send_to=_checked_address(send_to.strip()), skipped=skipped)
        if len(made.query) > MOST_QUERY:
            raise FarmError("assign.layout_too_large" if layout else "assign.link_too_long")
        return made

    @staticmethod
    def from_query(activity: str, query: str) -> "Assignment":
        given = {name: values[0] for name, values in parse_qs(query[: 2 * MOST_QUERY]).items()}
        lang = given["lang"] if given.get("lang") in LANGUAGES else ENGLISH
        found = Assignment(given.get("set", activity), given.get("code", ""), given.get("layout", ""), lang)
        found = replace(
            found,
            skipped=given.get("skip", ""),
            level=given.get("level", "") * (given.get("level") in SHIFTS),
        )
        with suppress(FarmError):
            found = replace(found, send_to=_checked_address(given.get("to", "")))
            found = replace(found, due=checked_day(given.get("due", "")))
        found = replace(found, released=given.get("marks") == found.marks_word)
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

    @staticmethod
    def found_in(text: str) -> Iterator["Assignment"]:
        """Yield the assignments whose links are in a text, or in its HTML.

        An e-mail may have broken a link over several lines, or a mail filter may have put it inside its own address.
        """
        text = unquote(text) + text if "%3Ftask%3D" in text else text
        for found in dict.fromkeys(_LINK.findall(text.replace("&amp;", "&")) if "?task=" in text else ()):
            for link in accumulate(re.split(r"[\s>]+", found)):
                with suppress(FarmError):
                    yield Assignment.from_link(link.rstrip("."))
                    break

    @cached_property
    def id(self) -> str:
        """It shows that a link is whole, and what a hand-in is for. The language, day and level are not in it."""
        return digest([self.activity, self.code, self.board, *filter(None, [self.send_to, self.skipped])])[:8]

    @property
    def query(self) -> str:
        """`task` comes first, so that a link that is cut is still known for an assignment's."""
        given = {"task": self.id, "lang": self.lang, "due": self.due, "code": self.code, "layout": self.board}
        given |= {"level": self.level, "skip": self.skipped}
        given["set"] = self.activity if sets.is_built(self.activity) else ""
        given["to"] = self.send_to
        given["marks"] = self.marks_word if self.released else ""
        return urlencode({name: value for name, value in given.items() if value}, safe="/")

    @property
    def marks_word(self) -> str:
        return digest([self.id, "marks"])[:6]

    @property
    def address(self) -> str:
        """Within the site."""
        page = SETS_PAGE if sets.is_built(self.activity) else self.activity
        return f"{quote(page)}.html?{self.query}"

    @property
    def marks_address(self) -> str:
        """The address of a test's second link, which shows its marks."""
        return replace(self, released=True).address

    def title(self, folder: Path, lang: str) -> str:
        if self.is_game:
            return translate(lang, f"game.{self.activity}")
        whole = sets.title(self.activity, lambda name: catalogue.title(folder, name, lang), lang)
        return translate(lang, "assign.part_of", title=whole) if self.skipped else whole

    @property
    def other_levels(self) -> list[str]:
        """The versions of a quiz that differ from it."""
        levels = quiz.levels(sets.Recipe.named(self.activity).picked) if sets.is_quiz(self.activity) else []
        return [
            name for name, shift in SHIFTS.items() if any(quiz.shifted(one, shift) != one for one in levels)
        ]

    @property
    def is_game(self) -> bool:
        return self.activity in games.GAMES

    @cached_property
    def layout(self) -> Layout:
        if self.board in games.LAYOUTS:
            return games.layout_for(self.activity, self.board)
        try:
            keys = dict(packing.from_text(self.board))
        except (ValueError, TypeError):
            raise FarmError("assign.bad_link") from None
        return games.layout_for(self.activity, keys)

    def new_match(self, pupil: str) -> Match:
        """The pupil has the first seat, against Robot Greedy."""
        match = Match(self.layout, [pupil, "greedy"], self.code, id=self.id)
        match.deal()
        return match

    def opened(self, folder: Path) -> tuple[Lesson, opening.Loading]:
        """Return its lesson, and the loading that the caller closes.

        The lesson's games have the assignment's dice. Its experiments do not, or there would be nothing to pool.
        """
        loaded, loading = opening.now(folder, self.activity)
        lesson = copy.copy(loaded)
        steps = [step for step in lesson.steps if screen_id(step) not in self.skipped.split(".")]
        slots = list(dict.fromkeys(step.slot for step in steps))
        lesson.steps = [
            step._replace(screen=step.screen.with_table_code(self.code), slot=slots.index(step.slot))
            for step in steps
        ]
        if not steps:
            loading.close()
            raise FarmError("assign.no_screens")
        return lesson, loading
