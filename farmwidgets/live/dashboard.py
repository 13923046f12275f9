"""The teacher's page of a room. Only a teacher's connection is given one."""

from functools import lru_cache
from urllib.parse import urlencode

import segno

from farmwidgets import games
from farmwidgets.classroom import pace
from farmwidgets.classroom.room import Room
from farmwidgets.core import layouts
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.i18n import LANGUAGES
from farmwidgets.lessons import course
from farmwidgets.live import exports, game_report, lesson_report
from farmwidgets.live.hub import Hub, RoomPage
from farmwidgets.live.shared import pupil_names
from farmwidgets.pages.board import scene
from farmwidgets.pages.layouts import LayoutChoice
from farmwidgets.pages.page import Job, Json

SWITCHES = ("locked", "paused", "auto", "hidden")


@lru_cache(8)
def _qr(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link).matrix]


class Dashboard(RoomPage):
    view = "dashboard"

    def __init__(self, hub: Hub, doors: list[str], query: dict[str, str], reachable: bool) -> None:
        """`doors` are the addresses of the pupils' page, and `query` is what else a link to it needs."""
        super().__init__(hub)
        self.doors, self.query, self.reachable = doors, query, reachable
        self.layouts, self.lessons = LayoutChoice.served(), course.names(hub.folder())
        self.door, self.reveal = 0, False
        self.focus: int | None = None
        self.review: tuple[Room, int, Job] | None = None
        self.rooms: dict[int, Room] = {}

    @property
    def own(self) -> Room:
        if self.room is None or self.room.id not in self.rooms:
            raise FarmError("class.no_room")
        return self.room

    def state(self) -> Json:
        state = {
            "demo": self.hub.demo,
            "rooms": [
                {"id": room.id, "code": room.code, "pupils": len(room.pupils)} for room in self.rooms.values()
            ],
        }
        if self.room is None or self.room.id not in self.rooms:
            return state | {"room": None}
        room, door = self.room, self.doors[self.door]
        names = pupil_names(room, self.lang)
        link = f"{door}?{urlencode({'code': room.code, 'in': room.invitation} | self.query)}"
        return state | {
            "room": room.id,
            "join": {
                "code": room.code,
                "doors": self.doors,
                "door": self.door,
                "link": link,
                "qr": _qr(link),
            },
            "reachable": self.reachable,
            "settings": vars(room.settings),
            "layouts": {game: self.layouts.options(game) for game in games.GAMES},
            "limit": layouts.MAX_BYTES,
            "lessons": self.lessons,
            "pupils": self._pupils(room, names),
            "focus": self.focus,
            "reveal": self.reveal,
            "tables": room.table_counts(),
            "game": self._game(room, names) if room.tables and not room.settings.lesson else None,
            "lesson": self._lesson(room) if room.settings.lesson else None,
        }

    def _pupils(self, room: Room, names: game_report.Names) -> list[Json]:
        rows = {
            id: {"id": id, "name": names[id], "here": pupil.connections > 0, "free": pupil.token_hash is None}
            | {"thinking": False, "score": None, "table": None}
            for id, pupil in room.pupils.items()
        }
        for number, table in enumerate([] if room.settings.lesson else room.tables, 1):
            scores, waited = table.position.scores, set(pace.waited_for(table))
            for seat, id in enumerate(table.seats):
                if id:
                    rows[id] |= {"thinking": seat in waited, "score": scores[seat], "table": number}
        return list(rows.values())

    def _game(self, room: Room, names: game_report.Names) -> Json:
        tables = room.tables
        first, layout = tables[0], tables[0].match.layout
        scores = [
            s
            for table in tables
            for s, pupil in zip(table.position.scores, table.seats, strict=True)
            if pupil
        ]
        game: Json = {
            "shared": layout.simultaneous,
            "scene": scene(first.position),
            "rolls": first.match._rolls,
            "turn": first.position.turn,
            "playing": sum(not table.position.finished for table in tables),
            "timer": pace.seconds_left(room, first) if layout.simultaneous else None,
            "scores": game_report.progression(self.hub, tables, names, self.focus),
            "spread": game_report.spread(layout, scores or [0]),
            "sheet": None,
            "review": None,
        }
        if place := room.place(self.focus) if self.focus else None:
            table, seat = place
            players = [{"name": names[pupil]} for pupil in table.seats]
            game["sheet"] = scene(table.position, seat) | {"players": players}
        if self.review and self.review[:2] == (room, room.settings.game):
            job = self.review[2]
            if isinstance(job.value, list) and job.value:
                game["review"] = game_report.luck_and_skill(job.value, names)
            elif job.running:
                game["review"] = {"progress": job.value or 0}
        return game

    def _lesson(self, room: Room) -> Json:
        try:
            lesson = self.hub.lesson(room)
        except FarmError as cause:
            return {"fault": cause}
        works = {id: self.hub.work(room, id) for id in room.pupils}
        places = {id: work.record["step"] + 1 for id, work in works.items()}
        return lesson_report.report(lesson, list(works.values()), self.reveal) | {"places": places}

    def on_hello(self, lang: str, room: int | None = None) -> None:
        """The room that this tab showed, or else the latest. A first visit opens one."""
        super().on_hello(lang)
        self.rooms = self.hub.school.rooms
        if self.room is None and self.rooms:
            self.on_room(room if room in self.rooms else [*self.rooms][-1])
        elif self.room is None and room is None:
            self.on_open()

    def on_room(self, room: int | None) -> None:
        self.room, self.focus, self.reveal = self.rooms.get(room or 0), None, False

    def on_open(self) -> None:
        self.on_room(self.hub.watch(self.hub.school.open_room()).id)

    def on_delete(self) -> None:
        self.hub.school.delete(self.own.id)

    def on_new_code(self) -> None:
        self.hub.school.replace_code(self.own)

    def on_door(self, door: int) -> None:
        self.door = whole(door, "address", 0, len(self.doors) - 1)

    def on_switch(self, name: str, on: bool) -> None:
        if name not in SWITCHES:
            raise FarmError("room.not_allowed")
        self.own.set(**{name: bool(on)})

    def on_timer(self, seconds: int) -> None:
        self.own.set(timer=whole(seconds, "timer", 0, 3600))

    def on_layout(self, data: str, game: str) -> None:
        self.reply(summary=self.layouts.upload(data, game).summary().text(self.lang))

    def on_start(self, game: str, layout: str = "classic", size: int = 4) -> None:
        self.own.start(self.layouts.pick(game, layout), size)

    def on_lesson(self, name: str) -> None:
        """An empty name goes back to the game."""
        if name:
            course.load(self.hub.folder(), name)
        self.reveal = False
        self.own.set(lesson=name)

    def on_reveal(self, on: bool) -> None:
        self.reveal = bool(on)

    def on_roll(self, rolls: int) -> None:
        """After `rolls` rolls, so that a double tap rolls once. Robots finish the turn for those still thinking."""
        room = self.own
        for table in room.tables:
            if (
                table.match.layout.simultaneous
                and table.match._rolls == rolls
                and not table.position.finished
            ):
                table.stand_in(table.position.movers)
                if table.position.chance:
                    table.roll()
                room.changed(None)

    def on_play_out(self) -> None:
        pace.play_out(self.own)

    def on_stand_in(self, pupil: int) -> None:
        if place := self.own.place(self.own.pupil(pupil).id):
            place[0].stand_in([place[1]])
            self.own.changed(place[0].seats)

    def on_focus(self, pupil: int | None) -> None:
        self.focus = None if pupil is None else self.own.pupil(pupil).id

    def on_rename(self, pupil: int, name: str) -> None:
        self.own.rename(self.own.pupil(pupil), name)

    def on_free(self, pupil: int) -> None:
        self.own.free(self.own.pupil(pupil))

    def on_remove(self, pupil: int) -> None:
        self.own.remove(self.own.pupil(pupil))
        self.focus = None

    def on_review(self) -> None:
        room = self.own
        if not room.tables or not all(table.position.finished for table in room.tables):
            raise FarmError("coach.off")
        if self.review:
            self.review[2].stop()
        self.review = room, room.settings.game, Job(self, game_report.reviewing(self.hub, room.tables))

    def on_export(self, kind: str, game: int | None = None, table: int = 1) -> None:
        """`kind` is "game", or the language of a spreadsheet. Without `game`, it is of what the room is doing."""
        room = self.own
        lang = kind if kind in LANGUAGES else self.lang
        names = pupil_names(room, lang)
        if game is None and room.settings.lesson:
            works = {id: self.hub.work(room, id) for id in room.pupils}
            return self.download(f"{room.settings.lesson}.csv", exports.lesson_results(works, names, lang))
        number = whole(room.settings.game if game is None else game, "game", 1, room.settings.game)
        tables = room.tables_of(number)
        stem = f"{tables[0].match.game}-{number}"
        if kind in LANGUAGES:
            return self.download(f"{stem}.csv", exports.game_results(self.hub, tables, names, lang))
        chosen = tables[whole(table, "table", 1, len(tables)) - 1]
        self.download(f"{stem}-{table}.json", exports.saved_game(chosen, names))
