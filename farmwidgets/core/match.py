"""A game in progress: a layout and its list of moves. Everything else is derived from them."""

from __future__ import annotations

import copy
import json
import os
import unicodedata
import weakref
from collections import deque
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, Protocol

from farmwidgets.core import dice, files
from farmwidgets.core.errors import FarmError, IllegalMove, expect, integer, listed
from farmwidgets.core.game import Chance, Layout, Move, State
from farmwidgets.core.timeline import Timeline

FORMAT = "farmwidgets-game"
VERSION = 1
MAX_MOVES = 50_000
MAX_NAME = 60


def player_name(name: object) -> str:
    """A name on one line, without control characters."""
    if isinstance(name, str) and len(name) <= 4 * MAX_NAME:
        kept = "".join(c for c in " ".join(name.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
        if 0 < len(kept) <= MAX_NAME:
            return unicodedata.normalize("NFC", kept)
    raise FarmError("error.name", most=MAX_NAME)


def check_players(layout: Layout, players: int) -> None:
    if players not in layout.players:
        least, most = layout.players[0], layout.players[-1]
        raise FarmError(
            f"{layout.game}.players", count=len(layout.players), least=least, most=most, asked=players
        )


class Watcher(Protocol):
    def match_changed(self, move: Move | None) -> None:
        """After a move, or with None after any other change."""

    def match_replaced(self, successor: Match) -> None:
        """The players have gone on to another game."""


class Match:
    """One game. Get one from `fw.new` or `fw.load`."""

    def __init__(
        self,
        layout: Layout,
        players: Sequence[str],
        seed: dice.Seed | None = None,
        *,
        id: str = "",
        script: Sequence[str] = (),
    ) -> None:
        """`script` is an earlier game's deal and rolls, to be played again before the seed's."""
        expect(layout, "layout", Layout, "loaded_layout")
        names = listed(players, "players")
        check_players(layout, len(names))
        self.layout = layout
        self.players = [player_name(name) for name in names]
        self.is_seed_chosen = seed is not None
        seed = dice.new_code() if seed is None else seed
        self.seed_number = dice.seed_number(seed)
        self.seed = seed if isinstance(seed, str) else self.seed_number
        self.id, self.script = id or dice.new_code(12), list(script)
        self.timeline = Timeline(layout.start(len(names)))
        self.robots: frozenset[int] = frozenset()  # the seats that a table has given to a strategy
        self.revision = 0  # counts changes, so that a click can name the position it was meant for
        self._watchers: list[weakref.ref[Watcher]] = []
        self._untold: deque[Move | None] = deque()

    @property
    def game(self) -> str:
        return self.layout.game

    @property
    def moves(self) -> list[Move]:
        """The moves so far, chance included."""
        return list(self.timeline.moves)

    @property
    def positions(self) -> list[State]:
        """`positions[n]` is the position after n moves."""
        return list(self.timeline.positions)

    @property
    def position(self) -> State:
        return self.timeline.positions[-1]

    @property
    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves

    @property
    def finished(self) -> bool:
        return self.position.finished

    @property
    def scores(self) -> list[int]:
        return self.position.scores

    @property
    def ranks(self) -> list[int] | None:
        return self.position.ranks

    def play(self, move: str) -> None:
        """Play one move, a player's or chance's. An illegal one raises IllegalMove and changes nothing."""
        if len(self.timeline) >= MAX_MOVES:
            raise IllegalMove("save.too_long", most=MAX_MOVES)
        self._changed(self.timeline.add(move))

    def add_played(self, move: str, after: State) -> None:
        """Add a move that has already been played from this position, and has led to `after`."""
        self._changed(self.timeline.add(move, after))

    def play_all(self, moves: Iterable[str]) -> Match:
        for move in moves:
            self.play(move)
        return self

    def roll(self, *faces: int) -> tuple[int, ...]:
        """Roll the seeded dice, or enter real ones. Cards are dealt first if they are due."""
        before = self.position
        moves = []
        if before.chance and before.chance.verb == "deal":
            moves.append(self._draw(before.chance))
            before = before.play(moves[0])
        if before.chance is None:
            raise IllegalMove("move.finished" if before.finished else "move.players_first")
        typed = Move(" ".join(["roll", *map(str, faces)]))
        moves.append(typed if faces else self._draw(before.chance))
        rolled = before.play(moves[-1])
        self.play_all(moves)
        return rolled.dice

    def deal(self) -> None:
        """Deal now, if cards are due, so that they can be seen before the first roll."""
        if (chance := self.position.chance) and chance.verb == "deal":
            self.play(self._draw(chance))

    def _draw(self, chance: Chance) -> Move:
        return self.scripted(chance) or dice.chance_move(chance, self.seed_number, self.timeline.rolls)

    def scripted(self, chance: Chance) -> Move | None:
        """The script's next roll. A deal comes before any roll, so the same count finds it."""
        left = [move for move in self.script if move.startswith(chance.verb)][self.timeline.rolls :]
        return Move(left[0]) if left else None

    def undoable(self, seat: int | None) -> int | None:
        """Where the move that `undo` would take back is, among the moves."""
        for index in reversed(range(len(self.timeline))):
            mover = self.timeline.moves[index].seat
            if mover is None:
                break
            if seat is None or mover == seat:
                return index
        return None

    def undo(self, seat: int | None = None) -> Move:
        """Take back the last move, or the last move of one seat. A roll is never taken back."""
        index = self.undoable(seat if seat is None else integer(seat, "seat"))
        if index is None:
            raise IllegalMove("move.no_undo")
        move, *later = self.timeline.moves[index:]
        timeline = self.timeline.until(index)
        for other in later:
            timeline.add(other)
        self.timeline = timeline
        self._changed(None)
        return move

    def take_back_roll(self) -> None:
        """The last roll and what followed it. It is for real dice that were mistyped."""
        self.timeline = self.timeline.until(self.timeline.starts[-1])
        self._changed(None)

    def rename(self, seat: int, name: str) -> None:
        """It leaves the position as it is, so a click that is on its way still counts."""
        self.players[seat] = player_name(name)
        self._tell(None)

    def document(self) -> dict[str, Any]:
        """The keys of a saved game."""
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game,
            "players": list(self.players),
            "layout": self.layout.to_dict(),
            "moves": self.moves,
            "seed": str(self.seed),  # as text: JavaScript would round a large number
        }

    def to_json(self) -> str:
        return json.dumps(self.document(), ensure_ascii=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        files.write_text(path, self.to_json() + "\n")

    def to_pandas(self) -> Any:
        """A row for each move, chance included, with every seat's score after it."""
        import pandas

        scores = [f"score_{seat}" for seat in range(len(self.players))]
        rows = [
            [
                after.turn,
                move.seat,
                None if move.seat is None else self.players[move.seat],
                str(move),
                move.verb,
                " ".join(move.args),
                *after.scores,
            ]
            for move, after in zip(self.timeline.moves, self.timeline.positions[1:], strict=True)
        ]
        frame = pandas.DataFrame(rows, columns=["turn", "seat", "player", "move", "verb", "args", *scores])
        return frame.astype({"seat": "Int64"})

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(weakref.ref(watcher))

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers = [known for known in self._watchers if known() not in (watcher, None)]

    def _watching(self) -> list[Watcher]:
        return [watcher for known in self._watchers if (watcher := known())]

    def hand_over(self, successor: Match) -> None:
        """Whatever shows this match shows `successor` from now on."""
        for watcher in self._watching():
            watcher.match_replaced(successor)

    def _changed(self, move: Move | None) -> None:
        self.revision += 1
        self._tell(move)

    def _tell(self, move: Move | None) -> None:
        """A watcher may play a move of its own. The others still hear of the moves in order."""
        self._untold.append(move)
        if len(self._untold) > 1:
            return
        try:
            while self._untold:
                for watcher in self._watching():
                    watcher.match_changed(self._untold[0])
                self._untold.popleft()
        finally:
            self._untold.clear()

    def __getstate__(self) -> dict[str, Any]:
        """A copy is not bound to the original's widgets."""
        own = {"timeline": copy.copy(self.timeline), "players": list(self.players)}
        return self.__dict__ | own | {"_watchers": [], "_untold": deque()}

    def __repr__(self) -> str:
        return f"<Match {self.game}, {len(self.timeline)} moves, scores {self.scores}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The widgets are found by name, since an engine needs none until a notebook shows it."""
        return import_module("farmwidgets").Table(self)._repr_mimebundle_(**options)
