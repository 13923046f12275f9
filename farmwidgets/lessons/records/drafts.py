"""Drafts: what a pupil has typed into the boxes of a screen. docs/contributor/formats.md describes how they are stored."""

import copy
from typing import Any, TypedDict

from farmwidgets.core.errors import FarmError, language
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.tries import checked_time
from farmwidgets.ui.states import Json


class Draft(TypedDict):
    text: str  # exactly as it was typed
    lang: str
    question: str  # which generated question it is for, on a screen that asks several in turn
    tab: str  # the browser tab in which it was typed
    time: float


Drafts = dict[str, Draft]  # by the name of the box


def checked(stored: Any) -> Drafts:
    """Return stored drafts. Raises, in any way, if they cannot be used."""
    for draft in stored.values():
        language(draft["lang"])
        checked_time(draft["time"])
        if not all(isinstance(draft[key], str) for key in ("text", "question", "tab")):
            raise ValueError("not a draft")
    return stored


def merged(first: Drafts, second: Drafts) -> Drafts:
    """Return the latest draft of each box, from two tabs."""
    both = sorted([*first.items(), *second.items()], key=lambda pair: (pair[1]["time"], str(pair[1])))
    return dict(both)


def on_show(drafts: Drafts, screen: Screen, data: Json) -> Drafts:
    """Return the drafts of the boxes in which the pupil can still type."""
    boxes = screen.boxes(data) if drafts else []
    return {
        box: draft
        for box, draft in drafts.items()
        if box in boxes and draft["question"] == screen.question_on_show(data)
    }


def refusal(drafts: Drafts, screen: Screen, data: Json) -> FarmError | None:
    """Return the reason why one of the drafts on show cannot be read as an answer, if there is one."""
    try:
        for box, draft in on_show(drafts, screen, data).items():
            if draft["text"].strip():
                screen.read_box(data, box, draft["text"], draft["lang"])
    except FarmError as cause:
        return cause
    return None


def entered(drafts: Drafts, screen: Screen, data: Json) -> Json:
    """Return `data` as it would be if what is in each box were the pupil's answer."""
    shown = on_show(drafts, screen, data)
    if shown and not screen.counts_drafts:
        data = copy.deepcopy(data)
        for box, draft in shown.items():
            screen.enter(data, box, draft["text"], draft["lang"])
            screen.stamp(data, draft["time"])
    return data
