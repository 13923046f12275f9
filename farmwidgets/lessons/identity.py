"""What makes a screen the same screen after its lesson has been edited."""

import hashlib
import json
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

LIKENESS = 0.5  # the share of its words that a reworded question keeps
QUESTIONS = ("numeric", "choice")


class Identity(NamedTuple):
    """It is stored with a pupil's work. The last three are digests, so that it gives no answer away."""

    id: str  # the author's own name for the screen, if any
    kind: str
    en: str
    fr: str
    subject: str  # a question's answer; what a picture or an experiment is made of
    setting: str  # the board and the drawings beside it
    solution: str


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, default=str, sort_keys=True).encode()).hexdigest()[:10]


def _same_id(old: Identity, new: Identity) -> bool:
    return bool(old.id) and old.id == new.id


def _same_words(old: Identity, new: Identity) -> bool:
    return old.en == new.en or old.fr == new.fr


def _untouched(old: Identity, new: Identity) -> bool:
    return _same_words(old, new) and (old.subject, old.setting) == (new.subject, new.setting)


def _key_corrected(old: Identity, new: Identity) -> bool:
    return _same_words(old, new) and old.setting == new.setting


def _reworded(old: Identity, new: Identity) -> bool:
    alike = SequenceMatcher(None, old.en.casefold().split(), new.en.casefold().split()).ratio() >= LIKENESS
    return old.subject == new.subject and (alike or _same_words(old, new) or old.solution == new.solution)


def _could_be(old: Identity, new: Identity) -> bool:
    """An answer can be marked again. Rolls and moves mean nothing for another experiment, picture or game."""
    renamed = old.id and new.id and old.id != new.id
    return old.kind == new.kind and not renamed and (old.kind in QUESTIONS or old.subject == new.subject)


_TESTS: list[Callable[[Identity, Identity], bool]] = [_same_id, _untouched, _key_corrected, _reworded]


def pair(stored: Sequence[Identity], current: Sequence[Identity]) -> dict[int, int]:
    """For each current screen that was there before, its index among the stored ones. The surest go first."""
    pairs: dict[int, int] = {}
    for is_same in _TESTS:
        for index, new in enumerate(current):
            for candidate, old in enumerate(stored):
                free = index not in pairs and candidate not in pairs.values()
                if free and _could_be(old, new) and is_same(old, new):
                    pairs[index] = candidate
    return pairs
