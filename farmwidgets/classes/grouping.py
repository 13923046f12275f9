"""Puts work into classes for the `markbook` command, where no teacher is there to say which class it is from."""

from collections.abc import Sequence
from itertools import count

from farmwidgets.classes import activities, counting, folders, kept_work, matching, names, register
from farmwidgets.classes.book import Book
from farmwidgets.i18n import translate


def make_one_class(book: Book, name: str, listed: Sequence[str]) -> None:
    """Replace the book's classes by one that has this register. A match that a backup remembers is kept where it can be."""
    earlier = {
        (id, signer): register.own_name(book, pupil)
        for id in activities.in_order(book)
        for signer, pupil in counting.owners(book, id).items()
    }
    for folder in {entry.folder for entry in book.entries()}:
        if folder.partition("/")[0] in folders.OF_REGISTERS | folders.ACTIVITY_TO_CLASS:
            book.erase_folder(folder)
    class_id = register.add_class(book, name.strip() or "?")
    register.set_register(book, class_id, listed)
    pupils = register.registers(book)[class_id]
    for (id, signer), known_as in earlier.items():
        if (
            len(
                same := [one.id for one in pupils if names.is_same(known_as, register.own_name(book, one.id))]
            )
            == 1
        ):
            book.set(f"given/{id}", signer, same[0])
    for id in activities.in_order(book):
        activities.set_classes(book, id, [class_id])
    matching.settle(book)


def give_every_activity_a_class(book: Book, lang: str) -> None:
    """Make classes for the activities that have none. Activities are of one class if a pupil's key or a room links them."""
    groups: list[tuple[set[str], list[str]]] = []
    for id, about in activities.in_order(book).items():
        if not activities.classes_of(book, id):
            keys = {
                about["room"] or id,
                *(kept_work.key_of(kept["signer"]) for kept in kept_work.of_activity(book, id).values()),
            }
            linked = [group for group in groups if group[0] & keys]
            groups = [group for group in groups if group not in linked]
            groups.append(
                (keys.union(*(own for own, _ in linked)), [*(one for _, ids in linked for one in ids), id])
            )
    numbered = (translate(lang, "markbook.class_number", number=number) for number in count(1))
    for _, ids in groups:
        offered = (
            name for source in ([activities.kept(book, ids[0])["room_name"]], numbered) for name in source
        )
        class_id = register.add_class(
            book, next(name for name in offered if name and not register.class_named(book, name))
        )
        for id in ids:
            activities.set_classes(book, id, [class_id])
    matching.settle(book)
