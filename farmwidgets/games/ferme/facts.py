"""What can be counted on a farm after a turn, by which a hint tells one turn from another."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import reduce

from farmwidgets.core import counting
from farmwidgets.core.coaching import Fact
from farmwidgets.core.game import Move
from farmwidgets.games.ferme import odds
from farmwidgets.games.ferme.rules import Farm, Position


def facts(position: Position, moves: list[Move]) -> list[Fact]:
    """Each weight is a rough worth in points. It only decides which differences are told."""
    seat = moves[0].seat or 0
    after = reduce(Position.play, moves, position)
    old, farm = position.farms[seat], after.farms[seat]
    if position.fertilising:
        return _bags(farm)
    over = position.ends_game(farm) or farm.out
    scored = Fact("ferme.why.points", farm.score - old.score, 1 if over else 0.2)
    if over:
        return [scored, Fact("ferme.why.goes_on", 0, 5)]
    is_race = position.seats > 1  # a player who is alone loses little by being slow
    return [
        scored,
        Fact("ferme.why.goes_on", 1, 5),
        Fact("ferme.why.planted", sum(move.verb == "plant" for move in moves), 2.5 if is_race else 0.3),
        *_market(position, farm),
        *_crows(old, farm),
        *_fields(farm),
        _next_roll(after, seat),
    ]


def _bags(farm: Farm) -> list[Fact]:
    points = sum(enclosure.size * enclosure.bag for enclosure in farm.enclosures)
    waiting = sorted(enclosure.size for enclosure in farm.enclosures if not enclosure.bag)
    faces = counting.ranked_means(len(waiting))
    to_come = sum(size * face for size, face in zip(waiting, faces, strict=True))
    key = "ferme.why.bags_so_far" if waiting else "ferme.why.bags"
    return [Fact(key, round(Fraction(points + to_come), 1), 1)]


def _market(position: Position, farm: Farm) -> list[Fact]:
    """The unsold cards against the supply: the crate, and the full harvest of what grows."""
    supply = list(farm.crate)
    for enclosure in farm.enclosures:
        if enclosure.growing:
            supply[enclosure.crop - 1] += enclosure.live + enclosure.empty

    def missing(wants: Iterable[int]) -> int:
        return sum(max(want - have, 0) for want, have in zip(wants, supply, strict=True))

    sold = dict(farm.sales)
    orders = {card: position.layout.cards[card - 1].wants for card in position.market if card not in sold}
    if not orders:
        return []
    in_sight = sum(position.price(card) for card, wants in orders.items() if not missing(wants))
    return [
        Fact("ferme.why.short", missing(map(sum, zip(*orders.values(), strict=True))), -0.5),
        Fact("ferme.why.in_sight", sum(sold.values()) + in_sight, 0.05),
        Fact("ferme.why.each_card", sum(map(missing, orders.values())), -0.3),
    ]


def _crows(old: Farm, farm: Farm) -> list[Fact]:
    """A seed is worth its bag, and a point in the crate."""
    pairs = zip(old.enclosures, farm.enclosures, strict=True)
    eaten = sum((new.crossed - was.crossed) * (new.bag + 1) for was, new in pairs)
    told = [Fact("ferme.why.eaten", eaten, -0.6), Fact("ferme.why.speakers", farm.speakers, 3)]
    if bags := [enclosure.bag for enclosure in farm.enclosures if enclosure.growing]:
        told.append(Fact("ferme.why.fodder", min(bags) + 1, -0.2))
    return told


def _fields(farm: Farm) -> list[Fact]:
    growing = [enclosure for enclosure in farm.enclosures if enclosure.growing]
    needed = Counter[int]()
    for enclosure in growing:
        needed[enclosure.crop] += enclosure.empty
    free = [enclosure for enclosure in farm.enclosures if enclosure.empty and not enclosure.live]
    return [
        Fact("ferme.why.free", len(free), 2),
        Fact("ferme.why.crops", len(needed), 0.8),
        Fact("ferme.why.slowest", max(needed.values(), default=0), -0.3),
        Fact("ferme.why.started", sum((one.live + one.empty) * one.bag for one in growing), 0.1),
    ]


def _next_roll(after: Position, seat: int) -> Fact:
    """The percentage is never rounded to a certainty that it is not."""
    chance = counting.chance(after.layout.dice, odds.events(after, seat)["plant"].happens)
    percent = int(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
    return Fact("ferme.why.plant", percent, 0.07)
