"""A question that a pupil answers in their own words. Only a teacher marks it."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict, get_args

from farmwidgets.core.errors import FarmError
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import translate
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.marks import Asked, Blank, Key, Marks
from farmwidgets.lessons.screens.screen import MOST_LETTERS, Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Rich

Mark = Literal["good", "nearly", "not_yet"]
LINES_ON_PAPER = 2


class WrittenView(TypedDict):
    text: str
    most: int
    model: Rich | None  # once the pupil has sent theirs
    mark: Mark | None


class WrittenFindings(TypedDict):
    sent: int
    picked: list[str]
    model: Rich | None


def tidied(text: str) -> str:
    if len(text) > MOST_LETTERS:
        raise FarmError("written.too_long", most=MOST_LETTERS)
    return visible(text)


class Written(Screen):
    """A question with a model answer.

    Its data's `text` is a draft until it is `sent`, and never changes after. `mark` and `picked` are the teacher's.
    """

    kind, minutes, section = "written", 3, "written"
    counts_drafts = is_marked_by_teacher = is_marked_again = takes_paper_text = True

    def __init__(self, model: Text) -> None:
        self.model = model

    def subject(self) -> Any:
        return self.model.filled("en")

    def start(self) -> Json:
        return {"text": "", "sent": False, "mark": None, "picked": False}

    def check(self, data: Json) -> None:
        if data["text"] != tidied(data["text"]) or data["mark"] not in (None, *get_args(Mark)):
            raise ValueError("not a written answer")

    def merged(self, older: Json, newer: Json) -> Json:
        return older if older["sent"] and not newer["sent"] else newer

    def view(self, data: Json) -> WrittenView:
        model = self.model if data["sent"] else None
        return {"text": data["text"], "most": MOST_LETTERS, "model": model, "mark": data["mark"]}

    def done(self, data: Json) -> bool:
        return bool(data["sent"])

    def boxes(self, data: Json) -> list[str]:
        return [] if data["sent"] else ["text"]

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        data["text"] = tidied(text)

    def on_send(self, data: Json, text: str) -> None:
        if data["sent"]:
            return
        data["text"] = tidied(text)
        if not any(map(str.isalnum, data["text"])):
            raise FarmError("written.blank")
        data["sent"] = True

    def marks(self, data: Json, progress: str) -> Marks:
        if data["sent"]:
            return Marks(data, data["mark"] or "unmarked", written=data["text"])
        return Marks(data, progress, draft=data["text"])

    def asked(self, marks: Marks) -> list[Asked]:
        text = marks.written or marks.draft
        return [Asked("draft" if marks.draft else marks.outcome, written=text)] if text else []

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        return [(translate(lang, "csv.written"), marks.written)] if marks.written else []

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> WrittenFindings:
        """Return only the answers that the teacher has picked, in an order that says nothing of who wrote them."""
        sent = [marks for marks in of_class if marks.data["sent"]]
        picked = sorted((marks.written for marks in sent if marks.data["picked"]), key=digest)
        return {"sent": len(sent), "picked": picked, "model": self.model if is_revealed else None}

    @staticmethod
    def given_in(data: Json) -> list[str | Text]:
        return [visible(data["text"])] if data["sent"] else []

    def exercise(self, trials: int | None = None) -> Blank:
        return {"lines": LINES_ON_PAPER}

    def key(self) -> Key:
        return {"answer": self.model, "mistakes": []}

    def outline(self) -> Json:
        return {"model": self.model.pair()}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        return cls(Text.from_pair(outline["model"]))

    def condensed(self, data: Json, is_done: bool) -> Any:
        return data["text"] if data["sent"] else [data["text"]]  # a list holds a draft

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        [text] = given if isinstance(given, list) else [given]
        return {"text": tidied(text), "sent": isinstance(given, str) and bool(tidied(text))}, False
