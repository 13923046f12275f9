"""The guided game in a room. Each pupil plays it at their own pace, and it is not stored."""

from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import Move
from farmwidgets.core.match import Match
from farmwidgets.playing.guided_page import GuidedPage, robots_of
from farmwidgets.playing.guides import GUIDES
from farmwidgets.playing.states import GuidedState
from farmwidgets.rooms.interlude import Interlude
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.roster import Pupil
from farmwidgets.rooms.states import GuideReport
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link

# A pupil cannot leave the guided game for a game of their own.
_ALLOWED = (
    "move",
    "roll",
    "undo",
    "step",
    "look",
    "odds",
    "why",
    "replay",
    "review",
    "stop_review",
    "choice",
)


class RoomGuidedPage(GuidedPage):
    hints_allowed = False

    def __init__(self, link: Link, room: Room, pupil: Pupil, match: Match) -> None:
        self.room, self.pupil = room, pupil
        super().__init__(link, match, robots_of(match))

    def handler(self, action: object) -> messages.Handler:
        if action not in _ALLOWED:
            raise FarmError("room.not_allowed")
        return super().handler(action)

    def names(self) -> list[str]:
        return [self.pupil.name, *super().names()[1:]]

    def state(self) -> GuidedState:
        return {**super().state(), "save": None, "has_guide": False}

    def match_changed(self, move: Move | None) -> None:
        super().match_changed(move)
        self.room.changed(())


class GuidedGames(Interlude):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.guide = GUIDES[self.settings["game"]]
        self._matches: dict[int, Match] = {}

    def page(self, link: Link, pupil: Pupil) -> RoomGuidedPage:
        match = self._matches.setdefault(pupil.id, self.guide.new_match())
        return RoomGuidedPage(link, self.room, pupil, match)

    def report(self) -> GuideReport:
        matches = [self._matches[pupil.id] for pupil in self.room.pupils.present if pupil.id in self._matches]
        finished = sum(not self.guide.allowed(match.moves) for match in matches)
        return {"kind": "guide", "game": self.guide.game, "finished": finished, "pupils": len(matches)}
