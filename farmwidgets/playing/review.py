"""A review as the browser draws it: one story of luck and choices, in words and in a chart."""

from functools import reduce
from itertools import accumulate

from farmwidgets import games
from farmwidgets.analysis.reviews import Review
from farmwidgets.core.coaching import Choice
from farmwidgets.core.game import Layout, Move, State
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, rounded, say
from farmwidgets.playing.advice import amount, instructions
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import CostlyChoice, ReviewState, Side
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json
from farmwidgets.ui.words import Number


def review(match: Match, done: Review, seat: int) -> ReviewState:
    is_chance = games.of(match.layout).aim.is_chance
    tell = _in_chances if is_chance else _in_points
    verdict, chart = tell(match, done)
    return {
        "seat": seat,
        "title": say("review.chances" if is_chance else "review.title"),
        "chart": chart,
        "verdict": [*verdict],
        "choices": [_title(match.layout, done, made) for made in done.costliest],
    }


def choice(match: Match, done: Review, made: Choice) -> CostlyChoice:
    """A costly choice: the board after it, beside the board after the better one."""
    position = match.timeline.positions[made.after]

    def side(moves: list[Move]) -> Side:
        after = scene(reduce(State.play, moves, position), moves[0].seat or 0, moves[0])
        after["marked"] = games.coach_of(match.layout).marks(position, moves)
        return {"moves": instructions(position, moves), "scene": after}

    return {
        "title": _title(match.layout, done, made),
        "played": side(made.played),
        "better": side(made.better),
    }


def _whole(value: float) -> int:
    return int(rounded(value, 0))


def _effect(points: int) -> str:
    return "good" if points > 0 else "bad" if points < 0 else "even"


def _title(layout: Layout, done: Review, made: Choice) -> Message:
    if not games.of(layout).aim.is_chance:
        return say(
            "review.turn_cost" if made.turn else "review.bags_cost", turn=made.turn, count=_whole(made.cost)
        )
    after = done.expected_after(made)
    places = 0 if made.cost >= 0.01 else 1  # so that the two chances differ
    before_and_after = {
        "before": amount(layout, after + made.cost, places),
        "after": amount(layout, after, places),
    }
    return say("review.roll_cost", turn=made.turn, **before_and_after)


def _in_points(match: Match, done: Review) -> tuple[list[Message], Figure]:
    """Whole numbers that add up on screen, and that cover the choices listed below them."""
    start, final = _whole(done.start), _whole(done.final)
    cost = max(_whole(-done.choices), sum(_whole(made.cost) for made in done.costliest))
    others = _whole(done.others)
    luck = final - start + cost - others
    has_rivals = len(match.players) > 1
    verdict = [
        say("review.expected_with_rivals" if has_rivals else "review.expected", count=start),
        say(f"review.{_effect(luck)}_luck", count=abs(luck)),
        *([say(f"review.{_effect(others)}_others", count=abs(others))] if has_rivals else []),
        say("review.cost" if cost else "review.no_cost", count=cost),
    ]
    changes = {"luck": luck, **({"others": others} if has_rivals else {}), "choices": -cost}
    levels = list(accumulate(changes.values(), initial=start))
    red, blue, *_ = charts.COLOURS
    waterfall = {
        "type": "bar",
        "x": [say(f"review.{key}") for key in ("start", *changes, "final")],
        "y": [start, *changes.values(), final],
        "base": [0, *levels[:-1], 0],
        "marker": {
            "color": [blue, *(charts.GREEN if change > 0 else red for change in changes.values()), blue]
        },
        "text": [
            Number(start),
            *(Number(change, signed=change != 0) for change in changes.values()),
            Number(final),
        ],
        "textposition": "outside",
        "textfont": {"size": 15, "weight": 700},
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    reach = [0, max(*levels, 1) * 1.17]
    unit = say(f"{match.game}.review.unit")
    return verdict, charts.figure([waterfall], "", unit, {"tickangle": 0}, {"range": reach})


def _in_chances(match: Match, done: Review) -> tuple[list[Message], Figure]:
    """Swings of a chance add up to more than any chance, so only the chance itself is shown."""
    layout = match.layout
    chances = [step.expected for step in done.steps]
    verdict = [say("review.first_chance", chance=amount(layout, done.start, 0))]
    if games.of(layout).finishers(match.position):
        won = done.final == 1
        furthest = min(chances) if won else max(chances)
        turned = abs(furthest - done.start) >= 0.01
        ending = ("won" if won else "lost") + ("_after" if turned else "")
        verdict.append(say(f"review.{ending}", chance=amount(layout, furthest, 0)))
    else:
        verdict.append(say("review.chance_now", chance=amount(layout, done.final, 0)))
    if done.costly:
        weightier = "luck" if abs(done.dice) > -done.choices else "choices"
        verdict += [say("review.lowered", count=len(done.costly)), say(f"review.mostly_{weightier}")]
    else:
        verdict.append(say("review.all_luck" if abs(done.dice) >= abs(done.others) else "review.all_others"))
    line = _line(layout, done) | {"line": {"color": charts.INK, "width": 2}, "showlegend": False}
    dots = {
        "type": "scatter",
        "mode": "markers",
        "name": say("review.costliest"),
        "x": [made.turn for made in done.costliest],
        "y": [round(100 * done.expected_after(made), 1) for made in done.costliest],
        "marker": {"symbol": "triangle-down", "size": 13, "color": charts.COLOURS[0]},
    }
    titles = say(f"{layout.game}.chart.x"), say(f"{layout.game}.review.unit")
    axes = charts.whole_axis(done.steps[-1].turn), {"range": [-3, 103], "dtick": 25}
    return verdict, charts.figure([line, dots], *titles, *axes, showlegend=True)


def _line(layout: Layout, done: Review) -> Json:
    """The result that was expected at the start, and after each turn. The set-up counts with the first turn."""
    first, *later = done.steps
    steps = [first, *(step for step in later if step.turn)]
    forecast = {step.turn: round(step.expected * games.of(layout).aim.per, 1) for step in steps}
    name = say(f"{layout.game}.review.line")
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": list(forecast),
        "y": list(forecast.values()),
    }


def with_forecast(scores: Figure, layout: Layout, done: Review) -> Figure:
    """The score chart, with the final score that was expected. A chance has the review's own chart."""
    if games.of(layout).aim.is_chance:
        return scores
    line, axis = (
        _line(layout, done) | {"line": {"color": charts.INK, "dash": "dash"}},
        scores["layout"]["yaxis"],
    )
    taller = axis | charts.whole_axis(max(axis["range"][1], *line["y"]))
    return {"data": [*scores["data"], line], "layout": scores["layout"] | {"yaxis": taller}}
