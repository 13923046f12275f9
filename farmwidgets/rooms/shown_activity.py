"""One game or lesson of a room, as the dashboard shows and exports it."""

from farmwidgets.classes import game_report, lesson_report
from farmwidgets.classes.exports import Export
from farmwidgets.classes.sources import Activity
from farmwidgets.classes.standings import Names, Standing, standings
from farmwidgets.classes.states import ClassReview, LessonReport
from farmwidgets.core.errors import FarmError
from farmwidgets.playing.board import scene
from farmwidgets.rooms import pace
from farmwidgets.rooms.hub import Hub
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.room_work import RoomWork
from farmwidgets.rooms.states import GameShown, Placing


class ShownActivity:
    """The activity that a dashboard shows. It holds a past game's tables, so that they are replayed once."""

    def __init__(self, hub: Hub, room: Room, activity: Activity) -> None:
        self.hub, self.room, self.activity = hub, room, activity
        self.tables = room.tables_of(activity.game) if activity.game else []
        self.reveal = False  # whether a game's luck and skill are on show
        self.revealed: int | None = None  # the screen of a lesson whose answer is on show

    @property
    def live(self) -> bool:
        return self.activity == self.room.activity

    def placings(self) -> dict[int, Placing]:
        """What the list of pupils says of each who has a seat."""
        waited = [set(table.waited_for if self.live else []) for table in self.tables]
        seats = standings(self.tables)
        winners = {one.pupil for one in seats if one.has_won and not one.was_left_to_robot}
        return {
            pupil: {
                "thinking": seat in waited[number - 1],
                "score": score,
                "rank": rank,
                "has_won": pupil in winners,
                "table": number,
            }
            for _, number, seat, pupil, score, rank, _ in seats
            if pupil
        }

    def game(self, names: Names, focus: int | None) -> GameShown | None:
        if not self.tables:
            return None
        first, seats = self.tables[0], standings(self.tables)
        playing = sum(not table.position.finished for table in self.tables)
        review = self._review(seats, names) if self.reveal and not playing else None
        return {
            **game_report.report(self.tables, names, focus, review),
            "shared": first.shares_dice,
            "scene": scene(first.position),
            "rolls": first.match.timeline.rolls,
            "turn": first.position.turn,
            "tables": len(self.tables),
            "playing": playing,
            "timer": pace.seconds_left(self.room, first) if first.shares_dice and self.live else None,
            "winners": [*game_report.winners(seats, names)],
        }

    def _review(self, seats: list[Standing], names: Names) -> ClassReview | None:
        share = self.hub.reviewer.progress(self.tables)
        return game_report.luck_and_skill(seats, names) if share is None else {"progress": share}

    def lesson(self) -> tuple[LessonReport | None, FarmError | None]:
        """Return the lesson's report and its fault. A past lesson's fault matters only if nothing is known of it."""
        if self.activity.game:
            return None, None
        loaded = self.hub.lesson_in(self.room, self.activity.name)
        report = lesson_report.report(loaded.work, self.revealed) if loaded.work else None
        return report, loaded.fault if self.live or not (report and report["questions"]) else None

    @property
    def work(self) -> RoomWork | None:
        return None if self.activity.game else self.hub.lesson_in(self.room, self.activity.name).work

    def export(self) -> Export | float:
        """Return the export, or the share of it that is done while it is not ready."""
        if self.activity.game:
            share = self.hub.reviewer.progress(self.tables)
            return Export(self.room, self.activity, self.tables) if share is None else share
        return Export(self.room, self.activity, work) if (work := self.work) else 0.0
