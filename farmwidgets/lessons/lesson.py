"""A lesson: a list of screens, built by a notebook."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from importlib import import_module
from types import NoneType
from typing import Any, NamedTuple, TypedDict

from farmwidgets.core.errors import FarmError, excerpt, expect, listed, whole, wrong_kind
from farmwidgets.core.match import Match
from farmwidgets.lessons.practice.attempts import LEVELS, SEEDS
from farmwidgets.lessons.practice.family import Family, course_families
from farmwidgets.lessons.screens.challenge import Challenge
from farmwidgets.lessons.screens.choice import Choice, refuse_equal_options
from farmwidgets.lessons.screens.example import Example
from farmwidgets.lessons.screens.exhibit import Exhibit, screen_for
from farmwidgets.lessons.screens.fill import Fill
from farmwidgets.lessons.screens.generated import Repeat
from farmwidgets.lessons.screens.identity import Identity, digest
from farmwidgets.lessons.screens.numeric import Numeric
from farmwidgets.lessons.screens.play import Play
from farmwidgets.lessons.screens.predict import Predict
from farmwidgets.lessons.screens.question import Question
from farmwidgets.lessons.screens.quiz_question import LessonQuestion
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.simulate import Simulate
from farmwidgets.lessons.screens.written import Written
from farmwidgets.lessons.trials import Experiment
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.prose import Prose
from farmwidgets.lessons.writing.text import Text, Wording
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Scene
from farmwidgets.ui.states import Json, Rich

YOUNG_UNTIL = 10


class Aims(TypedDict):
    aim: Rich | None
    curricula: list[tuple[Rich, Rich]]
    misconceptions: list[Rich]
    discuss: list[Rich]
    criteria: list[list[Rich]]  # each one's name, then what is good, nearly there, and not yet there


class Skill(NamedTuple):
    id: str  # its family's
    name: Text


class Guidance(TypedDict):
    """The teacher's notes on one stage of a lesson."""

    do: Rich
    ask: Rich
    expect: Rich  # what pupils are likely to answer


class Step(NamedTuple):
    """A screen in its place in a lesson, with the text, the board and the drawings that go with it."""

    phase: str
    text: Text
    screen: Screen
    board: Scene | None
    art: list[str]
    slot: int  # where a pupil's record keeps its data; the screens of one experiment share theirs
    identity: Identity
    paper_text: Text | None = None  # where the screen's own would not do with a pencil and real dice
    paper_trials: int | None = None
    skill: Skill | None = None
    is_core: bool = True  # it is kept in a short period
    guidance: Guidance | None = None  # for the stage that it belongs to


def _entries(given: Mapping[Any, Any] | None, name: str) -> list[tuple[Any, Any]]:
    expect(given, name, (Mapping, NoneType), "dictionary")
    return list(given.items()) if given else []


def _filled_in(diagram: Fill | None) -> Json | None:
    expect(diagram, "diagram", (Fill, NoneType), "diagram")
    return diagram.solved() if diagram else None


