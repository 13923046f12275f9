"""A lesson: a list of screens, built by a notebook."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from importlib import import_module
from types import NoneType
from typing import Any, NamedTuple

from farmwidgets.core.errors import FarmError, excerpt, expect, listed, whole, wrong_kind
from farmwidgets.core.match import Match
from farmwidgets.lessons import marking
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.challenge import Challenge
from farmwidgets.lessons.experiment import Experiment, Play, Predict, Simulate, Stage
from farmwidgets.lessons.identity import Identity, digest
from farmwidgets.lessons.questions import Choice, Numeric, Question
from farmwidgets.lessons.states import Aims
from farmwidgets.lessons.text import Text, Wording
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Scene


class Step(NamedTuple):
    phase: str
    text: Text
    activity: Activity
    board: Scene | None
    art: list[str]
    slot: int  # where a pupil's record keeps its data; the screens of one experiment share theirs
    identity: Identity
    paper_text: Text | None = None  # where the screen's own would not do with a pencil and real dice
    paper_trials: int | None = None


def _entries(given: Mapping[Any, Any] | None, name: str) -> list[tuple[Any, Any]]:
    expect(given, name, (Mapping, NoneType), "dictionary")
    return list(given.items()) if given else []


class Lesson:
    """Each method adds one screen. A text is a string, or a pair `("English", "Français")`.

    The last line of a cell that names the lesson shows it. An `id`, for the lesson or for a question, keeps
    pupils' work with it however it is reworded.
    """

    def __init__(self, title: Wording, *, ages: tuple[int, int] | None = None, id: str = "") -> None:
        if ages is not None and not (isinstance(ages, tuple | list) and len(ages) == 2):
            raise wrong_kind(ages, "ages", "ages")
        self.title, self.ages = Text(title), ages
        self.name = re.sub(r"\W+", "-", str(id or self.title.sources["en"]).lower()).strip("-")
        self.steps: list[Step] = []
        self.values: dict[str, Any] = {}
        self._phase = "explain"
        self.takeaway: Text | None = None
        self.aims: Aims = {"aim": None, "curricula": [], "misconceptions": [], "discuss": []}

    def let(self, **values: Any) -> None:
        """Name computed values for later texts: `{{p}}`, `{{p, 2}}` with two decimals, `{{p, %}}`."""
        self.values |= values

    def predict(self, text: Wording, experiment: Experiment, *, board: Match | None = None) -> None:
        """The pupil locks a prediction, and cannot go on without one."""
        self._add("predict", text, Predict(experiment), board)

    def play(
        self, text: Wording, experiment: Experiment, *, trials: int = 20, board: Match | None = None
    ) -> None:
        """The pupil runs the experiment by hand."""
        self._add("play", text, Play(experiment, trials), board)

    def simulate(self, text: Wording, experiment: Experiment) -> None:
        """Thousands of trials, on a chart with the prediction and the exact value."""
        self._add("simulate", text, Simulate(experiment))

    def show(self, text: Wording, picture: Activity) -> None:
        """One of `pictures`."""
        expect(picture, "picture", Activity, "picture")
        self._add(self._phase, text, picture)

    def ask(
        self,
        text: Wording,
        answer: Fraction | float,
        *,
        hint: Wording,
        solution: Wording,
        wrong: Mapping[Any, Wording] | None = None,
        places: int = 2,
        probability: bool = True,
        board: Match | None = None,
        art: str = "",
        id: str = "",
    ) -> None:
        """A question with a number for an answer, rounded to `places`. Its texts may use `{{answer}}`.

        `wrong` maps each known wrong answer to its feedback. `art` is a row of dice and drawings, such as
        "6 6 ? crow".
        """
        exact = marking.exact(answer)
        if probability and not marking.is_probability(exact):
            raise FarmError("author.probability", answer=float(exact))
        values = self.values | {"answer": answer}
        mistakes = {value: Text(why, values) for value, why in _entries(wrong, "wrong")}
        helps = Text(hint, values), Text(solution, values)
        self._add(self._phase, text, Numeric(exact, places, probability, mistakes, *helps), board, art, id)

    def choose(
        self,
        text: Wording,
        right: Wording,
        *,
        wrong: Mapping[Wording, Wording],
        hint: Wording,
        solution: Wording,
        board: Match | None = None,
        art: str = "",
        id: str = "",
    ) -> None:
        """A question with options. `wrong` maps each wrong option to its feedback."""
        mistakes = [(self._text(option), self._text(why)) for option, why in _entries(wrong, "wrong")]
        question = Choice(self._text(right), mistakes, self._text(hint), self._text(solution))
        self._add(self._phase, text, question, board, art, id)

    def on_paper(self, text: Wording, *, trials: int | None = None) -> None:
        """Other words for the last screen on the worksheet, and for `play` another number of trials."""
        if not self.steps or not isinstance(self.steps[-1].activity, Predict | Play | Question):
            raise FarmError("author.on_paper")
        boxes = None if trials is None else whole(trials, "trials", 1, 60)
        self.steps[-1] = self.steps[-1]._replace(paper_text=self._text(text), paper_trials=boxes)

    def part(self, name: str) -> None:
        """The heading of the next pictures and questions: "explain" (at first), "win" or "beyond"."""
        if not isinstance(name, str) or name not in ("explain", "win", "beyond"):
            raise FarmError("author.part", name=excerpt(name))
        self._phase = name

    def game(self, text: Wording, match: Match) -> None:
        """The pupil finishes this game in the first seat, against Robot Greedy."""
        expect(match, "match", Match, "match")
        self._add("win", text, Challenge(match))

    def remember(self, text: Wording) -> None:
        """The idea to take away, shown in the summary."""
        self.takeaway = self._text(text)

    def notes(
        self,
        *,
        aim: Wording,
        curricula: Mapping[Wording, Wording] | None = None,
        misconceptions: Sequence[Wording] = (),
        discuss: Sequence[Wording] = (),
    ) -> None:
        """For the teacher's page. Its timed plan and answer key come from the screens."""
        self.aims = {
            "aim": self._text(aim),
            "curricula": [
                (self._text(name), self._text(codes)) for name, codes in _entries(curricula, "curricula")
            ],
            "misconceptions": [self._text(text) for text in listed(misconceptions, "misconceptions")],
            "discuss": [self._text(text) for text in listed(discuss, "discuss")],
        }

    def _text(self, words: Wording) -> Text:
        return Text(words, self.values)

    @property
    def slots(self) -> list[Step]:
        """The first screen of each slot."""
        firsts: dict[int, Step] = {}
        for step in self.steps:
            firsts.setdefault(step.slot, step)
        return list(firsts.values())

    def _add(
        self,
        phase: str,
        words: Wording,
        activity: Activity,
        board: Match | None = None,
        art: str = "",
        id: str = "",
    ) -> None:
        expect(art, "art", str, "text")
        expect(board, "board", (Match, NoneType), "match")
        if id and any(step.identity.id == str(id) for step in self.steps):
            raise FarmError("author.id", id=excerpt(id))
        text, drawn = self._text(words), scene(board.position) if board else None
        identity = Identity(
            id=str(id),
            kind="experiment" if isinstance(activity, Stage) else activity.kind,
            en=text.filled("en"),
            fr=text.filled("fr"),
            subject=digest(activity.subject()),
            setting=digest([board and [board.layout.to_dict(), board.moves], art.split()]),
            solution=digest(activity.solution.filled("en") if isinstance(activity, Question) else None),
        )
        self.steps.append(Step(phase, text, activity, drawn, art.split(), self._slot(activity), identity))

    def _slot(self, activity: Activity) -> int:
        if isinstance(activity, Stage):
            for step in self.steps:
                if isinstance(step.activity, Stage) and step.activity.experiment is activity.experiment:
                    return step.slot
        return len(self.slots)

    def __repr__(self) -> str:
        return f"<Lesson {self.name}, {len(self.steps)} screens>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The widgets are found by name, since a lesson needs none until a notebook shows it."""
        return import_module("farmwidgets.widgets.pages").LessonWidget(self)._repr_mimebundle_(**options)
