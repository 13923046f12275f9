"""A question that a pupil answers in their own words. Only a teacher marks it."""

from typing import Any, Literal, TypedDict, get_args

from farmwidgets.core.errors import FarmError
from farmwidgets.core.spelling import visible
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.drafts import MOST_LETTERS
from farmwidgets.lessons.text import Text
from farmwidgets.ui.states import Json, Rich

Mark = Literal["good", "nearly", "not_yet"]


class WrittenView(TypedDict):
    text: str
    most: int
    model: Rich | None  # once the pupil has sent theirs
    mark: Mark | None


def tidied(text: str) -> str:
    if len(text) > MOST_LETTERS:
        raise FarmError("written.too_long", most=MOST_LETTERS)
    return visible(text)


class Written(Activity):
    """Its data's `text` is a draft until it is `sent`, and never changes after. `mark` and `picked` are the teacher's."""

    kind, minutes, counts_drafts = "written", 3, True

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
