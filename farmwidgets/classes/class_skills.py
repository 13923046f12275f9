"""A class across its lessons: pupils by skills, the misconceptions that persist, and what to do next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.private_states import ClassSkills, NextStep, SkillCell
from farmwidgets.classes.sheets import Rows
from farmwidgets.core.plain_text import bare
from farmwidgets.i18n import translate
from farmwidgets.lessons.practice import attempts, mastery
from farmwidgets.lessons.practice.attempts import Attempt
from farmwidgets.lessons.records.results import Result
from farmwidgets.lessons.writing.text import Text

LATEST = 5  # questions on a skill, which are all that count
PERSISTS_AFTER = 2  # questions in which a misconception has shown
LEAST_SECURE = 3  # questions, before a skill can be called secure
MOST_STEPS = 6
CLOCK_SLACK = 120  # seconds by which two sound clocks may differ


class _Answered(NamedTuple):
    time: float
    skill: str
    is_clean: bool
    attempt: Attempt | None  # None for one of a lesson's own questions


def _answered(result: Result, started: float, skills: dict[str, Text]) -> Iterator[_Answered]:
    """Adds to `skills` the name of each that it meets."""
    skill = result.step.skill
    if skill and result.tries and result.own_text is None:
        skills.setdefault(skill.id, skill.name)
        yield _Answered(result.tries[0].time or started, skill.id, result.outcome == "first", None)
    for attempt in result.attempts:
        if attempt["tries"]:
            if attempt["family"] not in skills:
                skills[attempt["family"]] = Text.from_pair(attempt["skill"])
            yield _Answered(
                attempts.answered_at(attempt) or started,
                attempt["family"],
                attempts.is_clean(attempt),
                attempt,
            )


def _on_true_clock(answered: list[_Answered], span: tuple[float, float] | None) -> list[_Answered]:
    """Return the answers in order. If their times fall outside `span`, they are moved so that the last ends it."""
    answered = sorted(answered, key=lambda one: one.time)
    if not (answered and span):
        return answered
    earliest, latest = span
    is_sound = earliest - CLOCK_SLACK <= answered[-1].time <= latest
    error = 0 if is_sound else answered[-1].time - latest
    return [one._replace(time=max(one.time - error, earliest)) for one in answered]


def _cell(answers: list[bool], has_it: bool) -> SkillCell:
    right, out_of = sum(answers[-LATEST:]), len(answers[-LATEST:])
    is_secure = (has_it and answers[-1]) or (out_of >= LEAST_SECURE and right >= 0.8 * out_of)
    grade = "weak" if 2 * right < out_of else "secure" if is_secure else "learning"
    return {"right": right, "out_of": out_of, "grade": grade if out_of > 1 else "once"}


class Skills:
    """A class's skills over all its lessons.

    `lessons` has each one's work, with when it began. Pupils are known across them by name.
    """

    def __init__(self, lessons: Sequence[tuple[ClassWork, float]]) -> None:
        self.skills: dict[str, Text] = {}
        self.cells: dict[str, dict[str, SkillCell]] = {}  # by pupil, then by skill
        self.holders: defaultdict[str, list[str]] = defaultdict(list)  # by misconception
        self.misconceptions: dict[str, Text] = {}
        names: dict[str, str] = {}
        answered: defaultdict[str, list[_Answered]] = defaultdict(list)
        for work, started in lessons:
            for pupil, found in work.results().items():
                name = work.room.pupils[pupil].name
                name = names.setdefault(bare(name), name)
                own = [one for result in found for one in _answered(result, started, self.skills)]
                answered[name] += _on_true_clock(own, work.time_span(pupil))
        for name in sorted(answered, key=bare):
            self._add(name, sorted(answered[name], key=lambda one: one.time))

    def _add(self, name: str, answered: list[_Answered]) -> None:
        made = [one.attempt for one in answered if one.attempt]
        had = {id for id, standing in mastery.standings(made).items() if standing.has_it}
        by_skill: defaultdict[str, list[bool]] = defaultdict(list)
        for one in answered:
            by_skill[one.skill].append(one.is_clean)
        self.cells[name] = {id: _cell(answers, id in had) for id, answers in by_skill.items()}
        for id, words in attempts.held(made, PERSISTS_AFTER).items():
            self.misconceptions[id] = Text.from_pair(words)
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
                steps.append({"action": "teach", "skill": skill, "tried": len(tried), "pupils": missing})
            elif weak := [name for name in missing if tried[name]["grade"] == "weak"]:
                steps.append({"action": "practise", "skill": skill, "tried": len(tried), "pupils": weak})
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
