"""The greedy player: a few rules of thumb, with dials for the Strategy lab."""

from farmwidgets.core.game import Move, move_of
from farmwidgets.core.strategy import Setting
from farmwidgets.games.ferme.rules import MUST_PLANT, Enclosure, Farm, Position

SETTINGS = (
    Setting("speaker_from", 1, 5, 1),  # crows that it takes to use a loudspeaker; 5 is never
    Setting("most_growing", 1, 8, 5),  # opens no further enclosure, unless it must
    Setting("big_bags", 0, 1, 1),  # high dice on large enclosures, or on small ones
    Setting("sells", 0, 1, 1),
)
# The weights in a planting's merit. Each is large enough to outrank what comes after it.
CARRY_ON, PER_EMPTY_CELL = 100_000, 10  # for an enclosure that grows already; then its bag
PER_DIE = 10_000  # for a new crop, by its dice in hand; then the enclosure's points


def greedy(
    position: Position, moves: list[Move], speaker_from: int, most_growing: int, big_bags: int, sells: int
) -> str:
    seat = moves[0].seat or 0
    farm = position.farms[seat]
    if position.fertilising:
        return move_of(seat, _bag(farm, big_bags))
    if planting := _planting(position, farm, most_growing):
        return move_of(seat, planting)
    if farm.stage == MUST_PLANT:
        return move_of(seat, "rest")
    if farm.crows:
        if farm.crows >= speaker_from and move_of(seat, "speaker") in moves:
            return move_of(seat, "speaker")
        return move_of(
            seat, f"crow {min((e for e in farm.enclosures if e.growing), key=lambda e: e.bag).letter}"
        )
    sales = [move for move in moves if move.verb == "sell"] if sells else []
    return max(sales, key=lambda move: position.price(int(move.args[0]))) if sales else move_of(seat, "done")


def _bag(farm: Farm, big_bags: int) -> str:
    """The highest die goes to the enclosure whose rank in size matches its rank among die faces."""
    free = sorted((e for e in farm.enclosures if not e.bag), key=lambda e: e.size if big_bags else -e.size)
    face = max(farm.hand)
    lower_dice = min(len(farm.hand), len(free)) - 1
    place = lower_dice + ((len(free) - 1 - lower_dice) * (face - 1) + 2) // 5
    return f"bag {free[place].letter} {face}"


def _planting(position: Position, farm: Farm, most_growing: int) -> str | None:
    """Carry on with what grows, nearest harvest first; else open the richest enclosure with a new crop."""
    growing = [e.crop for e in farm.enclosures if e.growing]

    def merit(option: tuple[Enclosure, int]) -> int:
        enclosure, face = option
        if enclosure.live:
            return CARRY_ON - PER_EMPTY_CELL * enclosure.empty + enclosure.bag
        return PER_DIE * farm.hand.count(face) + enclosure.bag * enclosure.empty

    options = position.plantings(farm)
    if farm.stage != MUST_PLANT and len(growing) >= most_growing:
        options = [(e, face) for e, face in options if e.live]
    if not options:
        return None
    enclosure, face = max(options, key=merit)
    return f"plant {enclosure.letter} {face}"
