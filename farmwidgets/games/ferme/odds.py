"""What the next roll may bring a farm."""

from collections.abc import Sequence

from farmwidgets.core.coaching import Event
from farmwidgets.core.game import FACES
from farmwidgets.games.ferme.rules import CROW, Enclosure, Position
from farmwidgets.i18n import say


def events(position: Position, seat: int) -> dict[str, Event]:
    """By name: being able to plant, each number of crows, and finishing each enclosure."""
    farm = position.farms[seat]
    active = not farm.out and len(farm.harvests) < position.layout.harvest_boxes
    unharvested = [enclosure for enclosure in farm.enclosures if enclosure.empty and active]
    plantable = {face for face in FACES for enclosure in unharvested if enclosure.takes(face)}

    def crows(count: int) -> Event:
        return Event(say("ferme.odds.crows", count=count), lambda roll: roll.count(CROW) == count)

    def finish(enclosure: Enclosure) -> Event:
        def happens(roll: Sequence[int]) -> bool:
            return any(enclosure.takes(face) and roll.count(face) >= enclosure.empty for face in roll)

        return Event(say("ferme.odds.finish", letter=enclosure.letter), happens, enclosure.letter)

    return {
        "plant": Event(say("ferme.odds.plant"), lambda roll: not plantable.isdisjoint(roll)),
        **{f"crows {count}": crows(count) for count in range(position.layout.dice + 1)},
        **{f"finish {enclosure.letter}": finish(enclosure) for enclosure in unharvested},
    }
