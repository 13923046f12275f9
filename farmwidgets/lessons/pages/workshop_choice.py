"""The part of a teacher's page that takes an experiment or a design, to put it in a room or to set it."""

from farmwidgets.lessons.loading import workshop
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Part, uploaded
from farmwidgets.workshop import links
from farmwidgets.workshop.designs import faults, model
from farmwidgets.workshop.experiments import checking, gallery


class WorkshopChoice(Part):
    """Its reply's `report` has the `name` of an experiment's lesson, or the `game` whose custom layout is a design."""

    def __init__(self, link: Link, layouts: LayoutChoice) -> None:
        self.link, self.layouts = link, layouts

    def on_workshop_link(self, text: str) -> None:
        parameter, packed = links.found_in(text)
        if parameter == "experiment":
            return self.link.reply(report={"name": workshop.name_of(gallery.from_link(packed))})
        layout = faults.playable(model.from_link(packed))
        self.link.reply(report={"game": layout.game, "layout": self.layouts.name_of(layout)})

    def on_experiment_file(self, data: str) -> None:
        self.link.reply(report={"name": workshop.name_of(checking.from_file(uploaded(data)))})
