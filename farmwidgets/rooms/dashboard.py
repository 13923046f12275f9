"""The teacher's page of a room. Only a teacher's connection is given one."""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from typing import Literal
from urllib.parse import urlencode

from farmwidgets import games
from farmwidgets.classes import exports
from farmwidgets.classes.class_skills import ClassAnswers, Skills, answers_of_room
from farmwidgets.classes.exports import Export
from farmwidgets.classes.private_view import PrivateView
from farmwidgets.classes.sources import Activity
from farmwidgets.classes.standings import Names, pupil_names
from farmwidgets.core import layout_files
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons.loading import catalogue, notebooks, sets, skill_list
from farmwidgets.lessons.pages.skill_picker import SkillPicker
from farmwidgets.lessons.pages.workshop_choice import WorkshopChoice
from farmwidgets.playing.guides import GUIDES
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.rooms import marks_file, pace, retention, sample_room, school
from farmwidgets.rooms.hub import Hub, RoomPage
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.room_work import RoomWork
from farmwidgets.rooms.shown_activity import ShownActivity
from farmwidgets.rooms.states import (
    About,
    DashboardState,
    Done,
    Invitation,
    Placing,
    PupilRow,
    PupilShift,
    SchoolState,
    Switch,
    Switches,
)
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.qr import qr_rows
from farmwidgets.ui.scheduler import turn_to


