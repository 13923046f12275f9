"""A room's results, as files."""

import json
from collections.abc import Mapping
from typing import Any

from farmwidgets.classroom.table import Table
from farmwidgets.core import spreadsheet
from farmwidgets.i18n import translate
from farmwidgets.lessons.experiment import Predict
from farmwidgets.lessons.questions import Question
from farmwidgets.lessons.work import Work, outcome
from farmwidgets.live.game_report import Names
from farmwidgets.live.hub import Hub


def saved_game(table: Table, names: Names) -> str:
    """A room's dice come from no seed, so the file names none."""
    players = [names[pupil] if pupil else "greedy" for pupil in table.seats]
    document = table.match._document() | {
        "players": players,
        "bots": [None if p else "greedy" for p in table.seats],
    }
    del document["seed"]
    return json.dumps(document, ensure_ascii=False)


def _heads(lang: str, *names: str) -> list[Any]:
    return [translate(lang, f"csv.{name}") for name in names]


def game_results(hub: Hub, tables: list[Table], names: Names, lang: str) -> str:
    rows = [_heads(lang, "name", "table", "score", "rank", "robot_moves", "luck", "choices")]
    for number, table in enumerate(tables, 1):
        scores, ranks, robot, reviews = (
            table.match.scores,
            table.match.ranks,
            table.robot_moves(),
            hub.shared(table).reviews,
        )
        for seat, pupil in enumerate(table.seats):
            judged = [reviews[seat].luck, reviews[seat].choices] if seat in reviews else ["", ""]
            rows.append(
                [names[pupil], number, scores[seat], ranks[seat] if ranks else "", robot[seat], *judged]
            )
    return spreadsheet.table(rows, lang)


def lesson_results(works: Mapping[int, Work], names: Names, lang: str) -> str:
    def cells(work: Work) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for number, step in enumerate(work.steps, 1):
            data = work.data(step)
            if isinstance(step.activity, Predict):
                title = translate(
                    lang, "csv.percent" if step.activity.is_chance else "csv.prediction", number=number
                )
                found[title] = "" if data["guess"] is None else float(data["guess"])
            elif isinstance(step.activity, Question):
                found[translate(lang, "csv.question", number=number)] = translate(
                    lang, f"csv.{outcome(data)}"
                )
        return found

    rows = {pupil: cells(work) for pupil, work in works.items()}
    heads = [*_heads(lang, "name"), *next(iter(rows.values()), {})]
    return spreadsheet.table([heads, *([names[pupil], *row.values()] for pupil, row in rows.items())], lang)
