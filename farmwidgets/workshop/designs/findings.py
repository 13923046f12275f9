"""What the test games of a layout have shown so far, as JSON, and what can be concluded from it."""

import math
from typing import Literal, NamedTuple, TypedDict

from farmwidgets import games
from farmwidgets.analysis import estimates
from farmwidgets.analysis.estimates import Estimate
from farmwidgets.core.errors import whole
from farmwidgets.core.game import Layout

TOLERANCE = 0.02  # a board is fair if each seat's share of the wins is this close to an equal share
LEAST_GAMES, USUAL_GAMES, MOST_GAMES = 10, 10_000, 1_000_000  # the usual number gives ±1 point
MOST_SEATS = 4
MOST_UNFINISHED = 100  # games, after which a test is stopped
MOST_BARS = 200
Sums = list[float]  # a count, a sum and a sum of squares


class Findings(TypedDict):
    is_symmetric: bool  # all the players play at once, with the same dice
    games: int
    unfinished: int  # those that were stopped. They count in nothing else
    wins: list[float]  # by seat. A tie is shared
    rolls: Sums
    roll_range: list[int]
    scores: Sums  # of each game's mean score
    score_range: list[int]
    bar_width: int
    bars: dict[str, int]  # how many scores there are from this one up to the next bar's
    lead: Sums  # of greedy play over random play, on the same dice
    unused: list[str]


class Changes(TypedDict):
    """The later version less the earlier one, game by game."""

    wins: list[Sums]
    rolls: Sums
    scores: Sums


class FairnessTest(TypedDict):
    own: Findings
    earlier: Findings | None
    changes: Changes | None


class Verdict(NamedTuple):
    name: Literal["fair", "symmetric", "favoured", "hindered", "unsure", "endless"]
    seat: int = 0  # the one that is furthest from an equal share


def seat_counts(layout: Layout) -> list[int]:
    """Return the numbers of players with which a layout can be tested."""
    return [count for count in range(2, MOST_SEATS + 1) if count in layout.players]


def usual_seats(layout: Layout) -> int:
    return seat_counts(layout)[-1 if games.of(layout).turns == "in turn" else 0]


def shares(findings: Findings) -> list[Estimate]:
    """Return each seat's share of the wins. With no finished game, nothing is known of it."""
    finished = findings["games"] - findings["unfinished"]
    return [estimates.share(wins, finished) if finished else Estimate(0, 0, 1) for wins in findings["wins"]]


def mean_of(sums: Sums) -> Estimate | None:
    return estimates.of_sums(int(sums[0]), sums[1], sums[2]) if sums[0] > 1 else None


def good_play(findings: Findings, layout: Layout) -> Estimate | None:
    """Return greedy play's lead in points, or in a race its share of the wins."""
    if not games.of(layout).aim.is_chance:
        return mean_of(findings["lead"])
    count, lead, _ = findings["lead"]  # each set of dice is raced on twice, so a lead runs from −2 to 2
    return estimates.share((count + lead / 2) / 2, int(count)) if count else None


def verdict(findings: Findings) -> Verdict:
    if findings["unfinished"]:
        return Verdict("endless")
    if findings["is_symmetric"]:
        return Verdict("symmetric")
    found = shares(findings)
    least, most = 1 / len(found) - TOLERANCE, 1 / len(found) + TOLERANCE
    if all(least <= share.low and share.high <= most for share in found):
        return Verdict("fair")
    excess, seat = max((max(share.low - most, least - share.high), -seat) for seat, share in enumerate(found))
    if excess <= 0:
        return Verdict("unsure")
    if any(share.low > most for share in found):
        return Verdict("favoured", found.index(max(found)))
    return Verdict("hindered", -seat)


def _check_sums(sums: Sums, most: int) -> None:
    count, total, squares = sums
    if not (0 <= count <= most and math.isfinite(total**2) and 0 <= squares < math.inf):
        raise ValueError("not sums")


def check_findings(findings: Findings) -> None:
    """Raise, in any way, if stored findings are impossible."""
    played = whole(findings["games"], "games", 1, MOST_GAMES)
    finished, wins = played - whole(findings["unfinished"], "unfinished", 0, played), findings["wins"]
    whole(len(wins), "seats", 2, MOST_SEATS)
    if not (min(wins) >= 0 and max(wins) <= finished and math.isclose(sum(wins), finished)):
        raise ValueError("not the wins of these games")
    for sums in (findings["rolls"], findings["scores"], findings["lead"]):
        _check_sums(sums, played)
    numbers = [findings["bar_width"], *findings["roll_range"], *findings["score_range"]]
    for number in [*numbers, *map(int, findings["bars"]), *findings["bars"].values()]:
        whole(number, "number", 0, 10**9)
    whole(len(findings["bars"]), "bars", 0, MOST_BARS)
    whole(len("".join(findings["unused"])), "unused", 0, 3000)
    verdict(findings)


def check(test: FairnessTest, seats: int) -> None:
    """Raise, in any way, if a stored test is impossible."""
    for findings in filter(None, [test["own"], test["earlier"]]):
        check_findings(findings)
        whole(len(findings["wins"]), "seats", seats, seats)
    if changes := test["changes"]:
        for sums in (*changes["wins"], changes["rolls"], changes["scores"]):
            _check_sums(sums, test["own"]["games"])
