"""Whose each piece of work is, and which of a pupil's pieces gives their mark."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from farmwidgets.classes import activities, kept_work, register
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


def owner(book: Book, activity: str, signer: str) -> str | None:
    """Return the pupil whose work this signer has handed in for an activity, if that is known."""
    pupil = book.get(f"owner/{activity}", signer) or book.get("owner", signer)
    pupil = pupil and register.survivor(book, pupil)
    return pupil if pupil in book.folder("pupil.name") else None


def _done_at(kept: KeptWork) -> float | None:
    """Return when the pupil last worked on it, unless their device gave no time or an impossible one."""
    return kept["time"] if 0 < kept["time"] <= kept["received"] + CLOCK_SLACK else None


def _latest(pieces: Sequence[Piece]) -> Piece:
    """Return the furthest piece of the latest sitting."""
    furthest = {kept["sitting"]: (id, kept) for id, kept in sorted(pieces, key=_by_progress)}
    return max(
        furthest.values(), key=lambda one: (_done_at(one[1]) or one[1]["received"], one[1]["received"])
    )


def _by_progress(piece: Piece) -> tuple[int, float]:
    return piece[1]["progress"], piece[1]["received"]


def _counted(book: Book, activity: str, pupil: str | None, pieces: list[Piece]) -> Counted:
    released, chosen = book.get("released", activity), book.folder(f"counts/{activity}")
    in_time = [piece for piece in pieces if released is None or piece[1]["received"] < released]
    if picked := [piece for piece in pieces if piece[0] in chosen]:
        mark = max(picked, key=lambda piece: chosen[piece[0]])
    else:
        mark = _latest(in_time) if in_time else min(pieces, key=_by_progress)
    latest = _latest([mark, *(piece for piece in pieces if piece not in in_time)])
    deadline = activities.deadline(book, activity)
    is_late = deadline is not None and all((_done_at(kept) or 0) > deadline for _, kept in pieces)
    sittings = len({kept["sitting"] for _, kept in pieces})
    return Counted(
        pupil, *mark, None if latest == mark else latest, not (in_time or picked), is_late, sittings
    )


def counted_now(book: Book, activity: str, signer: str | None = None) -> list[Counted]:
    """Return each pupil's work on an activity, or one signer's alone, in the order in which it first arrived."""
    grouped: defaultdict[tuple[str | None, str], list[Piece]] = defaultdict(list)
    pieces = [
        one for one in kept_work.of_activity(book, activity).items() if signer in (None, one[1]["signer"])
    ]
    for id, kept in sorted(pieces, key=lambda one: (one[1]["received"], one[0])):
        pupil = owner(book, activity, kept["signer"])
        grouped[pupil, "" if pupil else kept["signer"]].append((id, kept))
    return [_counted(book, activity, pupil, own) for (pupil, _), own in grouped.items()]


counted = until_changed(counted_now)


@until_changed
def _activities_by_pupil(book: Book) -> dict[str | None, set[str]]:
    found: defaultdict[str | None, set[str]] = defaultdict(set)
    for activity in activities.in_order(book):
        for kept in kept_work.of_activity(book, activity).values():
            found[owner(book, activity, kept["signer"])].add(activity)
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