class DashboardPage(RoomPage):
    view = "dashboard"

    def __init__(
        self, link: Link, hub: Hub, addresses: list[str], query: dict[str, str], reachable: bool
    ) -> None:
        """`addresses` are the addresses of the pupils' page, and `query` is what else a link to it needs."""
        super().__init__(link, hub)
        self._real_hub = hub  # `hub` is another one while the sample class is on show
        self._real_room: int | None = None  # the room to go back to from the sample class
        self.addresses, self.query, self.reachable = addresses, query, reachable
        self.layouts, self.private_view = LayoutChoice.served(), PrivateView(link, self)
        self.lessons, self.practised, self.titles = list[str](), list[str](), catalogue.Titles()
        self.picker = SkillPicker(link, hub.folder())
        self.workshop = WorkshopChoice(link, self.layouts)
        self.address_index = 0
        self.focus: int | None = None
        self.rooms: dict[int, Room] = {}
        self.greeted = False  # the rooms have opened
        self._shown: ShownActivity | None = None
        # The activities being exported, held while the browser waits for them.
        self._exporting: dict[tuple[Room, Activity], ShownActivity] = {}

    @property
    def own(self) -> Room:
        return self._room(self.room.id if self.room else None)

    def _room(self, id: int | None) -> Room:
        if id not in self.rooms:
            raise FarmError("class.no_room")
        return self.rooms[id]

    @property
    def displayed(self) -> ShownActivity | None:
        room, shown = self.own, self._shown
        if (activity := room.past or room.activity) is None:
            return None
        if shown is None or (shown.room, shown.activity) != (room, activity):
            self._shown = ShownActivity(self.hub, room, activity)
        return self._shown

    @property
    def is_sample(self) -> bool:
        return self.hub is not self._real_hub

    def handler(self, action: object) -> messages.Handler:
        if self.is_sample and action not in sample_room.ALLOWED:
            raise FarmError("sample.not_here")
        own = (messages.handler_of(part, action) for part in (self.private_view, self.picker, self.workshop))
        return next(filter(None, own), None) or super().handler(action)

    def close(self) -> None:
        super().close()
        self.picker.close()

    def group(self) -> Room:
        return self.own

    def lesson_work(self) -> RoomWork | None:
        return self.displayed.work if self.displayed else None

    def all_answers(self) -> ClassAnswers:
        return answers_of_room(self.own, self.hub.lessons_of(self.own))

    def state(self) -> SchoolState | DashboardState:
        if self.room is None or self.room.id not in self.rooms:
            return self._school()
        room, displayed, settings = self.room, self.displayed, self.room.settings
        names, starting = pupil_names(room, self.lang), self.hub.starting.get(room)
        lesson, lesson_fault = displayed.lesson() if displayed else (None, None)
        switches = {
            name: value for name, value in asdict(settings).items() if name in Switches.__annotations__
        }
        interlude = self.hub.interlude_in(room)
        state: DashboardState = {
            **self._school(),
            "room": room.id,
            "about": _about(room),
            "kept_until": retention.kept_until(room.store, room.id),
            "join": self._invitation(room),
            "reachable": self.reachable,
            "settings": Switches(**switches),  # type: ignore[typeddict-item]
            "shifts": _shifts(room) if self.private_view.tab else [],
            "layouts": {game: self.layouts.options(game) for game in games.GAMES},
            "limit": layout_files.MAX_BYTES,
            "lessons": self.lessons,
            "practised": self.practised,
            "picker": self.picker.state(),
            "titles": self.titles,
            "private_view": self.private_view.state(),
            "starting": {"name": starting.name, "fault": starting.fault} if starting else None,
            "guides": [*GUIDES],
            "interlude": interlude.report() if interlude else None,
            "history": [_done(activity) for activity in room.history.activities],
            "shown": {**_done(displayed.activity), "live": displayed.live} if displayed else None,
            "playing": any(not table.position.finished for table in room.tables),
            "pupils": _pupils(room, names, displayed.placings() if displayed else {}),
            "focus": self.focus,
            "requests": sorted(
                ({"pupil": id, "name": room.pupils[id].name} for id in self.hub.requests(room)),
                key=lambda request: request["name"].casefold(),
            ),
            "game": displayed.game(names, self.focus) if displayed else None,
            "lesson": lesson,
            "lesson_fault": lesson_fault,
        }
        return state

    def _school(self) -> SchoolState:
        state: SchoolState = {
            "demo": self.hub.demo,
            "is_sample": self.is_sample,
            "room": None,
            "rooms": [],
            "idle": [],
            "faults": [],
            "damaged": 0,
        }
        if self.greeted:
            store, damaged = self.hub.store, self.hub.school.damaged
            state["rooms"] = [_about(room) for room in self.rooms.values()]
            state["idle"] = [
                {**_about(self.rooms[found.room]), "used": found.used, "erased": found.erased}
                for found in retention.idle(store)
                if found.room in self.rooms
            ]
            state["faults"], state["damaged"] = [*school.faults(store, self.rooms, damaged)], len(damaged)
        return state

    def _invitation(self, room: Room) -> Invitation:
        link = f"{self.addresses[self.address_index]}?{urlencode({'code': room.code, 'in': room.invitation} | self.query)}"
        return {
            "code": room.code,
            "addresses": self.addresses,
            "address_index": self.address_index,
            "link": link,
            "qr": qr_rows(link),
        }

    def on_hello(self, lang: str, room: int | None = None) -> None:
        """Show the room that this tab showed, or else the one that was last used. A first visit opens one."""
        super().on_hello(lang)
        self.rooms, self.greeted = self.hub.school.rooms, True
        if self.room is None and room == sample_room.ID:
            self.on_sample()
        elif self.room is None and self.rooms:
            self.on_room(room if room in self.rooms else self.hub.school.last_used().id)
        elif self.room is None and room is None:
            self.on_open()
        self.on_lessons()

    def on_room(self, room: int) -> None:
        chosen, before = self._room(room), self.room
        turn_to(chosen)
        if chosen is not before:
            self.private_view.on_private_view(None)
        self.room, self.focus = chosen, None
        self.hub.attend(chosen, before if before and before.id in self.rooms else None)

    def _use(self, hub: Hub) -> None:
        self.hub.pages.discard(self)
        hub.pages.add(self)
        self.hub, self.rooms = hub, hub.school.rooms
        self.room, self.focus, self._shown, self._exporting = None, None, None, {}
        self.private_view.on_private_view(None)

    def on_sample(self) -> None:
        """Show the sample class, which all dashboards share. The real room that was on show goes on as it is."""
        if not self.is_sample:
            real = self._real_hub
            real.sample = real.sample or sample_room.new_hub(real.scheduler, self.lang)
            self._real_room = self.room.id if self.room else None
            self._use(real.sample)
            self.on_room(sample_room.ID)

    def on_remove_sample(self) -> None:
        """Forget the sample class, and send each dashboard that shows it back to the real rooms."""
        sample, self._real_hub.sample = self._real_hub.sample, None
        for page in [*sample.pages] if sample else []:
            if isinstance(page, DashboardPage):
                page.leave_sample()
        if self.room:
            turn_to(self.room)

    def leave_sample(self) -> None:
        """Show the real room without opening it again, since the teacher may have gone to another one since."""
        self._use(self._real_hub)
        room = self.rooms.get(self._real_room or 0)
        self.on_lessons()
        if self.rooms:
            self.room = room if room and not room.settings.left else self.hub.school.last_used()
            self.room.changed(())  # the next tick draws it
        else:
            self.link.push()

    @property
    def is_teaching(self) -> bool:
        return self.private_view.tab is None

    def follow_teacher(self, room: Room) -> None:
        """A private view in a window of its own shows what the dashboard shows."""
        self.room, self.focus, self.private_view.pupil = room, None, None
        room.changed(())

    def tick(self, stale: Collection[Room]) -> None:
        if self.room:
            self.room.attended = time.monotonic()

    def _show(self, activity: Activity | None) -> None:
        """Show an activity on every dashboard of the room. With None, they show what the class is doing."""
        self.own.past = None if activity == self.own.activity else activity
        self.own.changed(())

    def on_let_in(self, pupils: list[int], is_let_in: bool = True) -> None:
        """Answer the devices that ask for these pupils' seats."""
        for pupil, page in self.hub.requests(self.own).items():
            if pupil in pupils:
                page.answer(is_let_in)

    def on_open(self) -> None:
        self.on_room(self.hub.watch(self.hub.school.open_room()).id)

    def on_room_name(self, name: str) -> None:
        self.own.set_name(name)

    def on_delete(self, room: int | None = None) -> None:
        self.hub.school.delete((self.own if room is None else self._room(room)).id)

    def on_delete_damaged(self) -> None:
        for room in list(self.hub.school.damaged):
            self.hub.school.delete(room)

    def on_told(self, rooms: list[int]) -> None:
        """The teacher has seen that these rooms are idle, so their 30 days' notice starts."""
        for room in self.rooms.keys() & rooms:
            retention.tell(self.hub.store, room)

    def on_keep(self, room: int, for_the_year: bool) -> None:
        retention.keep(self.hub.store, self._room(room).id, for_the_year)

    def on_new_code(self) -> None:
        self.hub.school.replace_code(self.own)

    def on_address(self, address_index: int) -> None:
        self.address_index = whole(address_index, "address", 0, len(self.addresses) - 1)

    def on_switch(self, name: Switch, on: bool) -> None:
        self.own.set(**{name: on})

    def on_timer(self, seconds: int) -> None:
        self.own.set(timer=whole(seconds, "timer", 0, 3600))

    def on_layout(self, data: str, game: str) -> None:
        self.link.reply(summary=self.layouts.upload(data, game).summary().text(self.lang))

    def on_start(self, game: str, layout: str = "classic", size: int = 4) -> None:
        self.own.start(self.layouts.pick(game, layout), size)
        self.hub.cancel_lesson(self.own)
        self._show(None)

    def on_guide(self, game: str) -> None:
        """Put a game's guided game on the tablets."""
        if game not in GUIDES:
            raise FarmError("guide.none")
        self.hub.start_interlude(self.own, "guide", game=game)

    def on_end_interlude(self) -> None:
        self.own.set(interlude={})

    def on_put_back(self, game: int | None = None, lesson: str | None = None) -> None:
        """Put an activity of the history back on the tablets."""
        activity = self.own.history.find(game, lesson)
        if activity.game:
            self.own.play_again(activity.game)
        self.on_lesson("" if activity.game else activity.name)

    def on_lessons(self) -> None:
        """Look for notebooks that have been added since."""
        folder = self.hub.folder()
        self.lessons, self.practised, self.titles = (
            notebooks.names(folder),
            catalogue.practised(folder),
            catalogue.own_titles(folder),
        )

    def on_set(self, kind: sets.Kind, lessons: list[str], questions: int) -> None:
        self.on_lesson(self.picker.recipe(kind, lessons, questions).name)

    def on_set_hard_skills(self) -> None:
        """Start an exit ticket on the skills that the class found hard."""
        hard = [step["id"] for step in Skills(self.all_answers()).next_steps()]
        self.on_lesson(skill_list.quiz_on_hard(hard, self.picker.skills).name)

    def on_shift(self, pupil: int, by: Literal[-1, 0, 1]) -> None:
        """Give a pupil the easier, the usual or the harder version of each quiz question that they have yet to begin."""
        if pupil not in self.own.pupils:
            raise FarmError("room.no_pupil")
        self.own.set(shifts=self.own.settings.shifts | {str(pupil): by})

    def on_hold(self, first: int | None, last: int | None) -> None:
        """Between these screens, counted from 1. With none, the class is let go."""
        work, hold = self._lesson_on_show(), None
        if first is not None:
            first = whole(first, "screen", 1, screens := len(work.lesson.steps) + 1)
            hold = first - 1, whole(last, "screen", first, screens) - 1
        work.change_settings(work.settings._replace(hold=hold))

    def on_release(self) -> None:
        work = self._lesson_on_show()
        work.change_settings(work.settings._replace(released=True))

    def _lesson_on_show(self) -> RoomWork:
        if (work := self.lesson_work()) is None:
            raise FarmError("class.no_activity")
        return work

    def on_lesson(self, name: str) -> None:
        """An empty name goes back to the game."""
        if name:
            self.hub.start_lesson(self.own, name)
        else:
            self.hub.cancel_lesson(self.own)
            self.own.teach("")
        self._shown = None
        self._show(None)

    def on_cancel_lesson(self) -> None:
        self.hub.cancel_lesson(self.own)

    def on_show(self, game: int | None = None, lesson: str | None = None) -> None:
        """With neither, what the class is doing."""
        activity = self.own.history.find(game, lesson) if game or lesson else None
        self._shown = ShownActivity(self.hub, self.own, activity) if activity else None
        self._show(activity)

    def on_reveal(self, screen: int | None) -> None:
        """Show the answer of this screen alone, counted from 1."""
        if self.displayed:
            self.displayed.revealed = screen

    def on_roll(self, rolls: int) -> None:
        """After `rolls` rolls, so that a double tap rolls once. Robots finish the turn for those still thinking."""
        room = self.own
        for table in room.tables:
            if table.shares_dice and table.match.timeline.rolls == rolls and not table.position.finished:
                table.stand_in(table.position.movers)
                if table.position.chance:
                    table.roll()
                room.changed(None)

    def on_play_out(self) -> None:
        pace.play_out(self.own)

    def on_stand_in(self, pupil: int) -> None:
        if place := self.own.place(self.own.pupil(pupil).id):
            place.table.stand_in([place.seat])
            self.own.changed(place.table.seats)

    def on_focus(self, pupil: int | None) -> None:
        self.focus = None if pupil is None else self.own.pupil(pupil).id

    def on_rename(self, pupil: int, name: str) -> None:
        self.own.rename(self.own.pupil(pupil), name)

    def on_free(self, pupil: int) -> None:
        self.own.free(self.own.pupil(pupil))

    def on_free_all(self) -> None:
        for pupil in self.own.pupils.values():
            self.own.free(pupil)

    def on_remove(self, pupil: int) -> None:
        self.own.remove(self.own.pupil(pupil))
        self.focus = None

    def on_review(self) -> None:
        displayed = self.displayed
        if not (
            displayed and displayed.tables and all(table.position.finished for table in displayed.tables)
        ):
            raise FarmError("coach.off")
        displayed.reveal = True

    def on_export(
        self, kind: str, game: int | None = None, lesson: str | None = None, table: int = 1
    ) -> None:
        """`kind` is "game", "xlsx" or a CSV's language. With no `game` or `lesson`, it is of what is on show."""
        room, shown = self.own, self.displayed
        activity = shown.activity if shown and not (game or lesson) else room.history.find(game, lesson)
        if kind == "game":
            saved = Export(room, activity, room.tables_of(activity.game)).saved_games(self.lang)
            self._send(room, saved[whole(table, "table", 1, len(saved)) - 1])
        elif ready := self._ready(room, [activity]):
            self._send(room, ready[0].file(kind, self.lang))

    def on_export_room(self, room: int) -> None:
        """Everything that can be read. A damaged game is named on the page."""
        chosen, sound = self._room(room), []
        for activity in chosen.history.activities:
            with suppress(FarmError):
                self._hold(chosen, activity)
                sound.append(activity)
        if not sound:
            raise FarmError("class.nothing_to_export")
        if ready := self._ready(chosen, sound):
            files = [file for one in ready for file in one.all_files(self.lang)]
            self.link.download(*exports.archive(chosen.label, [*files, *marks_file.files_of(chosen, ready)]))

    def _hold(self, room: Room, activity: Activity) -> ShownActivity:
        if (room, activity) not in self._exporting:
            self._exporting[room, activity] = ShownActivity(self.hub, room, activity)
        return self._exporting[room, activity]

    def _ready(self, room: Room, activities: list[Activity]) -> list[Export] | None:
        """Until every review is there, the reply says how far they are, and the browser asks again."""
        found = [self._hold(room, activity).export() for activity in activities]
        ready = [one for one in found if isinstance(one, Export)]
        if len(ready) < len(found):
            self.link.reply(waiting=sum(1 if isinstance(one, Export) else one for one in found) / len(found))
            return None
        self._exporting = {}
        return ready

    def _send(self, room: Room, file: exports.File) -> None:
        """A named room's files carry its name, so that two classes' do not mix in one folder."""
        self.link.download("-".join(filter(None, [exports.file_name(room.name), file.name])), file.content)


def _done(activity: Activity) -> Done:
    name, game, started, tables = activity
    return {"name": name, "game": game, "started": started, "tables": tables}


def _about(room: Room) -> About:
    return {
        "id": room.id,
        "code": room.code,
        "name": room.name,
        "opened": room.opened,
        "pupils": len(room.pupils),
    }


def _pupils(room: Room, names: Names, placings: dict[int, Placing]) -> list[PupilRow]:
    unseated: Placing = {"thinking": False, "score": None, "rank": None, "has_won": False, "table": None}
    return [
        {
            **placings.get(id, unseated),
            "id": id,
            "name": names[id],
            "here": pupil.connections > 0,
            "free": pupil.token_hash is None,
        }
        for id, pupil in room.pupils.items()
    ]


def _shifts(room: Room) -> list[PupilShift]:
    pupils = sorted(room.pupils.values(), key=lambda pupil: pupil.name.casefold())
    return [
        {"id": one.id, "name": one.name, "by": room.settings.shifts.get(str(one.id), 0)} for one in pupils
    ]
