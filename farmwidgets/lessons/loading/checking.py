"""Trying out an author's lesson: its notebook, its formulas, its experiments and each of its families."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import Message, say
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading import notebooks
from farmwidgets.lessons.loading.remote import Line, Runner
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.practice.family import Family
from farmwidgets.lessons.writing.text import PAIR, Text, formula

LEAST_QUESTIONS = 30  # in a family, so that each pupil of a class can have their own


class Finding(NamedTuple):
    words: Message | FarmError | str
    is_fault: bool = True
    line: Line | None = None


def _bad_formulas(texts: Iterable[object]) -> Iterator[Finding]:
    written = (
        latex for text in texts if isinstance(text, Text) for lang in PAIR for latex in text.formulas(lang)
    )
    for latex in dict.fromkeys(written):
        if isinstance(formula(latex), str):
            yield Finding(say("check.formula", latex=excerpt(latex)))


def _of_screens(lesson: Lesson) -> Iterator[Finding]:
    for step in lesson.steps:
        step.screen.try_out()
        yield from _bad_formulas([step.text, *step.screen.texts()])
    yield Finding(say("check.screens", count=len(lesson.steps)), is_fault=False)


def _of_family(family: Family, seeds: int) -> Iterator[Finding]:
    problems = [family(level, seed) for level in LEVELS for seed in range(seeds)]
    parts = [part for problem in problems for part in problem.asked]
    texts = [
        *(one.text for one in problems),
        *(text for one in parts for text in (one.text, one.hint, *one.steps.lines)),
    ]
    if len(totals := sorted({problem.out_of for problem in problems})) > 1:
        yield Finding(say("check.marks_vary", name=family.id, totals=totals))
    if bad := next(_bad_formulas(texts), None):
        yield bad
    if any(family.draw(LEVELS[0], seed).fingerprint != problems[seed].fingerprint for seed in range(seeds)):
        yield Finding(say("check.unseeded", name=family.id))
    different = len({problem.fingerprint for problem in problems})
    key = "check.family" if different >= min(LEAST_QUESTIONS, seeds) else "check.few"
    yield Finding(
        say(key, name=family.id, count=different, seeds=seeds, least=LEAST_QUESTIONS), is_fault=False
    )


def findings(path: Path, seeds: int) -> list[Finding]:
    """Return what is wrong with a notebook. It runs in a process of its own, as it does for a room."""
    if not path.is_file():
        raise FarmError("file.missing", path=str(path))
    if not (cells := notebooks.cells_of(path)):
        raise FarmError("check.no_code", path=str(path))
    with closing(Runner(path, cells)) as runner:
        try:
            lesson = runner.lesson()
        except FarmError as fault:
            found = [_failure(runner, fault)]
        else:
            checks = [
                _of_screens(lesson),
                *(_of_family(family, seeds) for family in lesson.families.values()),
            ]
            found = [finding for check in checks for finding in _until_it_fails(runner, check)]
        return [Finding(words, line=line) for line, words in dict.fromkeys(runner.slips)] + found


def _failure(runner: Runner, fault: FarmError) -> Finding:
    if runner.failed_at and fault.key == "lesson.broken":
        return Finding(fault.values["cause"], line=runner.failed_at)
    return Finding(fault)


def _until_it_fails(runner: Runner, check: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from check
    except FarmError as fault:
        yield _failure(runner, fault)
