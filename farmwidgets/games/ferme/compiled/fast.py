"""La ferme de, compiled. With the same seed it plays the very games of `rules.py` and `bots.py`.

Sets of enclosures and of cards are bit masks, a hand is four bits for each face, and a move is one number.
"""

from typing import Any

import numpy as np

from farmwidgets.core.compiled import (
    Array,
    Record,
    below,
    bits,
    first,
    jit,
    nth,
    records,
    size,
    stream,
    struct,
)
from farmwidgets.core.dice import CHOICES, DEAL, GAMES, ROLLS
from farmwidgets.core.game import Move, move_of
from farmwidgets.core.strategy import RANDOM
from farmwidgets.games.ferme.layout import MAX_BOXES, MAX_CARDS, Sheet
from farmwidgets.games.ferme.rules import CLOSED, CROW, DONE, FEEDING, MUST_PLANT, PLANTING, Position

LETTERS = 26
VERBS = ("bag", "plant", "rest", "crow", "speaker", "sell", "done", "roll", "deal")
BAG, PLANT, REST, FEED, SPEAKER, SELL, END, ROLL, DEALT = range(9)
TABLE = struct(
    **dict.fromkeys(
        ["enclosures", "speakers", "cats", "harvest_boxes", "market_boxes", "deck", "dealt"], "i8"
    ),
    **dict.fromkeys(["market", "turned", "played", "rolls", "roll_key", "choice_key"], "i8"),
    **dict.fromkeys(["unit", "scale", "clock"], "f8"),  # the expert's
    cells=("i4", LETTERS),
    by_size=("i4", (2, LETTERS)),  # largest first, and smallest first
    wants=("i4", (MAX_CARDS, 6)),
    prices=("i4", (MAX_CARDS, 2)),
    by_price=("i4", MAX_CARDS),
    work=("i4", (4, 6)),
)
FARM = struct(
    **dict.fromkeys(["sold", "sellable", "key"], "i8"),
    **dict.fromkeys(["hand", "stage", "speakers", "cats", "harvests", "sales", "out", "score"], "i4"),
    **dict.fromkeys(["unbagged", "growing", "steps"], "i4"),
    **dict.fromkeys(["value", "promise"], "f4"),  # with key, steps and plan, the expert's
    sown=("i4", 6),  # the enclosures that grow each face; at 0, those that take any
    crate=("i2", 6),
    live=("i2", LETTERS),
    empty=("i2", LETTERS),
    plan=("i2", MAX_BOXES + 10),
    bag=("i1", LETTERS),
    crop=("i1", LETTERS),
)


def table_of(sheet: Sheet) -> Record:
    table, sizes = records(TABLE)[0], np.array(list(sheet.sizes.values()))
    for name in ("speakers", "cats", "harvest_boxes", "market_boxes"):
        table[name] = getattr(sheet, name)
    table["enclosures"], table["deck"], table["dealt"] = len(sizes), len(sheet.cards), sheet.cards_dealt
    table["cells"][: len(sizes)] = sizes
    table["by_size"][:, : len(sizes)] = np.argsort([-sizes, sizes], kind="stable")
    for index, card in enumerate(sheet.cards):
        table["wants"][index, 1:], table["prices"][index] = card.wants, (card.first, card.later)
    table["by_price"] = np.argsort(-table["prices"][:, 0], kind="stable")
    return table


def farms_of(position: Position, table: Record, farms: Any = None) -> Array:
    """The position's farms, or others of the same game. Its market goes into `table`."""
    table["market"] = sum(1 << card - 1 for card in position.market)
    table["turned"] = sum(1 << card - 1 for card in position.turned)
    farms = farms or position.farms
    packed = records(FARM, len(farms))
    for farm, f in zip(farms, packed, strict=True):
        for e, enclosure in enumerate(farm.enclosures):
            f["bag"][e], f["crop"][e], f["live"][e], f["empty"][e] = (
                enclosure.bag,
                enclosure.crop,
                enclosure.live,
                enclosure.empty,
            )
            f["sown"][enclosure.crop] |= bool(enclosure.empty) << e
            f["growing"] |= enclosure.growing << e
            f["unbagged"] |= (not enclosure.bag) << e
        for name in ("stage", "speakers", "cats", "out", "score"):
            f[name] = getattr(farm, name)
        f["harvests"], f["sales"], f["crate"][1:] = len(farm.harvests), len(farm.sales), farm.crate
        f["hand"] = sum(1 << 4 * face for face in farm.hand)
        f["sold"] = sum(1 << card - 1 for card, _ in farm.sales)
        restock(table, f)
    return packed


