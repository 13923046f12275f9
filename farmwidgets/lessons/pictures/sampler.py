"""The Sampler: build an experiment, predict, run it, and see why."""

import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypedDict

from farmwidgets.answers import marking
from farmwidgets.core import files, packing
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.i18n import Message, say, show, translate
from farmwidgets.lessons.pictures.sampler_editor import SamplerEditor, essence, untried
from farmwidgets.lessons.pictures.tool import Sharing
from farmwidgets.lessons.screens.experiment import PooledTrials
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.lessons.screens.simulate import left_after_a_moment
from farmwidgets.ui import sync
from farmwidgets.ui.states import Json, Words
from farmwidgets.workshop import links
from farmwidgets.workshop.experiments import (
    checking,
    explaining,
    figures,
    gallery,
    judging,
    model,
    results,
    sentences,
    views,
)
from farmwidgets.workshop.experiments.explaining import Explanation
from farmwidgets.workshop.experiments.labels import Label
from farmwidgets.workshop.experiments.model import BuiltExperiment
from farmwidgets.workshop.experiments.python_code import python_code
from farmwidgets.workshop.experiments.running import Runner
from farmwidgets.workshop.experiments.sentences import ClauseMenu
from farmwidgets.workshop.experiments.views import DeviceView, ResultsView

BATCHES = (1, 10, 100, 1000, 100_000)
ENOUGH_TRIALS = 100  # after which the exact answer is shown
NOTES = (None, "refitted", "cut_short", "endless")
MOST_SHOWN = 60  # draws of the last trial


class LastDraw(TypedDict):
    device: int
    label: str
    words: Words


class BuiltView(TypedDict):
    name: str
    ready: str | None  # its id in the gallery, while it is unchanged
    devices: list[DeviceView]
    is_event: bool
    question: list[Words]
    menus: dict[str, list[list[ClauseMenu]]] | None  # by role. None if it cannot be changed
    can_predict: bool
    guess: Words | None
    batches: list[int]
    last: list[LastDraw]
    last_words: Words | None
    results: ResultsView
    note: str | None  # one of NOTES
    has_hidden: bool
    is_explaining: bool
    why: Explanation | None
    code: str | None
    sharing: Sharing | None


class SamplerView(TypedDict):
    gallery: dict[str, list[DeviceView]] | None  # None if the experiment cannot be changed
    can_undo: bool
    limit: int
    built: BuiltView | None


def experiment_from(source: Any) -> BuiltExperiment:
    """Return the experiment that an author means: an id of the gallery, a dictionary, a link or a file."""
    if isinstance(source, Mapping):
        return checking.checked(dict(source))
    if isinstance(source, str) and (source in gallery.gallery() or "?experiment=" in source):
        return gallery.from_link(links.found_in(source)[1] if "?" in source else source)
    if isinstance(source, str) and "." not in source:
        raise FarmError("sampler.not_in_gallery", name=source[:60], names=[*gallery.gallery()])
    return checking.from_file(files.read_bytes(source, links.MOST_BYTES, FarmError))


