"""Erases an activity, a pupil or a class from the teacher's book, with all the work that belongs to it."""

from collections.abc import Collection

from farmwidgets.classes import activities, counting, kept_work, register
from farmwidgets.classes.book import LOCAL, Book

ACTIVITY_FOLDERS = ("unread", "verdict.mark", "verdict.picked", "owner", "set_to")


def erase_activity(book: Book, id: str) -> None:
    for piece in [*kept_work.of_activity(book, id)]:
        kept_work.erase(book, id, piece)
    for kind in ACTIVITY_FOLDERS:
        book.erase_folder(f"{kind}/{id}")
    for folder in ("activity", "due", "released"):
        book.erase(folder, id)
    book.erase(LOCAL, f"checked.{id}")


def erase_work(book: Book, activity: str, signer: str) -> None:
    """Erase all that one signer has handed in for an activity."""
    for id, kept in [*kept_work.of_activity(book, activity).items()]:
        if kept["signer"] == signer:
            kept_work.erase(book, activity, id)


def erase_pupils(book: Book, ids: Collection[str]) -> None:
    """Erase pupils with their names and their work. Nothing can be undone afterwards, since an undo holds names."""
    for activity in activities.in_order(book):
        for signer in {kept["signer"] for kept in kept_work.of_activity(book, activity).values()}:
            if counting.owner(book, activity, signer) in ids:
                erase_work(book, activity, signer)
                book.erase(f"owner/{activity}", signer)
    own = {id for id in book.folder("pupil.name") if register.survivor(book, id) in ids}
    for signer in [signer for signer, pupil in book.folder("owner").items() if pupil in own]:
        book.erase("owner", signer)
    for id in own:
        book.erase_folder(f"alias/{id}")
        for folder in register.FIELDS:
            book.erase(folder, id)
    book.erase(LOCAL, "undo")


def erase_class(book: Book, class_id: str) -> None:
    """Erase a class and its pupils. An activity goes too if no other class has it, and nobody else's work is in it."""
    own = [id for id in activities.in_order(book) if activities.classes_of(book, id) == [class_id]]
    erase_pupils(
        book, {pupil.id for pupil in register.registers(book)[register.checked_class(book, class_id)]}
    )
    for id in own:
        if not any(one.pupil for one in counting.counted(book, id)):
            erase_activity(book, id)
    for name in book.folders("set_to"):
        if book.get(f"set_to/{name}", class_id):
            book.erase(f"set_to/{name}", class_id)
    for folder in ("class", "class.listed"):
        book.erase(folder, class_id)
