"""One match of a room. A move is checked by the engine, then committed, and only then played."""

import json
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial, reduce
from typing import ClassVar

from farmwidgets import games
from farmwidgets.analysis.reviews import Review
from farmwidgets.core import dice
from farmwidgets.core.coaching import step_from_json
from farmwidgets.core.errors import FarmError, IllegalMove
from farmwidgets.core.game import Layout, Move, State, move_of
from farmwidgets.core.match import MAX_MOVES, Match
from farmwidgets.core.strategy import ask
from farmwidgets.rooms.store import Store
from farmwidgets.ui.scheduler import aside

Seats = list[int | None]  # a pupil's id for each seat, or None for a robot
_SPARE_MOVES = 10  # more than a robot's turn at a game that can run into the limit
_INSERT_MOVE = "INSERT INTO moves (at_table, round, move, by_robot) VALUES (?, ?, ?, ?)"


def _chance(position: State) -> Move:
    """Drawn when it is needed, from no seed: there are no future dice to leak."""
    assert position.chance
    return dice.chance_move(position.chance, secrets.randbits(64), 0)


def _can_go_on(position: State, played: int) -> bool:
    """Whether more moves could bring the game nearer its end."""
    is_over = position.finished or games.of(position.layout).is_stuck(position)
    return not is_over and played < MAX_MOVES - _SPARE_MOVES


def stored_layout(store: Store, table: int) -> Layout:
    [(keys,)] = store.db.execute("SELECT layout FROM tables WHERE id = ?", (table,))
    return games.make_layout(json.loads(keys))


Played = list[tuple[Move, State]]  # each move, with the position after it


def _play(played: Played, position: State, move: str) -> State:
    played.append((Move(" ".join(move.split())), position.play(move)))
    return played[-1][1]


