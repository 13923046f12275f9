"""Finds each screen of a stored record again, after its lesson has been edited."""

from collections.abc import Callable, Sequence

from farmwidgets.lessons.records import reworded
from farmwidgets.lessons.screens.identity import Identity, share_kept
from farmwidgets.lessons.screens.screen import Screen, kinds


def _same_id(old: Identity, new: Identity) -> bool:
    return bool(old.id) and old.id == new.id


def _same_words(old: Identity, new: Identity) -> bool:
    """Return whether a text is unchanged in one language. A listed rewording counts as no change."""
    return old.en == new.en or old.fr == new.fr or reworded.is_listed(old, new)


def _untouched(old: Identity, new: Identity) -> bool:
    return _same_words(old, new) and (old.subject, old.setting) == (new.subject, new.setting)


def key_corrected(old: Identity, new: Identity) -> bool:
    return _same_words(old, new) and old.setting == new.setting


def _reworded(old: Identity, new: Identity) -> bool:
    return old.subject == new.subject and (_same_words(old, new) or old.solution == new.solution)


def _lengthened_or_cut(old: Identity, new: Identity) -> bool:
    """Return whether words were only added or only taken out.

    One word put for another, "a one" for "a six", makes another question.
    """
    return old.subject == new.subject and 1 in (share_kept(old.en, new.en), share_kept(new.en, old.en))


def _could_be(old: Identity, new: Identity) -> bool:
    """Return whether old data could belong to the new screen at all.

    An answer can be marked again. Rolls and moves mean nothing for another experiment, picture or game.
    """
    renamed = old.id and new.id and old.id != new.id
    if old.kind != new.kind or renamed:
        return False
    same_subject = old.subject == new.subject or reworded.is_listed(old, new)
    return same_subject or kinds().get(new.kind, Screen).is_marked_again


_TESTS: list[Callable[[Identity, Identity], bool]] = [
    _same_id,
    _untouched,
    key_corrected,
    _reworded,
    _lengthened_or_cut,
]


def pair(stored: Sequence[Identity], current: Sequence[Identity]) -> dict[int, int]:
    """Return, for each current screen that was there before, its index among the stored ones. The surest go first."""
    if stored == current:
        return {index: index for index in range(len(current))}
    candidates = [
        (index, candidate)
        for index, new in enumerate(current)
        for candidate, old in enumerate(stored)
        if _could_be(old, new)
    ]
    pairs: dict[int, int] = {}
    for is_same in _TESTS:
        found = [
            (index, candidate)
            for index, candidate in candidates
            if is_same(stored[candidate], current[index])
        ]
        found.sort(key=lambda both: -share_kept(stored[both[1]].en, current[both[0]].en))
        for index, candidate in found:
            if index not in pairs and candidate not in pairs.values():
                pairs[index] = candidate
        candidates = [(index, other) for index, other in candidates if index not in pairs]
    return pairs