def decode(sheet: Sheet, entry: int) -> Move:
    """A logged move as text. Bits from 16 up hold the seat, the dice or the cards."""
    rest, verb, target, face = entry >> 16, entry >> 9 & 15, entry >> 3 & 63, entry & 7
    if verb == ROLL:
        return Move("roll " + " ".join(str(rest // 6**die % 6 + 1) for die in range(4)))
    if verb == DEALT:
        return Move("deal " + " ".join(str(card + 1) for card in range(MAX_CARDS) if rest >> card & 1))
    if verb in (BAG, PLANT, FEED):
        return move_of(rest, f"{VERBS[verb]} {list(sheet.sizes)[target]}" + f" {face}" * (verb != FEED))
    return move_of(rest, VERBS[verb] + f" {target + 1}" * (verb == SELL))


@jit
def code(verb: int, target: int, face: int) -> int:
    return verb << 9 | target << 3 | face


@jit
def held(f: Record, face: int) -> int:
    return f.hand >> 4 * face & 15


@jit
def takers(t: Record, f: Record, face: int) -> int:
    """The enclosures where this face can be planted now."""
    return (f.sown[0] | f.sown[face]) * (
        (held(f, face) > 0) & (f.stage <= PLANTING) & (f.harvests < t.harvest_boxes)
    )


@jit
def crows(f: Record) -> int:
    return held(f, CROW) * (f.growing != 0)


@jit
def price(t: Record, card: int) -> int:
    return t.prices[card, t.turned >> card & 1]


@jit
def ends_game(t: Record, f: Record) -> bool:
    return f.harvests == t.harvest_boxes or f.sales == t.market_boxes


@jit
def restock(t: Record, f: Record) -> None:
    f.sellable = 0
    cards = t.market & ~f.sold if f.sales < t.market_boxes else 0
    while cards:
        card, enough = first(cards), True
        cards &= cards - 1
        for face in range(1, 6):
            enough &= f.crate[face] >= t.wants[card, face]
        f.sellable |= enough << card


@jit
def apply(t: Record, f: Record, move: int) -> None:
    """Play a move that is known to be legal."""
    verb, e, face = move >> 9, move >> 3 & 63, move & 7
    bit = 1 << e
    if verb == PLANT:
        f.hand -= 1 << 4 * face
        f.stage = PLANTING
        f.crop[e] = face
        f.live[e] += 1
        f.empty[e] -= 1
        f.sown[0] &= ~bit
        f.sown[face] |= bit
        f.growing |= bit
        if not f.empty[e]:
            f.sown[face] ^= bit
            f.growing ^= bit
            f.harvests += 1
            f.crate[face] += f.live[e]
            f.score += f.live[e] * (f.bag[e] + 1)
            restock(t, f)
    elif verb == END:
        f.stage = DONE
    elif verb == BAG:
        f.hand -= 1 << 4 * face
        f.bag[e] = face
        f.unbagged ^= bit
        if not f.hand or not f.unbagged:
            f.stage = DONE
    elif verb == FEED:
        f.hand -= 1 << 4 * CROW
        f.stage = FEEDING
        f.live[e] -= 1
        if not f.live[e]:
            f.sown[f.crop[e]] ^= bit
            f.sown[0] |= bit
            f.growing ^= bit
            f.crop[e] = 0
    elif verb == SPEAKER:
        f.hand &= (1 << 4 * CROW) - 1
        f.speakers -= 1
        f.stage = CLOSED
    elif verb == REST:
        f.out = f.cats == 0
        f.stage = DONE if f.out else CLOSED
        f.cats = max(f.cats - 1, 0)
    else:
        for crop in range(1, 6):
            f.crate[crop] -= t.wants[e, crop]
            f.score -= t.wants[e, crop]
        f.score += price(t, e)
        f.sold |= bit
        f.sales += 1
        f.stage = CLOSED
        restock(t, f)


@jit
def random_move(t: Record, f: Record) -> int:
    """Uniform over the legal moves, in the order of `Position.moves_for`."""
    if f.unbagged:
        faces = 0
        for face in range(1, 7):
            faces |= (held(f, face) > 0) << face
        free = size(f.unbagged)
        pick = below(size(faces) * free, t.choice_key, t.played)
        return code(BAG, nth(f.unbagged, pick % free), nth(faces, pick // free))
    plantings = 0
    for face in range(1, 6):
        plantings += size(takers(t, f, face))
    if f.stage == MUST_PLANT:
        verb, targets, last = REST, 0, plantings == 0
    elif crows(f):
        verb, targets, last = SPEAKER, f.growing, f.speakers > 0 and f.stage != FEEDING
    else:
        verb, targets, last = END, f.sellable, True
    pick = below(plantings + size(targets) + last, t.choice_key, t.played)
    if pick < plantings:
        for face in range(1, 6):
            mask = takers(t, f, face)
            if pick < size(mask):
                return code(PLANT, nth(mask, pick), face)
            pick -= size(mask)
    pick -= plantings
    return code(verb - 1, nth(targets, pick), 0) if pick < size(targets) else code(verb, 0, 0)


@jit
def _greedy_bag(t: Record, f: Record, big_bags: int) -> int:
    face, dice, free = 0, 0, size(f.unbagged)
    for value in range(1, 7):
        dice += held(f, value)
        face = value if held(f, value) else face
    lower_dice = min(dice, free) - 1
    place = lower_dice + ((free - 1 - lower_dice) * (face - 1) + 2) // 5
    for rank in range(t.enclosures):
        e = t.by_size[big_bags, rank]
        place -= f.unbagged >> e & 1
        if place < 0:
            break
    return code(BAG, e, face)


@jit
def greedy_move(t: Record, f: Record, speaker_from: int, most_growing: int, big_bags: int, sells: int) -> int:
    if f.unbagged:
        return _greedy_bag(t, f, big_bags)
    best, move = -1, code(END, 0, 0)
    allowed = f.growing if f.stage != MUST_PLANT and size(f.growing) >= most_growing else -1
    for face in range(1, 6):
        mask = takers(t, f, face) & allowed
        while mask:
            e = first(mask)
            mask &= mask - 1
            merit = (
                100_000 - 10 * f.empty[e] + f.bag[e]
                if f.live[e]
                else 10_000 * held(f, face) + f.bag[e] * f.empty[e]
            )
            if merit > best:
                best, move = merit, code(PLANT, e, face)
    if best >= 0:
        return move
    if f.stage == MUST_PLANT:
        return code(REST, 0, 0)
    hungry = crows(f)
    if hungry >= speaker_from and f.speakers and f.stage != FEEDING:
        return code(SPEAKER, 0, 0)
    mask = f.growing if hungry else f.sellable * sells
    while mask:
        e = first(mask)
        mask &= mask - 1
        merit = 6 - f.bag[e] if hungry else price(t, e)
        if merit > best:
            best, move = merit, code(FEED if hungry else SELL, e, 0)
    return move


@jit
def record(t: Record, log: Array, about: int, move: int) -> None:
    if t.played < len(log):
        log[t.played] = about << 16 | move
    t.played += 1


@jit
def seed_table(t: Record, seed: int) -> None:
    t.roll_key, t.choice_key = stream(seed, ROLLS), stream(seed, CHOICES)
    t.played = t.rolls = 0


@jit
def begin(t: Record, farms: Array, seed: int, log: Array) -> None:
    seed_table(t, seed)
    t.market = t.turned = 0
    deck = (1 << t.deck) - 1
    for i in range(t.dealt):
        t.market |= 1 << nth(deck & ~t.market, below(t.deck - i, stream(seed, DEAL), i))
    record(t, log, t.market, code(DEALT, 0, 0))
    for f in farms:
        f.sold = f.sellable = f.harvests = f.sales = f.out = f.score = f.growing = 0
        f.speakers, f.cats, f.stage = t.speakers, t.cats, DONE
        for face in range(6):
            f.sown[face] = f.crate[face] = 0
        f.sown[0] = f.unbagged = (1 << t.enclosures) - 1
        for e in range(t.enclosures):
            f.bag[e] = f.crop[e] = f.live[e] = 0
            f.empty[e] = t.cells[e]


@jit
def roll(t: Record, farms: Array, log: Array) -> None:
    outcome = below(1296, t.roll_key, t.rolls)
    t.rolls += 1
    record(t, log, outcome, code(ROLL, 0, 0))
    hand = 0
    for _ in range(4):
        hand += 16 << 4 * (outcome % 6)
        outcome //= 6
    for f in farms:
        if not f.out:
            f.hand, f.stage = hand, MUST_PLANT


@jit
def simple_turn(t: Record, f: Record, seat: int, bots: Array, log: Array) -> None:
    """Finish a turn by random or greedy play. `bots[seat]` is a kind and its settings."""
    while f.stage != DONE:
        if bots[seat, 0] == RANDOM:
            move = random_move(t, f)
        else:
            move = greedy_move(t, f, bots[seat, 1], bots[seat, 2], bots[seat, 3], bots[seat, 4])
        apply(t, f, move)
        record(t, log, seat, move)


@jit
def close_turn(t: Record, farms: Array) -> bool:
    """Turn the cards that were sold. Is the game over?"""
    over, all_out = False, True
    for f in farms:
        t.turned |= f.sold
        over |= ends_game(t, f)
        all_out &= f.out != 0
    return over or all_out


@jit
def tell(t: Record, farms: Array, row: Array) -> None:
    """Write a finished game's row: the scores, who won, whether it finished, and the moves played."""
    seats, best = len(farms), 0
    for f in farms:
        best = max(best, f.score)
    for seat in range(seats):
        row[seat], row[seats + seat] = farms[seat].score, farms[seat].score == best
    row[-2], row[-1] = 1, t.played


@jit
def _play(t: Record, farms: Array, bots: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    for game in range(len(rows)):
        begin(t, farms, bits(stream(seed, GAMES), start + game), log)
        while not close_turn(t, farms):
            roll(t, farms, log)
            for seat in range(len(farms)):
                simple_turn(t, farms[seat], seat, bots, log)
        tell(t, farms, rows[game])


def play(sheet: Sheet, bots: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """Fill `rows` with the games from number `start`. The last game's moves go into `log`, if they fit."""
    _play(table_of(sheet), records(FARM, len(bots)), bots, seed, start, rows, log)
