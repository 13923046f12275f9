"""A room through any order of events. After each, every view of it agrees with what the pupils were told."""

import itertools
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from farmwidgets.classes.game_report import MOST_NAMED
from farmwidgets.rooms.roster import BREAK_SECONDS
from tests.support.course import screen_of
from tests.support.paging import Reader
from tests.support.schooling import Class, act, summary

# The screen of one question in each lesson, and its answer.
QUESTIONS = {
    "lesson-01-open-the-gate": (screen_of(1, "stays-in"), "2/3"),
    "lesson-03-at-least-one-crow": (screen_of(3, "two-dice"), "25/36"),
}
anyone = st.integers(0, 99)


@dataclass
class Child:
    """What the test knows of a pupil, from the replies that they got."""

    name: str
    farm: int
    token: str | None
    device: Reader | None
    tries: dict = field(default_factory=dict)  # by lesson
    moves: dict = field(default_factory=dict)  # by game


class RoomLife(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.class_ = self.stack.enter_context(
            Class(Path(self.stack.enter_context(tempfile.TemporaryDirectory())))
        )
        self.children, self.names, self.farms = (
            [],
            (f"Name {n}" for n in itertools.count()),
            itertools.count(1),
        )
        self.hidden, self.lesson, self.lessons, self.games = False, None, set(), 0

    def teardown(self):
        self.stack.close()

    def teacher(self, action, **arguments):
        assert self.class_.teacher.do(action, **arguments) is None

    def here(self, view=None):
        return [
            child for child in self.children if child.device and view in (None, child.device.state["view"])
        ]

    def shown(self, child):
        return f"Farm {child.farm}" if self.hidden else child.name

    def id_of(self, child):
        return next(
            row["id"] for row in self.class_.teacher.state["pupils"] if row["name"] == self.shown(child)
        )

    @initialize(activity=st.sampled_from([*QUESTIONS, "ferme", "chiyawa"]))
    def open(self, activity):
        self.teacher("switch", name="auto", on=False)
        self.join()
        self.join()
        self.next_activity(activity)

    @rule()
    def join(self):
        (device,) = self.class_.join(name := next(self.names))
        self.children.append(Child(name, next(self.farms), device.token, device))

    @precondition(lambda self: len(self.here()) > 1)
    @rule(who=anyone, for_good=st.booleans())
    def leave(self, who, for_good):
        child = pick(self.here(), who)
        if for_good:
            assert child.device.do("leave") is None
            self.class_.wait(0)
            child.token = None
            if self.shown(child) not in [row["name"] for row in self.class_.teacher.state["pupils"]]:
                assert not child.tries and not child.moves
                self.children.remove(child)
        child.device.close()
        child.device = None

    @precondition(lambda self: len(self.here()) < len(self.children))
    @rule(who=anyone, same_tablet=st.booleans())
    def come_back(self, who, same_tablet):
        child = pick([child for child in self.children if not child.device], who)
        child.device = self.class_.device(child.token if same_tablet else None)
        self.sit(child)

    def sit(self, child):
        """The child says who they are, if their tablet asks. The teacher lets in a tablet that does not hold the seat."""
        if child.device.state["view"] == "join":
            assert child.device.do("join", code=self.class_.code, name=child.name, returning=True) is None
        if child.device.state["asking"]:
            self.class_.let_in()
        child.token = child.device.state["seat_kept"]["token"]

    @precondition(lambda self: len(self.here()) < len(self.children))
    @rule(who=anyone)
    def ask_for_an_absent_childs_seat(self, who):
        child, device = (
            pick([child for child in self.children if not child.device], who),
            self.class_.device(),
        )
        assert device.do("join", code=self.class_.code, name=child.name, returning=True) is None
        self.class_.let_in(False)
        assert (device.state["view"], device.state["seat_kept"]) == ("join", None)
        device.close()

    @rule(seconds=st.sampled_from([0, 3 * BREAK_SECONDS]), restart=st.booleans(), shift=st.integers(0, 1))
    def take_another_class_and_return(self, seconds, restart, shift):
        """The other class uses the same tablets, which may come back to other children."""
        room, here, moves = self.class_.teacher.state["room"], self.here(), self.stored_moves()
        self.teacher("open")
        self.class_.wait(0)
        for number, child in enumerate(here):
            assert child.device.state["view"] == "join"
            assert child.device.do("join", code=self.class_.code, name=f"Other {number}") is None
        for _ in range(4):
            self.class_.wait(seconds / 4)
        if restart:
            self.restart_server()
        self.teacher("room", room=room)
        self.class_.wait(0)
        assert self.stored_moves() == moves
        tablets = [child.device for child in here]
        for number, child in enumerate(here):
            child.device = tablets[(number + shift) % len(tablets)]
            assert child.device.state["view"] == "join"
            self.sit(child)

    def stored_moves(self):
        return self.class_.hub.store.db.execute("SELECT count(*) FROM moves").fetchall()

    @rule(who=anyone)
    def take_a_seat_in_use(self, who):
        device = self.class_.device()
        assert device.do("join", code=self.class_.code, name=pick(self.here(), who).name, returning=True)
        device.close()

    @rule(who=anyone)
    def rename(self, who):
        child = pick(self.children, who)
        self.teacher("rename", pupil=self.id_of(child), name=(name := next(self.names)))
        child.name = name

    @precondition(lambda self: len(self.here()) > 1)
    @rule(who=anyone)
    def remove(self, who):
        child = pick(self.children, who)
        self.teacher("remove", pupil=self.id_of(child))
        self.children.remove(child)
        assert not child.device or child.device.state["view"] == "join"

    @rule()
    def hide(self):
        self.hidden = not self.hidden
        self.teacher("switch", name="hidden", on=self.hidden)

    @precondition(lambda self: self.lesson)
    @rule(who=anyone, text=st.sampled_from(["2/3", "25/36", "1/2", "0,1", "11/36"]))
    def answer(self, who, text):
        child, (screen, right) = pick(self.here(), who), QUESTIONS[self.lesson]
        assert act(child.device, 1, "lock", hundredths=child.farm) is None
        assert act(child.device, screen, "answer", text=text) is None
        tries = child.tries.setdefault(self.lesson, [])
        if right not in tries and tries[-1:] != [text]:
            tries.append(text)

    @precondition(lambda self: self.here("table"))
    @rule(choice=anyone, count=st.integers(1, 12))
    def move(self, choice, count):
        for child in self.here("table") * count:
            device, game = child.device, self.class_.teacher.state["game"]
            if game["shared"] and not any(other.device.state["legal"] for other in self.here("table")):
                self.teacher("roll", rolls=game["rolls"])
            elif device.state["can_roll"]:
                assert device.do("roll", at=device.state["at"]) is None
            if device.state["legal"]:
                action = pick(device.state["legal"], choice)
                assert device.do("move", at=device.state["at"], action=action) is None
                child.moves.setdefault(self.games, []).append(action)
            self.class_.wait(1)

    @rule(activity=st.sampled_from([*QUESTIONS, "ferme", "chiyawa"]))
    def next_activity(self, activity):
        self.lesson = activity if activity in QUESTIONS else None
        if self.lesson:
            assert self.class_.teach(activity) is None
            self.lessons.add(activity)
        else:
            self.teacher("start", game=activity, layout="tiny", size=2)
            self.games += 1

    def restart_server(self):
        self.class_.restart()
        for child in self.here():
            held = {"token": child.token, "invitation": ""}
            seat = child.device.state["seat_kept"]  # it has none after a break
            child.device = self.class_.device(seat and seat["token"], seats=[held])

    @rule()
    def restart(self):
        self.restart_server()
        for child in self.here():
            self.sit(child)

    @invariant()
    def everyone_is_who_they_were(self):
        self.class_.wait(0)
        listed = [(row["name"], row["here"]) for row in self.class_.teacher.state["pupils"]]
        assert listed == [(self.shown(child), bool(child.device)) for child in self.children]
        assert all(child.device.state["nickname"] == child.name for child in self.here())

    @invariant()
    def every_answer_is_its_pupils_in_every_view(self):
        for lesson in self.lessons:
            screen, right = QUESTIONS[lesson]
            expected = {self.shown(child): child.tries.get(lesson, []) for child in self.children}
            in_csv = {
                row["Name"]: [
                    cell.removeprefix("\t")
                    for heading, cell in row.items()
                    if heading.startswith(f"{screen}. Try") and cell
                ]
                for row in self.class_.rows(lesson=lesson)
            }
            assert in_csv == expected
            if lesson != self.lesson:
                continue
            in_xlsx = [(row[0], row[4], row[5] == "right") for row in self.class_.sheets()["Tries"][1:]]
            assert in_xlsx == [
                (name, text, text == right) for name, tries in expected.items() for text in tries
            ]
            question = next(
                one for one in self.class_.teacher.state["lesson"]["questions"] if one["screen"] == screen
            )
            assert question["tried"] == sum(map(bool, expected.values()))
            assert question["right"] == sum(right in tries for tries in expected.values())
            for child in self.here():
                if lesson in child.tries:
                    lines = summary(child.device)
                    assert lines[screen]["given"] == child.tries[lesson]
                    assert lines[1]["figures"]["prediction"] == f"{child.farm}%"
                    assert child.device.state["summary"]["name"] == child.name

    @invariant()
    def every_move_is_its_pupils_in_every_view(self):
        for game in range(1, self.games + 1):
            rows = self.class_.rows(game=game)
            matches = [self.class_.match(game=game, table=n + 1) for n in range(int(rows[-1]["Table"]))]
            seats = [(match, seat) for match in matches for seat in range(len(match.players))]
            by_name = {row["Name"]: (row, *place) for row, place in zip(rows, seats, strict=True)}
            for child in self.children:
                if self.shown(child) in by_name:
                    self.check_seat(child, game, *by_name[self.shown(child)])
                else:
                    assert game not in child.moves

    def check_seat(self, child, game, row, match, seat):
        score, rank = match.scores[seat], match.ranks and match.ranks[seat]
        in_csv = next(int(cell) for heading, cell in row.items() if heading.startswith("Score"))
        assert (match.players[seat], in_csv, row["Rank"]) == (self.shown(child), score, str(rank or ""))
        stored = [move.partition(" ")[2] for move in match.moves if move.seat == seat]
        own, in_order = child.moves.get(game, []), iter(stored)
        assert all(action in in_order for action in own)
        assert len(stored) == len(own) + int(row["Moves by robot (number)"])
        if game < self.games or self.lesson:
            return
        teacher = self.class_.teacher.state
        listed = next(one for one in teacher["pupils"] if one["name"] == self.shown(child))
        assert (listed["score"], listed["rank"]) == (score, rank)
        named = any(
            f"{self.shown(child)}{after}" in line for line in teacher["game"]["winners"] for after in " ,"
        )
        if game not in child.moves:
            assert not named
        elif rank == 1 and match.ranks.count(1) <= MOST_NAMED:
            assert named
        if child.device:
            players, result = child.device.state["players"], child.device.state["result"]
            index = next(index for index, player in enumerate(players) if player["mine"])
            assert (players[index]["score"], result and result["ranks"][index]) == (score, rank)


def pick(options, number):
    return options[number % len(options)]


# A room's dice have no seed, so a failure cannot be replayed to shrink it.
RoomLife.TestCase.settings = settings(max_examples=20, stateful_step_count=25, phases=[Phase.generate])
TestRoomLife = RoomLife.TestCase
