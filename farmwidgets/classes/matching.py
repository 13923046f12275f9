"""Matches the signers of work to the pupils on a register. Whatever is in doubt waits for the teacher."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from farmwidgets.classes import activities, counting, kept_work, names, register
from farmwidgets.classes.book import GUESS, Book, until_changed
from farmwidgets.classes.kept_work import key_of
from farmwidgets.classes.register import Link

MOST_SUGGESTED = 3


class Doubt(NamedTuple):
    signer: str
    name: str
    activity: str  # the first one in which the signer's work waits
    reason: str  # "namesakes", "second", "renamed", "other_class", "unlike" or "alike"
    suggested: list[str]  # pupils, the likeliest first


class _Names:
    """The names and keys by which the book knows its pupils."""

    def __init__(self, book: Book) -> None:
        self.own = {id: register.own_name(book, id) for id in register.pupils(book)}
        self.in_class = {id: [one.id for one in listed] for id, listed in register.registers(book).items()}
        self.others = defaultdict(list, register.other_names(book))
        self.by_key: defaultdict[str, dict[str, str]] = defaultdict(
            dict
        )  # each key's pupils, with their signer
        for _, signer, pupil in register.links(book):
            if pupil in self.own:
                self.by_key[key_of(signer)][pupil] = signer

    def earlier(self, signer: str, among: Collection[str]) -> list[str]:
        """Return those of these pupils whose work has had this signer's key."""
        return [pupil for pupil in self.by_key[key_of(signer)] if pupil in among]

    def meant(self, signer: str, name: str, among: list[str]) -> list[str]:
        """Return the pupils whom a signer may be. What is known of them in another class counts too."""
        elsewhere = [pupil for pupil, own in self.by_key[key_of(signer)].items() if own == signer]
        known_as = (self.called(self.own[pupil], among) for pupil in elsewhere)
        moved = [pupil for pupil in elsewhere if pupil in among]
        return moved or self.called(name, among) or next(filter(None, known_as), [])

    def among(self, class_ids: Collection[str]) -> list[str]:
        return [pupil for class_id in class_ids for pupil in self.in_class[class_id]]

    def called(self, name: str, among: list[str]) -> list[str]:
        """Return the pupils who may be meant by exactly this name.

        A first name alone, or a name that the teacher once matched, could also mean each pupil whose name it is part of.
        """
        same = [pupil for pupil in among if names.is_same(name, self.own[pupil])]
        if same and len(names.words_of(name)) > 1:
            return same
        same = same or [
            pupil for pupil in among if any(names.is_same(name, one) for one in self.others[pupil])
        ]
        return same and [pupil for pupil in among if pupil in same or names.is_part_of(name, self.own[pupil])]

    def like(self, name: str, among: list[str], least: float) -> list[str]:
        """Return the pupils whose names are most like this one, if they are at least that alike."""
        scores = {pupil: names.likeness(name, self.own[pupil]) for pupil in among}
        least = max(least, names.ALIKE if max(scores.values(), default=0) >= names.ALIKE else 0)
        return sorted((pupil for pupil in among if scores[pupil] >= least), key=lambda pupil: -scores[pupil])


def _signers(book: Book, activity: str) -> tuple[dict[str, str], defaultdict[str, set[str]]]:
    """Return the names of an activity's unmatched signers, and the keys under which each pupil has work in it."""
    waiting, present, owners = {}, defaultdict[str, set[str]](set), counting.owners(book, activity)
    for kept in sorted(kept_work.of_activity(book, activity).values(), key=lambda kept: kept["received"]):
        if pupil := owners.get(kept["signer"]):
            present[pupil].add(key_of(kept["signer"]))
        else:
            waiting[kept["signer"]] = kept["name"]
    return waiting, present


def _link(book: Book, class_id: str, signer: str, pupil: str, is_chosen: bool) -> None:
    link: Link = {"pupil": pupil, "is_chosen": is_chosen}
    book.set(f"owner/{class_id}", signer, link, None if is_chosen else GUESS)


