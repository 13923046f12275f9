"""The base class of every kind of screen, and the registry of kinds."""

from __future__ import annotations

import json
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Literal

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import Message, translate
from farmwidgets.lessons.screens.marks import Asked, Blank, Key, Marks
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.lessons.screens.tries import RIGHT
from farmwidgets.lessons.writing.text import Text, plain
from farmwidgets.ui import messages, sync
from farmwidgets.ui.states import Json, Wordy

Section = Literal["pooled", "questions", "written", "practice", "designs"]
_KINDS: dict[str, type[Screen]] = {}
_GRID_CELLS = {
    **dict.fromkeys(["first", "good"], "right"),
    **dict.fromkeys(["later", "helped", "nearly"], "helped"),
    **dict.fromkeys(["shown", "not_yet"], "stuck"),
    **dict.fromkeys(["blank", "untouched"], "blank"),
}
MOST_LETTERS = 500  # of the largest box
STUCK_AFTER = 2  # wrong tries at one question, or generated questions missed in a row


@cache
def kinds() -> Mapping[str, type[Screen]]:
    """Return every kind of screen, by its name. A subclass of Screen registers itself by setting `kind`."""
    for package in map(import_module, ("farmwidgets.lessons.screens", "farmwidgets.lessons.pictures")):
        for module in pkgutil.iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
    return _KINDS


