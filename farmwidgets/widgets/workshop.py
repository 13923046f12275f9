"""The two workshop tools, as widgets."""

import copy
import os
from collections.abc import Callable
from fractions import Fraction
from typing import Any, cast

import ipywidgets
import traitlets

from farmwidgets.analysis.estimates import Estimate
from farmwidgets.core import files
from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import Layout
from farmwidgets.i18n import show
from farmwidgets.lessons.pages.workshop_page import WorkshopPage, designer_page, sampler_page
from farmwidgets.lessons.pictures import designer, sampler
from farmwidgets.lessons.pictures.designer_editor import starting_design
from farmwidgets.ui.link import Link
from farmwidgets.widgets.base import Checked, PageWidget
from farmwidgets.workshop.designs import faults, findings, report
from farmwidgets.workshop.designs import model as designs
from farmwidgets.workshop.experiments import checking, counting, figures, judging, labels, results
from farmwidgets.workshop.experiments.python_code import python_code


class _Tool(PageWidget):
    def __init__(self, make_page: Callable[[Link], WorkshopPage], **options: Any) -> None:
        self._is_reading = False

        def remember_page(link: Link) -> WorkshopPage:
            self._page = make_page(link)
            return self._page

        super().__init__(remember_page, **options)
        # Through a dispatcher, an observer that raises is reported, and the page goes on.
        self._page.changed = refresh = ipywidgets.CallbackDispatcher()
        refresh.register_callback(self._read_page)
        self._read_page()

    def _traits_now(self) -> dict[str, Any]:
        raise NotImplementedError

    def _read_page(self) -> None:
        """All the traits change before any observer is called."""
        self._is_reading = True
        with self.hold_trait_notifications():
            for name, value in self._traits_now().items():
                self.set_trait(name, value)
        self._is_reading = False


class Sampler(_Tool):
    """Build an experiment with no code, run it, and see its exact answer.

    `experiment` is an id of the gallery such as "birthdays", a saved file, a link or a dictionary.
    """

    experiment = Checked(None, help="The experiment as a dictionary, or None before there is one.")
    trials = traitlets.Int(
        read_only=True, help="The trials so far, without those that “given that” set aside."
    )
    counts = traitlets.Dict(read_only=True, help="How often each value has come up.")

    def __init__(self, experiment: Any = None, **options: Any) -> None:
        super().__init__(lambda link: sampler_page(link, experiment), **options)

    @property
    def _tool(self) -> sampler.Sampler:
        return cast(sampler.Sampler, self._page.work.steps[0].screen)

    @property
    def _built(self) -> Any:
        return self._tool.needed_in(self._page.data)

    def _value(self, key: str) -> Any:
        """Return a stored value as Python would have it."""
        if self._built["is_event"]:
            return key == "1"
        number = labels.number_in(key) if judging.is_numerical(self._built) else None
        return key.replace("\t", " ") if number is None else number

    def _traits_now(self) -> dict[str, Any]:
        found = self._page.data["results"]
        return {
            "experiment": copy.deepcopy(self._tool.experiment_in(self._page.data)),
            "trials": found["trials"],
            "counts": {self._value(key): count for key, count in (found["counts"] or {}).items()},
        }

    @traitlets.validate("experiment")
    def _set_experiment(self, proposal: Any) -> Any:
        if self._is_reading:
            return proposal["value"]
        experiment = sampler.experiment_from(proposal["value"])
        self._page.change(lambda data: self._tool.replace(data, experiment))
        return copy.deepcopy(experiment)

    def run(self, trials: int = 1000) -> None:
        """Run more trials, as the buttons do."""
        self._page.change(lambda data: self._tool.on_run(data, trials))
        if self._page.data["note"] == "endless":
            raise FarmError("sampler.note.endless")

    @property
    def estimate(self) -> Estimate | None:
        """The relative frequency or the mean so far, as `value`, `low` and `high`."""
        return results.estimate(self._page.data["results"], self._built)

    @property
    def exact(self) -> Fraction | float | None:
        """The exact probability or mean. It is None if the outcomes are too many to count, or are words.

        It is a float if trials can go on for ever, since the count then leaves out the very longest.
        """
        if not ((law := counting.law(self._built)) and judging.is_numerical(self._built)):
            return None
        return float(law.mean) if law.cut_at else law.mean

    @property
    def code(self) -> str:
        """The lines of Python that do the same thing."""
        return python_code(self._built)

    def to_pandas(self) -> Any:
        """Return a row for each value: its `count`, its `frequency` from `low` to `high`, and its `probability`."""
        import pandas

        found, law = self._page.data["results"], counting.law(self._built)
        if found["counts"] is None:
            raise FarmError("sampler.many_values", most=results.MOST_VALUES)
        rows = []
        for value in figures.values_in_order(self._built, found, law, least=0):
            count = found["counts"].get(str(value), 0)
            share = (
                results.estimate_at([found["trials"], count, count], True) if found["trials"] else [None] * 3
            )
            rows.append([self._value(str(value)), count, *share, law and float(law.chances.get(value, 0))])
        return pandas.DataFrame(rows, columns=["value", "count", "frequency", "low", "high", "probability"])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the experiment to a file, without its results."""
        files.write_text(path, checking.as_file(self._built))


class Designer(_Tool):
    """Paint a board or a farm sheet, and test whether it is fair. `design` is "blank", a layout's name or a file."""

    design = Checked(None, help="The design as a layout, or None while it has a fault.")
    problems = traitlets.List[str](read_only=True, help="Its fault, or its warnings.")
    report = traitlets.Dict(
        None, allow_none=True, read_only=True, help="The numbers of its test, if it has one."
    )

    def __init__(self, game: str | None = None, design: Any = None, **options: Any) -> None:
        if game is None and design is not None:
            raise FarmError("designer.needs_game")
        super().__init__(lambda link: designer_page(link, game, design), **options)

    @property
    def _tool(self) -> designer.Designer:
        return cast(designer.Designer, self._page.work.steps[0].screen)

    def _traits_now(self) -> dict[str, Any]:
        test = self._page.data["test"]
        layout, problems = faults.inspected(self._tool.design_in(self._page.data))
        return {
            "design": layout,
            "problems": [show(problem["words"], self.lang) for problem in problems],
            "report": report.as_json(test["own"], layout) if test and layout else None,
        }

    @traitlets.validate("design")
    def _set_design(self, proposal: Any) -> Any:
        if self._is_reading:
            return proposal["value"]
        given = proposal["value"]
        game = given.game if isinstance(given, Layout) else self._tool.design_in(self._page.data)["game"]
        design = starting_design(game, given)
        self._page.change(lambda data: self._tool.replace(data, design))
        return faults.inspected(design).layout

    def test(self, games: int = findings.USUAL_GAMES) -> None:
        """Play more test games, as the buttons do. Their findings are in `report`."""
        self._page.change(lambda data: self._tool.on_test(data, games))

    def to_pandas(self) -> Any:
        """Return a row for each seat, with its `win_rate` from `low` to `high`."""
        import pandas

        return pandas.DataFrame((self.report or {}).get("seats"), columns=["seat", "win_rate", "low", "high"])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the design as a layout file."""
        faults.playable(design := self._tool.design_in(self._page.data))
        files.write_text(path, designs.as_file(design))
