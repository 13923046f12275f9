"""What the next roll may bring a farm."""

from collections.abc import Sequence

from farmwidgets.core.coaching import Event, never
from farmwidgets.core.game import FACES
from farmwidgets.games.ferme.rules import CROW, Enclosure, Position
from farmwidgets.i18n import say


def _has_next_roll(position: Position) -> bool:
    farms = position.farms
    return not (any(map(position.ends_game, farms)) or all(farm.out for farm in farms))


def events(position: Position, seat: int) -> dict[str, Event]:
    """By name: being able to plant, each number of crows, and finishing each enclosure."""
    farm, will_roll = position.farms[seat], _has_next_roll(position)
    # The dice in hand must all go into bags. If some bags are still empty then, the next roll fills them.
    is_for_bags = sum(not enclosure.bag for enclosure in farm.enclosures) > len(farm.hand)
    will_plant = will_roll and not (is_for_bags or farm.out)
    unharvested = [enclosure for enclosure in farm.enclosures if enclosure.empty and will_plant]
    plantable = {face for face in FACES for enclosure in unharvested if enclosure.takes(face)}

    def crows(count: int) -> Event:
        label = say("ferme.odds.crows" if will_plant else "ferme.odds.sixes", count=count)
        return Event(label, lambda roll: will_roll and roll.count(CROW) == count, is_shown=will_roll)

    def finish(enclosure: Enclosure) -> Event:
        def happens(roll: Sequence[int]) -> bool:
            return any(enclosure.takes(face) and roll.count(face) >= enclosure.empty for face in roll)

        label, is_open = say("ferme.odds.finish", letter=enclosure.letter), enclosure in unharvested
        return Event(label, happens if is_open else never, enclosure.letter, is_open)

    return {
        "plant": Event(
            say("ferme.odds.plant"), lambda roll: not plantable.isdisjoint(roll), is_shown=will_plant
        ),
        **{f"crows {count}": crows(count) for count in range(position.layout.dice + 1)},
        **{f"finish {enclosure.letter}": finish(enclosure) for enclosure in farm.enclosures},
    }
