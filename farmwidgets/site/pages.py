"""The site's pages, by the name of their file."""

import os

from farmwidgets import assets, games
from farmwidgets.core.match import Match
from farmwidgets.playing import address
from farmwidgets.playing.guided_page import GuidedPage
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.site import keys
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page

TOOLS = ("assignments", "designer", "paper", "practice", "projector", "sampler", "strategy-lab", "teacher")


def names() -> list[str]:
    """Any other name is a lesson's."""
    return [*games.GAMES, *TOOLS]


def game_page(link: Link, game: str, match_id: str) -> GuidedPage:
    layout = games.layout_for(game, address.asked_layout(game))
    match = Match(layout, ["Player 1", "greedy"], address.asked_code(), id=match_id)
    page = GuidedPage(link, match, {1: games.strategy(game)})
    page.open_afresh()
    return page


def _lesson(link: Link, name: str) -> Page:
    from farmwidgets.lessons.loading import notebooks
    from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
    from farmwidgets.lessons.records.work import Work

    return SoloLessonPage(link, Work(notebooks.load(assets.notebooks(), name)))


def make(link: Link, name: str, pupil: str, match_id: str) -> Page:
    """Make a page, importing only what it needs, so that it opens sooner.

    `pupil` is for an assignment. `match_id` is the id that the browser has given to the game on its first screen.
    """
    if address.query("task"):
        from farmwidgets.assignments.pupil_pages import assigned_page

        return assigned_page(link, name, os.environ[address.QUERY_VARIABLE], pupil)
    match name:
        case "assignments" if address.query("sample"):
            from farmwidgets.assignments.sample_page import SampleClassPage

            return SampleClassPage(link, assets.notebooks(), LayoutChoice.served())
        case "assignments":
            from farmwidgets.assignments.teacher_page import AssignmentsPage

            return AssignmentsPage(link, assets.notebooks(), LayoutChoice.served())
        case "paper":
            from farmwidgets.lessons.pages.teaching import PaperPage

            return PaperPage(link, assets.notebooks(), address.query("lesson"), LayoutChoice.served())
        case "practice":
            from farmwidgets.lessons.pages.practice_page import practice_page

            return practice_page(link, assets.notebooks())
        case "teacher":
            from farmwidgets.lessons.pages.teaching import TeacherPage

            return TeacherPage(link, assets.notebooks(), address.query("lesson"), keys.are_opened_by)
        case "sampler" | "designer":
            from farmwidgets.lessons.pages.workshop_page import designer_page, sampler_page

            return sampler_page(link) if name == "sampler" else designer_page(link)
        case "projector":
            from farmwidgets.playing.projector import ProjectorPage

            return ProjectorPage(link, LayoutChoice.served())
        case "strategy-lab":
            from farmwidgets.playing.lab import LabPage

            return LabPage(link, next(iter(games.GAMES)))
    return game_page(link, name, match_id) if name in games.GAMES else _lesson(link, name)
