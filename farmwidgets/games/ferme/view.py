"""A position of La ferme de as the board draws it, and its moves as the log tells them."""

from typing import TypedDict

from farmwidgets.core.game import Move
from farmwidgets.games.ferme.rules import DONE, MUST_PLANT, Position
from farmwidgets.i18n import Message, say


class FermeBoard(TypedDict):
    enclosures: dict[str, list[int]]  # by letter: bag, crop, live, crossed
    speakers: int
    cats: int
    harvests: list[list[int]]  # seeds, bag, points
    sales: list[list[int]]  # card, price
    crate: list[int]
    score: int
    market: list[list[int]]  # card, whether it is turned
    hand: list[int]
    fertilising: bool


def board(position: Position, seat: int, last: Move | None) -> FermeBoard:
    """What the board draws for this seat, as JSON."""
    farm = position.farms[seat]
    return {
        "enclosures": {
            enclosure.letter: [enclosure.bag, enclosure.crop, enclosure.live, enclosure.crossed]
            for enclosure in farm.enclosures
        },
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
    """What this seat is asked to do now."""
    farm = position.farms[seat]
    if farm.out:
        return say("ferme.is_out")
    if position.chance:
        return say("ferme.do.roll" if farm.fertilised else "ferme.do.roll_bags")
    if farm.stage == DONE:
        return say("ferme.turn_over")
    verbs = {move.verb for move in position.moves_for(seat)}
    if farm.stage == MUST_PLANT:
        verb = verbs.pop()
        return say("ferme.do.go_out" if verb == "rest" and not farm.cats else f"ferme.do.{verb}")
    if farm.crows:
        answer = "scare" if "speaker" in verbs else "crow"
        key = f"ferme.do.plant_or_{answer}" if "plant" in verbs else f"ferme.do.{answer}"
        return say(key, count=farm.crows)
    return say("ferme.do." + "_".join(verb for verb in ("plant", "sell", "done") if verb in verbs))


def describe(before: Position, move: Move, after: Position) -> Message:
    """A move that was played, as a line of the log."""
    seat, verb, args = move.seat, move.verb, move.args
    if seat is None:
        return say(f"log.{verb}", values=args)
    farm = after.farms[seat]
    if verb == "bag":
        letter, face = args
        return say("ferme.log.bag", letter=letter, face=face)
    if verb == "plant":
        letter, face = args
        enclosure, crop = farm.enclosure(letter), after.layout.crops[int(face) - 1]
        key = "ferme.log.plant" if enclosure.empty else "ferme.log.harvest"
        seeds, bag = enclosure.live, enclosure.bag
        return say(key, letter=letter, crop=crop, seeds=seeds, bag=bag, points=seeds * bag)
    if verb == "sell":
        (card,) = args
        return say("ferme.log.sell", card=card, price=before.price(int(card)))
    return say("ferme.log.out" if farm.out else f"ferme.log.{verb}", letter=args)


def instruct(position: Position, move: Move) -> Message:
    """A move as advice to play it."""
    target, face = move.args, 1
    if move.verb in ("bag", "plant"):
        letter, word = move.args
        target, face = [letter], int(word)
    crop = position.layout.crops[face - 1] if move.verb == "plant" else ""
    return say(f"ferme.advise.{move.verb}", target=target, face=face, crop=crop)
