"""What reports are made from. A room or an assignment's hand-ins supplies it, and reports know nothing else of them."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from farmwidgets.analysis.reviews import Review
from farmwidgets.core.match import Match


class Activity(NamedTuple):
    name: str  # a game's, or a lesson's notebook's
    game: int  # a game's number in its room, from 1; 0 for a lesson or an assignment
    started: float | None  # version 1 of the database stored no date
    tables: int


class Member(Protocol):
    name: str
    farm_number: int
    connections: int  # how many of the pupil's pages are open now


class Class(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def pupils(self) -> Mapping[int, Member]: ...

    @property
    def hides_names(self) -> bool: ...


class PlayedTable(Protocol):
    match: Match
    seats: list[int | None]  # a pupil's id, or None for a robot
    reviews: dict[int, Review]

    def rank(self, seat: int) -> int | None: ...

    def history(self) -> dict[int, list[int]]: ...

    def robot_moves(self) -> list[int]: ...
