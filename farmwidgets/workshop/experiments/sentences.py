"""An experiment's question in words, and the menus that build it."""

from typing import Any, TypedDict

from farmwidgets.i18n import Message, say
from farmwidgets.ui.states import Words
from farmwidgets.workshop.experiments import judging, model, questions
from farmwidgets.workshop.experiments.labels import Label, number_in
from farmwidgets.workshop.experiments.model import BuiltExperiment, Clause, Role
from farmwidgets.workshop.experiments.outcomes import is_numeric

_WITH_OPPOSITES = questions.STATEMENTS  # which have words of their own for "not"
_ORDER = ("join", "is_not", "what", "draw", "other", "label", "of", "test", "number")  # as a sentence reads


class ClauseMenu(TypedDict):
    key: str
    value: Any  # as it is stored, or in words if it is typed
    options: list[tuple[Any, Words]] | None  # None for a value that is typed


def device_name(experiment: BuiltExperiment, index: int) -> Message:
    """A device has a number only if there is another of its kind."""
    kinds = [device["kind"] for device in experiment["devices"]]
    name, number = say(f"sampler.kind.{kinds[index]}"), kinds[: index + 1].count(kinds[index])
    return say("sampler.numbered", name=name, number=number) if kinds.count(kinds[index]) > 1 else name


def device_words(experiment: BuiltExperiment, index: int) -> Message:
    """Return a sentence that says what a device holds, and how it is drawn from."""
    device = experiment["devices"][index]
    if device["hidden"]:
        contents: Any = say("sampler.contents.hidden")
    elif device["kind"] == "deck":
        contents = say("sampler.contents.deck", count=len(device["suits"]) * len(device["ranks"]))
    elif device["kind"] == "number":
        contents = say("sampler.contents.number", low=device["low"], high=device["high"])
    else:
        contents = [
            say("sampler.contents.piece", label=Label(label), weight=weight) if weight > 1 else Label(label)
            for label, weight in ((piece["label"], piece["weight"]) for piece in device["pieces"])
        ]
    key = "sampler.drawn" if device["replace"] or device["draws"] == 1 else "sampler.drawn_and_kept"
    return say(key, name=device_name(experiment, index), contents=contents, count=device["draws"])


def draw_name(experiment: BuiltExperiment, draw: int) -> Message:
    if draw == 0:
        return say("sampler.last_draw")
    if len(experiment["devices"]) == 1:
        return say("sampler.draw", number=draw)
    return say(
        "sampler.draw_from",
        number=draw,
        device=device_name(experiment, model.one_round(experiment)[draw - 1]),
    )


def _option(experiment: BuiltExperiment, key: str, value: Any) -> Words:
    match key:
        case "of":
            return (
                say("sampler.of", device=device_name(experiment, value - 1))
                if value
                else say("sampler.of_all")
            )
        case "draw" | "other":
            return draw_name(experiment, value)
        case "label" | "number":
            return Label(value)
    return say(f"sampler.{key}.{value}".lower())


def menus_of(experiment: BuiltExperiment, role: Role) -> list[list[ClauseMenu]]:
    """Return each clause's menus. Those that would offer no real choice are left out."""

    def menu(clause: Any, key: str, options: list[Any] | None) -> ClauseMenu:
        if options is None or (key == "label" and len(options) > questions.MOST_LABELS):
            return {"key": key, "value": Label(clause[key]), "options": None}
        return {
            "key": key,
            "value": clause[key],
            "options": [(one, _option(experiment, key, one)) for one in options],
        }

    return [
        [
            menu(clause, key, options)
            for key, options in sorted(
                questions.menus(experiment, role, clause), key=lambda one: _ORDER.index(one[0])
            )
            if not (key == "join" and place == 0) and not (key == "of" and len(experiment["devices"]) == 1)
        ]
        for place, clause in enumerate(experiment[role])
    ]


def clause_words(experiment: BuiltExperiment, clause: Clause, with_test: bool = True) -> Message:
    values = {key: _option(experiment, key, value) for key, value in clause.items() if key != "what"}
    what = "value" if clause["what"] == "result" and "label" not in clause else clause["what"]
    if "label" in clause and number_in(clause["label"]) is None:
        values["label"] = say("sampler.says.quoted", what=values["label"])
    has_opposite = with_test and clause.get("is_not") and what in _WITH_OPPOSITES
    words = say(f"sampler.says.{'not_' * bool(has_opposite)}{what}", **values)
    if clause.get("of"):
        words = say("sampler.says.of", what=words, device=device_name(experiment, clause["of"] - 1))
    if not with_test:
        return words
    if "test" in clause:
        key = "sampler.says.compared" if "number" in clause else "sampler.says.tested"
        words = say(key, what=words, **values)
    return say("sampler.says.not", what=words) if clause.get("is_not") and not has_opposite else words


def _joined(parts: list[Message], join: str) -> Message:
    *earlier, last = parts
    return say(f"sampler.says.{join}", first=_joined(earlier, join), second=last) if earlier else last


def condition_words(experiment: BuiltExperiment, clauses: list[Clause]) -> Message:
    """Brackets show how far each "not" and each "and" reaches, where that could be misread."""

    def bracketed(words: Message, is_needed: bool) -> Message:
        return say("sampler.says.bracketed", what=words) if is_needed else words

    groups = model.alternatives(clauses)
    each = [
        bracketed(
            _joined(
                [
                    bracketed(
                        clause_words(experiment, one),
                        one["is_not"] and one["what"] not in _WITH_OPPOSITES and len(clauses) > 1,
                    )
                    for one in group
                ],
                "and",
            ),
            len(group) > 1 and len(groups) > 1,
        )
        for group in groups
    ]
    return _joined(each, "or")


def question_words(experiment: BuiltExperiment) -> list[Words]:
    """Return the sentences that say when a trial stops, and what is asked."""
    if experiment["is_event"]:
        key, what = "sampler.asks.event", condition_words(experiment, experiment["question"])
    else:
        key = "sampler.asks.mean" if judging.is_numerical(experiment) else "sampler.asks.results"
        what = clause_words(experiment, experiment["question"][0])
    found: list[Words] = [say(key, what=what)]
    if experiment["given"]:
        found = [say(f"{key}_given", what=what, given=condition_words(experiment, experiment["given"]))]
    if experiment["until"]:
        found.insert(0, say("sampler.asks.until", what=condition_words(experiment, experiment["until"])))
    clauses = (clause for role in model.ROLES for clause in experiment[role])
    if any(clause["what"] in questions.ARITHMETIC and not clause["of"] for clause in clauses):
        wordy = (index for index, device in enumerate(experiment["devices"]) if not is_numeric(device))
        found += [say("sampler.asks.left_out", device=device_name(experiment, index)) for index in wordy]
    return found
