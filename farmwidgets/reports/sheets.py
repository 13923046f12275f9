"""Results as rows of a spreadsheet. Each column's heading gives its unit."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from farmwidgets import games
from farmwidgets.i18n import show, translate
from farmwidgets.lessons import results
from farmwidgets.lessons.experiment import Stage
from farmwidgets.lessons.pictures.filling import Fill
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.quiz import Dealt
from farmwidgets.lessons.questions import Choice, Numeric, Question, Try
from farmwidgets.lessons.results import Result
from farmwidgets.lessons.text import Text
from farmwidgets.reports.class_work import ClassWork
from farmwidgets.reports.sources import Class, PlayedTable
from farmwidgets.reports.standings import Standing, pupil_names, standings

Rows = list[list[Any]]
AFTER_TRIES = 1000  # the place of a screen's last columns


def _heads(lang: str, *names: str) -> list[Any]:
    return [translate(lang, f"csv.{name}") for name in names]


def _plain(words: str | Text, lang: str) -> str:
    return words if isinstance(words, str) else words.plain(lang)


def _judged(seat: Standing) -> list[float | None]:
    """The luck of a pupil's dice, and the cost of their choices."""
    if not (seat.review and seat.pupil):
        return [None, None]
    per = games.of(seat.table.match.layout).aim.per
    return [round(seat.review.dice * per, 2), round(seat.review.choices * per, 2)]


def game_rows(room: Class, tables: Sequence[PlayedTable], lang: str) -> Rows:
    game, names = tables[0].match.game, pupil_names(room, lang)
    score, luck, choices = (f"{game}.{figure}" for figure in ("score", "luck", "choices"))
    rows = [_heads(lang, "name", "table", score, "rank", "robot_moves", luck, choices, "farm")]
    robot_moves = {table: table.robot_moves() for table in tables}
    for one in standings(tables):
        farm = room.pupils[one.pupil].farm if one.pupil else None
        by_robot = robot_moves[one.table][one.seat]
        rows.append([names[one.pupil], one.number, one.score, one.rank, by_robot, *_judged(one), farm])
    return rows


def handed_game_rows(room: Class, tables: Sequence[PlayedTable], lang: str) -> Rows:
    """A row for each pupil, with their robot's score beside theirs."""
    game, names = tables[0].match.game, pupil_names(room, lang)
    score, robot, luck, choices = (f"{game}.{figure}" for figure in ("score", "robot", "luck", "choices"))
    rows = [_heads(lang, "name", "finished", score, robot, "rank", luck, choices, "farm")]
    for one in standings(tables):
        if one.pupil:
            finished, farm = _heads(lang, "yes" if one.rank else "no"), room.pupils[one.pupil].farm
            rows.append([names[one.pupil], *finished, *one.table.match.scores, one.rank, *_judged(one), farm])
    return rows


def lesson_rows(work: ClassWork, lang: str) -> Rows:
    """A row for each pupil. Each screen has a column, followed by its figures or its tries."""
    names = pupil_names(work.room, lang)
    cells = {pupil: _pupil_cells(work, pupil, found, lang) for pupil, found in work.results().items()}
    columns = sorted({column for row in cells.values() for column in row})
    rows = [[*_heads(lang, "name"), *(heading for *_, heading in columns), *_heads(lang, "farm")]]
    for pupil, row in cells.items():
        rows.append([names[pupil], *map(row.get, columns), work.room.pupils[pupil].farm])
    return rows


def _pupil_cells(
    work: ClassWork, pupil: int, found: list[Result], lang: str
) -> dict[tuple[int, int, str], Any]:
    """By screen, place within the screen, and heading."""
    cells: dict[tuple[int, int, str], Any] = {}
    is_absent = work.is_absent(pupil)
    if any(isinstance(result.step.activity, Dealt) for result in found):
        heading = translate(lang, "csv.quiz_score", questions=len(found))
        cells[0, 0, heading] = None if is_absent else _quiz_score(found)
    for result in found:
        if draft := work.draft(pupil, result.step):
            cells[result.number, AFTER_TRIES, f"{result.number}. {translate(lang, 'csv.draft_text')}"] = draft
        outcome = "absent" if is_absent else "draft" if draft else result.outcome
        headed: list[tuple[str, Any]] = [(result.step.text.plain(lang), translate(lang, f"csv.{outcome}"))]
        headed += [
            (_figure_heading(result, name, lang), None if is_absent else value)
            for name, value in result.figures.items()
        ]
        headed += _tries(result, lang)
        if result.written:
            headed.append((translate(lang, "csv.written"), result.written))
        if result.attempts and not isinstance(result.step.activity, Dealt):
            counts = len(result.attempts), sum(map(attempts.is_clean, result.attempts))
            for place, (name, count) in enumerate(zip(("practised", "practised_right"), counts, strict=True)):
                cells[result.number, AFTER_TRIES + place, f"{result.number}. {_heads(lang, name)[0]}"] = count
        for place, (heading, value) in enumerate(headed):
            cells[result.number, place, f"{result.number}. {heading}"] = value
    for text, tries in results.former_answers(work.of(pupil)):
        heading = translate(lang, "csv.former", question=text.plain(lang))
        cells[len(found) + 1, 0, heading] = " → ".join(_plain(given, lang) for given in tries)
    if work.of(pupil).damaged:
        cells[len(found) + 2, 0, translate(lang, "csv.note")] = translate(lang, "csv.damaged")
    if work.later and (later := work.later.results().get(pupil)):
        for place, (heading, value) in enumerate(_later_cells(later, lang)):
            cells[len(found) + 3, place, translate(lang, "csv.later_hand_in", heading=heading)] = value
    return cells


