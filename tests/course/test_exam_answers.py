"""Every part of every exam question, against a solver that reads only its English text."""

from fractions import Fraction

import pytest

from farmwidgets.lessons.practice import attempts, drawing, part_attempts
from farmwidgets.lessons.practice.attempts import LEVELS
from tests.course.test_exam_questions import each_family, problems
from tests.support.exam_solvers import SOLVERS, paper_of
from tests.support.parts import slipped, typed

NUMBERS = ("number", "fraction", "scale")


def written(part, answer):
    """What a pupil types for a solver's answer."""
    match part.kind:
        case "number" | "fraction":
            return (
                str(answer)
                if isinstance(answer, Fraction | int) and len(str(answer)) < 60
                else f"{float(answer):.8f}"
            )
        case "scale":
            return str(round(answer * part.divisions))
        case "choice" | "decision":
            return f"{answer}\nI compared them." if part.kind == "decision" else str(answer)
        case "list":
            return ", ".join(sorted(answer))
        case "fill":
            return "\n".join(map(str, answer))
        case "tree":
            labels = [label.plain("en") for label in part.labels]
            return "\n".join(
                f"{len(path)} {labels.index(path[-1])} {answer[path]}" for path in sorted(answer)
            )
    return typed(part)


def with_slip(part, answer, seed):
    """The answer with one mistake in it, or None for a kind that no later part can follow."""
    if part.kind == "scale":
        return answer + Fraction(-1 if answer > Fraction(1, 2) else 1, part.divisions)
    if part.kind in NUMBERS:
        return slipped(Fraction(answer)).limit_denominator(10**6)
    if part.kind not in ("list", "fill", "tree"):
        return None
    at = seed // len(LEVELS) % len(answer)
    if part.kind == "fill":
        return [*answer[:at], slipped(Fraction(answer[at])), *answer[at + 1 :]]
    item = sorted(answer)[at]
    return answer - {item} if part.kind == "list" else answer | {item: slipped(Fraction(answer[item]))}


def solved(family, problem, slip_at=None, seed=0):
    solver, answers = SOLVERS[family.id](paper_of(problem)), []
    for index, part in enumerate(problem.parts):
        answer = solver.send(answers[-1] if answers else None)
        answers.append(with_slip(part, answer, seed) if index == slip_at else answer)
    return answers


@each_family
def test_every_part_has_the_answer_that_its_text_leads_to(family):
    for level, seed, problem in problems(family):
        for part, answer in zip(problem.parts, solved(family, problem), strict=True):
            where = level, seed, part.text.plain("en")
            assert part.mark(written(part, answer), "en", {}).is_right, where
            if part.kind in (*NUMBERS, "show"):
                assert part.number.value == (
                    pytest.approx(answer) if isinstance(answer, float) else answer
                ), where
            if part.kind == "fill":
                assert [part.cells[index].value for index in part.diagram.blanks] == answer, where


def is_absurd(part, answer):
    """An examiner gives no mark for a probability of 0, of 1 or beyond that only a slip has led to."""
    is_chance = part.kind in ("number", "fraction") and part.box.is_chance
    return is_chance and not 0 < answer < 1 and answer != part.number.value


@each_family
def test_a_pupil_who_slips_once_and_then_works_correctly_gets_the_later_marks(family):
    follows = False
    for level, seed, problem in problems(family)[:30]:
        right = solved(family, problem)
        for at, part in enumerate(problem.parts[:-1]):
            if with_slip(part, right[at], seed) is None:
                continue
            answers = solved(family, problem, at, seed)
            if any(map(is_absurd, problem.parts, answers)):
                continue
            attempt, texts = drawing.new(family, level, seed), [*map(written, problem.parts, answers)]
            attempt["tries"] += [
                part_attempts.typed(index, text, "en", 0) for index, text in enumerate(texts)
            ]
            drawing.judge(attempt, problem)
            lost = part.out_of - part.mark(texts[at], "en", {}).earned
            assert attempts.score(attempt)[0] == problem.out_of - lost, (level, seed, at, texts)
            follows |= answers[at + 1 :] != right[at + 1 :]
    assert follows == any(part.sources for _, _, problem in problems(family) for part in problem.parts)
