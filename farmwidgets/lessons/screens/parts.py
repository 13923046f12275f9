"""A generated question in lettered parts. It takes the place of the screen that asked it, and shares that screen's data."""

from typing import Annotated, Any, Literal, Protocol, TypedDict

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.i18n import say
from farmwidgets.lessons.parts import paper
from farmwidgets.lessons.parts.part import LETTERS, Part, Verdict, letters_of
from farmwidgets.lessons.practice import attempts, drawing, part_attempts
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.screens.marks import PrintedPart
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.tries import HINT, MOST_TRIES, RIGHT, SOLUTION
from farmwidgets.ui.states import Json, Rich, Words


class PartView(PrintedPart):
    state: Literal["waiting", "open", "closed"]
    out_of: int  # the marks that the app can give
    earned: int | None  # once it can be told
    typed: str
    tries: int
    solved: bool
    feedback: Rich | None
    misconception: Rich | None
    wrong_boxes: list[int]
    caution: Words | None  # why the answer that counts in a test cannot be read
    follows: Words | None  # says that a slip has been followed through
    hint: Rich | None
    solution: Rich | None
    solved_drawing: Annotated[Json, "DrawingView"] | None


class PartsView(TypedDict):
    frame: Annotated[Json, "QuestionFrame & Partial<PracticeFrame>"]
    seed: int
    drawings: list[Annotated[Json, "DrawingView"]]
    parts: list[PartView]
    is_test: bool  # no mark is shown
    score: tuple[int, int] | None


class Asker(Protocol):
    """The screen that drew the question."""

    def posed(self, data: Json) -> Problem: ...
    def frame(self, data: Json) -> Any: ...
    def question_on_show(self, data: Json) -> str: ...
    def stamp(self, data: Json, now: float) -> None: ...
    def done(self, data: Json) -> bool: ...
    def act(self, data: Json, verb: str, args: Json, lang: str) -> Any: ...


def _blank_view(printed: PrintedPart, part: Part, made: list[Json]) -> PartView:
    """Return a part as a test shows it, with no verdict."""
    return {
        **printed,
        "state": "open",
        "out_of": part.out_of,
        "earned": None,
        "typed": made[-1]["text"] if made else "",
        "tries": len(made),
        "solved": False,
        "feedback": None,
        "misconception": None,
        "wrong_boxes": [],
        "caution": None,
        "follows": None,
        "hint": None,
        "solution": None,
        "solved_drawing": None,
    }


