"""A class across its lessons: pupils by skills, the misconceptions that persist, and what to do next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, cast

from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.private_states import ClassSkills, NextStep, SkillCell
from farmwidgets.classes.sheets import Rows
from farmwidgets.classes.sources import Class
from farmwidgets.core.plain_text import bare
from farmwidgets.i18n import translate
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.mastery import Progress
from farmwidgets.lessons.records.results import Result
from farmwidgets.lessons.writing.text import Text

LATEST = 5  # questions on a skill, which are all that count
PERSISTS_AFTER = 2  # questions in which a misconception has shown
LEAST_SECURE = 3  # questions, before a skill can be called secure
MOST_STEPS = 6
CLOCK_SLACK = 120  # seconds by which two sound clocks may differ
YEAR_SECONDS = 365 * 24 * 3600


class Answer(NamedTuple):
    """One question that a pupil has answered."""

    time: float  # 0 if it is not known
    skill: str
    is_clean: bool
    level: int = 0  # 0 for one of a lesson's own questions
    offers: Sequence[str] = ()  # the misconceptions that could show in it
    shown: Sequence[str] = ()


class SkillNames(NamedTuple):
    skills: dict[str, Text]
    misconceptions: dict[str, Text]


class PupilAnswers(NamedTuple):
    name: str
    farm_number: int
    answers: list[Answer]


class ClassAnswers(NamedTuple):
    """All that a class has answered, whether in a room or by hand-in."""

    pupils: list[PupilAnswers]
    names: SkillNames


def answers_in(found: Iterable[Result], met: SkillNames) -> list[Answer]:
    """Return the answers in one pupil's results. The names of their skills and misconceptions are added to `met`."""
    answers = []
    for result in found:
        skill = result.step.skill
        if skill and result.tries and result.own_text is None:
            met.skills.setdefault(skill.id, skill.name)
            answers.append(Answer(result.tries[0].time, skill.id, result.outcome == "first"))
        for attempt in (attempt for attempt in result.attempts if attempt["tries"]):
            family, shown = attempt["family"], attempts.shown(attempt)
            if family not in met.skills:
                met.skills[family] = Text.from_pair(attempt["skill"])
            for id in shown.keys() - met.misconceptions.keys():
                met.misconceptions[id] = Text.from_pair(shown[id])
            time, is_clean = attempts.answered_at(attempt), attempts.is_clean(attempt)
            answers.append(Answer(time, family, is_clean, attempt["level"], attempt["offers"], [*shown]))
    return answers


def on_true_clock(answers: list[Answer], started: float, span: tuple[float, float] | None) -> list[Answer]:
    """Return the answers, each with a time. If their times fall outside `span`, they are moved so that the last ends it."""
    answers = [one if one.time else one._replace(time=started) for one in answers]
    if not (answers and span):
        return answers
    (earliest, latest), last = span, max(one.time for one in answers)
    error = 0 if earliest - CLOCK_SLACK <= last <= latest else last - latest
    answers.sort(key=lambda one: one.time)
    if not error and answers[0].time >= earliest:
        return answers
    return [one._replace(time=max(one.time - error, earliest)) for one in answers]


def answers_of_room(room: Class, lessons: Iterable[tuple[ClassWork, float]]) -> ClassAnswers:
    """Return a room's answers. `lessons` has its work on each lesson, with when that lesson began."""
    met, answered = SkillNames({}, {}), defaultdict[int, list[Answer]](list)
    for work, started in lessons:
        for id, found in work.results().items():
            answered[id] += on_true_clock(answers_in(found, met), started, None)
    pupils = [
        PupilAnswers(room.pupils[id].name, room.pupils[id].farm_number, own) for id, own in answered.items()
    ]
    return ClassAnswers(sorted(pupils, key=lambda pupil: bare(pupil.name)), met)


def _cell(answers: list[bool], has_it: bool) -> SkillCell:
    right, out_of = sum(answers[-LATEST:]), len(answers[-LATEST:])
    is_secure = (has_it and answers[-1]) or (out_of >= LEAST_SECURE and right >= 0.8 * out_of)
    grade = "weak" if 2 * right < out_of else "secure" if is_secure else "learning"
    return {"right": right, "out_of": out_of, "grade": grade if out_of > 1 else "once"}


