"""Whose each piece of work is, and which of a pupil's pieces gives their mark."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from farmwidgets.classes import activities, kept_work, names, register
from farmwidgets.classes.book import Book, until_changed
from farmwidgets.classes.class_skills import CLOCK_SLACK
from farmwidgets.classes.kept_work import KeptWork

Piece = tuple[str, KeptWork]  # with its id


class Counted(NamedTuple):
    """One pupil's work on one activity."""

    pupil: str | None  # None until it has been matched to a register
    id: str
    work: KeptWork  # the piece that gives the mark
    later: Piece | None  # one that came after a test's marks were released, and does not count
    is_after_release: bool  # even the first piece came after that
    is_late: bool
    sittings: int  # more than 1 if the pupil started again


@until_changed
def owners(book: Book, activity: str) -> dict[str, str]:
    """Return the pupil behind each signer of an activity's work, where that is known.

    A pupil's second key in one activity may be a namesake's, so it is theirs only if the teacher has said so.
    """
    class_ids = activities.ever_set_to(book, activity) or sorted(book.folders("owner"))
    folders = [book.folder(f"owner/{class_id}") for class_id in class_ids]
    found, first_keys = {}, dict[str, str]()
    for _, kept in _in_order(book, activity):
        signer, pupil = kept["signer"], book.get(f"given/{activity}", kept["signer"])
        if not pupil and (link := next((folder[signer] for folder in folders if signer in folder), None)):
            is_first = first_keys.setdefault(link["pupil"], kept_work.key_of(signer)) == kept_work.key_of(
                signer
            )
            pupil = link["pupil"] if is_first or link["is_chosen"] else None
        if pupil in book.folder("pupil.name"):
            found[signer] = register.survivor(book, pupil)
    return found


def _in_order(book: Book, activity: str) -> list[Piece]:
    return sorted(kept_work.of_activity(book, activity).items(), key=lambda one: (one[1]["received"], one[0]))


def unread_of(book: Book, activity: str, pupil: str) -> list[str]:
    """Return the names of the activity's unread hand-ins that seem to be this pupil's."""
    if not (unread := book.folder(f"unread/{activity}")):
        return []
    signers = {signer for _, signer, own in register.links(book) if own == pupil}
    known_as = [register.own_name(book, pupil), *register.other_names(book)[pupil]]
    return [
        id
        for id, one in unread.items()
        if one["signer"] in signers or any(names.is_same(one["name"], name) for name in known_as)
    ]


def _done_at(kept: KeptWork) -> float | None:
    """Return when the pupil last worked on it, unless their device gave no time or an impossible one."""
    return kept["time"] if 0 < kept["time"] <= kept["received"] + CLOCK_SLACK else None


def _furthest(pieces: Sequence[Piece]) -> dict[str, Piece]:
    """Return the furthest piece of each sitting."""
    return {kept["sitting"]: (id, kept) for id, kept in sorted(pieces, key=_by_progress)}


def _latest(pieces: Sequence[Piece]) -> Piece:
    """Return the furthest piece of the latest sitting."""
    return max(
        _furthest(pieces).values(),
        key=lambda one: (_done_at(one[1]) or one[1]["received"], one[1]["received"]),
    )


def _by_progress(piece: Piece) -> tuple[float, int, float]:
    """Within a sitting, times never go back. They count first, for a pupil who carries on from an older hand-in."""
    return piece[1]["time"], piece[1]["progress"], piece[1]["received"]


def _is_late(mark: KeptWork, pieces: Sequence[Piece], deadline: float | None) -> bool:
    """Work is not late if a finished piece, or one that was as good, was done in time."""
    if deadline is None or (_done_at(mark) or 0) <= deadline:
        return False
    in_time = [kept for _, kept in pieces if (_done_at(kept) or math.inf) <= deadline]
    return not any(kept["is_whole"] or kept["score"] >= max(mark["score"], 1) for kept in in_time)


def _counted(book: Book, activity: str, pupil: str | None, pieces: list[Piece]) -> Counted:
    released, chosen = book.get("released", activity), book.folder(f"counts/{activity}")
    in_time = [piece for piece in pieces if released is None or piece[1]["received"] < released]
    if picked := [piece for piece in pieces if piece[0] in chosen]:
        mark = max(picked, key=lambda piece: chosen[piece[0]])
        mark = _latest([mark, *(piece for piece in in_time if piece[1]["sitting"] == mark[1]["sitting"])])
    else:
        mark = _latest(in_time) if in_time else min(pieces, key=_by_progress)
    latest = _latest([mark, *(piece for piece in pieces if piece not in in_time)])
    is_late = _is_late(mark[1], pieces, activities.deadline(book, activity))
    sittings = len({kept["sitting"] for _, kept in pieces})
    return Counted(
        pupil, *mark, None if latest == mark else latest, not (in_time or picked), is_late, sittings
    )


def other_goes(book: Book, activity: str, own: Counted) -> list[Piece]:
    """Return the latest piece of each of a pupil's sittings that does not count."""
    known = owners(book, activity)
    pieces = [piece for piece in _in_order(book, activity) if known.get(piece[1]["signer"]) == own.pupil]
    return [piece for sitting, piece in _furthest(pieces).items() if sitting != own.work["sitting"]]


def count_instead(book: Book, activity: str, id: str) -> None:
    if id in kept_work.of_activity(book, activity):
        book.set(f"counts/{activity}", id, book.now())


def of_signer(book: Book, activity: str, signer: str) -> Counted:
    """Return one signer's work on an activity, whoever they are."""
    pieces = kept_work.of_activity(book, activity).items()
    return _counted(book, activity, None, [piece for piece in pieces if piece[1]["signer"] == signer])


@until_changed
def counted(book: Book, activity: str) -> list[Counted]:
    """Return each pupil's work on an activity, in the order in which it first arrived."""
    grouped: defaultdict[tuple[str | None, str], list[Piece]] = defaultdict(list)
    for id, kept in _in_order(book, activity):
        pupil = owners(book, activity).get(kept["signer"])
        grouped[pupil, "" if pupil else kept["signer"]].append((id, kept))
    return [_counted(book, activity, pupil, own) for (pupil, _), own in grouped.items()]


@until_changed
def _activities_by_pupil(book: Book) -> dict[str | None, set[str]]:
    found: defaultdict[str | None, set[str]] = defaultdict(set)
    for activity in activities.in_order(book):
        known = owners(book, activity)
        for kept in kept_work.of_activity(book, activity).values():
            found[known.get(kept["signer"])].add(activity)
    return found


def unmatched_activities(book: Book) -> list[str]:
    """Return the activities that have work whose pupil is not known, the oldest first."""
    waiting = _activities_by_pupil(book).get(None, ())
    return [activity for activity in activities.in_order(book) if activity in waiting]


@until_changed
def _by_pupil(book: Book, activity: str) -> dict[str | None, Counted]:
    return {one.pupil: one for one in counted(book, activity)}


def work_of(book: Book, pupil: str) -> dict[str, Counted]:
    """Return all of a pupil's work by activity, the oldest first."""
    own = _activities_by_pupil(book).get(pupil, ())
    return {
        activity: _by_pupil(book, activity)[pupil]
        for activity in activities.in_order(book)
        if activity in own
    }