def _quiz_score(found: list[Result]) -> int:
    return sum(result.outcome == "first" for result in found)


def _later_cells(found: list[Result], lang: str) -> Iterator[tuple[str, Any]]:
    """Yield the score and the answers of a hand-in that does not count. A row of its own would change the average."""
    yield translate(lang, "csv.quiz_score", questions=len(found)), _quiz_score(found)
    for result in found:
        given = " → ".join(_plain(made.given, lang) for made in result.tries)
        yield f"{result.number}. {translate(lang, 'csv.typed')}", given or None


def _tries(result: Result, lang: str) -> list[tuple[str, str | None]]:
    """A question has a column for each try, and a diagram has one for each cell."""
    if isinstance(diagram := result.step.activity, Fill):
        typed = {cell: " → ".join(str(made.given) for made in tries) for cell, tries in result.cells}
        blanks = (cell for cell in diagram.cells if cell.is_blank)
        return [(cell.name.plain(lang), typed.get(cell)) for cell in blanks]
    return [
        (translate(lang, "csv.try_number", number=number), _plain(made.given, lang))
        for number, made in enumerate(result.tries, 1)
    ]


def _figure_heading(result: Result, name: str, lang: str) -> str:
    activity = result.step.activity
    if not isinstance(activity, Stage):
        return translate(lang, "csv.place" if name == "place" else f"csv.{activity.game}.{name}")
    if name == "trials":
        return translate(lang, "csv.trials")
    return translate(lang, f"csv.{'chance' if activity.is_chance else 'mean'}.{name}")


def try_rows(work: ClassWork, lang: str) -> Rows:
    """Return a row for each try, to sort and filter. A last column notes the tries that do not count, if any."""
    heads = _heads(
        lang, "name", "screen", "question", "try", "typed", "mark", "hint", "answer", "misconception"
    )
    if work.later is None:
        return [heads, *_tries_in(work, lang)]
    return [
        heads + _heads(lang, "note"),
        *([*row, None] for row in _tries_in(work, lang)),
        *(row + _heads(lang, "not_counted") for row in _tries_in(work.later, lang)),
    ]


def _tries_in(work: ClassWork, lang: str) -> Rows:
    names, rows = pupil_names(work.room, lang), []
    for pupil, found in work.results().items():
        for result in found:
            for asked, answer, tries, shown in _questions(result, lang):
                for number, (made, idea) in enumerate(zip_longest(tries, shown), 1):
                    mark, hint = _heads(
                        lang, "right" if made.right else "wrong", "yes" if made.help else "no"
                    )
                    typed = _plain(made.given, lang)
                    rows.append([names[pupil], result.number, asked, number, typed, mark, hint, answer, idea])
    return rows


def _questions(result: Result, lang: str) -> Iterator[tuple[str, str, list[Try], list[str | None]]]:
    """Each one of a screen, with its answer, its tries and the misconceptions that they fit."""
    if isinstance(question := result.step.activity, Question):
        yield result.step.text.plain(lang), _answer(question, lang), result.tries, []
    for cell, tries in result.cells:
        yield f"{result.step.text.plain(lang)} [{cell.name.plain(lang)}]", show(cell.written, lang), tries, []
    for attempt in result.attempts:
        shown = [name.plain(lang) if name else None for name in attempts.misconceptions(attempt)]
        asked = attempts.words(attempt["text"]).plain(lang)
        yield asked, show(attempts.answer(attempt), lang), attempts.tries(attempt), shown


def _answer(question: Question, lang: str) -> str:
    if isinstance(question, Choice):
        return question.right.plain(lang)
    assert isinstance(question, Numeric)
    return show(question.key()["answer"], lang)
