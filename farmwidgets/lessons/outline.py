"""A lesson as JSON: enough to mark and report its work when its notebook has changed or gone."""

from fractions import Fraction

from farmwidgets.core.errors import whole
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.challenge import Challenge
from farmwidgets.lessons.experiment import Experiment, Play, Predict, Simulate, Stage
from farmwidgets.lessons.identity import Identity
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.questions import Choice, Numeric
from farmwidgets.lessons.text import PAIR, Text
from farmwidgets.ui.states import Json


class Recorded(Activity):
    """A picture or a game of an outline. It cannot be played, and the record says whether it was finished."""

    def __init__(self, kind: str, game: str | None) -> None:
        self.kind, self.game = kind, game

    def check(self, data: Json) -> None:
        for score in (data["scores"] or []) if self.game else []:
            whole(score, "score", 0, 10**9)


def of(lesson: Lesson) -> Json:
    screens = [_screen(step) for step in lesson.steps]
    return {"name": lesson.name, "title": _words(lesson.title), "screens": screens}


def _words(text: Text) -> list[str]:
    return [text.filled(lang) for lang in PAIR]


def _screen(step: Step) -> Json:
    activity = step.activity
    screen = {
        "phase": step.phase,
        "kind": activity.kind,
        "text": _words(step.text),
        "slot": step.slot,
        "identity": list(step.identity),
    }
    match activity:
        case Numeric():
            screen |= {
                "answer": str(activity.answer),
                "places": activity.places,
                "chance": activity.is_chance,
            }
            screen["mistakes"] = [[str(value), _words(why)] for value, why in activity.mistakes]
        case Choice():
            screen["right"] = _words(activity.right)
            screen["mistakes"] = [[_words(option), _words(why)] for option, why in activity.mistakes]
            screen["order"] = [activity.by_place.index(option) for option in activity.options]
        case Stage():
            screen |= {"exact": str(activity.experiment.exact), "chance": activity.is_chance}
            if isinstance(activity, Play):
                screen["trials"] = activity.trials
        case Challenge() | Recorded():
            screen["game"] = activity.game
    return screen


def lesson(outline: Json) -> Lesson:
    built = Lesson("", id=outline["name"])
    built.title = _text(outline["title"])
    for screen in outline["screens"]:
        text, identity = _text(screen["text"]), Identity(*screen["identity"])
        built.steps.append(Step(screen["phase"], text, _activity(screen), None, [], screen["slot"], identity))
    return built


def _text(words: list[str]) -> Text:
    english, french = words
    return Text((english, french), literal=True)


def _activity(screen: Json) -> Activity:
    kind, no_help = screen["kind"], (Text(""), Text(""))
    if kind == "numeric":
        wrong = {Fraction(value): _text(why) for value, why in screen["mistakes"]}
        return Numeric(Fraction(screen["answer"]), screen["places"], screen["chance"], wrong, *no_help)
    if kind == "choice":
        mistakes = [(_text(option), _text(why)) for option, why in screen["mistakes"]]
        question = Choice(_text(screen["right"]), mistakes, *no_help)
        question.options = [question.by_place[place] for place in screen["order"]]
        return question
    if "exact" not in screen:
        return Recorded(kind, screen.get("game"))
    experiment = Experiment(bool if screen["chance"] else sum, exact=Fraction(screen["exact"]))
    if kind == "play":
        return Play(experiment, screen["trials"])
    return Predict(experiment) if kind == "predict" else Simulate(experiment)
