"""A class's game as its teacher sees it: scores, their spread, and the class's luck and skill."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from farmwidgets import games
from farmwidgets.analysis.reviews import Review
from farmwidgets.classes.sources import PlayedTable
from farmwidgets.classes.standings import Names, Standing, standings
from farmwidgets.classes.states import ClassReview, CostliestRoll, GameReport, Named, Sheet
from farmwidgets.core.coaching import Choice
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, say
from farmwidgets.playing import advice, review
from farmwidgets.playing.board import scene
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure
from farmwidgets.ui.words import Number

MOST_NAMED = 5


class _Reviewed(NamedTuple):
    table: PlayedTable
    pupil: int
    review: Review


def report(
    tables: Sequence[PlayedTable], names: Names, focus: int | None, reviewed: ClassReview | None
) -> GameReport:
    pupils = [one for one in standings(tables) if one.pupil]
    return {
        "scores": _progression(tables, names, focus),
        "spread": spread(tables),
        "sheet": next((sheet(one, names) for one in pupils if one.pupil == focus), None),
        "review": reviewed,
    }


def sheet(seat: Standing, names: Names) -> Sheet:
    players: list[Named] = [{"name": names[pupil]} for pupil in seat.table.seats]
    return {**scene(seat.table.match.position, seat.seat), "players": players}


def winners(seats: list[Standing], names: Names) -> list[Message]:
    """A line for each table that has a winner. A tie too large to name is counted."""
    by_table: defaultdict[int, list[Standing]] = defaultdict(list)
    for seat in seats:
        by_table[seat.number].append(seat)
    lines = {
        number: _winners_at(table, names)
        for number, table in by_table.items()
        if any(one.has_won for one in table)
    }
    return [
        say("class.at_table", table=number, what=line) if len(by_table) > 1 else line
        for number, line in lines.items()
    ]


def _winners_at(seats: list[Standing], names: Names) -> Message:
    """A seat that only a robot played is never announced as the winner."""
    first = [seat for seat in seats if seat.has_won]
    if won := [names[seat.pupil] for seat in first if seat.pupil and not seat.was_left_to_robot]:
        return say("table.wins" if len(won) <= MOST_NAMED else "class.big_tie", count=len(won), names=won)
    # Where all play together nobody is given a robot, so a robot's seat was a pupil's.
    if games.of(first[0].table.match.layout).turns == "together" and not any(seat.pupil for seat in first):
        return say("class.winner_gone")
    ranked = [
        (seat.rank, names[seat.pupil])
        for seat in seats
        if seat.rank and seat.pupil and not seat.was_left_to_robot
    ]
    best = [name for rank, name in ranked if rank == min(ranked)[0]]
    if not 0 < len(best) <= MOST_NAMED:
        return say("class.robot_first")
    return say("class.best_pupil", count=len(best), names=best)


def _progression(tables: Sequence[PlayedTable], names: Names, focus: int | None) -> Figure:
    """Every pupil's score, turn by turn. A table that is behind the others keeps its latest scores."""
    histories = [table.history() for table in tables]
    seats = [
        (n, seat, pupil) for n, table in enumerate(tables) for seat, pupil in enumerate(table.seats) if pupil
    ]
    seats = seats or [(0, 0, 0)]
    merged = {
        turn: [histories[n][min(turn, len(histories[n]) - 1)][seat] for n, seat, _ in seats]
        for turn in range(max(map(len, histories)))
    }
    pupils = [pupil or None for *_, pupil in seats]
    shown = pupils.index(focus) if focus in pupils else None
    return charts.score_chart(tables[0].match.layout, merged, [names[pupil] for pupil in pupils], shown)


def spread(tables: Sequence[PlayedTable]) -> Figure:
    layout, scores = tables[0].match.layout, [one.score for one in standings(tables) if one.pupil] or [0]
    width = next(width for width in (1, 2, 5, 10, 20, 50, 10**9) if max(scores) - min(scores) <= 14 * width)
    bins = Counter(score // width * width for score in sorted(scores))
    bars = {
        "type": "bar",
        "x": [low + (width - 1) / 2 for low in bins],
        "y": list(bins.values()),
        "width": 0.92 * width,
    }
    bars |= {"marker": {"color": charts.GREEN}, "hoverinfo": "y"}
    span = {
        "range": [max(min(bins) - 2 * width, -0.6), max(bins) + (0.6 if width == 1 else 3 * width)],
        "dtick": 1 if width == 1 else None,
    }
    return charts.figure(
        [bars],
        say(f"{layout.game}.chart.y"),
        say("class.pupils"),
        span,
        charts.whole_axis(max(bins.values())),
    )


def luck_and_skill(seats: list[Standing], names: Names) -> ClassReview | None:
    reviewed = [_Reviewed(one.table, one.pupil, one.review) for one in seats if one.pupil and one.review]
    if not reviewed:
        return None
    layout = reviewed[0].table.match.layout
    aim = games.of(layout).aim
    luck, others, choices = (
        [round(getattr(one.review, key) * aim.per, 1) for one in reviewed]
        for key in ("dice", "others", "choices")
    )
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": luck,
        "y": choices,
        "text": [charts.literal(names[one.pupil]) for one in reviewed],
        "hoverinfo": "text",
        "marker": {"size": 13, "color": charts.COLOURS[1], "opacity": 0.7},
    }
    zero = {"zerolinecolor": charts.INK, "rangemode": "tozero"}
    figures = {"luck": Number(fmean(luck), signed=True), "choices": Number(fmean(choices))}
    across, up = (say(f"class.{key}_in_{aim.measure}") for key in figures)
    return {
        "chart": charts.figure([dots], across, up, zero, zero),
        "verdict": say(
            f"class.verdict_in_{aim.measure}",
            start=advice.amount(layout, fmean(one.review.start for one in reviewed), 0),
            others=Number(fmean(others), signed=True),
            **figures,
        ),
        "costliest": _costliest(reviewed),
    }


def _costliest(reviewed: list[_Reviewed]) -> CostliestRoll | None:
    """The roll that cost the class most in all, shown by its costliest answer. Tables with one code share rolls."""
    by_roll: defaultdict[tuple[int, int], list[tuple[Match, Review, Choice]]] = defaultdict(list)
    for table, _, done in reviewed:
        match = table.match
        for choice in done.costly:
            by_roll[match.seed_number, bisect_left(match.timeline.starts, choice.after)].append(
                (match, done, choice)
            )
    if not by_roll:
        return None
    costs = {roll: sum(choice.cost for *_, choice in made) for roll, made in by_roll.items()}
    roll = max(costs, key=costs.__getitem__)
    match, done, made = max(by_roll[roll], key=lambda one: one[-1].cost)
    total, worst = advice.amount(match.layout, costs[roll], 0), review.choice(match, done, made)
    return {"about": say("class.costliest", count=len(by_roll[roll]), total=total), "choice": worst}
