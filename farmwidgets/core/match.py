"""A game in progress: a layout and its list of moves. Everything else is derived from them."""

from __future__ import annotations

import json
import os
import unicodedata
import weakref
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from farmwidgets.core import dice, files
from farmwidgets.core.errors import FarmError, IllegalMove
from farmwidgets.core.game import Chance, Layout, Move, State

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
        raise FarmError(
            f"{layout.game}.players", least=layout.players[0], most=layout.players[-1], asked=players
        )


class Match:
    """One game. Get one from `fw.new` or `fw.load`."""

    _viewer: ClassVar[Callable[[Match], Any]]  # set by the package, so that engines import no widget

    def __init__(self, layout: Layout, players: Sequence[str], seed: dice.Seed | None = None) -> None:
        check_players(layout, len(players))
        self.layout = layout
        self.players = [player_name(name) for name in players]
        seed = dice.new_code() if seed is None else seed
        self._seed = dice.seed_number(seed)
        self.seed = seed if isinstance(seed, str) else self._seed
        self._moves: list[Move] = []
        self._states = [layout.start(len(players))]
        self._rolls = 0
        self._script: list[str] = []  # an earlier game's deal and rolls, to be played again before the seed's
        self._id = dice.new_code(12)
        self._revision = 0  # counts changes, so that a click can name the position it was meant for
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []

    @property
    def game(self) -> str:
        return self.layout.game

    @property
    def moves(self) -> list[Move]:
        """The moves so far, chance included."""
        return list(self._moves)

    @property
    def positions(self) -> list[State]:
        """`positions[n]` is the position after n moves."""
        return list(self._states)

    @property
    def position(self) -> State:
        return self._states[-1]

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
        if len(self._moves) >= MAX_MOVES:
            raise IllegalMove("save.too_long", most=MAX_MOVES)
        self._states.append(self.position.play(move))
        self._moves.append(Move(" ".join(move.split())))
        self._rolls += self._moves[-1].startswith("roll")
        self._changed()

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
        before.play(moves[-1])
        for move in moves:
            self.play(move)
        return self.position.dice

    def undo(self, seat: int | None = None) -> Move:
        """Take back the last move, or the last move of one seat. A roll is never taken back."""
        index = self._undoable(seat)
        if index is None:
            raise IllegalMove("move.no_undo")
        move, later = self._moves[index], self._moves[index + 1 :]
        states = self._states[: index + 1]
        for other in later:
            states.append(states[-1].play(other))
        self._moves[index:], self._states = later, states
        self._changed()
        return move

    def to_json(self) -> str:
        return json.dumps(self._document(), ensure_ascii=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        files.write_text(path, self.to_json() + "\n")

    def _document(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game,
            "players": list(self.players),
            "layout": self.layout.to_dict(),
            "moves": self.moves,
            "seed": str(self.seed),  # as text: JavaScript would round a large number
        }

    def _deal(self) -> None:
        """Deal now, so that the cards can be seen before the first roll."""
        if (chance := self.position.chance) and chance.verb == "deal":
            self.play(self._draw(chance))

    def _draw(self, chance: Chance) -> Move:
        return self._scripted(chance) or dice.chance_move(chance, self._seed, self._rolls)

    def _scripted(self, chance: Chance) -> Move | None:
        scripted = [move for move in self._script if move.startswith(chance.verb)][self._rolls :]
        return Move(scripted[0]) if scripted else None

    def _take_back_roll(self) -> None:
        """The last roll and what followed it. It is for real dice that were mistyped."""
        index = max(index for index, move in enumerate(self._moves) if move.verb == "roll")
        self._moves, self._states = self._moves[:index], self._states[: index + 1]
        self._rolls -= 1
        self._changed()

    def _undoable(self, seat: int | None) -> int | None:
        for index in reversed(range(len(self._moves))):
            mover = self._moves[index].seat
            if mover is None:
                break
            if seat is None or mover == seat:
                return index
        return None

    def _play_all(self, moves: Iterable[str]) -> Match:
        for move in moves:
            self.play(move)
        return self

    def _watch(self, method: Callable[[], None]) -> None:
        self._watchers.append(weakref.WeakMethod(method))

    def _changed(self) -> None:
        self._revision += 1
        for reference in self._watchers:
            if method := reference():
                method()

    def __getstate__(self) -> dict[str, Any]:
        """A copy is not bound to the original's widgets."""
        return self.__dict__ | {"_watchers": [], "_moves": self.moves, "_states": self.positions}

    def __repr__(self) -> str:
        return f"<Match {self.game}, {len(self._moves)} moves, scores {self.scores}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return Match._viewer(self)._repr_mimebundle_(**options)
