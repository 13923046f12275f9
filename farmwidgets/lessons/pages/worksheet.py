"""A lesson on paper: its worksheet and its answer key."""

from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.pages.states import Exercise, KeyRow, Worksheet
from farmwidgets.ui.states import Json


def _exercises(lesson: Lesson) -> dict[int, Exercise]:
    """Return the exercises of the worksheet, by the numbers of their screens."""
    found: dict[int, Exercise] = {}
    for number, step in enumerate(lesson.steps, 1):
        if (blank := step.screen.exercise(step.paper_trials)) is not None:
            board = None if blank.get("hides_board") else step.board
            found[number] = {**blank, "text": step.paper_text or step.text, "board": board}
    return found


def _values(diagram: Json) -> str:
    return str([cell["text"] for cell in diagram["cells"]])


def answer_key(lesson: Lesson) -> list[KeyRow]:
    rows: list[KeyRow] = []
    for exercise, number in enumerate(_exercises(lesson), 1):
        step = lesson.steps[number - 1]
        if key := step.screen.key():
            solution = step.screen.solution
            rows.append(
                {**key, "screen": number, "exercise": exercise, "text": step.text, "solution": solution}
            )
    return rows


def worksheet(lesson: Lesson) -> Worksheet:
    """Return the worksheet. A diagram is printed once, and never with answers that an exercise asks for."""
    exercises = _exercises(lesson)
    printed_in = {_values(row["diagram"]): row["exercise"] for row in answer_key(lesson) if "diagram" in row}
    for place, (number, exercise) in enumerate(exercises.items(), 1):
        if diagram := lesson.steps[number - 1].screen.diagram:
            if (first := printed_in.setdefault(_values(diagram), place)) == place:
                exercise["diagram"] = diagram
            else:
                exercise["diagram_in"] = first
    return {"title": lesson.title, "items": [*exercises.values()]}
