"""What makes a screen the same screen after its lesson has been edited."""

import hashlib
import json
import re
from typing import Any, NamedTuple


class Identity(NamedTuple):
    """The parts by which a screen is recognised. They are stored with a pupil's work.

    The last three are digests, so that a record gives no answer away.
    """

    id: str  # the author's own name for the screen, if any
    kind: str
    en: str
    fr: str
    subject: str  # a question's answer; what a picture or an experiment is made of
    setting: str  # the board and the drawings beside it
    solution: str


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, default=str, sort_keys=True).encode()).hexdigest()[:10]


def share_kept(old: str, new: str) -> float:
    """The share of one text's words that another has."""
    before, after = (set(re.findall(r"\w+", text.casefold())) for text in (old, new))
    return len(before & after) / len(before) if before else 0.0
