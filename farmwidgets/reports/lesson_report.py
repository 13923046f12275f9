"""A class's lesson as its teacher sees it: progress, pooled trials, and common wrong answers."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from farmwidgets.core.reading import Reading
from farmwidgets.i18n import say
from farmwidgets.lessons.experiment import Stage
from farmwidgets.lessons.identity import digest
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.pictures.filling import Fill
from farmwidgets.lessons.practice import attempts, mastery
from farmwidgets.lessons.practice.quiz import Dealt
from farmwidgets.lessons.questions import Question, Try
from farmwidgets.lessons.results import RIGHT, Result
from farmwidgets.lessons.sets import is_practice
from farmwidgets.lessons.text import Text
from farmwidgets.lessons.written import Written
from farmwidgets.reports.class_work import ClassWork
from farmwidgets.reports.pooling import pooled
from farmwidgets.reports.states import (
    LessonReport,
    PracticeReport,
    QuestionReport,
    WrittenReport,
    WrongAnswer,
)
from farmwidgets.ui.states import Json, Rich
from farmwidgets.ui.words import Number

COMMON = 3


def report(work: ClassWork, revealed: int | None) -> LessonReport:
    """Return what the projected page shows. It holds no right answer but that of the screen numbered `revealed`."""
    steps, works, results = work.lesson.steps, work.works(), work.results().values()
    places = {pupil: own.index + 1 for pupil, own in works.items() if not work.is_away(pupil)}
    counts = Counter(places.values())
    experiments = (
        pooled(number, step, [works[pupil].data(step) for pupil in places], number == revealed)
        for number, step in enumerate(steps, 1)
        if isinstance(step.activity, Stage)
    )
    return {
        "revealed": revealed,
        "absent": [pupil for pupil in works if pupil not in places],
        "title": work.lesson.title,
        "places": places,
        "screens": [
            {"phase": step.phase if step else "summary", "text": step and step.text, "pupils": counts[number]}
            for number, step in enumerate([*steps, None], 1)
        ],
        "pooled": next(experiments, None),
        "questions": [
            _marked(
                number,
                step,
                [found[number - 1] for found in results],
                number == revealed,
                work.terms.released,
            )
            for number, step in enumerate(steps, 1)
            if isinstance(step.activity, Question | Dealt | Fill)
        ],
        "written": [
            _written(number, step, [own.data(step) for own in works.values()], number == revealed)
            for number, step in enumerate(steps, 1)
            if isinstance(step.activity, Written)
        ],
        "practice": _practice([found[0] for found in results]) if is_practice(work.lesson) else None,
        "hold": work.terms.hold,
        "released": work.terms.released if any(step.activity.is_sealed for step in steps) else None,
        "damaged": [pupil for pupil, own in works.items() if own.damaged],
    }


def _written(number: int, step: Step, all_data: list[Json], reveal: bool) -> WrittenReport:
    """Only what the teacher has picked, in an order that says nothing of who wrote it."""
    assert isinstance(step.activity, Written)
    return {
        "screen": number,
        "text": step.text,
        "sent": sum(bool(data["sent"]) for data in all_data),
        "picked": sorted((data["text"] for data in all_data if data["sent"] and data["picked"]), key=digest),
        "model": step.activity.model if reveal else None,
    }


def _practice(screens: list[Result]) -> list[PracticeReport]:
    rows: dict[str, PracticeReport] = {}
    for screen in screens:
        names = {attempt["family"]: attempt["skill"] for attempt in screen.attempts}
        for id, standing in mastery.standings(screen.attempts).items():
            row = rows.setdefault(id, {"name": attempts.words(names[id]), "tried": 0, "have_it": 0})
            row["tried"] += 1
            row["have_it"] += standing.has_it
    return list(rows.values())


def _marked(number: int, step: Step, answers: list[Result], reveal: bool, released: bool) -> QuestionReport:
    """In a quiz each pupil had other numbers, so wrong answers are counted by their misconceptions."""
    if isinstance(step.activity, Question):
        return _question(number, step, answers, reveal)
    if isinstance(step.activity, Fill):
        return _diagram(number, step, answers, reveal)
    is_open = released or not step.activity.is_sealed
    shown = Counter(
        tuple(name)
        for answer in answers
        for made in answer.attempts
        for name in attempts.shown(made).values()
    )
    return {
        "screen": number,
        "text": step.text,
        "right": sum(answer.outcome in RIGHT for answer in answers) if is_open else None,
        "tried": sum(bool(answer.tries) for answer in answers),
        "wrong": [
            {"given": attempts.words(list(name)), "pupils": pupils, "why": None}
            for name, pupils in shown.most_common(COMMON if is_open else 0)
        ],
        "has_answer": False,
        "answer": None,
        "boxes": [],
    }


def _projected(made: Try) -> Rich:
    """A typed try may have a pupil's own words around its number, so it is shown only if it has none."""
    if not isinstance(made.given, str) or not any(map(str.isalpha, made.given)):
        return made.given
    return Number(made.meaning.value, 4, about=True) if isinstance(made.meaning, Reading) else "?"


def _commonest(by_pupil: Iterable[list[Try]]) -> list[tuple[Try, int]]:
    """A pupil counts once for each wrong answer. A known mistake is one answer, however it was written."""
    counts: Counter[Any] = Counter()
    first: dict[Any, Try] = {}
    for tries in by_pupil:
        wrong = {_kind(made): made for made in tries if not made.right}
        counts.update(list(wrong))
        first = wrong | first
    return [(first[kind], pupils) for kind, pupils in counts.most_common(COMMON)]


def _question(number: int, step: Step, answers: list[Result], reveal: bool) -> QuestionReport:
    question = step.activity
    assert isinstance(question, Question)
    common: list[WrongAnswer] = [
        {"given": _projected(made), "pupils": pupils, "why": _why(question, made) if reveal else None}
        for made, pupils in _commonest(answer.tries for answer in answers)
    ]
    return {
        "screen": number,
        "text": step.text,
        "right": sum(answer.outcome in RIGHT for answer in answers),
        "tried": sum(bool(answer.tries) for answer in answers),
        "wrong": common,
        "has_answer": True,
        "answer": question.key()["answer"] if reveal else None,
        "boxes": [],
    }


def _diagram(number: int, step: Step, answers: list[Result], reveal: bool) -> QuestionReport:
    assert isinstance(step.activity, Fill)
    tried = [dict(answer.cells) for answer in answers if answer.cells]
    wrong: list[WrongAnswer] = [
        {
            "cell": cell.name,
            "given": _projected(made),
            "pupils": pupils,
            "why": say("fill.should_be", value=cell.written) if reveal else None,
        }
        for cell in step.activity.cells
        for made, pupils in _commonest(own.get(cell, []) for own in tried)
    ]
    return {
        "screen": number,
        "text": step.text,
        "right": sum(answer.outcome in RIGHT for answer in answers),
        "tried": len(tried),
        "wrong": sorted(wrong, key=lambda one: -one["pupils"])[:COMMON],
        "has_answer": True,
        "answer": None,
        "boxes": [(cell.name, cell.written) for cell in step.activity.cells if reveal and cell.is_blank],
    }


def _kind(made: Try) -> Any:
    if made.mistake is not None:
        return "mistake", made.mistake
    return made.meaning.value if isinstance(made.meaning, Reading) else made.meaning


def _why(question: Question, made: Try) -> Text | None:
    return None if made.mistake is None else question.mistakes[made.mistake][1]
