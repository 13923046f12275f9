"""The classes in the teacher's book, and the pupils on each one's register."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple, TypedDict

from farmwidgets.classes import names
from farmwidgets.classes.book import GUESS, Book, until_changed
from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import MAX_NAME
from farmwidgets.core.plain_text import bare, visible
from farmwidgets.lessons.screens.identity import digest

MOST_CLASSES = 60
MOST_IN_CLASS = 200
BEFORE_AUGUST = timedelta(days=212)  # a school year is named after the year in which its August falls
FIELDS = ("pupil.name", "pupil.class", "pupil.place", "pupil.merged")


class RegisteredPupil(NamedTuple):
    id: str
    name: str  # numbered if an earlier pupil of the class has the same
    class_id: str
    since: float  # when they joined the class, or 0 if they were in it from the start


class Link(TypedDict):
    """Says who a signer is in one class. A child who is on two registers is a pupil in each."""

    pupil: str
    is_chosen: bool  # by the teacher


def _new_id(taken: Container[str], *parts: object) -> str:
    """Return an id that another computer would choose too, so that one class made on both merges into one."""
    return next(id for number in count() if (id := digest([*parts, number])[:8]) not in taken)


def _in_natural_order(name: str) -> list[str]:
    return [part.zfill(9) if part.isdecimal() else part for part in re.split(r"(\d+)", bare(name))]


@until_changed
def classes(book: Book) -> dict[str, str]:
    """Return each class's name by its id, in the order of the names."""
    found = dict(sorted(book.folder("class").items(), key=lambda one: (_in_natural_order(one[1]), one[0])))
    return dict(zip(found, names.numbered(found.values()), strict=True))


def class_named(book: Book, name: str) -> str | None:
    letters = "".join(names.words_of(name.replace(" ", "")))
    found = (
        id for id, own in classes(book).items() if "".join(names.words_of(own.replace(" ", ""))) == letters
    )
    return next(found, None)


def has_register(book: Book, class_id: str) -> bool:
    """Return whether the teacher has listed the class. Otherwise its pupils are added as their work comes in."""
    return bool(book.get("class.listed", class_id))


def _class_name(book: Book, typed: str, own_id: str | None = None) -> str:
    name = visible(typed[:MAX_NAME])
    if not name:
        raise FarmError("register.class_blank")
    if class_named(book, name) not in (None, own_id):
        raise FarmError("register.class_taken", name=name)
    return name


def add_class(book: Book, typed: str, listed: Sequence[str] = ()) -> str:
    """Add an empty class. On another computer, the same name and the same list make the same class."""
    name = _class_name(book, typed)
    if len(classes(book)) >= MOST_CLASSES:
        raise FarmError("register.many_classes", most=MOST_CLASSES)
    year = (date.today() - BEFORE_AUGUST).year
    id = _new_id(book.folder("class"), names.words_of(name), year, sorted(map(names.words_of, listed)))
    book.set("class", id, name, GUESS)
    return id


def rename_class(book: Book, class_id: str, typed: str) -> None:
    book.set("class", checked_class(book, class_id), _class_name(book, typed, class_id))


def checked_class(book: Book, class_id: str) -> str:
    if class_id not in classes(book):
        raise FarmError("register.class_gone")
    return class_id


def survivor(book: Book, pupil: str) -> str:
    """Return the pupil into whom this one has been merged, or else the pupil themselves."""
    path = [pupil]
    while (onward := book.get("pupil.merged", path[-1])) in book.folder("pupil.name"):
        if onward in path:  # two computers have merged the same pupils in opposite ways
            return min(path[path.index(onward) :])
        path.append(onward)
    return path[-1]


@until_changed
def registers(book: Book) -> dict[str, list[RegisteredPupil]]:
    """Return each class's pupils, in the order of its register."""
    listed: dict[str, list[tuple[float, str, str, float]]] = {id: [] for id in classes(book)}
    for id, name in book.folder("pupil.name").items():
        class_id, since = book.get("pupil.class", id, ("", 0))
        if class_id in listed and survivor(book, id) == id:
            listed[class_id].append((book.get("pupil.place", id, 0), id, name, since))
    return {
        class_id: [
            RegisteredPupil(id, name, class_id, since)
            for (_, id, _, since), name in zip(
                sorted(rows), names.numbered(row[2] for row in sorted(rows)), strict=True
            )
        ]
        for class_id, rows in listed.items()
    }


@until_changed
def pupils(book: Book) -> dict[str, RegisteredPupil]:
    return {pupil.id: pupil for listed in registers(book).values() for pupil in listed}


def pupil(book: Book, id: str) -> RegisteredPupil:
    if id not in pupils(book):
        raise FarmError("register.pupil_gone")
    return pupils(book)[id]


def own_name(book: Book, pupil: str) -> str:
    """Return a pupil's name without the number of a namesake."""
    return book.get("pupil.name", pupil)


