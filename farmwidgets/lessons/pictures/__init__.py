"""Interactive pictures, for `Lesson.show`. Python does their mathematics, and static/lessons draws them."""

from farmwidgets.lessons.pictures.area import Area
from farmwidgets.lessons.pictures.cards import Deal, Sort
from farmwidgets.lessons.pictures.chains import Chain, Heat
from farmwidgets.lessons.pictures.crooked import Mystery, Threshold
from farmwidgets.lessons.pictures.designer import Designer
from farmwidgets.lessons.pictures.diagrams import Sums, Table, Tree, Venn, blank, unknown
from farmwidgets.lessons.pictures.duel import Duel
from farmwidgets.lessons.pictures.events import Layers, Paint, Scale
from farmwidgets.lessons.pictures.fair import Fair
from farmwidgets.lessons.pictures.herd import Herd
from farmwidgets.lessons.pictures.paths import Paths
from farmwidgets.lessons.pictures.risk import Risk
from farmwidgets.lessons.pictures.runs import Funnel, Streaks
from farmwidgets.lessons.pictures.sampler import Sampler
from farmwidgets.lessons.pictures.spread import Distribution
from farmwidgets.lessons.pictures.value import Bags, Beam

__all__ = [
    "Area",
    "Bags",
    "Beam",
    "Chain",
    "Deal",
    "Designer",
    "Distribution",
    "Duel",
    "Fair",
    "Funnel",
    "Heat",
    "Herd",
    "Layers",
    "Mystery",
    "Paint",
    "Paths",
    "Risk",
    "Sampler",
    "Scale",
    "Sort",
    "Streaks",
    "Sums",
    "Table",
    "Threshold",
    "Tree",
    "Venn",
    "blank",
    "unknown",
]