class Sampler(SamplerEditor):
    """With no `experiment`, the pupil builds one. With one, they only run it, unless they `can_edit` it."""

    kind, minutes, section = "sampler", 8, "pooled"

    def __init__(self, experiment: Any = None, *, can_edit: bool = False) -> None:
        self.own = None if experiment is None else experiment_from(experiment)
        self.can_edit = bool(can_edit) or self.own is None

    def subject(self) -> Any:
        return self.own

    def start(self) -> Json:
        return {"experiment": None, "undo": [], **untried()}

    def check_one(self, data: Json) -> None:
        if data["experiment"] is not None and (
            checking.checked(data["experiment"]) != data["experiment"] or not self.can_edit
        ):
            raise ValueError("not this screen's experiment")
        if experiment := self.experiment_in(data):
            results.check(data["results"], experiment)
            whole(len(data["guess"] or ""), "guess", 0, 40)
            NOTES.index(data["note"])
            sync.plain(views.results_view(experiment, data["results"], False, _guess(data)), "en")
            for device, label in data["last"]:
                whole(device, "device", 0, len(experiment["devices"]) - 1)
                Label(label).text("en")
            show(_last_words(experiment, data), "en")

    def done(self, data: Json) -> bool:
        return _trials(data) >= ENOUGH_TRIALS

    def view(self, data: Json) -> SamplerView:
        experiment = self.experiment_in(data)
        return {
            "gallery": {id: views.devices(one) for id, one in gallery.gallery().items()}
            if self.can_edit
            else None,
            "can_undo": bool(data["undo"]),
            "limit": links.MOST_BYTES,
            "built": experiment and self._built(experiment, data),
        }

    def _built(self, experiment: BuiltExperiment, data: Json) -> BuiltView:
        is_open, guess, id = not model.has_hidden(experiment), _guess(data), gallery.id_of(experiment)
        with_exact = is_open and (self.done(data) or data["why"] is not None)
        law, _ = views.law_or_reason(experiment) if is_open and data["why"] else (None, None)
        sharing: Sharing = {
            "parameter": "experiment",
            "packed": id or packing.as_text(experiment),
            "file_name": f"{experiment['name'] or id or 'experiment'}.json",
            "file": checking.as_file(experiment),
        }
        return {
            "name": experiment["name"],
            "ready": id,
            "devices": views.devices(experiment),
            "is_event": experiment["is_event"],
            "question": sentences.question_words(experiment),
            "menus": {role: sentences.menus_of(experiment, role) for role in model.ROLES}
            if self.can_edit
            else None,
            "can_predict": self._can_predict(data),
            "guess": None if guess is None else views.worded(guess, experiment["is_event"]),
            "batches": [batch for batch in BATCHES if _trials(data) + batch <= results.MOST_TRIALS],
            "last": [
                {"device": device, "label": label, "words": Label(label)} for device, label in data["last"]
            ],
            "last_words": _last_words(experiment, data),
            "results": views.results_view(experiment, data["results"], with_exact, guess),
            "note": data["note"],
            "has_hidden": not is_open,
            "is_explaining": bool(data["why"]),
            "why": law
            and explaining.explanation(
                experiment, law, figures.values_in_order(experiment, results.blank(), law)
            ),
            "code": python_code(experiment) if is_open else None,
            "sharing": sharing if is_open or self.can_edit else None,
        }

    def _can_predict(self, data: Json) -> bool:
        return not _trials(data) and data["why"] is None and judging.is_numerical(self.needed_in(data))

    def on_predict(self, data: Json, text: str, lang: str) -> None:
        if not self._can_predict(data):
            raise FarmError("sampler.too_late")
        data["guess"] = None
        if text.strip():
            given = marking.read_answer(text, lang, 2, is_event := self.needed_in(data)["is_event"])
            if is_event:
                marking.check_probability(text, given)
            if abs(given.value) > model.LARGEST_COMPARED:
                raise FarmError("sampler.too_large", value=text[:20], most=model.LARGEST_COMPARED)
            data["guess"] = str(given.value.limit_denominator(10**9))

    def on_run(self, data: Json, trials: int) -> Iterator[float] | None:
        if _trials(data) + whole(trials, "trials", 1, results.MOST_TRIALS) > results.MOST_TRIALS:
            raise FarmError("sampler.limit.trials", most=results.MOST_TRIALS)
        if data["note"] == "endless":
            raise FarmError("sampler.note.endless")
        return left_after_a_moment(self._running(self.needed_in(data), data, trials))

    def _running(self, experiment: BuiltExperiment, data: Json, trials: int) -> Iterator[float]:
        runner, done = Runner(experiment, random.Random(random.getrandbits(64))), 0
        for values, roll in runner.batches(trials):
            results.add(data["results"], values, judging.is_numerical(experiment))
            drawn = (runner.outcomes.all[one] for one in roll[-MOST_SHOWN:])
            data["last"] = [[one.device, one.label] for one in drawn]
            data["last_value"] = [len(roll), None if values[-1] is None else str(values[-1])]
            done += len(values)
            data["note"] = "cut_short" if done < trials else None
            if done < trials:
                yield done / trials
        if runner.was_stopped:  # without its longest trials, the others would give a wrong estimate
            data.update(results=results.blank(), last=[], note="endless")

    def on_explain(self, data: Json, on: bool) -> None:
        if model.has_hidden(self.needed_in(data)):
            raise FarmError("sampler.hidden_note")
        data["why"] = on

    def on_clear(self, data: Json) -> None:
        """Where a teacher has set the experiment, a prediction cannot be made again once there have been results."""
        self.remember(data)
        kept = {"guess": data["guess"], "why": None if self._can_predict(data) else False}
        data.update(untried() | ({} if self.can_edit else kept))

    def lines(self, data: Json) -> list[Words]:
        if not (experiment := self.experiment_in(data)):
            return []
        found = views.results_view(experiment, data["results"], False, _guess(data))
        rows = [] if judging.is_numerical(experiment) else found["rows"]
        return [
            *(sentences.device_words(experiment, index) for index in range(len(experiment["devices"]))),
            *sentences.question_words(experiment),
            say("sampler.trials", count=found["trials"]),
            *(say("sampler.figure", name=name, value=value) for value, name in found["figures"]),
            *(say("sampler.figure", name=row["value"], value=row["share"]) for row in rows),
        ]

    def headline(self, marks: Marks) -> Message:
        return say("sampler.trials", count=_trials(marks.data))

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        experiment = self.experiment_in(marks.data)
        if not experiment or marks.outcome == "untouched":
            return []
        unit, per = ("chance", 100) if experiment["is_event"] else ("mean", 1)
        found = results.estimate(marks.data["results"], experiment) or ()
        numbers = zip(("prediction", "found", "low", "high"), (_guess(marks.data), *found), strict=False)
        return [
            (
                translate(lang, "csv.experiment"),
                " ".join(show(line, lang) for line in self.lines(marks.data)),
            ),
            (translate(lang, "csv.trials"), _trials(marks.data)),
            *(
                (translate(lang, f"csv.{unit}.{name}"), round(per * float(value), 3))
                for name, value in numbers
                if value is not None
            ),
        ]

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> PooledTrials:
        """Where pupils build their own, the experiment that most of them have run is pooled.

        What only one pupil has built is projected only if the teacher asks, since it holds that pupil's words.
        """
        tried = [
            (_essence(self.needed_in(marks.data)), marks.data) for marks in of_class if _trials(marks.data)
        ]
        commonest = next((text for text, _ in Counter(text for text, _ in tried).most_common(1)), None)
        together = [data for text, data in tried if text == commonest]
        if len(together) == 1 and together[0]["experiment"] and not is_revealed:
            together = []
        if not (experiment := self.needed_in(together[0]) if together else self.own):
            return {"lines": [], "devices": [], "charts": [], "figures": [], "notes": []}
        found = views.results_view(
            experiment, results.pooled([data["results"] for data in together]), is_revealed
        )
        drawn = [("class.together", found["settling"]), ("sampler.bars", found["bars"])]
        counted = [say("sampler.pooled", count=len(together), trials=found["trials"])] if together else []
        others = (
            [say("sampler.not_pooled", count=len(tried) - len(together))]
            if len(tried) > len(together)
            else []
        )
        return {
            "ready": gallery.id_of(experiment),
            "lines": sentences.question_words(experiment),
            "devices": views.devices(experiment, is_revealed),
            "charts": [(say(key), figure) for key, figure in drawn if figure],
            "figures": found["figures"],
            "notes": [*counted, *others, *found["notes"]],
        }

    def outline(self) -> Json:
        return {"experiment": self.own, "can_edit": self.can_edit}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        return cls(outline["experiment"], can_edit=outline["can_edit"])

    def condensed(self, data: Json, is_done: bool) -> Any:
        return [data["experiment"], data["guess"], data["results"] | {"trail": []}]

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        data = self.start() | dict(zip(("experiment", "guess", "results"), given, strict=True))
        self.check(data)
        return data, False


def _trials(data: Json) -> int:
    return data["results"]["trials"] + data["results"]["set_aside"]


def _guess(data: Json) -> Fraction | None:
    return None if data["guess"] is None else Fraction(*map(int, data["guess"].split("/")))


def _essence(experiment: BuiltExperiment) -> str:
    return json.dumps(essence(experiment), sort_keys=True)


def _last_words(experiment: BuiltExperiment, data: Json) -> Words | None:
    if not data["last"]:
        return None
    draws, value = data["last_value"]
    if value is None:
        words = say("sampler.last.set_aside")
    elif experiment["is_event"]:
        words = say(f"sampler.last.{int(value == '1')}")
    else:
        what = sentences.clause_words(experiment, experiment["question"][0])
        words = say("sampler.last.value", what=what, value=Label(str(value)))
    return (
        say("sampler.last.long", words=words, draws=draws, shown=MOST_SHOWN) if draws > MOST_SHOWN else words
    )
