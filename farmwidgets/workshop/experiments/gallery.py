"""The ready experiments. Links and assignments name them, so one must never change. Their words are under `gallery.`."""

from functools import cache

from farmwidgets.workshop import links
from farmwidgets.workshop.experiments import checking
from farmwidgets.workshop.experiments.editing import new_device, new_experiment, pieces
from farmwidgets.workshop.experiments.model import BuiltExperiment


@cache
def gallery() -> dict[str, BuiltExperiment]:
    doors, car_behind = pieces(dict.fromkeys("123", 1)), {"what": "result", "draw": 1}
    return {
        "two-dice": new_experiment(new_device("die", draws=2), is_event=False, question=[{"what": "sum"}]),
        "a-six": new_experiment(new_device("die", draws=4), question=[{"what": "some", "label": "6"}]),
        "two-counters": new_experiment(new_device("bag", draws=2), question=[{"what": "alike"}]),
        "two-spinners": new_experiment(
            new_device("spinner", pieces=pieces(dict.fromkeys("249", 1))),
            new_device("spinner", pieces=pieces(dict.fromkeys("168", 1))),
            question=[{"what": "gap", "draw": 1, "other": 2, "test": "more", "number": "0"}],
        ),
        "birthdays": new_experiment(
            new_device("number", high=365, draws=23), question=[{"what": "different", "is_not": True}]
        ),
        "three-doors": new_experiment(
            new_device("spinner", pieces=doors),
            new_device("coin"),
            question=[car_behind | {"label": "2"}],
            given=[
                car_behind | {"label": "2"},
                car_behind | {"label": "1", "join": "or"},
                {"what": "result", "draw": 2, "label": "heads"},
            ],
        ),
        "stickers": new_experiment(
            new_device("spinner", pieces=pieces(dict.fromkeys("ABCDEF", 1))),
            until=[{"what": "distinct", "number": "6"}],
            is_event=False,
            question=[{"what": "draws"}],
        ),
        "an-ace": new_experiment(new_device("deck", draws=5), question=[{"what": "some", "label": "ace"}]),
        "mystery-bag": new_experiment(
            new_device("bag", pieces=pieces({"red": 5, "blue": 2, "green": 3}), replace=True, hidden=True),
            is_event=False,
            question=[{"what": "result"}],
        ),
    }


def id_of(experiment: BuiltExperiment) -> str | None:
    return next((id for id, ready in gallery().items() if ready == experiment), None)


def from_link(text: str) -> BuiltExperiment:
    """Return the experiment that a link names or holds."""
    return checking.checked(gallery().get(text) or links.unpacked(text))
