"""The Designer: paint a board, test it with robots, and play it."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypedDict, get_args

from farmwidgets import games
from farmwidgets.core import dice, layout_files, packing
from farmwidgets.core.errors import FarmError, excerpt, whole
from farmwidgets.core.game import Layout
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, say, show, translate
from farmwidgets.lessons.pictures.designer_editor import BLANK, DesignerEditor, is_same_board, starting_design
from farmwidgets.lessons.pictures.tool import Sharing
from farmwidgets.lessons.screens.challenge import Challenge, ChallengeView
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Scene
from farmwidgets.ui import sync
from farmwidgets.ui.states import Json, Words
from farmwidgets.workshop.designs import faults, findings, model, report
from farmwidgets.workshop.designs.faults import DesignProblem
from farmwidgets.workshop.designs.model import Design
from farmwidgets.workshop.designs.report import FairnessReport

Task = Literal["design", "test", "mend"]
MINUTES = {"design": 20, "test": 10, "mend": 25}
BATCHES = (100, 1000, findings.USUAL_GAMES)
ENOUGH_GAMES = 1000  # for the screen to count as done
_HANDED_IN = ("design", "seats", "guess", "seed", "test", "earlier", "is_mended")


class DesignerView(TypedDict):
    design: Design
    task: str
    games: list[str]  # that can be chosen
    starts: list[str]
    marks: str
    sides: tuple[int, int]
    numbers: dict[str, tuple[int, int]]  # the least and the most of each
    problems: list[DesignProblem]
    unused: list[tuple[int, int]]  # cells
    unsold: list[int]  # cards
    scene: Scene | None  # None while the design has a fault
    seat_counts: list[int]
    seats: int
    can_predict: bool  # not where the rules make every design fair
    guess: int | None  # 0 for a fair game, or else the seat that will win most
    batches: list[int]
    is_comparing: bool
    report: FairnessReport | None
    game: ChallengeView | None
    can_undo: bool
    limit: int
    sharing: Sharing


class ShownDesign(TypedDict):
    scene: Scene
    lines: list[Words]
    packed: str


class DesignFindings(TypedDict):
    designs: list[ShownDesign]


class Designer(DesignerEditor):
    """`layout` is what the pupil starts from: "blank", a bundled layout's name, or a file.

    Until the pupil chooses, it is tested with this many `players`, or else with all that the board seats.
    """

    kind, minutes, section = "designer", MINUTES["test"], "designs"
    verbs_with_engines = ("test", "open")  # the library that decodes a file comes with them
    task: Task = "test"
    keeps_game = True

    def __init__(self, game: str = "chiyawa", layout: Any = "short", *, players: int | None = None) -> None:
        self.players = None if players is None else whole(players, "players", 2, findings.MOST_SEATS)
        self.own = starting_design(game, layout)
        if isinstance(layout, str) and layout in games.LAYOUTS:
            self.own["name"] = ""

    @classmethod
    def of_design(cls, design: Design) -> "Designer":
        made = cls(design["game"], BLANK)
        made.own = design
        return made

    def to(self, task: Task) -> "Designer":
        """Return a screen with the same design, on which the pupil is to "design", "test" or "mend" it."""
        if task not in get_args(Task):
            raise FarmError("author.task", name=excerpt(task))
        other = copy.copy(self)
        other.task, other.minutes = task, MINUTES[task]
        return other

    def shares_data_with(self, other: Screen) -> bool:
        return isinstance(other, Designer) and other.own is self.own

    def subject(self) -> Any:
        return self.own

    def start(self) -> Json:
        return dict.fromkeys([*_HANDED_IN, "game"]) | {"undo": []}

    def check_one(self, data: Json) -> None:
        if data["design"] is not None:
            model.checked(data["design"])
        if (earlier := data["earlier"]) is not None:
            faults.playable(model.checked(earlier["design"]))
            findings.check_findings(earlier["findings"])
            whole(earlier["guess"] or 0, "guess", 0, findings.MOST_SEATS)
        for key in ("seats", "guess"):
            whole(data[key] or 0, key, 0, findings.MOST_SEATS)
        dice.seed_number(data["seed"] or 0)
        if data["test"] is not None:
            layout = self.layout_in(data)
            findings.check(data["test"], self._seats(data, layout))
            sync.plain(self._report(data, layout), "en")

    def check(self, data: Json) -> None:
        super().check(data)
        if data["game"] is not None:
            self._challenge(data).check(data["game"])

    def layout_in(self, data: Json) -> Layout:
        return faults.playable(self.design_in(data))

    def done(self, data: Json) -> bool:
        if self.task == "design":
            return data["design"] is not None and faults.inspected(data["design"]).layout is not None
        if self.task == "mend":
            return data["is_mended"] is True
        tested = [data["test"] and data["test"]["own"], data["earlier"] and data["earlier"]["findings"]]
        return any(one and one["games"] >= ENOUGH_GAMES for one in tested)

    def view(self, data: Json) -> DesignerView:
        design, test = self.design_in(data), data["test"]
        kit, (layout, problems) = model.KITS[design["game"]], faults.inspected(design)
        own: Any = test["own"] if test else {"games": 0, "unfinished": 0, "unused": []}
        can_go_on = own["unfinished"] < findings.MOST_UNFINISHED
        return {
            "design": design,
            "task": self.task,
            "games": [design["game"]] if self.keeps_game else [*model.KITS],
            "starts": [BLANK, *games.LAYOUTS],
            "marks": kit.marks,
            "sides": (kit.sides[0], kit.sides[-1]),
            "numbers": {key: (allowed[0], allowed[-1]) for key, allowed in kit.numbers.items()},
            "problems": problems,
            "unused": model.cells_named(design, layout, own["unused"]) if layout else [],
            "unsold": [int(name) for name in own["unused"] if name.isdecimal()],
            "scene": self.board(data),
            "seat_counts": findings.seat_counts(layout) if layout else [],
            "seats": self._seats(data, layout) if layout else 0,
            "can_predict": games.named(design["game"]).turns == "in turn",
            "guess": data["guess"],
            "batches": [
                batch for batch in BATCHES if own["games"] + batch <= findings.MOST_GAMES and can_go_on
            ],
            "is_comparing": bool(layout and self._earlier(data, layout)),
            "report": self._report(data, layout) if test and layout else None,
            "game": self._challenge(data).view(data["game"]) if data["game"] else None,
            "can_undo": bool(data["undo"]),
            "limit": layout_files.MAX_BYTES,
            "sharing": {
                "parameter": "design",
                "packed": packing.as_text(design),
                "file_name": f"{design['name'] or design['game']}.toml",
                "file": model.as_file(design) if layout else None,
            },
        }

    def board(self, data: Json) -> Scene | None:
        layout = faults.inspected(self.design_in(data)).layout
        return scene(layout.start(self._seats(data, layout))) if layout else None

    def _seats(self, data: Json, layout: Layout) -> int:
        wanted = data["seats"] or self.players
        return wanted if wanted in findings.seat_counts(layout) else findings.usual_seats(layout)

    def _report(self, data: Json, layout: Layout) -> FairnessReport:
        return report.report(data["test"], layout, data["earlier"] and data["earlier"]["findings"])

    def _earlier(self, data: Json, layout: Layout) -> Layout | None:
        """Return the version to compare with, if there is another that seats as many players."""
        if not data["earlier"] or is_same_board(data["earlier"]["design"], self.design_in(data)):
            return None
        earlier = faults.inspected(data["earlier"]["design"]).layout
        return earlier if earlier and self._seats(data, layout) in earlier.players else None

    def on_seats(self, data: Json, seats: int) -> None:
        counts = findings.seat_counts(layout := self.layout_in(data))
        if whole(seats, "players", counts[0], counts[-1]) != self._seats(data, layout):
            self.remember(data)
            data.update(seats=seats, test=None, guess=None, game=None)

    def on_predict(self, data: Json, seat: int) -> None:
        if data["test"]:
            raise FarmError("sampler.too_late")
        data["guess"] = whole(seat, "seat", 0, self._seats(data, self.layout_in(data)))

    def on_test(self, data: Json, count: int) -> Iterator[float]:
        layout, played = self.layout_in(data), data["test"]["own"]["games"] if data["test"] else 0
        if self.task == "design":
            raise FarmError("room.not_allowed")
        return self._testing(
            data, layout, whole(count, "games", findings.LEAST_GAMES, findings.MOST_GAMES - played), played
        )

    def _testing(self, data: Json, layout: Layout, count: int, played: int) -> Iterator[float]:
        from farmwidgets.workshop.designs.testing import testing

        data["seed"] = data["seed"] or dice.new_code(8)
        earlier = self._earlier(data, layout)
        for test in testing(layout, self._seats(data, layout), data["seed"], count, earlier, data["test"]):
            data["test"] = test
            if earlier and test["own"]["games"] >= ENOUGH_GAMES:
                data["is_mended"] = True
            yield (test["own"]["games"] - played) / count

    def on_stop_comparing(self, data: Json) -> None:
        self.remember(data)
        data["earlier"] = None
        if data["test"]:
            data["test"].update(earlier=None, changes=None)

    def _challenge(self, data: Json) -> Challenge:
        layout = self.layout_in(data)
        match = Match(
            layout, ["Player 1", *["greedy"] * (self._seats(data, layout) - 1)], data["game"]["deal"]
        )
        match.deal()
        return Challenge(match)

    def on_again(self, data: Json) -> None:
        """Start a game on the design."""
        data["game"] = {"deal": dice.new_code()}
        data["game"] |= self._challenge(data).start()

    def on_play(self, data: Json, action: Literal["move", "roll", "undo", "step"], args: Json) -> None:
        if data["game"]:
            self._challenge(data).on_play(data["game"], action, args)

    def lines(self, data: Json) -> list[Words]:
        layout, problems = faults.inspected(self.design_in(data))
        found: list[Words] = [problem["words"] for problem in problems]
        if data["earlier"] and data["earlier"]["guess"] is not None:
            found.append(say("designer.predicted_earlier", what=_prediction(data["earlier"]["guess"])))
        if data["guess"] is not None:
            found.append(say("designer.predicted", what=_prediction(data["guess"])))
        if not (layout and data["test"]):
            return [*found, say("designer.untested")]
        return [
            *found,
            *report.lines(data["test"]["own"], layout),
            *self._report(data, layout)["comparison"],
        ]

    def asked(self, marks: Marks) -> list[Any]:
        """The screens of one design would all say the same, so the one that tests it speaks for them."""
        return super().asked(marks) if self.task == "test" else []

    def summary(self, marks: Marks, is_released: bool) -> Json:
        return super().summary(marks, is_released) if self.task == "test" else {}

    def headline(self, marks: Marks) -> Message:
        test = marks.data["test"]
        return say(f"designer.headline.{findings.verdict(test['own']).name if test else 'untested'}")

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        if marks.outcome == "untouched" or self.task != "test":
            return []
        return [
            (translate(lang, "csv.report"), " ".join(show(line, lang) for line in self.lines(marks.data))),
            (translate(lang, "csv.layout"), model.as_file(self.design_in(marks.data))),
        ]

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> DesignFindings:
        """Return the designs that can be played, with no word that a pupil typed and in no telling order."""
        designs: list[ShownDesign] = []
        for data in (marks.data for marks in of_class if marks.data["design"]):
            unnamed = data["design"] | {"name": "", "crops": self.own["crops"]}
            if board := self.board(data | {"design": unnamed}):
                own = data["test"] and data["test"]["own"]
                lines: list[Words] = (
                    [report.headline(own), *report.seat_lines(own)] if own else [say("designer.untested")]
                )
                designs.append({"scene": board, "lines": lines, "packed": packing.as_text(unnamed)})
        return {"designs": sorted(designs, key=lambda design: design["packed"])}

    def outline(self) -> Json:
        return {"design": self.own, "task": self.task, "players": self.players}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        made = cls.of_design(outline["design"]).to(outline["task"])
        made.players = outline["players"]
        return made

    def condensed(self, data: Json, is_done: bool) -> Any:
        return [data[key] for key in _HANDED_IN]

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        data = self.start() | dict(zip(_HANDED_IN, given, strict=True))
        self.check(data)
        return data, False


def _prediction(seat: int) -> Words:
    return say("designer.guess.seat", seat=seat) if seat else say("designer.guess.fair")
