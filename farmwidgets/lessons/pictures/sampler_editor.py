"""The messages that change the experiment on a Sampler."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.pictures.tool import Tool, item
from farmwidgets.ui.page import uploaded
from farmwidgets.ui.states import Json
from farmwidgets.workshop.experiments import checking, editing, gallery, labels, results
from farmwidgets.workshop.experiments.model import BuiltDevice, BuiltExperiment, DeviceKind, Piece, Role


def untried() -> Json:
    """Return the parts of a Sampler's data that a change to its experiment clears."""
    return {
        "guess": None,
        "results": results.blank(),
        "last": [],
        "last_value": None,
        "why": None,
        "note": None,
    }


def essence(experiment: BuiltExperiment) -> Json:
    """Return what its trials depend on, which is neither its name nor what it hides."""
    return {
        **experiment,
        "name": "",
        "devices": [{**device, "hidden": False} for device in experiment["devices"]],
    }


def _pieces(experiment: BuiltExperiment, device: int) -> list[Piece]:
    return _of_kind(experiment, device, "pieces")["pieces"]


def _of_kind(experiment: BuiltExperiment, index: int, key: str) -> BuiltDevice:
    if key not in (device := item(experiment["devices"], index)):
        raise FarmError("room.not_allowed")
    return device


class SamplerEditor(Tool):
    """Its data's `experiment` is None until the pupil has changed the screen's own."""

    own: BuiltExperiment | None
    can_edit: bool

    def experiment_in(self, data: Json) -> BuiltExperiment | None:
        return data["experiment"] or self.own

    def needed_in(self, data: Json) -> BuiltExperiment:
        if (experiment := self.experiment_in(data)) is None:
            raise FarmError("sampler.none_yet")
        return experiment

    def replace(self, data: Json, experiment: BuiltExperiment) -> None:
        if not self.can_edit:
            raise FarmError("sampler.fixed")
        if experiment != (before := self.experiment_in(data)):
            self.remember(data)
            data.update(
                {} if before and essence(before) == essence(experiment) else untried(), experiment=experiment
            )

    @contextmanager
    def _changing(self, data: Json) -> Iterator[BuiltExperiment]:
        before = self.needed_in(data)
        experiment = copy.deepcopy(before)
        yield experiment
        wanted = editing.subjects(experiment)
        self.replace(data, settled := editing.settled(experiment))
        if settled["devices"] != before["devices"] and editing.subjects(settled) != wanted:
            data["note"] = "refitted"

    def restore(self, data: Json, earlier: Json) -> None:
        """Undoing a new name keeps the trials that have been run since."""
        now, then = self.experiment_in(data), self.experiment_in(earlier)
        is_renamed = now and then and now != then and essence(now) == essence(then)
        data.update({"experiment": earlier["experiment"]} if is_renamed else earlier)

    def on_ready(self, data: Json, id: str) -> None:
        """Open an experiment of the gallery, with no trials."""
        ready = gallery.from_link(id)
        if self.can_edit and ready == self.experiment_in(data):
            self.remember(data)
        self.replace(data, ready)
        data.update(untried())

    def on_new(self, data: Json, kind: DeviceKind) -> None:
        self.replace(data, editing.new_experiment(editing.new_device(kind)))

    def on_open(self, data: Json, file: str) -> None:
        self.replace(data, checking.from_file(uploaded(file)))

    def on_name(self, data: Json, name: str) -> None:
        with self._changing(data) as experiment:
            experiment["name"] = name

    def on_add_device(self, data: Json, kind: DeviceKind) -> None:
        with self._changing(data) as experiment:
            experiment["devices"].append(editing.new_device(kind))

    def on_remove_device(self, data: Json, device: int) -> None:
        with self._changing(data) as experiment:
            item(experiment["devices"], device)
            editing.remove_device(experiment, device)

    def on_draws(self, data: Json, device: int, draws: int) -> None:
        with self._changing(data) as experiment:
            item(experiment["devices"], device)
            editing.set_draws(experiment, device, draws)

    def on_switch(self, data: Json, device: int, name: Literal["replace", "hidden"], on: bool) -> None:
        with self._changing(data) as experiment:
            item(experiment["devices"], device)[name] = on

    def on_end(self, data: Json, device: int, end: Literal["low", "high"], value: int) -> None:
        with self._changing(data) as experiment:
            _of_kind(experiment, device, end)[end] = value

    def on_cards(self, data: Json, device: int, which: str | int) -> None:
        with self._changing(data) as experiment:
            editing.toggle_cards(_of_kind(experiment, device, "suits"), which)

    def on_add_piece(self, data: Json, device: int) -> None:
        with self._changing(data) as experiment:
            editing.add_piece(_of_kind(experiment, device, "pieces"))

    def on_remove_piece(self, data: Json, device: int, piece: int) -> None:
        with self._changing(data) as experiment:
            item(pieces := _pieces(experiment, device), piece)
            del pieces[piece]

    def on_weigh(self, data: Json, device: int, piece: int, weight: int) -> None:
        with self._changing(data) as experiment:
            item(_pieces(experiment, device), piece)["weight"] = weight

    def on_label(self, data: Json, device: int, piece: int, text: str, lang: str) -> None:
        with self._changing(data) as experiment:
            editing.rename(experiment, item(_pieces(experiment, device), piece), labels.typed(text, lang))

    def on_edge(self, data: Json, device: int, piece: int, turn: float) -> None:
        """Drag the edge after a sector to this share of a whole turn."""
        with self._changing(data) as experiment:
            item((sectors := _pieces(experiment, device))[:-1], piece)
            editing.move_edge(sectors, piece, min(1, max(0, turn)))

    def on_ask(self, data: Json, is_event: bool) -> None:
        with self._changing(data) as experiment:
            experiment["is_event"] = is_event

    def on_add_clause(self, data: Json, role: Role) -> None:
        with self._changing(data) as experiment:
            experiment[role].append({"what": "some"})

    def on_remove_clause(self, data: Json, role: Role, clause: int) -> None:
        with self._changing(data) as experiment:
            item(experiment[role], clause)
            del experiment[role][clause]

    def on_choose(self, data: Json, role: Role, clause: int, key: str, value: str | int | bool) -> None:
        """Take an option of one of a clause's menus."""
        with self._changing(data) as experiment:
            item(experiment[role], clause)[key] = value

    def on_fill(
        self, data: Json, role: Role, clause: int, key: Literal["label", "number"], text: str, lang: str
    ) -> None:
        """Take what is typed in one of a clause's boxes."""
        typed = labels.typed(text, lang)
        with self._changing(data) as experiment:
            item(experiment[role], clause)[key] = typed
            if editing.settled(experiment)[role][clause].get(key) != typed:
                raise FarmError("sampler.no_such_result", label=labels.Label(typed))
