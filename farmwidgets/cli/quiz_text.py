"""A quiz as the `quiz` command prints it: as plain text, or as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from farmwidgets.i18n import translate
from farmwidgets.lessons.parts.numbers import NumberPart
from farmwidgets.lessons.parts.part import LETTERS, Part
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.writing.text import Text, plain


def _story(problem: Problem, lang: str) -> str:
    return Text.from_pair(problem.in_words).plain(lang) if problem.drawings else problem.text.plain(lang)


def _part_text(part: Part, lang: str) -> str:
    texts = [part.text, *([part.drawing.description] if part.drawing else [])]
    return " ".join(text.plain(lang) for text in texts)


def _options(part: Part, lang: str) -> list[str]:
    return [plain(option, lang) for option in part.form().get("options", [])]


def _part(part: Part, story: str, lang: str) -> dict[str, Any]:
    return {
        "kind": part.kind,
        "text": _part_text(part, lang) or story,
        "marks": part.marks,
        "options": _options(part, lang),
        "answer": str(part.number.value) if isinstance(part, NumberPart) else plain(part.key(), lang),
        "steps": [line.plain(lang) for line in part.steps.lines],
        "follows": [LETTERS[index] for index in part.sources],
    }


def as_json(family: str, level: int, problem: Problem, lang: str) -> dict[str, Any]:
    """Return a question. Its own `answer` is that of its last part that asks for a number."""
    story = _story(problem, lang)
    last = next((part for part in reversed(problem.asked) if isinstance(part, NumberPart)), None)
    drawn = [*problem.drawings, *filter(None, (part.solved_drawing for part in problem.parts))]
    return {
        "family": family,
        "level": level,
        "text": story,
        "answer": last and str(last.number.value),
        "places": last and last.box.places,
        "probability": last and last.box.is_chance,
        "wrong": [str(value) for value in last.wrong.values()] if last else [],
        "steps": [line.plain(lang) for part in problem.asked for line in part.steps.lines],
        "board": str(problem.match.position) if problem.match else None,
        "diagram": drawn[0].kind if drawn else None,
        "parts": [_part(part, story, lang) for part in problem.asked],
    }


def _question(number: int, problem: Problem, lang: str) -> Iterator[str]:
    how = [plain(part.form()["how"], lang) if isinstance(part, NumberPart) else "" for part in problem.asked]
    yield f"{number}. {_story(problem, lang)} {'' if problem.parts else how[0]}".strip()
    if problem.match:
        yield str(problem.match.position)
    for letter, part, rounding in zip(LETTERS, problem.parts, how, strict=False):
        options = [f"☐ {option}" for option in _options(part, lang)]
        words = filter(None, [_part_text(part, lang), *options, rounding])
        yield " ".join([f"   ({letter})", *words, f"[{part.marks}]"])


def _answers(problem: Problem, lang: str) -> str:
    letters = [f"({letter}) " for letter in LETTERS] if problem.parts else [""]
    return " ".join(
        letter + plain(part.key(), lang) for letter, part in zip(letters, problem.asked, strict=False)
    )


def lines(versions: Sequence[Sequence[Problem]], lang: str) -> Iterator[str]:
    """Yield the lines of each version, and then those of the key."""
    names = [translate(lang, "quiz.version", number=number) for number in range(1, len(versions) + 1)]
    for name, version in zip(names, versions, strict=True):
        yield name
        for number, problem in enumerate(version, 1):
            yield from _question(number, problem, lang)
        yield ""
    yield translate(lang, "teacher.key")
    for name, version in zip(names, versions, strict=True):
        yield "   ".join(
            [name, *(f"{number}) {_answers(one, lang)}" for number, one in enumerate(version, 1))]
        )
