"""The one interface behind every game. States are immutable, and chance is a move like any other."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import Any, ClassVar, NamedTuple, Self

from farmwidgets.core.errors import IllegalMove, excerpt
from farmwidgets.i18n import Message

FACES = (1, 2, 3, 4, 5, 6)


class Move(str):
    """A move's text, such as `p1 plant A 2`, with its parts at hand."""

    __slots__ = ()

    @property
    def seat(self) -> int | None:
        """Who plays it, counted from 0; None for chance."""
        return int(self[1 : self.index(" ")]) - 1 if self[0] == "p" else None

    @property
    def verb(self) -> str:
        return self._action[0]

    @property
    def args(self) -> list[str]:
        return self._action[1:]

    @property
    def _action(self) -> list[str]:
        """Its words, without the seat."""
        words = self.split()
        return words[1:] if self.startswith("p") else words


def move_of(seat: int, action: str) -> Move:
    return Move(f"p{seat + 1} {action}")


class Chance(NamedTuple):
    """What chance does next: `roll` some dice of `sides` faces, or `deal` some cards out of `sides`."""

    verb: str
    size: int
    sides: int = 6


class Layout(ABC):
    """A game's sheet or board, checked."""

    game: ClassVar[str]
    dice: ClassVar[int]  # dice in one roll
    name: str

    @property
    @abstractmethod
    def players(self) -> range:
        """The numbers of players that fit."""

    def start(self, players: int) -> Any:
        """Return the first position of a game for this many players."""
        return first_position(self, players)

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """The keys of the layout's file."""

    @abstractmethod
    def summary(self) -> Message: ...

    def warnings(self) -> list[Message]:
        """What can be played, but is unlikely to be what its author meant."""
        return []

    def view(self) -> dict[str, Any]:
        """What the board draws, as JSON."""
        return self.to_dict()


class State(ABC):
    """A position. Seats count from 0 in Python, and from 1 in move text."""

    layout: Layout
    dice: tuple[int, ...]
    turn: int

    @property
    @abstractmethod
    def scores(self) -> list[int]: ...

    @property
    @abstractmethod
    def ranks(self) -> list[int] | None:
        """None until the game is finished."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    @abstractmethod
    def chance(self) -> Chance | None:
        """What chance must do now, if anything."""

    @property
    @abstractmethod
    def movers(self) -> Sequence[int]:
        """The seats that have a move now."""

    @property
    def roller(self) -> int | None:
        """The seat that the next roll belongs to; None if it is everyone's."""
        return None

    @abstractmethod
    def moves_for(self, seat: int) -> list[Move]: ...

    @abstractmethod
    def _chance(self, values: tuple[int, ...]) -> Self: ...

    @abstractmethod
    def _act(self, seat: int, verb: str, args: list[str]) -> Self: ...

    @property
    def legal_moves(self) -> list[Move]:
        """Every player's legal moves, sorted; none when chance is next."""
        return sorted(move for seat in self.movers for move in self.moves_for(seat))

    def play(self, move: str) -> Self:
        """The position after `move`. Raises IllegalMove with the reason."""
        words = move.split() if isinstance(move, str) and len(move) < 200 else []
        if len(words) < 2:
            raise IllegalMove("move.unknown", move=excerpt(move))
        if self.finished:
            raise IllegalMove("move.finished")
        chance = self.chance
        if words[0] in ("roll", "deal"):
            return self._chance(_outcome(chance, words))
        seat = number(words[0][1:]) if words[0][0] == "p" else 0
        if not seat:
            raise IllegalMove("move.unknown", move=excerpt(move))
        if seat > self.seats:
            raise IllegalMove("move.no_player", seat=seat)
        if chance:
            raise IllegalMove(f"move.{chance.verb}_first")
        return self._act(seat - 1, words[1], words[2:])

    @property
    def seats(self) -> int:
        return len(self.scores)


Strategy = Callable[[Any, list[Move]], str]


def number(word: str) -> int:
    """The positive number that `word` plainly spells, or 0."""
    return int(word) if word.isascii() and word.isdigit() and word[0] != "0" else 0


def _outcome(chance: Chance | None, words: list[str]) -> tuple[int, ...]:
    if chance is None:
        raise IllegalMove("move.players_first")
    if words[0] != chance.verb:
        raise IllegalMove(f"move.{chance.verb}_first")
    values = tuple(number(word) for word in words[1:])
    repeated = chance.verb == "deal" and len(set(values)) < len(values)
    if len(values) != chance.size or repeated or not all(1 <= value <= chance.sides for value in values):
        raise IllegalMove(f"move.bad_{chance.verb}", count=chance.size, sides=chance.sides)
    return values


@singledispatch
def first_position(layout: Layout, players: int) -> State:
    """Return a game's first position. Its rules register a function here, so its layout need not import them."""
    raise NotImplementedError
