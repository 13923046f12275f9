"""What a screen says about a pupil's work and about itself. Summaries, exports and worksheets only format it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict

from farmwidgets.lessons.screens.tries import Try
from farmwidgets.lessons.writing.text import Text
from farmwidgets.playing.states import Scene
from farmwidgets.ui.states import Json, Rich, Words


@dataclass(frozen=True)
class Marks:
    """One pupil's work on one screen, marked."""

    data: Json
    # a question's is given by `outcome_of`. Any other screen is "done", "started" or "untouched"
    outcome: str
    tries: Sequence[Try] = ()
    figures: Mapping[str, float | None] = field(default_factory=dict)
    attempts: Sequence[Json] = ()  # at generated questions, once begun
    # the question, if this pupil had one of their own. It is their first attempt
    own_text: Text | None = None
    written: str = ""  # an answer in the pupil's own words, once it is sent
    draft: str = ""  # such an answer, until it is sent
    cells: Sequence[tuple[Any, list[Try]]] = ()  # the boxes of a diagram that were tried


class Asked(NamedTuple):
    """One question that a screen has put to a pupil, with all that they answered."""

    outcome: str
    tries: Sequence[Try] = ()
    answer: Rich | None = None  # the right one
    text: Text | None = None  # None if it is the screen's own text
    box: Text | None = None  # the name of a diagram's box
    written: str = ""
    prediction: Rich | None = None
    lines: Sequence[Words] = ()  # about something that the pupil has built
    board: Scene | None = None  # that the pupil has designed


class PrintedPart(TypedDict):
    kind: str
    letter: str
    text: Rich
    marks: int
    form: Annotated[Json, "PartForm"]


class SchemeRow(TypedDict):
    """One part of a question in a mark scheme."""

    letter: str
    marks: int
    answer: Rich
    drawing: Annotated[Json, "DrawingView"] | None  # in the place of the answer
    steps: Rich | None
    notes: list[Words]  # on how its marks are given
    mistakes: list[tuple[Rich, Rich]]  # each wrong answer, with the name of its misconception


class Key(TypedDict):
    """A screen's entry in the answer key."""

    answer: Rich
    mistakes: list[tuple[Rich, Rich]]
    diagram: NotRequired[Annotated[Json, "FillView"]]  # in the place of an answer
    scheme: NotRequired[list[SchemeRow]]  # in the place of an answer


class Blank(TypedDict, total=False):
    """What a worksheet prints below a screen's text."""

    rounding: Words
    options: list[Rich]
    started: list[Rich]
    boxes: int
    tally: Words  # how to fill in the boxes
    lines: int
    reading: list[Rich]  # an explanation, or an example's steps
    image: str
    diagram: Annotated[Json, "FillView"]
    hides_board: bool
    drawings: list[Annotated[Json, "DrawingView"]]
    parts: list[PrintedPart]
