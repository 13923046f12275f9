"""The part of the teacher's page that shows classes and pupils, and changes their registers."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from farmwidgets.classes import (
    activities,
    counting,
    erasing,
    kept_work,
    markbook,
    markbook_export,
    matching,
    register,
    register_files,
)
from farmwidgets.classes.book import Book
from farmwidgets.classes.book_states import (
    ClassesState,
    ClassState,
    ClassTab,
    DoubtRow,
    Listed,
    PupilPageState,
    RegisterPreview,
    Signer,
)
from farmwidgets.classes.class_skills import ClassAnswers, PupilAnswers, Skills
from farmwidgets.classes.exports import file_name
from farmwidgets.classes.matching import Doubt
from farmwidgets.classes.register_files import ClassList, Row
from farmwidgets.classes.skills_export import skills_file
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import Message
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Part, uploaded

MOST_DOUBTS = 40  # on show at once


class _Reading(NamedTuple):
    """A register that has been read, and that the teacher has not yet kept."""

    rows: list[Row]
    found: ClassList
    group: str


class ClassPages(Part):
    def __init__(self, link: Link, book: Book) -> None:
        self.link, self.book = link, book
        self.class_id: str | None = None
        self.pupil: str | None = None
        self.tab: ClassTab = "marks"
        self.hides_names = False  # in exports
        self._reading: _Reading | None = None

    def show(self, class_id: str | None = None, pupil: str | None = None) -> None:
        self.class_id, self.pupil, self._reading = class_id, pupil, None

    def _listed(self, class_id: str) -> list[Listed]:
        return [{"id": pupil.id, "name": pupil.name} for pupil in register.registers(self.book)[class_id]]

    def state(self) -> ClassesState:
        book, doubts = self.book, matching.doubts(self.book)
        registers, pupil = register.registers(book), self.pupil and register.survivor(book, self.pupil)
        return {
            "classes": [
                {"id": id, "name": name, "pupils": len(registers[id])}
                for id, name in register.classes(book).items()
            ],
            "everyone": {id: self._listed(id) for id in registers},
            "shown": self._class(self.class_id) if self.class_id in registers else None,
            "pupil": self._pupil(pupil) if pupil in register.pupils(book) else None,
            "preview": self._preview(self._reading) if self._reading else None,
            "doubts": [self._doubt(doubt) for doubt in doubts[:MOST_DOUBTS]],
            "doubt_count": len(doubts),
            "clear_count": len(self._clear_doubts()),
            "undo": next((Message(key, values) for key, values, _ in book.undo_steps[-1:]), None),
        }

    def _class(self, id: str) -> ClassState:
        book = self.book
        return {
            "id": id,
            "name": register.classes(book)[id],
            "tab": self.tab,
            "pupils": self._listed(id),
            "has_register": register.has_register(book, id),
            "markbook": markbook.table(book, id, self.link.lang) if self.tab == "marks" else None,
            "skills": markbook.class_skills(book, id).report() if self.tab == "skills" else None,
        }

    def _signers(self, pupil: str) -> list[Signer]:
        found: dict[str, Signer] = {}
        for activity in counting.work_of(self.book, pupil):
            own = kept_work.of_activity(self.book, activity).values()
            for signer, kept in {kept["signer"]: kept for kept in own}.items():
                if counting.owners(self.book, activity).get(signer) == pupil:
                    count = found[signer]["count"] + 1 if signer in found else 1
                    found[signer] = {
                        "signer": signer,
                        "name": kept["name"],
                        "count": count,
                        "latest": kept["received"],
                    }
        return sorted(found.values(), key=lambda one: -one["latest"])

    def _pupil(self, id: str) -> PupilPageState:
        book, pupil = self.book, register.pupil(self.book, id)
        cells, answers = markbook.cells_of(book, pupil), markbook.answers_of(book, counting.work_of(book, id))
        skills = Skills(ClassAnswers([PupilAnswers(id, 0, answers)], kept_work.skill_names(book)))
        about = activities.in_order(book)
        return {
            "id": id,
            "name": pupil.name,
            "own_name": register.own_name(book, id),
            "class_id": pupil.class_id,
            "class_name": register.classes(book)[pupil.class_id],
            **markbook.overall(cells.values()),
            "marks": [
                {
                    **cell,
                    "activity": one,
                    "title": activities.title(about[one], self.link.lang),
                    "made": about[one]["made"],
                    "due": activities.due(book, one),
                }
                for one, cell in cells.items()
                if cell["state"] != "not_set"
            ],
            "skills": [{**skills.cells[id][skill], "name": name} for skill, name in skills.skills.items()],
            "persisting": [skills.misconceptions[misconception] for misconception in skills.holders],
            "signers": self._signers(id),
        }

    def _preview(self, reading: _Reading) -> RegisterPreview:
        found, book = reading.found, self.book
        known = register.already_listed(book, self.class_id, found.names)
        listed = register.registers(book).get(self.class_id or "", [])
        return {
            "names": [
                {"name": name, "was": register.own_name(book, known[place]) if place in known else None}
                for place, name in enumerate(found.names)
            ],
            "left_out": found.left_out,
            "columns": found.columns,
            "chosen": found.chosen,
            "groups": found.groups,
            "group": reading.group,
            "is_sure": found.is_sure,
            "others": [pupil.name for pupil in listed if pupil.id not in known.values()],
        }

    def _doubt(self, doubt: Doubt) -> DoubtRow:
        counted = counting.counted(self.book, doubt.activity)
        return {
            "signer": doubt.signer,
            "activity": doubt.activity,
            "name": doubt.name,
            "title": activities.title(activities.kept(self.book, doubt.activity), self.link.lang),
            "reason": doubt.reason,
            "suggested": doubt.suggested,
            "mark": markbook.short_mark(counting.of_signer(self.book, doubt.activity, doubt.signer).work),
            "held": {
                one.pupil: markbook.short_mark(one.work)
                for one in counted
                if one.pupil and one.pupil in doubt.suggested
            },
            "classes": activities.classes_of(self.book, doubt.activity),
        }

    def _clear_doubts(self) -> list[Doubt]:
        return [doubt for doubt in matching.doubts(self.book)[:MOST_DOUBTS] if doubt.reason == "alike"]

    @contextmanager
    def _change(self, kind: str, /, **values: Any) -> Iterator[None]:
        """Make a change that can be undone, with the matches that follow from it."""
        with self.book.undoable(f"undo.{kind}", **values):
            yield
            matching.settle(self.book)

    def _name(self, pupil: str) -> str:
        return register.pupil(self.book, pupil).name

    def on_class_tab(self, tab: ClassTab) -> None:
        self.tab = tab

    # Registers.

    def on_read_register(self, text: str = "", data: str | None = None) -> None:
        """Read pasted `text`, or a file's `data`. Nothing is kept until the teacher has seen the names."""
        self._reading = None
        if data is not None or text.strip():
            rows = register_files.rows_in(text.encode(errors="replace") if data is None else uploaded(data))
            self._reading = _Reading(rows, register_files.read(rows), "")

    def on_register_choice(self, columns: list[int], group: str) -> None:
        if reading := self._reading:
            chosen = [column for column in columns if 0 <= column < len(reading.found.columns)]
            self._reading = _Reading(reading.rows, register_files.read(reading.rows, chosen, group), group)

    def on_keep_class(self, name: str) -> None:
        """Make a class with the names that were read. With a class on show, they become its register."""
        book, listed = self.book, self._reading.found.names if self._reading else []
        register.check_size(len(listed))
        if self.class_id and listed:
            with self._change("register", name=register.classes(book).get(self.class_id)):
                register.set_register(book, self.class_id, listed)
        elif not self.class_id:  # a new class is erased, and not undone, since work may soon depend on it
            id = register.add_class(book, name, listed)
            if listed:
                register.set_register(book, id, listed)
            matching.settle(book)
        self._reading = None

    def on_rename_class(self, id: str, name: str) -> None:
        with self._change("rename_class", name=register.classes(self.book).get(id)):
            register.rename_class(self.book, id, name)

    def on_erase_class(self, id: str) -> None:
        erasing.erase_class(self.book, id)
        self.show()

    # Pupils.

    def on_rename_pupil(self, pupil: str, name: str) -> None:
        with self._change("rename", name=self._name(pupil)):
            register.rename(self.book, pupil, name)

    def on_move_pupil(self, pupil: str, to: str) -> None:
        with self._change("move", name=self._name(pupil)):
            register.move(self.book, pupil, to)

    def on_merge_pupil(self, pupil: str, into: str) -> None:
        with self._change("merge", name=self._name(pupil), other=self._name(into)):
            register.merge(self.book, pupil, into)

    def on_erase_pupil(self, pupil: str) -> None:
        class_id = register.pupil(self.book, pupil).class_id
        erasing.erase_pupils(self.book, {pupil})
        self.show(class_id)

    def _signed(self, signer: str) -> str:
        book = self.book
        work = (kept for id in activities.in_order(book) for kept in kept_work.of_activity(book, id).values())
        if (name := next((kept["name"] for kept in work if kept["signer"] == signer), None)) is None:
            raise FarmError("register.work_gone")
        return name

    def _chosen(self, pupil: str, new_in: str, name: str) -> str:
        """Return the pupil whom the teacher has chosen: one who exists, or a new one in the class `new_in`."""
        return register.pupil(self.book, pupil).id if pupil else register.add_pupil(self.book, new_in, name)

    def on_match(self, signer: str, activity: str, pupil: str = "", new_in: str = "") -> None:
        """Settle a doubt."""
        with self._change("match", name=(name := self._signed(signer))):
            matching.choose(self.book, signer, name, activity, self._chosen(pupil, new_in, name))

    def on_match_clear(self) -> None:
        """Accept the suggestion for each doubt on show that has one likely pupil."""
        doubts = self._clear_doubts()
        with self._change("match_clear", count=len(doubts)):
            for doubt in doubts:
                matching.choose(self.book, doubt.signer, doubt.name, doubt.activity, doubt.suggested[0])

    def on_split(self, signer: str, of: str, pupil: str = "", new_in: str = "") -> None:
        """Take a signer's work from the pupil `of`, and give it to another."""
        with self._change("match", name=(name := self._signed(signer))):
            matching.split(self.book, signer, name, of, self._chosen(pupil, new_in, name))

    def on_give(self, signer: str, activity: str, pupil: str = "", new_in: str = "") -> None:
        """Give a signer's work on this one activity to another pupil."""
        with self._change("match", name=(name := self._signed(signer))):
            self.book.set(f"given/{activity}", signer, self._chosen(pupil, new_in, name))

    def on_discard(self, signer: str, activity: str) -> None:
        """Erase the work in doubt of a signer who is nobody's pupil. That is all of it for this activity's classes."""
        book, classes = self.book, activities.classes_of(self.book, activity)
        for id in counting.unmatched_activities(book):
            if activities.classes_of(book, id) == classes and signer not in counting.owners(book, id):
                erasing.erase_work(book, id, signer)
        matching.settle(book)

    def on_undo(self) -> None:
        self.book.undo()
        matching.settle(self.book)

    # Files.

    def on_export_markbook(self, id: str) -> None:
        name = register.classes(self.book)[register.checked_class(self.book, id)]
        content = markbook_export.workbook(self.book, [id], self.link.lang, self.hides_names)
        self.link.download(f"{file_name(name)}-markbook-{date.today()}.{self.link.lang}.xlsx", content)

    def on_export_class_skills(self, id: str, kind: str) -> None:
        name = register.classes(self.book)[register.checked_class(self.book, id)]
        answered = markbook.class_answers(self.book, id)
        self.link.download(*skills_file(name, answered, self.hides_names, kind, self.link.lang))
