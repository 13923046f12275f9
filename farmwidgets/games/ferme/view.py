"""A position of La ferme de as the board draws it, and its moves as the log tells them."""

from typing import Any

from farmwidgets.core.game import Move
from farmwidgets.games.ferme.rules import DONE, MUST_PLANT, Position
from farmwidgets.i18n import Message, say


def board(position: Position, seat: int, last: Move | None) -> dict[str, Any]:
    farm = position.farms[seat]
    return {
        "enclosures": {e.letter: [e.bag, e.crop, e.live, e.crossed] for e in farm.enclosures},
        "speakers": farm.speakers,
        "cats": farm.cats,
        "harvests": [[seeds, bag, seeds * bag] for seeds, bag in farm.harvests],
        "sales": [list(sale) for sale in farm.sales],
        "crate": list(farm.crate),
        "score": farm.score,
        "market": [[card, card in position.turned] for card in position.market],
        "hand": list(farm.hand),
        "fertilising": position.fertilising,
    }


def prompt(position: Position, seat: int) -> Message:
    farm = position.farms[seat]
    if farm.out:
        return say("ferme.is_out")
    if position.chance:
        return say("ferme.do.roll" if all(e.bag for e in farm.enclosures) else "ferme.do.roll_bags")
    if farm.stage == DONE:
        return say("ferme.turn_over")
    verbs = {move.verb for move in position.moves_for(seat)}
    if farm.stage == MUST_PLANT:
        verb = verbs.pop()
        return say("ferme.do.go_out" if verb == "rest" and not farm.cats else f"ferme.do.{verb}")
    if farm.crows:
        key = (
            "ferme.do."
            + ("plant_or_" if "plant" in verbs else "")
            + ("scare" if "speaker" in verbs else "crow")
        )
        return say(key, count=farm.crows)
    return say("ferme.do." + "_".join(verb for verb in ("plant", "sell", "done") if verb in verbs))


def describe(before: Position, move: Move, after: Position) -> Message:
    seat, verb, args = move.seat, move.verb, move.args
    if seat is None:
        return say(f"log.{verb}", values=args)
    farm = after.farms[seat]
    if verb == "bag":
        return say("ferme.log.bag", letter=args[0], face=args[1])
    if verb == "plant":
        enclosure, crop = farm.enclosure(args[0]), after.layout.crops[int(args[1]) - 1]
        key = "ferme.log.plant" if enclosure.empty else "ferme.log.harvest"
        seeds, bag = enclosure.live, enclosure.bag
        return say(key, letter=args[0], crop=crop, seeds=seeds, bag=bag, points=seeds * bag)
    if verb == "sell":
        return say("ferme.log.sell", card=args[0], price=farm.sales[-1][1])
    return say("ferme.log.out" if farm.out else f"ferme.log.{verb}", letter=args)


def instruct(position: Position, move: Move) -> Message:
    face = int(move.args[1]) if len(move.args) == 2 else 1
    crop = position.layout.crops[face - 1] if move.verb == "plant" else ""
    return say(f"ferme.advise.{move.verb}", target=move.args[:1], face=face, crop=crop)