class Screen:
    """What a pupil does on one screen of a lesson. A kind must define `view` and `done`, and may override the rest.

    A screen holds nothing of any pupil. Their work is `data`, plain JSON that a browser or a room keeps. The message
    `{"verb": "roll"}` calls `on_roll(data, ...)`, which changes `data`. A slow handler yields the share done so far.
    """

    kind: str  # its name in stored work, and the name of the function that draws it
    minutes = 4
    solution: Wordy | None = None
    diagram: Json | None = None  # a diagram that the pupil reads, already filled in
    # it was rebuilt from an outline and cannot be played, so the record says if it is done
    is_outline = False
    section: ClassVar[Section | None] = None  # the part of the projected report that shows its `findings`
    needs_engines: ClassVar[bool] = False  # acting on it runs compiled code
    verbs_with_engines: ClassVar[tuple[str, ...]] = ()  # or else only these messages do
    must_be_done: ClassVar[bool] = False  # the screens after it stay shut until it is done
    is_done_once_seen: ClassVar[bool] = False
    counts_drafts: ClassVar[bool] = False  # a draft is entered as it is typed, and not only in a hand-in
    is_marked: ClassVar[bool] = False  # it is one question, which farmwidgets marks
    is_marked_by_teacher: ClassVar[bool] = False
    is_marked_again: ClassVar[bool] = False  # a pupil's answer stays with it when its own answer is edited
    is_scored = False  # it counts towards a quiz's score
    out_of = 1  # the marks that it can earn, if it is marked
    hides_marks: ClassVar[bool] = False  # until the teacher releases them
    takes_paper_text: ClassVar[bool] = False  # `Lesson.on_paper` can reword it

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            _KINDS[cls.kind] = cls

    # Its place in a lesson.

    def subject(self) -> Any:
        """Return what a pupil's data depends on, as JSON. Data made for another subject does not belong here."""
        return None

    @property
    def data_kind(self) -> str:
        """The name under which its data is stored. Kinds that share their data have the same one."""
        return self.kind

    def shares_data_with(self, other: Screen) -> bool:
        return False

    def with_table_code(self, code: str) -> Screen:
        """Return this screen with an assignment's dice, if it holds a game."""
        return self

    def texts(self) -> list[object]:
        """Return its own texts, whose formulas `farmwidgets check` tries."""
        return []

    def author_functions(self) -> list[object]:
        """Return the functions that it calls in the lesson's notebook, so that a failure can name their cell."""
        return []

    def try_out(self) -> None:
        """Call those functions. Raises FarmError if one fails."""

    # A pupil's data.

    def start(self) -> Json:
        """Return the data of a pupil who has done nothing yet."""
        return {}

    def view(self, data: Json) -> Mapping[str, Any]:
        """Return what its script draws."""
        raise NotImplementedError

    def done(self, data: Json) -> bool:
        raise NotImplementedError

    def act(self, data: Json, verb: str, args: Json, lang: str) -> Iterator[float] | None:
        if (handler := messages.handler_of(self, verb)) is None:
            raise FarmError("room.not_allowed")
        return messages.deliver(handler, args, data=data, lang=lang)

    def current(self, settings: TeacherSettings, data: Json) -> Screen:
        """Return the screen that is drawn now and takes the messages. "Another like this" is one such screen."""
        return self

    def with_own_question(self, data: Json, version: Version) -> Json:
        """Return `data` with this pupil's own question in it, if each pupil gets one."""
        return data

    def posed(self, data: Json) -> Any:
        """Return the generated Problem on show, if any. Its text and board replace those of the lesson's step."""
        return None

    def check(self, data: Json) -> None:
        """Raise, in any way, if stored data cannot be used."""
        json.dumps(sync.plain(self.view(data), "en"), allow_nan=False)
        self.done(data)

    def merged(self, older: Json, newer: Json) -> Json:
        """Return one pupil's data from two tabs."""
        return newer

    def stamp(self, data: Json, now: float) -> None:
        """Give the time `now` to each try in `data` that has no time yet."""

    # Drafts.

    def boxes(self, data: Json) -> list[str]:
        """Name the boxes in which the pupil can type now. The page keeps a draft for each of them."""
        return []

    def question_on_show(self, data: Json) -> str:
        """Name the question on show, if the screen asks several in turn."""
        return ""

    def read_box(self, data: Json, box: str, text: str, lang: str) -> object:
        """Read what is typed in a box. Raises FarmError if it would be refused as an answer."""
        return text

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        """Take what is typed in a box as the pupil's answer, even if it cannot be read."""

    # Results.

    def marks(self, data: Json, progress: str) -> Marks:
        """Mark a pupil's work. `progress` is "done", "started" or "untouched"."""
        return Marks(data, progress)

    def score(self, marks: Marks) -> tuple[int, int]:
        """Return what it adds to the pupil's mark, and what that is out of."""
        return (int(marks.outcome in RIGHT), 1) if self.is_marked else (0, 0)

    def is_missed(self, data: Json, is_released: bool) -> bool:
        """Return whether the pupil has been shown an answer that they had not found."""
        return False

    def summary(self, marks: Marks, is_released: bool) -> Json:
        """Return the parts of its line in the pupil's summary that differ from the usual ones."""
        return {}

    def headline(self, marks: Marks) -> Message | None:
        """Return the words that sum up a hand-in, if a count would not do and no other screen has marks."""
        return None

    def asked(self, marks: Marks) -> list[Asked]:
        """Return its questions with the pupil's answers, for the private view and the sheet of tries."""
        return []

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        """Return the headings and values that follow its outcome in the pupil's row of an export."""
        return [
            (translate(lang, "csv.try_number", number=number), plain(made.given, lang))
            for number, made in enumerate(marks.tries, 1)
        ]

    def grid_cell(self, marks: Marks) -> str:
        """Return the state of the pupil's cell in the private view's grid."""
        if marks.outcome == "trying":
            return "stuck" if sum(not made.right for made in marks.tries) >= STUCK_AFTER else "wrong"
        return "draft" if marks.draft else _GRID_CELLS.get(marks.outcome, marks.outcome)

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> Mapping[str, Any]:
        """Return what its `section` of the projected report shows. It holds no answer until `is_revealed`."""
        raise NotImplementedError

    @staticmethod
    def given_in(data: Json) -> list[str | Text]:
        """Return the answers in the data of a screen that has been taken out of its lesson."""
        return []

    # Paper.

    def exercise(self, trials: int | None = None) -> Blank | None:
        """Return its exercise on the worksheet, or None to leave it out. `trials` is the author's wish."""
        return None

    def key(self) -> Key | None:
        return None

    # Outlines and hand-ins.

    def outline(self) -> Json:
        """Return, as JSON, what is needed to mark and report work on it when its notebook has gone."""
        return {}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        """Rebuild a screen from its outline, which also has its `kind`."""
        return Unplayable(outline["kind"])

    def condensed(self, data: Json, is_done: bool) -> Any:
        """Return a pupil's data as it is handed in: short JSON that says what they gave, and has no mark."""
        return int(is_done)

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        """Return the data of a hand-in, and whether it is done. Raises, in any way, if it is impossible.

        `given` comes from `condensed`, and `generated` lists the pupil's attempts at generated questions.
        """
        return {}, given == 1


class Unplayable(Screen):
    """A screen of an outline whose data is never read. Only whether the pupil finished it is reported."""

    is_outline = True

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def check(self, data: Json) -> None:
        pass
