"""Erases an activity, a pupil or a class from the teacher's book, with all the work that belongs to it."""

from collections.abc import Collection

from farmwidgets.classes import activities, counting, folders, kept_work, register
from farmwidgets.classes.book import LOCAL, Book


def erase_activity(book: Book, id: str) -> None:
    for piece in [*kept_work.of_activity(book, id)]:
        kept_work.erase(book, id, piece)
    for kind in folders.OF_ACTIVITY | folders.ACTIVITY_TO_CLASS:
        book.erase_folder(f"{kind}/{id}")
    for folder in folders.ABOUT_ACTIVITY:
        book.erase(folder, id)
    book.erase(LOCAL, f"checked.{id}")


def erase_work(book: Book, activity: str, signer: str) -> None:
    """Erase all that one signer has handed in for an activity."""
    for id, kept in [*kept_work.of_activity(book, activity).items()]:
        if kept["signer"] == signer:
            kept_work.erase(book, activity, id)
    book.erase(f"given/{activity}", signer)


def erase_pupils(book: Book, ids: Collection[str]) -> None:
    """Erase pupils with their names and their work. Nothing can be undone afterwards, since an undo holds names."""
    listed = [register.pupil(book, id) for id in ids]
    every = activities.in_order(book)
    work = [
        (id, signer) for id in every for signer, pupil in counting.owners(book, id).items() if pupil in ids
    ]
    unread = [
        (id, name)
        for id in every
        for pupil in listed
        if pupil.class_id in activities.ever_set_to(book, id)
        for name in counting.unread_of(book, id, pupil.id)
    ]
    links = [(folder, signer) for folder, signer, pupil in register.links(book) if pupil in ids]
    merged = [id for id in book.folder("pupil.name") if register.survivor(book, id) in ids]
    for activity, signer in work:
        erase_work(book, activity, signer)
    for place in [*links, *((f"unread/{id}", name) for id, name in unread), (LOCAL, "undo")]:
        book.erase(*place)
    for id in merged:
        book.erase_folder(f"alias/{id}")
        for folder in register.FIELDS:
            book.erase(folder, id)


def erase_class(book: Book, class_id: str) -> None:
    """Erase a class and its pupils. An activity goes too if no other class has it, and nobody else's work is in it."""
    own = [id for id in activities.in_order(book) if activities.classes_of(book, id) == [class_id]]
    erase_pupils(
        book, {pupil.id for pupil in register.registers(book)[register.checked_class(book, class_id)]}
    )
    for id in own:
        if counting.owners(book, id):
            book.set(activities.classes_folder(book, id), activities.NO_CLASS, True)
        else:
            erase_activity(book, id)
    for folder in ("class", "class.listed"):
        book.erase(folder, class_id)