class RoomTable(ABC):
    """The players of one match in a room. `turns.py` has a kind for each way of taking turns."""

    shares_dice: ClassVar[bool]

    def __init__(self, store: Store, room: int, id: int, layout: Layout) -> None:
        self.store, self.room, self.id = store, room, id
        self.seats: Seats = [
            held for (held,) in self._rows("SELECT pupil FROM seats WHERE at_table = ? ORDER BY seat")
        ]
        self.match = self._new_match(layout, len(self.seats))
        self.match.play_all(
            move for (move,) in self._rows("SELECT move FROM moves WHERE at_table = ? ORDER BY round, id")
        )
        self._history: tuple[object, dict[int, list[int]]] = (None, {})
        self.reviews = self._stored_reviews()  # by seat, once the game is finished
        self.restart_clock()

    def _new_match(self, layout: Layout, seats: int) -> Match:
        return Match(layout, ["greedy"] * seats, id=f"t{self.id}")

    @staticmethod
    @abstractmethod
    def groups(pupils: Sequence[int], layout: Layout, size: int) -> list[Seats]:
        """The tables that a class starts at."""

    @property
    @abstractmethod
    def turn_began(self) -> float:
        """When the timer started for those who are waited for."""

    @abstractmethod
    def robots_may_play(self, for_pupils: bool) -> bool:
        """Whether robots play now, when all who are waited for are robots or have gone."""

    @abstractmethod
    def watchers(self, seat: int, turn_changed: bool) -> Seats:
        """Whose screens show what this seat has just done."""

    def overflow(self, pupil: int) -> Seats | None:
        """A new table for a latecomer who found no seat, if the game allows one."""
        return None

    @property
    def waited_for(self) -> list[int]:
        """The seats that have something to do."""
        position = self.position
        return [position.roller] if position.chance and position.roller is not None else list(position.movers)

    @staticmethod
    def insert(store: Store, room: int, game: int, layout: Layout, seats: Sequence[int | None]) -> int:
        """Part of the caller's transaction."""
        db, values = store.db, (room, game, json.dumps(layout.to_dict()))
        table = db.execute("INSERT INTO tables (room, game, layout) VALUES (?, ?, ?)", values).lastrowid or 0
        db.executemany("INSERT INTO seats VALUES (?, ?, ?)", [(table, *seat) for seat in enumerate(seats)])
        if (start := layout.start(len(seats))).chance and start.chance.verb == "deal":
            db.execute(_INSERT_MOVE, (table, 1, _chance(start), False))
        return table

    def _rows(self, query: str) -> list[tuple]:
        return self.store.db.execute(query, (self.id,)).fetchall()

    def _stored_reviews(self) -> dict[int, Review]:
        """A damaged one is left out, and so is worked out again."""
        reviews = {}
        for seat, steps in self._rows("SELECT seat, steps FROM reviews WHERE at_table = ?"):
            with suppress(ValueError, TypeError):
                if found := [step_from_json(step) for step in json.loads(steps)]:
                    reviews[seat] = Review("", found)
        return reviews

    def keep_reviews(self, reviews: Mapping[int, Review]) -> None:
        """They can be worked out again, so a disk that refuses them does not stop them being shown."""
        self.reviews |= reviews
        rows = [(self.id, seat, json.dumps(review.steps)) for seat, review in reviews.items()]
        with suppress(FarmError), self.store.change() as db:
            db.executemany("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)", rows)

    def restart_clock(self) -> None:
        self.moved = self.rolled = time.monotonic()

    @property
    def position(self) -> State:
        return self.match.position

    @property
    def can_go_on(self) -> bool:
        return _can_go_on(self.position, len(self.match.timeline))

    def rank(self, seat: int) -> int | None:
        return self._final_ranks[seat] if self.position.finished else None

    @cached_property
    def _final_ranks(self) -> list[int]:
        return self.position.ranks or []

    def round_moves(self, seat: int) -> list[Move]:
        """What a seat has played since the last roll."""
        timeline, prefix = self.match.timeline, move_of(seat, "")
        latest = timeline.moves[timeline.starts[-1] :] if timeline.starts else []
        return [move for move in latest if move.startswith(prefix)]

    def history(self) -> dict[int, list[int]]:
        """Everyone's score at the end of each turn so far. It is the same object until a turn ends."""
        match, ended = self.match, not self.position.movers
        timeline = match.timeline
        moment = match, len(timeline.starts), match.revision if ended else None
        if self._history[0] != moment:
            ends = [*timeline.starts, len(timeline)] if ended else timeline.starts
            self._history = (
                moment,
                {timeline.positions[end].turn: timeline.positions[end].scores for end in ends},
            )
        return self._history[1]

    def robot_moves(self) -> list[int]:
        """How many of each seat's moves a robot made."""
        moves = [
            Move(move).seat
            for (move,) in self._rows("SELECT move FROM moves WHERE at_table = ? AND by_robot")
        ]
        return [moves.count(seat) for seat in range(len(self.seats))]

    def play(self, moves: Sequence[str], by_robot: bool = False) -> None:
        """Play all of the moves, or none."""
        played: Played = []
        reduce(partial(_play, played), moves, self.position)
        self._commit(played, by_robot)

    def _commit(self, played: Played, by_robot: bool) -> None:
        """Store moves that the rules have accepted, and only then show them."""
        if len(self.match.timeline) + len(played) > MAX_MOVES:
            raise IllegalMove("save.too_long", most=MAX_MOVES)
        rows, number = [], len(self.match.timeline.starts)
        for move, _ in played:
            number += move.seat is None
            rows.append((self.id, number, str(move), by_robot))
        with self.store.change(self.room) as db:
            db.executemany(_INSERT_MOVE, rows)
        for move, after in played:
            self.match.add_played(move, after)
            self.moved = time.monotonic()
            if move.seat is None:
                self.rolled = self.moved

    def roll(self) -> None:
        if not self.position.chance:
            raise IllegalMove("move.finished" if self.position.finished else "move.players_first")
        self.play([_chance(self.position)])

    def stand_in(self, seats: Iterable[int]) -> None:
        """A robot finishes the turn of these seats, with its roll if that is theirs to make."""
        played: Played = []
        self._robots_turn(self.position, seats, played)
        self._commit(played, by_robot=True)

    def _robots_turn(self, position: State, seats: Iterable[int], played: Played) -> State:
        """Add a robot's moves to `played`, and return the position after them."""
        robot = games.strategy(self.match.game)
        for seat in seats:
            if position.chance and position.roller == seat:
                position = _play(played, position, _chance(position))
            while seat in position.movers:
                position = _play(played, position, ask(robot, position, seat, 0, 0))
        return position

    def play_out(self, until: float) -> None:
        """Robots play on in one transaction, to the end or to a moment on the monotonic clock."""
        position, earlier = self.position, len(self.match.timeline)
        played: Played = []
        with aside():
            while _can_go_on(position, earlier + len(played)):
                if position.chance:
                    position = _play(played, position, _chance(position))
                position = self._robots_turn(position, position.movers, played)
                if time.monotonic() > until:
                    break
        self._commit(played, by_robot=True)

    def undo(self, seat: int) -> None:
        if self.position.finished or not self.round_moves(seat):
            raise IllegalMove("move.no_undo")
        with self.store.change(self.room) as db:
            db.execute(
                "DELETE FROM moves WHERE id = (SELECT max(id) FROM moves WHERE at_table = ? AND round = ? AND move LIKE ?)",
                (self.id, len(self.match.timeline.starts), f"{move_of(seat, '')}%"),
            )
        self.match.undo(seat)
        self.moved = time.monotonic()

    def add_seat(self, pupil: int, rounds: list[list[str]]) -> None:
        """`rounds` are a robot's actions for it in each round so far."""
        seat, timeline = len(self.seats), self.match.timeline
        added = [[move_of(seat, action) for action in actions] for actions in rounds]
        match = self._new_match(self.match.layout, seat + 1)
        for (begin, end), own in zip(timeline.rounds(), added, strict=True):
            match.play_all([*timeline.moves[begin:end], *own])
        with self.store.change(self.room) as db:
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", (self.id, seat, pupil))
            db.executemany(
                _INSERT_MOVE,
                [(self.id, n, str(move), True) for n, own in enumerate(added, 1) for move in own],
            )
        self.match, self.seats = match, [*self.seats, pupil]

    def seat_latecomer(self, pupil: int) -> bool:
        """Gives a latecomer the seat of a robot that is still playing."""
        finishers = games.of(self.match.layout).finishers(self.position)
        robots = [seat for seat, held in enumerate(self.seats) if held is None]
        seat = next((seat for seat in robots if seat not in finishers), None)
        if seat is None or self.position.finished:
            return False
        with self.store.change(self.room) as db:
            db.execute("UPDATE seats SET pupil = ? WHERE at_table = ? AND seat = ?", (pupil, self.id, seat))
        self.seats[seat] = pupil
        return True
