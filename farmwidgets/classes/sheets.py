"""Results as rows of a spreadsheet. Each column's heading gives its unit."""

from collections.abc import Iterator, Sequence
from typing import Any

from farmwidgets import games
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.sources import Class, PlayedTable
from farmwidgets.classes.standings import Standing, pupil_names, standings
from farmwidgets.i18n import translate
from farmwidgets.lessons.records import results
from farmwidgets.lessons.records.results import Result
from farmwidgets.lessons.writing.text import plain

Rows = list[list[Any]]
AFTER_TRIES = 1000  # the place of a screen's last columns


def _heads(lang: str, *names: str) -> list[Any]:
    return [translate(lang, f"csv.{name}") for name in names]


def _judged(seat: Standing) -> list[float | None]:
    """Return the luck of a pupil's dice, and the cost of their choices."""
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
        farm_number = room.pupils[one.pupil].farm_number if one.pupil else None
        by_robot = robot_moves[one.table][one.seat]
        rows.append([names[one.pupil], one.number, one.score, one.rank, by_robot, *_judged(one), farm_number])
    return rows


def handed_game_rows(room: Class, tables: Sequence[PlayedTable], lang: str) -> Rows:
    """Return a row for each pupil, with their robot's score beside theirs."""
    game, names = tables[0].match.game, pupil_names(room, lang)
    score, robot, luck, choices = (f"{game}.{figure}" for figure in ("score", "robot", "luck", "choices"))
    rows = [_heads(lang, "name", "finished", score, robot, "rank", luck, choices, "farm")]
    for one in standings(tables):
        if one.pupil:
            finished, farm_number = (
                _heads(lang, "yes" if one.rank else "no"),
                room.pupils[one.pupil].farm_number,
            )
            rows.append(
                [names[one.pupil], *finished, *one.table.match.scores, one.rank, *_judged(one), farm_number]
            )
    return rows


def lesson_rows(work: ClassWork, lang: str) -> Rows:
    """Return a row for each pupil. Each screen has a column, followed by its figures or its tries."""
    names = pupil_names(work.room, lang)
    cells = {pupil: _pupil_cells(work, pupil, found, lang) for pupil, found in work.results().items()}
    columns = sorted({column for row in cells.values() for column in row})
    rows = [[*_heads(lang, "name"), *(heading for *_, heading in columns), *_heads(lang, "farm")]]
    for pupil, row in cells.items():
        rows.append([names[pupil], *map(row.get, columns), work.room.pupils[pupil].farm_number])
    return rows


def _pupil_cells(
    work: ClassWork, pupil: int, found: list[Result], lang: str
) -> dict[tuple[int, int, str], Any]:
    """Return a pupil's cells, by screen, place within the screen, and heading."""
    cells: dict[tuple[int, int, str], Any] = {}
    is_absent = work.is_absent(pupil)
    for heading, score in _score_cells(found, lang):
        cells[0, 0, heading] = None if is_absent else score
    for result in found:
        if result.draft:
            cells[result.number, AFTER_TRIES, f"{result.number}. {translate(lang, 'csv.draft_text')}"] = (
                result.draft
            )
        outcome = "absent" if is_absent else "draft" if result.draft else result.outcome
        headed: list[tuple[str, Any]] = [(result.step.text.plain(lang), translate(lang, f"csv.{outcome}"))]
        headed += [
            (name, None if is_absent else value) for name, value in result.step.screen.columns(result, lang)
        ]
        if result.repeats:
            counts = result.repeats[::-1]
            for place, (name, count) in enumerate(zip(("practised", "practised_right"), counts, strict=True)):
                cells[result.number, AFTER_TRIES + place, f"{result.number}. {_heads(lang, name)[0]}"] = count
        for place, (heading, value) in enumerate(headed):
            cells[result.number, place, f"{result.number}. {heading}"] = value
    for text, tries in results.former_answers(work.of(pupil)):
        heading = translate(lang, "csv.former", question=text.plain(lang))
        cells[len(found) + 1, 0, heading] = " → ".join(plain(given, lang) for given in tries)
    if work.of(pupil).damaged:
        cells[len(found) + 2, 0, translate(lang, "csv.note")] = translate(lang, "csv.damaged")
    if work.later and (later := work.later.results().get(pupil)):
        for place, (heading, value) in enumerate(_later_cells(later, lang)):
            cells[len(found) + 3, place, translate(lang, "csv.later_hand_in", heading=heading)] = value
    return cells


def _score_cells(found: list[Result], lang: str) -> Iterator[tuple[str, int]]:
    """Yield the heading and the score of a quiz, and nothing for a lesson."""
    if score := results.quiz_score(found):
        key = "csv.marks" if results.counts_marks(found) else "csv.quiz_score"
        yield translate(lang, key, questions=len(found), out_of=score[1]), score[0]


def _later_cells(found: list[Result], lang: str) -> Iterator[tuple[str, Any]]:
    """Yield the score and the answers of a hand-in that does not count. A row of its own would change the average."""
    yield from _score_cells(found, lang)
    for result in found:
        given = " → ".join(plain(made.given, lang) for made in result.tries)
        yield f"{result.number}. {translate(lang, 'csv.typed')}", given or None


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
            for asked in result.step.screen.asked(result):
                box = f" [{asked.box.plain(lang)}]" if asked.box else ""
                question = (asked.text or result.step.text).plain(lang) + box
                for number, made in enumerate(asked.tries, 1):
                    mark, hint = _heads(
                        lang, "right" if made.right else "wrong", "yes" if made.help else "no"
                    )
                    typed, answer = plain(made.given, lang), plain(asked.answer, lang)
                    idea = made.misconception.plain(lang) if made.misconception else None
                    rows.append(
                        [names[pupil], result.number, question, number, typed, mark, hint, answer, idea]
                    )
    return rows