@until_changed
def other_names(book: Book) -> dict[str, list[str]]:
    """Return the other names that each pupil has gone by."""
    found: dict[str, list[str]] = {}
    for id, name in book.folder("pupil.name").items():
        own = found.setdefault(pupil := survivor(book, id), [])
        own += [*book.folder(f"alias/{id}").values(), *([name] if pupil != id else [])]
    return found


def links(book: Book) -> Iterator[tuple[str, str, str]]:
    """Yield the folder, the signer and the pupil of every link."""
    for folder in (f"owner/{class_id}" for class_id in sorted(book.folders("owner"))):
        for signer, link in book.folder(folder).items():
            yield folder, signer, survivor(book, link["pupil"])


def _last_place(book: Book) -> float:
    return max(book.folder("pupil.place").values(), default=0) + 1


def check_size(size: int) -> None:
    if size > MOST_IN_CLASS:
        raise FarmError("register.many_pupils", most=MOST_IN_CLASS)


def _add(book: Book, class_id: str, name: str, since: float, place: float) -> str:
    """A new pupil's entries are guesses, so that they never undo a change that was made on another computer."""
    id = _new_id(book.folder("pupil.name"), class_id, names.words_of(name))
    for folder, value in zip(FIELDS, (name, [class_id, since], place), strict=False):
        book.set(folder, id, value, GUESS)
    return id


def add_pupil(book: Book, class_id: str, typed: str, since: float = 0) -> str:
    check_size(len(registers(book)[checked_class(book, class_id)]) + 1)
    return _add(book, class_id, names.pupil_name(typed), since, _last_place(book))


def already_listed(book: Book, class_id: str | None, listed: Sequence[str]) -> dict[int, str]:
    """Return the pupil that the class already has for each of these names, by the name's place.

    In a class with no register, a pupil known only as "Léa" is taken to be the one Léa of the list. When a whole
    register is given again, a pupil who is not in it is taken to be the one new name that is nearly theirs.
    """
    left = {one.id: own_name(book, one.id) for one in registers(book).get(class_id or "", [])}
    found: dict[int, str] = {}
    for place, name in enumerate(listed):
        if same := next((id for id, own in left.items() if names.is_same(own, name)), None):
            found[place] = same
            del left[same]
    for place, name in enumerate(listed):
        same_as = [
            id for id in left if any(names.is_same(name, other) for other in other_names(book).get(id, ()))
        ]
        if place not in found and len(same_as) == 1:
            found[place] = same_as[0]
            del left[same_as[0]]
    is_alike: Callable[[str, str], bool]
    if class_id and not has_register(book, class_id):
        is_alike = names.is_part_of
    elif found:
        is_alike = names.is_misspelling
    else:
        return {}
    fits = [
        (place, id)
        for id in left
        for place, name in enumerate(listed)
        if place not in found and is_alike(left[id], name)
    ]
    places, ids = [place for place, _ in fits], [id for _, id in fits]
    found |= {place: id for place, id in fits if places.count(place) == ids.count(id) == 1}
    return found


def set_register(book: Book, class_id: str, listed: Sequence[str]) -> None:
    """Give a class these pupils, in this order. Pupils that it has besides keep their marks, and come last."""
    known = already_listed(book, checked_class(book, class_id), listed)
    others = [one.id for one in registers(book)[class_id] if one.id not in known.values()]
    check_size(len(listed) + len(others))
    since = book.now() if has_register(book, class_id) else 0
    aliases = other_names(book)  # a pupil whom the teacher has renamed keeps that name
    is_addition = has_register(book, class_id) and not known  # newcomers alone go to the end of the register
    first = _last_place(book) if is_addition else 0
    for place, name in enumerate(listed):
        if place in known:
            if not any(names.is_same(name, other) for other in aliases.get(known[place], ())):
                book.set("pupil.name", known[place], name)
            book.set("pupil.place", known[place], place)
        else:
            _add(book, class_id, name, since, first + place)
    for place, id in enumerate([] if is_addition else others, len(listed)):
        book.set("pupil.place", id, place)
    book.set("class.listed", class_id, True, GUESS)


def remember_name(book: Book, pupil: str, name: str, is_theirs: bool = True) -> None:
    """Note another name by which a pupil goes, or take that note back."""
    book.set(f"alias/{pupil}", digest(names.words_of(name)), name if is_theirs else None)


def rename(book: Book, id: str, typed: str) -> None:
    name = names.pupil_name(typed)
    remember_name(book, pupil(book, id).id, own_name(book, id))
    book.set("pupil.name", id, name)


def move(book: Book, id: str, class_id: str) -> None:
    if pupil(book, id).class_id != checked_class(book, class_id):
        check_size(len(registers(book)[class_id]) + 1)
        book.set("pupil.place", id, _last_place(book))
        book.set("pupil.class", id, [class_id, book.now()])


def merge(book: Book, id: str, into: str) -> None:
    """Make one pupil's work and names those of another, who stays."""
    if pupil(book, id) != pupil(book, into):
        book.set("pupil.merged", id, into)
