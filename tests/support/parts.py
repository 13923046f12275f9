"""What a pupil types in each kind of part: the right answer, a misconception's answer, or a slip."""

from fractions import Fraction

from farmwidgets.lessons.practice.family import course_families
from farmwidgets.lessons.practice.skills import exam_lessons

EXAM_FAMILIES = {id: course_families()[id] for id in exam_lessons()}


def typed(part, lang="en", idea=None):
    """The right answer, or the one that a misconception leads to."""
    wrong = part.wrong.get(idea)
    match part.kind:
        case "number" | "fraction":
            value = part.number.value if idea is None else wrong
            return str(value) if len(str(value)) < 60 else f"{float(value):.8f}"
        case "scale":
            return str((part.number.value if idea is None else wrong) * part.divisions)
        case "show":
            return part.key().plain(lang) if idea is None else str(wrong)
        case "choice":
            return str(part.right if idea is None else wrong)
        case "decision":
            return f"{part.right}\nI compared them."
        case "sentence":
            return "It is so."
        case "list":
            listed = reversed(part.listed if idea is None else wrong)
            return "; ".join(" ".join(result.plain(lang) for result in outcome) for outcome in listed)
    return with_cells(part, wrong or {})


def with_cells(part, changed):
    """A diagram's right answer, but for the `changed` cells."""
    values = [changed.get(index, cell.value) for index, cell in enumerate(part.cells)]
    if part.kind == "fill":
        return "\n".join(str(values[index]) for index in part.diagram.blanks)
    return "\n".join(
        f"{len(path)} {path[-1]} {value}" for path, value in zip(part.paths, values, strict=True)
    )


def slipped(value):
    """A wrong number that is near enough to be a slip."""
    return value + 1 if value.denominator == 1 else value * Fraction(4, 5)
