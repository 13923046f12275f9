"""One game or lesson of a room, as the dashboard shows and exports it."""

from farmwidgets.playing.board import scene
from farmwidgets.reports import game_report, lesson_report
from farmwidgets.reports.exports import Export
from farmwidgets.reports.sources import Activity
from farmwidgets.reports.standings import Names, standings
from farmwidgets.rooms import pace
from farmwidgets.rooms.hub import Hub
from farmwidgets.rooms.room import Room
from farmwidgets.ui.page import Json


class Showing:
    """It holds a past game's tables, so that they are replayed once."""

    def __init__(self, hub: Hub, room: Room, activity: Activity) -> None:
        self.hub, self.room, self.activity = hub, room, activity
        self.tables = room.tables_of(activity.game) if activity.game else []
        self.reveal = False  # a lesson's right answers, or a game's luck and skill

    @property
    def live(self) -> bool:
        return self.activity == self.room.activity

    def seats(self) -> dict[int, Json]:
        """What the list of pupils says of each who has a seat."""
        waited = [set(pace.waited_for(table) if self.live else []) for table in self.tables]
        return {
            one.pupil: {"thinking": one.seat in waited[one.number - 1], "score": one.score}
            | {"rank": one.rank, "table": one.number}
            for one in standings(self.tables)
            if one.pupil
        }

    def game(self, names: Names, focus: int | None) -> Json | None:
        if not self.tables:
            return None
        first, seats = self.tables[0], standings(self.tables)
        layout, playing = first.match.layout, sum(not table.position.finished for table in self.tables)
        game: Json = {
            "shared": layout.simultaneous,
            "scene": scene(first.position),
            "rolls": first.match._rolls,
            "turn": first.position.turn,
            "tables": len(self.tables),
            "playing": playing,
            "timer": pace.seconds_left(self.room, first) if layout.simultaneous and self.live else None,
            "scores": game_report.progression(self.tables, names, focus),
            "spread": game_report.spread(layout, [one.score for one in seats if one.pupil] or [0]),
            "winners": game_report.winners(seats, names),
            "sheet": None,
            "review": None,
        }
        for one in seats:
            if focus and one.pupil == focus:
                players = [{"name": names[pupil]} for pupil in one.table.seats]
                game["sheet"] = scene(one.table.match.position, one.seat) | {"players": players}
        if self.reveal and not playing:
            share = self.hub.reviewer.progress(self.tables)
            game["review"] = (
                game_report.luck_and_skill(seats, names) if share is None else {"progress": share}
            )
        return game

    def lesson(self) -> Json | None:
        if self.activity.game:
            return None
        taught = self.hub.taught(self.room, self.activity.name)
        report = lesson_report.report(taught.work, self.reveal) if taught.work else {}
        return report | {"fault": taught.fault if self.live or not report.get("questions") else None}

    def export(self) -> Export | float:
        """Or the share of the work that is done, while it is not ready."""
        if self.activity.game:
            share = self.hub.reviewer.progress(self.tables)
            return Export(self.room, self.activity, self.tables) if share is None else share
        work = self.hub.taught(self.room, self.activity.name).work
        return Export(self.room, self.activity, work) if work else 0.0