class Lesson:
    """A lesson, to which each method adds one screen.

    A text is a string, or a pair `("English", "Français")`.

    The last line of a cell that names the lesson shows it. An `id`, for the lesson or for a question, keeps
    pupils' work with it however it is reworded.
    """

    def __init__(self, title: Wording, *, ages: tuple[int, int] | None = None, id: str = "") -> None:
        if ages is not None and not (isinstance(ages, tuple | list) and len(ages) == 2):
            raise wrong_kind(ages, "ages", "ages")
        self.title, self.ages = Text(title), ages
        # Its simulations give counts.
        self.is_young = ages is not None and isinstance(ages[0], int) and ages[0] <= YOUNG_UNTIL
        self.name = re.sub(r"\W+", "-", str(id or self.title.sources["en"]).lower()).strip("-")
        self.steps: list[Step] = []
        self.values: dict[str, Any] = {}
        self.families: dict[str, Family] = {}  # by id
        self._phase = "explain"
        self.takeaway: Text | None = None
        self.aims: Aims = {"aim": None, "curricula": [], "misconceptions": [], "discuss": [], "criteria": []}

    def let(self, **values: Any) -> None:
        """Name computed values for later texts: `{{p}}`, `{{p, 2}}` with two decimals, `{{p, %}}`."""
        self.values |= values

    def predict(self, text: Wording, experiment: Experiment, *, board: Match | None = None) -> None:
        """The pupil locks a prediction, and cannot go on without one."""
        self.add_screen("predict", text, Predict(experiment), board)

    def play(
        self, text: Wording, experiment: Experiment, *, trials: int = 20, board: Match | None = None
    ) -> None:
        """The pupil runs the experiment by hand."""
        self.add_screen("play", text, Play(experiment, trials), board)

    def simulate(self, text: Wording, experiment: Experiment) -> None:
        """Thousands of trials, on a chart with the prediction and the exact value."""
        simulation = Simulate(experiment)
        simulation.in_counts = self.is_young
        self.add_screen("simulate", text, simulation)

    def show(self, text: Wording, picture: Any) -> None:
        """Show one of `pictures`, an image, a plotly figure or, in a notebook, any ipywidget."""
        self.add_screen(self._phase, text, screen_for(picture))

    def explain(self, title: Wording, text: Wording, *, board: Match | None = None, art: str = "") -> None:
        """A screen to read. `text` is Markdown, with LaTeX."""
        self.add_screen(self._phase, title, Exhibit({"prose": Prose(text, self.values)}), board, art)

    def example(
        self,
        text: Wording,
        steps: Sequence[Wording],
        *,
        board: Match | None = None,
        art: str = "",
        diagram: Fill | None = None,
    ) -> None:
        """A worked example, uncovered one step at a time. Each step is Markdown, with LaTeX.

        A `diagram` is a `Tree`, a `Table` or a `Venn` of `pictures`, which comes with the first step.
        """
        worked = [Prose(step, self.values) for step in checks.steps(steps)]
        self.add_screen(self._phase, text, Example(worked, _filled_in(diagram)), board, art)

    def write(
        self, text: Wording, *, model: Wording, board: Match | None = None, art: str = "", id: str = ""
    ) -> None:
        """The pupil answers in their own words, and then sees the `model` answer. Only a teacher marks it."""
        self.add_screen("words", text, Written(self._text(model)), board, art, id)

    def family(self, skill: Wording, *, id: str = "") -> Callable[[Callable[..., Any]], Family]:
        """Decorates a function of a `random.Random`, and perhaps a level from 1 to 3, that returns a `Problem`."""

        def declare(make: Callable[..., Any]) -> Family:
            name = id or f"{self.name}.{getattr(make, '__name__', len(self.families))}"
            self.families[name] = Family(name, skill, make)
            return self.families[name]

        return declare

    def practise(self, *ids: str) -> None:
        """Adds some of the course's families to this lesson's skills."""
        for id in ids:
            self._family(id)

    def _family(self, given: Family | str) -> Family:
        expect(given, "like", (Family, str), "family")
        found = (
            given if isinstance(given, Family) else self.families.get(given) or course_families().get(given)
        )
        if found is None:
            raise FarmError("author.family", name=excerpt(given), names=[*self.families, *course_families()])
        return self.families.setdefault(found.id, found)

    def _repeat(self, question: Question, like: Family | str | None, level: int) -> Skill | None:
        """Gives the question its "Another like this"."""
        if like is None:
            return None
        family = self._family(like)
        question.repeat = Repeat(family, whole(level, "level", LEVELS[0], LEVELS[-1]))
        return Skill(family.id, family.skill)

    def ask(
        self,
        text: Wording,
        answer: Fraction | float | str,
        *,
        hint: Wording,
        solution: Wording,
        wrong: Mapping[Any, Wording] | None = None,
        places: int = 2,
        probability: bool = True,
        board: Match | None = None,
        art: str = "",
        id: str = "",
        like: Family | str | None = None,
        level: int = 2,
        started: Sequence[Wording] | None = None,
        diagram: Fill | None = None,
    ) -> None:
        """A question with a number for an answer, rounded to `places`. Its texts may use `{{answer}}`.

        `wrong` maps each known wrong answer to its feedback. `art` is a row of dice and drawings, such as
        "6 6 ? crow". "Another like this" draws from the family `like`, at this `level`. `started` has the first
        steps of the working, which makes it a half-worked example. A `diagram` stands above them, filled in.
        """
        exact = checks.answer(answer, probability)
        values = self.values | {"answer": exact if isinstance(answer, str) else answer}
        mistakes = {value: Text(why, values) for value, why in _entries(wrong, "wrong")}
        helps = Text(hint, values), Text(solution, values)
        question = Numeric(exact, places, probability, mistakes, *helps)
        question.diagram = _filled_in(diagram)
        if started is not None:
            question.started = [self._text(step) for step in checks.steps(started, "started")]
        self.add_screen(self._phase, text, question, board, art, id, self._repeat(question, like, level))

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
        like: Family | str | None = None,
        level: int = 2,
    ) -> None:
        """A question with options. `wrong` maps each wrong option to its feedback."""
        mistakes = [(self._text(option), self._text(why)) for option, why in _entries(wrong, "wrong")]
        question = Choice(self._text(right), mistakes, self._text(hint), self._text(solution))
        refuse_equal_options(question.by_place)
        self.add_screen(self._phase, text, question, board, art, id, self._repeat(question, like, level))

    def question(self, like: Family | str, *, level: int = 2, seed: int = 0, id: str = "") -> None:
        """Ask one question of a family, which may be in parts. Each `seed` gives other numbers."""
        family = self._family(like)
        seed = family.first_seed + whole(seed, "seed", 0, SEEDS - 1)
        screen = LessonQuestion(family, whole(level, "level", LEVELS[0], LEVELS[-1]), seed)
        story, skill = screen.problem.text, Skill(family.id, family.skill)
        self.add_screen(
            self._phase, Text.from_pair(story.pair()), screen, screen.problem.match, id=id, skill=skill
        )

    def on_paper(self, text: Wording, *, trials: int | None = None) -> None:
        """Other words for the last screen on the worksheet, and for `play` another number of trials."""
        if not self.steps or not self.steps[-1].screen.takes_paper_text:
            raise FarmError("author.on_paper")
        boxes = None if trials is None else whole(trials, "trials", 1, 60)
        self.steps[-1] = self.steps[-1]._replace(paper_text=self._text(text), paper_trials=boxes)

    def guide(self, *, do: Wording, ask: Wording, expect: Wording) -> None:
        """Give the teacher's notes on the last screen's stage: what to do, what to ask, and the likely answers."""
        if not self.steps:
            raise FarmError("author.guide")
        guidance: Guidance = {"do": self._text(do), "ask": self._text(ask), "expect": self._text(expect)}
        self.steps[-1] = self.steps[-1]._replace(guidance=guidance)

    def extra(self) -> None:
        """Leaves the last screen out of the lesson's core, which is what a short period covers."""
        if not self.steps or self.steps[-1].screen.must_be_done:
            raise FarmError("author.extra")
        self.steps[-1] = self.steps[-1]._replace(is_core=False)

    def part(self, name: str) -> None:
        """The heading of the next pictures and questions: "explain" (at first), "win" or "beyond".

        A project also has "design", "test" and "mend".
        """
        if not isinstance(name, str) or name not in ("explain", "win", "beyond", "design", "test", "mend"):
            raise FarmError("author.part", name=excerpt(name))
        self._phase = name

    def game(self, text: Wording, match: Match) -> None:
        """The pupil finishes this game in the first seat, against Robot Greedy."""
        expect(match, "match", Match, "match")
        self.add_screen("win", text, Challenge(match))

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
        criteria: Mapping[Wording, Sequence[Wording]] | None = None,
    ) -> None:
        """Fill in the teacher's page. Its timed plan and its answer key come from the screens.

        `criteria` gives each marking criterion three descriptions: good, nearly, and not yet.
        """
        levels = [(name, listed(texts, "criteria")) for name, texts in _entries(criteria, "criteria")]
        for _, texts in levels:
            if len(texts) != 3:
                raise wrong_kind(texts, "criteria", "criteria")
        self.aims = {
            "aim": self._text(aim),
            "curricula": [
                (self._text(name), self._text(codes)) for name, codes in _entries(curricula, "curricula")
            ],
            "misconceptions": [self._text(text) for text in listed(misconceptions, "misconceptions")],
            "discuss": [self._text(text) for text in listed(discuss, "discuss")],
            "criteria": [[self._text(text) for text in (name, *texts)] for name, texts in levels],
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

    def add_screen(
        self,
        phase: str,
        words: Wording | Text,
        screen: Screen,
        board: Match | None = None,
        art: str = "",
        id: str = "",
        skill: Skill | None = None,
    ) -> None:
        drawings = checks.art(art)
        expect(board, "board", (Match, NoneType), "match")
        if id and any(step.identity.id == str(id) for step in self.steps):
            raise FarmError("author.id", id=excerpt(id))
        text = words if isinstance(words, Text) else self._text(words)
        drawn = scene(board.position) if board else None
        solution = screen.solution
        identity = Identity(
            id=str(id),
            kind=screen.data_kind,
            en=text.filled("en"),
            fr=text.filled("fr"),
            subject=digest(screen.subject()),
            setting=digest([board and [board.layout.to_dict(), board.moves], drawings]),
            solution=digest(solution.filled("en") if isinstance(solution, Text) else None),
        )
        self.steps.append(
            Step(phase, text, screen, drawn, drawings, self._slot(screen), identity, skill=skill)
        )

    def _slot(self, screen: Screen) -> int:
        shared = (step.slot for step in self.steps if screen.shares_data_with(step.screen))
        return next(shared, len(self.slots))

    def __repr__(self) -> str:
        return f"<Lesson {self.name}, {len(self.steps)} screens>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The widgets are found by name, since a lesson needs none until a notebook shows it."""
        return import_module("farmwidgets.widgets.pages").LessonWidget(self)._repr_mimebundle_(**options)