class Skills:
    """A class's skills over all its lessons. No two of its pupils have the same name."""

    def __init__(self, answered: ClassAnswers) -> None:
        self.cells: dict[str, dict[str, SkillCell]] = {}  # by pupil, then by skill
        self.holders: defaultdict[str, list[str]] = defaultdict(list)  # by misconception
        for pupil in answered.pupils:
            self._add(pupil.name, sorted(pupil.answers, key=lambda one: one.time))
        every = sorted((one for pupil in answered.pupils for one in pupil.answers), key=lambda one: one.time)
        self.skills = {
            one.skill: answered.names.skills[one.skill] for one in every
        }  # in the order that they were met
        self.misconceptions = answered.names.misconceptions

    def _add(self, name: str, answers: list[Answer]) -> None:
        progress, by_skill = Progress(), defaultdict[str, list[bool]](list)
        for _, skill, is_clean, level, offers, shown in answers:
            by_skill[skill].append(is_clean)
            if level:
                progress.add(skill, level, is_clean, offers, shown)
        had = {id for id, standing in progress.standings.items() if standing.has_it}
        self.cells[name] = {id: _cell(own, id in had) for id, own in by_skill.items()}
        for id, times in progress.showings.items():
            if times >= PERSISTS_AFTER:
                self.holders[id].append(name)

    def _persisting(self) -> list[str]:
        return sorted(self.holders, key=lambda id: -len(self.holders[id]))

    def next_steps(self) -> list[NextStep]:
        """Return the skills to teach again or to practise.

        One question says little of a pupil, but it can say that half of a class has missed a skill.
        """
        steps: list[NextStep] = []
        for id, skill in self.skills.items():
            tried = {name: cells[id] for name, cells in self.cells.items() if id in cells}
            missing = [name for name, cell in tried.items() if 2 * cell["right"] < cell["out_of"]]
            if len(missing) > 1 and 2 * len(missing) >= len(tried):
                steps.append(
                    {"action": "teach", "id": id, "skill": skill, "tried": len(tried), "pupils": missing}
                )
            elif weak := [name for name in missing if tried[name]["grade"] == "weak"]:
                steps.append(
                    {"action": "practise", "id": id, "skill": skill, "tried": len(tried), "pupils": weak}
                )
        return sorted(steps, key=lambda step: (step["action"] != "teach", -len(step["pupils"])))

    def report(self) -> ClassSkills:
        return {
            "skills": list(self.skills.values()),
            "pupils": [
                {"name": name, "cells": list(map(cells.get, self.skills))}
                for name, cells in self.cells.items()
            ],
            "persisting": [
                {"name": self.misconceptions[id], "pupils": self.holders[id]} for id in self._persisting()
            ],
            "next": self.next_steps()[:MOST_STEPS],
        }

    def sheets(self, lang: str) -> dict[str, Rows]:
        """The first is the CSV."""

        def heads(*keys: str) -> list[Any]:
            return [translate(lang, f"csv.{key}") for key in keys]

        columns = [
            f"{skill.plain(lang)} – {head}"
            for skill in self.skills.values()
            for head in heads("grade", "latest_right", "latest")
        ]
        by_pupil: Rows = [[*heads("name", "persisting"), *columns]]
        for name, cells in self.cells.items():
            held = [
                self.misconceptions[id].plain(lang) for id in self._persisting() if name in self.holders[id]
            ]
            by_pupil.append([name, "; ".join(held)])
            for cell in map(cells.get, self.skills):
                by_pupil[-1] += (
                    [translate(lang, f"grade.{cell['grade']}"), cell["right"], cell["out_of"]]
                    if cell
                    else [None] * 3
                )
        persisting = [
            [self.misconceptions[id].plain(lang), len(self.holders[id]), ", ".join(self.holders[id])]
            for id in self._persisting()
        ]
        steps = [
            [
                translate(lang, f"private_view.{step['action']}"),
                cast(Text, step["skill"]).plain(lang),
                step["tried"],
                ", ".join(step["pupils"]),
            ]
            for step in self.next_steps()
        ]
        return {
            "skills": by_pupil,
            "misconceptions": [heads("misconception", "pupil_count", "pupils"), *persisting],
            "next": [heads("action", "skill", "tried", "weak"), *steps],
        }
