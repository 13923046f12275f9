"""What a pupil did on each screen. Their summary, the dashboard and the exports only format it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.question import Question
from farmwidgets.lessons.screens.screen import kinds
from farmwidgets.lessons.writing.text import Text


@dataclass(frozen=True, kw_only=True)
class Result(Marks):
    """A screen's marks, with its place in the lesson."""

    number: int  # the screen's, from 1. A question has no other number
    step: Step

    @property
    def text(self) -> Text:
        """The question as this pupil was asked it."""
        return self.own_text or self.step.text

    @property
    def repeats(self) -> tuple[int, int] | None:
        """How many of the questions that the pupil did for practice were right first time, and out of how many."""
        return attempts.totals(self.attempts, self.data) if self.attempts and not self.own_text else None


def results(work: Work) -> list[Result]:
    return [_result(work, number, step) for number, step in enumerate(work.steps, 1)]


def _result(work: Work, number: int, step: Step) -> Result:
    progress = "done" if work.done(step) else "started" if work.revision(step) else "untouched"
    return Result(**vars(step.screen.marks(work.data(step), progress)), number=number, step=step)


def hides_marks(work: Work) -> bool:
    """Return whether this is a test whose marks have not been released."""
    return not work.settings.released and any(step.screen.hides_marks for step in work.steps)


def quiz_score(found: Sequence[Result]) -> tuple[int, int] | None:
    """Return the marks earned at the first try and what they are out of, or None if this is no quiz."""
    return score(found) if any(result.step.screen.is_scored for result in found) else None


def counts_marks(found: Sequence[Result]) -> bool:
    """Return whether a question has several marks, so that the score is no count of right answers."""
    return any(result.step.screen.out_of > 1 for result in found)


def score(found: Sequence[Result]) -> tuple[int, int]:
    """Return the pupil's mark, and what it is out of."""
    scores = [result.step.screen.score(result) for result in found]
    return sum(right for right, _ in scores), sum(asked for _, asked in scores)


def usual_out_of(lesson: Lesson) -> int | None:
    """Return what a lesson's mark is out of before any work is done, or None if that is nothing."""
    return score(results(Work(lesson)))[1] or None


def former_answers(work: Work) -> list[tuple[Text, list[str | Text]]]:
    """Return each question that the lesson no longer has, with its tries. They are not marked."""
    found: list[tuple[Text, list[str | Text]]] = []
    for entry in work.set_aside:
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            for attempt in attempts.begun(entry["data"]):
                attempts.check(attempt)
                found.append(
                    (Text.from_pair(attempt["text"]), [made.given for made in attempts.tries(attempt)])
                )
            # Version 1 did not always say which kind of question it was.
            if given := kinds().get(entry["kind"], Question).given_in(entry["data"]):
                found.append((Text.from_pair([entry["en"], entry["fr"]]), given))
    return found
