"""The types that every page's state is built from. `tools/protocol.py` gives them to the JavaScript."""

from typing import Annotated, Any, Protocol, TypedDict

Json = dict[str, Any]


class Wordy(Protocol):
    """Something that has no language yet: a message, a number, an error or a lesson's text."""

    def text(self, lang: str) -> Any: ...


# The annotation is the type that the browser gets, once the page's language has been applied.
Words = Annotated[Wordy | str, "string"]
Rich = Annotated[Wordy | str, "Rich"]  # words and formulas


class Figure(TypedDict):
    """A plotly figure."""

    data: list[Json]
    layout: Json


class File(TypedDict, total=False):
    name: str
    text: str
    base64: str


class Reply(TypedDict, total=False):
    """What the answer to a message may hold, besides the change of state."""

    notice: str  # why it was refused
    retry: bool  # it could not be stored, so the outbox keeps it and sends it again
    download: File
    summary: str  # of a layout that was uploaded
    report: Any  # what the message asked for
    known: str  # the name of the seat that the pupil may be coming back to
    waiting: float  # the share done of an export that is not ready
