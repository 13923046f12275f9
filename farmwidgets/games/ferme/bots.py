"""The greedy player: a few rules of thumb, with dials for the Strategy lab."""

from collections.abc import Iterator

from farmwidgets.core.game import Move, move_of
from farmwidgets.core.strategy import Setting
from farmwidgets.games.ferme.rules import MUST_PLANT, Enclosure, Farm, Position

SETTINGS = (
    Setting("speaker_from", 1, 5, 1, rookie=3),  # crows that it takes to use a loudspeaker; 5 is never
    Setting("most_growing", 1, 8, 5, rookie=2),  # opens no further enclosure, unless it must
    Setting("big_bags", 0, 1, 1),  # high dice on large enclosures, or on small ones
    Setting("sells", 0, 1, 1),
)
# The weights in a planting's merit. Each is large enough to outrank what comes after it.
CARRY_ON, PER_EMPTY_CELL = 100_000, 10  # for an enclosure that grows already; then its bag
PER_DIE = 10_000  # for a new crop, by its dice in hand; then the enclosure's points


def greedy(
    position: Position, moves: list[Move], speaker_from: int, most_growing: int, big_bags: int, sells: int
) -> str:
    """The one of `moves` that it likes best, for the seat of the first of them."""
    seat = moves[0].seat or 0
    farm = position.farms[seat]
    if position.fertilising:
        liked = _bags(farm, big_bags)
    else:
        sales = [move for move in moves if move.verb == "sell"]
        liked = _actions(position, farm, sales, speaker_from, most_growing, sells)
    ranked = (move_of(seat, action) for action in liked)
    return next((move for move in ranked if move in moves), moves[0])


def _bags(farm: Farm, big_bags: int) -> Iterator[str]:
    """Every way to place a bag, best first.

    The highest die goes to the enclosure whose rank in size matches its rank among die faces, or the nearest.
    """
    free = [enclosure for enclosure in farm.enclosures if not enclosure.bag]
    free.sort(key=lambda enclosure: enclosure.size if big_bags else -enclosure.size)
    for face in sorted(set(farm.hand), reverse=True):
        dice = len([die for die in farm.hand if die <= face])
        lower_dice = min(dice, len(free)) - 1
        place = lower_dice + ((len(free) - 1 - lower_dice) * (face - 1) + 2) // 5
        distances = {enclosure.letter: abs(rank - place) for rank, enclosure in enumerate(free)}
        for letter in sorted(distances, key=distances.__getitem__):
            yield f"bag {letter} {face}"


def _actions(
    position: Position, farm: Farm, sales: list[Move], speaker_from: int, most_growing: int, sells: int
) -> Iterator[str]:
    """What a turn may hold, legal now or not, best first. What the settings rule out comes last."""
    growing = [enclosure for enclosure in farm.enclosures if enclosure.growing]
    may_open = farm.stage == MUST_PLANT or len(growing) < most_growing
    plantings = _plantings(position, farm)
    cards = [int(card) for move in sales for card in move.args]
    selling = [f"sell {card}" for card in sorted(cards, key=position.price, reverse=True)]

    for enclosure, face in plantings:
        if enclosure.live or may_open:
            yield f"plant {enclosure.letter} {face}"
    yield "rest"
    if farm.crows >= speaker_from:
        yield "speaker"
    for enclosure in sorted(growing, key=lambda enclosure: enclosure.bag):
        yield f"crow {enclosure.letter}"
    if sells:
        yield from selling
    yield "done"

    yield "speaker"
    yield from selling
    for enclosure, face in plantings:
        yield f"plant {enclosure.letter} {face}"


def _plantings(position: Position, farm: Farm) -> list[tuple[Enclosure, int]]:
    """Best first: carry on with what grows, nearest harvest first; then open the richest enclosure."""

    def merit(option: tuple[Enclosure, int]) -> int:
        enclosure, face = option
        if enclosure.live:
            return CARRY_ON - PER_EMPTY_CELL * enclosure.empty + enclosure.bag
        return PER_DIE * farm.hand.count(face) + enclosure.bag * enclosure.empty

    return sorted(position.plantings(farm), key=merit, reverse=True)