class InParts(Screen):
    """A question whose parts are each checked at once. A part opens when the one before it has been tried.

    So a later part's hint or solution cannot give away a mark. The name of each part's box is its letter.
    """

    kind = "parts"

    def __init__(self, asker: Asker) -> None:
        self.asker = asker

    def posed(self, data: Json) -> Problem:
        return self.asker.posed(data)

    def question_on_show(self, data: Json) -> str:
        return self.asker.question_on_show(data)

    def stamp(self, data: Json, now: float) -> None:
        self.asker.stamp(data, now)

    def done(self, data: Json) -> bool:
        return self.asker.done(data)

    def _states(self, attempt: Json) -> list[Any]:
        found, is_reached = [], True
        for outcome in part_attempts.outcomes(attempt):
            found.append("closed" if outcome in (*RIGHT, "shown") else "open" if is_reached else "waiting")
            is_reached = is_reached and outcome != "blank"
        return found

    def boxes(self, data: Json) -> list[str]:
        states = self._states(data["attempts"][-1]) if self.posed(data).parts else []
        return [LETTERS[index] for index, state in enumerate(states) if state == "open"]

    def read_box(self, data: Json, box: str, text: str, lang: str) -> None:
        try:
            self.posed(data).parts[LETTERS.index(box)].check(text, lang)
        except FarmError as cause:
            raise FarmError("parts.in_part", letter=box, cause=cause) from None

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        attempt, index = data["attempts"][-1], LETTERS.index(box)
        earlier = part_attempts.tries_at(attempt, index)
        made = part_attempts.typed(index, text, lang, attempt["helps"][index])
        is_new = all(stored["text"] != made["text"] for stored in earlier[-1:])
        if made["text"].strip() and is_new and len(attempt["tries"]) < MOST_TRIES:
            attempt["tries"].append(made)
            drawing.judge(attempt, self.posed(data))

    def _is_open(self, data: Json, part: int) -> bool:
        return LETTERS[whole(part, "part", 0, len(LETTERS) - 1)] in self.boxes(data)

    def on_answer(self, data: Json, part: int, text: str, lang: str) -> None:
        if not self._is_open(data, part):
            return
        attempt = data["attempts"][-1]
        self.posed(data).parts[part].check(text, lang)
        if len(attempt["tries"]) >= MOST_TRIES:
            raise FarmError("question.too_many")
        before = len(attempt["tries"])
        self.enter(data, LETTERS[part], text, lang)
        if len(attempt["tries"]) == before and self._can_be_checked_again(attempt, part):
            attempt["tries"].append(part_attempts.typed(part, text, lang, attempt["helps"][part]))
            drawing.judge(attempt, self.posed(data))

    def _can_be_checked_again(self, attempt: Json, part: int) -> bool:
        """The same answer is a new try only if an earlier part has been answered since. A double tap is no try."""
        last = part_attempts.tries_at(attempt, part)[-1]
        if any(stored["part"] < part for stored in attempt["tries"][attempt["tries"].index(last) :]):
            return True
        if last["help"] != attempt["helps"][part]:  # the feedback has given way to the hint
            raise FarmError("question.unchanged")
        return False

    def on_help(self, data: Json, part: int, level: int) -> None:
        """The hint is there for anyone who is stuck; the solution comes only after a try and the hint."""
        attempt = data["attempts"][-1]
        if (
            not self._is_open(data, part)
            or whole(level, "help", HINT, SOLUTION) != attempt["helps"][part] + 1
        ):
            return
        if level == HINT or part_attempts.tries_at(attempt, part) or len(attempt["tries"]) >= MOST_TRIES:
            attempt["helps"][part], attempt["help"] = level, max(level, attempt["help"])

    def on_another(self, data: Json, lang: str) -> None:
        if not self.posed(data).parts and not attempts.is_over(data["attempts"][-1]):
            data["attempts"][-1] |= {"helps": [SOLUTION] * len(data["attempts"][-1]["parts"])}
        self.asker.act(data, "another", {}, lang)

    def on_back(self, data: Json, lang: str) -> None:
        self.asker.act(data, "back", {}, lang)

    def view(self, data: Json) -> PartsView:
        attempt, problem = data["attempts"][-1], self.posed(data)
        verdicts = part_attempts.verdicts(attempt, problem.parts) if problem.parts else []
        latest = {stored["part"]: one for stored, one in zip(attempt["tries"], verdicts, strict=False)}
        states, parts = self._states(attempt), []
        for index, (part, printed) in enumerate(
            zip(problem.parts, paper.printed(problem.parts), strict=True)
        ):
            view = _blank_view(printed, part, part_attempts.tries_at(attempt, index))
            view["state"] = states[index]
            self._add_verdict(view, attempt, index, part, latest.get(index))
            parts.append(view)
        is_over = bool(parts) and set(states) == {"closed"}
        return {
            "frame": self.asker.frame(data),
            "seed": attempt["seed"],
            "drawings": problem.drawing_views(),
            "parts": parts,
            "is_test": self.hides_marks,
            "score": attempts.score(attempt) if is_over else None,
        }

    def _remark(self, help: int) -> Any:
        return say("question.still_not" if help else "question.not_yet")

    def _add_verdict(
        self, view: PartView, attempt: Json, index: int, part: Part, verdict: Verdict | None
    ) -> None:
        help, is_closed = attempt["helps"][index], view["state"] == "closed"
        made = part_attempts.tries_at(attempt, index)
        if verdict:
            view["solved"], view["wrong_boxes"] = verdict.is_right, [*verdict.wrong_boxes]
            if verdict.follows:
                view["follows"] = say(
                    "parts.follows", count=len(verdict.follows), parts=letters_of(verdict.follows)
                )
            if not verdict.is_right and made[-1]["help"] == help:
                view["feedback"] = (
                    verdict.idea.feedback if verdict.idea else verdict.remark or self._remark(help)
                )
                view["misconception"] = verdict.idea.name if verdict.idea else None
        if part.out_of and (made or is_closed):
            view["earned"] = part_attempts.earned(attempt)[index]
        if help >= HINT and not is_closed:
            view["hint"] = part.hint
        is_waiting = view["follows"] and set(self._states(attempt)[:index]) != {"closed"}
        if is_closed and not is_waiting:  # its solution would give away a part that is still open
            view["solution"] = part.steps.lines[0] if part.unmarked else part.steps
            if part.solved_drawing and not view["solved"]:
                view["solved_drawing"] = dict(part.solved_drawing.view())


class InPartsTest(InParts):
    """A question in parts in a test. Whatever is in each box is the pupil's answer, and no mark is shown."""

    hides_marks = counts_drafts = True

    def _states(self, attempt: Json) -> list[Any]:
        return ["open"] * len(attempt["parts"])

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        """Replace the part's answer, and mark the later parts again. An empty box takes the answer back."""
        attempt, index = data["attempts"][-1], LETTERS.index(box)
        others = [stored for stored in attempt["tries"] if stored["part"] != index]
        made = part_attempts.typed(index, text, lang, 0)
        attempt["tries"] = sorted(others + [made] * bool(text.strip()), key=lambda stored: stored["part"])
        drawing.judge(attempt, self.posed(data))

    def on_answer(self, data: Json, part: int, text: str, lang: str) -> None:
        if self._is_open(data, part):
            self.posed(data).parts[part].check_in_test(text, lang)
            self.enter(data, LETTERS[part], text, lang)

    def on_help(self, data: Json, part: int, level: int) -> None:
        raise FarmError("quiz.no_help")

    def _add_verdict(
        self, view: PartView, attempt: Json, index: int, part: Part, verdict: Verdict | None
    ) -> None:
        """Say only whether the answer can be read."""
        try:
            for stored in part_attempts.tries_at(attempt, index):
                part.check_in_test(stored["text"], stored["lang"])
        except FarmError as cause:
            view["caution"] = cause


class InPartsMarked(InParts):
    """A question in parts in a test whose marks are out."""

    def _states(self, attempt: Json) -> list[Any]:
        return ["closed"] * len(attempt["parts"])

    def _remark(self, help: int) -> Any:
        return say("quiz.wrong")

    def on_answer(self, data: Json, part: int, text: str, lang: str) -> None:
        raise FarmError("quiz.over")
