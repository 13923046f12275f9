"""A match told move by move. Only new moves are read, so a late click is as quick as an early one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from farmwidgets import games
from farmwidgets.core.game import Move
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, say, translate


class Line(NamedTuple):
    move: Move
    seat: int | None  # who moved or rolled
    what: Message
    turn: int
    scores: list[int]


class Story:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._lines: list[Line] = []
        self._words: dict[str, list[str]] = {}

    def lines(self) -> list[Line]:
        moves, states, lines = self.match.timeline.moves, self.match.timeline.positions, self._lines
        while lines and (len(lines) > len(moves) or lines[-1].move is not moves[len(lines) - 1]):
            lines.pop()
        for words in self._words.values():
            del words[len(lines) :]
        describe = games.of(self.match.layout).view.describe
        for index in range(len(lines), len(moves)):
            move, before, after = moves[index], states[index], states[index + 1]
            seat = before.roller if move.seat is None else move.seat
            lines.append(Line(move, seat, describe(before, move, after), after.turn, after.scores))
        return lines

    def log(self, lang: str) -> list[tuple[int | None, str]]:
        lines, words = self.lines(), self._words.setdefault(lang, [])
        words += (line.what.text(lang) for line in lines[len(words) :])
        return [(line.seat, text) for line, text in zip(lines, words, strict=True)]

    def scores(self, moves: int | None = None) -> dict[int, list[int]]:
        """Everyone's score at the end of each turn, over the first `moves` moves."""
        return {0: self.match.timeline.positions[0].scores} | {
            line.turn: line.scores for line in self.lines()[:moves]
        }


def count_faces(moves: Sequence[str]) -> list[int]:
    """How often each face came up."""
    rolled = "".join(move for move in moves if move.startswith("roll"))
    return [rolled.count(face) for face in "123456"]


def shown_names(match: Match, lang: str) -> list[str]:
    """Default names and robots' names in the reader's language; the others as they were typed."""
    robots = [match.players[seat] for seat in match.robots]

    def shown(seat: int, name: str) -> str:
        if seat in match.robots and name in games.BOTS:
            return translate(lang, f"bot.{name}") + (f" {seat + 1}" if robots.count(name) > 1 else "")
        default = re.fullmatch(r"Player (\d+)", name)
        return say("player.default", number=default[1]).text(lang) if default else name

    return [shown(seat, name) for seat, name in enumerate(match.players)]
