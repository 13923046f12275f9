"""A question's parts on an exam paper, and in its mark scheme."""

from collections.abc import Sequence

from farmwidgets.i18n import say
from farmwidgets.lessons.parts.part import LETTERS, Part, letters_of
from farmwidgets.lessons.screens.marks import PrintedPart, SchemeRow


def _letter(index: int, parts: Sequence[Part]) -> str:
    return LETTERS[index] if len(parts) > 1 else ""


def printed(parts: Sequence[Part]) -> list[PrintedPart]:
    return [
        {
            "kind": part.kind,
            "letter": _letter(index, parts),
            "text": part.text,
            "marks": part.marks,
            "form": dict(part.form()),
        }
        for index, part in enumerate(parts)
    ]


def scheme(parts: Sequence[Part]) -> list[SchemeRow]:
    rows: list[SchemeRow] = []
    for index, part in enumerate(parts):
        follows = part.sources and say("scheme.follow", parts=letters_of(part.sources))
        rows.append(
            {
                "letter": _letter(index, parts),
                "marks": part.marks,
                "answer": part.key(),
                "drawing": dict(part.solved_drawing.view()) if part.solved_drawing else None,
                "steps": part.steps if part.out_of else None,
                "notes": [note for note in (part.awarding(), follows) if note],
                "mistakes": part.mistakes(),
            }
        )
    return rows