def _settle(book: Book, known: _Names, activity: str, class_ids: list[str]) -> None:
    waiting, present = _signers(book, activity)
    among = known.among(class_ids)
    meant = {signer: known.meant(signer, name, among) for signer, name in waiting.items()}
    for signer, pupils in meant.items():
        if len(pupils) == 1:
            present[pupils[0]].add(key_of(signer))

    def attach(signer: str, pupil: str) -> None:
        _link(
            book, next(id for id in class_ids if pupil in known.in_class[id]), signer, pupil, is_chosen=False
        )
        known.by_key[key_of(signer)][pupil] = signer
        del waiting[signer]

    for signer, pupils in meant.items():
        if len(pupils) == 1 and len(present[pupils[0]]) == 1 and known.earlier(signer, among) in ([], pupils):
            attach(signer, pupils[0])
    if len(class_ids) > 1 or register.has_register(book, class_ids[0]):
        return
    listed, absent = known.in_class[class_ids[0]], [pupil for pupil in among if pupil not in present]
    for signer, name in [*waiting.items()]:
        is_new = not (meant[signer] or known.earlier(signer, listed) or known.like(name, absent, names.ALIKE))
        is_taken = any(names.is_same(name, known.own[pupil]) for pupil in listed)
        if is_new and not is_taken and len(listed) < register.MOST_IN_CLASS:
            listed.append(pupil := register.add_pupil(book, class_ids[0], name))
            known.own[pupil] = name
            attach(signer, pupil)


def settle(book: Book) -> None:
    """Match each signer who can only be one pupil. A class with no register gains a pupil for a clearly new name."""
    waiting, known = counting.unmatched_activities(book), None
    for activity in waiting:
        room_name = activities.kept(book, activity)["room_name"]
        if (
            room_name
            and activities.lacks_class(book, activity)
            and (named := register.class_named(book, room_name))
        ):
            activities.set_classes(book, activity, [named], GUESS)
        if class_ids := activities.classes_of(book, activity):
            _settle(book, known := known or _Names(book), activity, class_ids)


def _doubt(
    known: _Names, among: list[str], present: Collection[str], signer: str, name: str
) -> tuple[str, list[str]]:
    meant = known.meant(signer, name, among)
    if earlier := [pupil for pupil in known.earlier(signer, among) if pupil not in meant]:
        return "renamed", [*earlier, *meant]
    if meant:
        return "namesakes" if len(meant) > 1 else "second", meant
    if elsewhere := known.earlier(signer, known.own):
        return "other_class", elsewhere
    like = known.like(name, among, names.SHARES_A_WORD)
    is_clear = (
        len(like) == 1 and like[0] not in present and names.likeness(name, known.own[like[0]]) >= names.ALIKE
    )
    return "alike" if is_clear else "unlike", like


@until_changed
def doubts(book: Book) -> list[Doubt]:
    """Return the signers whom the teacher must match. The reason is "alike" when one pupil is by far the likeliest."""
    found: dict[tuple[str, ...], Doubt] = {}
    waiting = [
        activity for activity in counting.unmatched_activities(book) if activities.classes_of(book, activity)
    ]
    known = _Names(book) if waiting else None
    for activity in waiting:
        assert known
        signers, present = _signers(book, activity)
        among = known.among(activities.classes_of(book, activity))
        own = {signer: _doubt(known, among, present, signer, name) for signer, name in signers.items()}
        claims = Counter(pupil for _, suggested in own.values() for pupil in suggested[:1])
        for signer, (reason, suggested) in own.items():
            reason = "unlike" if reason == "alike" and claims[suggested[0]] > 1 else reason
            found.setdefault(
                (signer, *activities.classes_of(book, activity)),
                Doubt(signer, signers[signer], activity, reason, suggested[:MOST_SUGGESTED]),
            )
    return list(found.values())


def choose(book: Book, signer: str, name: str, activity: str, pupil: str) -> None:
    """Note that a signer is this pupil, in an activity's classes and from now on."""
    class_ids, own_class = activities.classes_of(book, activity), register.pupil(book, pupil).class_id
    for class_id in class_ids:
        if class_id == own_class or own_class not in class_ids or book.get(f"owner/{class_id}", signer):
            _link(book, class_id, signer, pupil, is_chosen=True)
    register.remember_name(book, pupil, name)


def split(book: Book, signer: str, name: str, earlier: str, pupil: str) -> None:
    """Note that a signer is this pupil, wherever they were taken for the `earlier` one."""
    for folder, own, linked in list(register.links(book)):
        if (own, linked) == (signer, earlier):
            _link(book, folder.removeprefix("owner/"), signer, pupil, is_chosen=True)
    for folder in (f"given/{activity}" for activity in book.folders("given")):
        if register.survivor(book, book.get(folder, signer, "")) == earlier:
            book.set(folder, signer, pupil)
    register.remember_name(book, earlier, name, is_theirs=False)
    register.remember_name(book, pupil, name)
