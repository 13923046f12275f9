"""La ferme de, compiled. With the same seed it plays the very games of `rules.py` and `bots.py`.

Sets of enclosures and of cards are bit masks, a hand is four bits for each face, and a move is one number.
Enclosures and cards count from 0.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from farmwidgets.core.compiled import (
    FINISHED,
    KIND,
    PLAYED,
    Array,
    Record,
    below,
    bits,
    first,
    has,
    jit,
    nth,
    only_if,
    records,
    seed_dice,
    size,
    stream,
    struct,
    without_first,
)
from farmwidgets.core.dice import DEAL, GAMES
from farmwidgets.core.game import Move, move_of
from farmwidgets.core.strategy import RANDOM
from farmwidgets.games.ferme.bots import CARRY_ON, PER_DIE, PER_EMPTY_CELL
from farmwidgets.games.ferme.layout import MAX_BOXES, MAX_CARDS, Sheet
from farmwidgets.games.ferme.rules import CLOSED, CROW, DONE, FEEDING, MUST_PLANT, PLANTING, Farm, Position

LETTERS = 26
DICE = Sheet.dice
OUTCOMES = 6**DICE
NO_CROP = 0  # the crops are the faces from 1 up to the crow's
VERBS = ("bag", "plant", "rest", "crow", "speaker", "sell", "done", "roll", "deal")
BAG, PLANT, REST, FEED, SPEAKER, SELL, END, ROLL, DEALT = range(len(VERBS))
SPEAKER_FROM, MOST_GROWING, BIG_BAGS, SELLS = range(KIND + 1, KIND + 5)  # a bot's row holds `bots.SETTINGS`

# A move's bits, from the lowest: a face, a target (an enclosure or a card) and a verb.
# The log adds a detail above them: the seat, the dice or the cards.
TARGET_SHIFT, VERB_SHIFT, DETAIL_SHIFT = 3, 9, 16
FACE_MASK, TARGET_MASK, MOVE_MASK = 0b111, 0b111111, (1 << DETAIL_SHIFT) - 1
# A hand counts the dice of each face in bits of their own.
COUNT_BITS, COUNT_MASK = 4, 0b1111

# What all the farms of a game have in common.
COMMON = struct(
    # The sheet
    enclosures="i8",
    speakers="i8",
    cats="i8",
    harvest_boxes="i8",
    market_boxes="i8",
    deck="i8",  # how many cards there are
    dealt="i8",  # how many of them are dealt
    cells=("i4", LETTERS),
    largest_first=("i4", LETTERS),
    smallest_first=("i4", LETTERS),
    wants=("i4", (MAX_CARDS, CROW)),  # by card, then by crop
    first_price=("i4", MAX_CARDS),
    later_price=("i4", MAX_CARDS),
    dearest_first=("i4", MAX_CARDS),
    # The game so far
    market="i8",
    turned="i8",
    played="i8",
    rolls="i8",
    roll_key="i8",
    choice_key="i8",
    # For the expert
    unit="f8",  # the points that the net counts as 1
    scale="f8",  # corrects the net's forecasts for this sheet
    clock="f8",  # how many more turns the other players are expected to leave
    # The working memory of `value.py`, by crop
    supply=("i4", CROW),  # seeds in the crate, or there once all that grows is harvested
    nearest=("i4", CROW),  # empty cells before the next harvest
    demand=("i4", CROW),  # seeds that the unsold cards want
    spare=("i4", CROW),  # supply that no dearer card has claimed
)
FARM = struct(
    sold="i8",
    sellable="i8",
    key="i8",  # for the expert: identifies the moves of `plan`, in any order
    hand="i4",
    stage="i4",
    speakers="i4",
    cats="i4",
    harvests="i4",
    sales="i4",
    out="i4",
    score="i4",
    unbagged="i4",
    growing="i4",
    steps="i4",  # for the expert: how many moves `plan` holds
    value="f4",  # for the expert: the expected final score
    promise="f4",  # for the expert: `value`, or more if selling would raise it
    sown=("i4", CROW),  # the enclosures that grow each crop; at NO_CROP, those that take any
    crate=("i2", CROW),
    live=("i2", LETTERS),
    empty=("i2", LETTERS),
    plan=("i2", MAX_BOXES + 10),  # for the expert: the moves of this turn
    bag=("i1", LETTERS),
    crop=("i1", LETTERS),
)


def common_of(sheet: Sheet) -> Record:
    """The COMMON record of a game on this sheet, before the deal."""
    common = records(COMMON)[0]
    for name in ("speakers", "cats", "harvest_boxes", "market_boxes"):
        common[name] = getattr(sheet, name)
    sizes = np.array(list(sheet.sizes.values()))
    common["enclosures"] = len(sizes)
    common["cells"][: len(sizes)] = sizes
    common["largest_first"][: len(sizes)] = np.argsort(-sizes, kind="stable")
    common["smallest_first"][: len(sizes)] = np.argsort(sizes, kind="stable")
    common["deck"] = len(sheet.cards)
    common["dealt"] = sheet.cards_dealt
    for index, card in enumerate(sheet.cards):
        common["wants"][index, 1:] = card.wants
        common["first_price"][index] = card.first
        common["later_price"][index] = card.later
    common["dearest_first"] = np.argsort(-common["first_price"], kind="stable")
    return common


def cards_of(numbers: Iterable[int]) -> int:
    """The bit mask of these cards, numbered from 1 as in the rules."""
    return sum(1 << (number - 1) for number in numbers)


def hand_of(faces: Iterable[int]) -> int:
    """These dice as one number."""
    return sum(1 << (COUNT_BITS * face) for face in faces)


def farms_of(position: Position, common: Record, farms: Sequence[Farm] = ()) -> Array:
    """The position's farms, or others of the same game, as records. Its market goes into `common`."""
    common["market"] = cards_of(position.market)
    common["turned"] = cards_of(position.turned)
    farms = farms or position.farms
    packed = records(FARM, len(farms))
    for farm, target in zip(farms, packed, strict=True):
        _pack(farm, target)
        restock(common, target)
    return packed


def _pack(farm: Farm, packed: Record) -> None:
    for index, enclosure in enumerate(farm.enclosures):
        for name in ("bag", "crop", "live", "empty"):
            packed[name][index] = getattr(enclosure, name)
        if enclosure.empty:
            packed["sown"][enclosure.crop] |= 1 << index
        if enclosure.growing:
            packed["growing"] |= 1 << index
        if not enclosure.bag:
            packed["unbagged"] |= 1 << index
    for name in ("stage", "speakers", "cats", "out", "score"):
        packed[name] = getattr(farm, name)
    packed["harvests"] = len(farm.harvests)
    packed["sales"] = len(farm.sales)
    packed["crate"][1:] = farm.crate
    packed["hand"] = hand_of(farm.hand)
    packed["sold"] = cards_of(card for card, _ in farm.sales)


def decode(sheet: Sheet, entry: int) -> Move:
    """An entry of the log as text."""
    detail, move = entry >> DETAIL_SHIFT, entry & MOVE_MASK
    verb, _, _ = parts(move)
    if verb == ROLL:
        faces = [detail // 6**place % 6 + 1 for place in range(DICE)]
        return Move("roll " + " ".join(map(str, faces)))
    if verb == DEALT:
        numbers = [card + 1 for card in range(MAX_CARDS) if has(detail, card)]
        return Move("deal " + " ".join(map(str, numbers)))
    return spell(sheet, detail, move)


def spell(sheet: Sheet, seat: int, move: int) -> Move:
    """A player's move as text."""
    verb, target, face = parts(move)
    letters = list(sheet.sizes)
    if verb in (BAG, PLANT):
        return move_of(seat, f"{VERBS[verb]} {letters[target]} {face}")
    if verb == FEED:
        return move_of(seat, f"crow {letters[target]}")
    if verb == SELL:
        return move_of(seat, f"sell {target + 1}")
    return move_of(seat, VERBS[verb])


@jit
def code(verb: int, target: int = 0, face: int = 0) -> int:
    """A move as one number."""
    return (verb << VERB_SHIFT) | (target << TARGET_SHIFT) | face


@jit
def parts(move: int) -> tuple[int, int, int]:
    """A move's verb, target and face."""
    return move >> VERB_SHIFT, (move >> TARGET_SHIFT) & TARGET_MASK, move & FACE_MASK


@jit
def die(face: int) -> int:
    """What one die of this face adds to a hand."""
    return 1 << (COUNT_BITS * face)


@jit
def held(farm: Record, face: int) -> int:
    """How many dice of this face are in the hand."""
    return (farm.hand >> (COUNT_BITS * face)) & COUNT_MASK


@jit
def takers(common: Record, farm: Record, face: int) -> int:
    """The enclosures where this face can be planted now."""
    # `&` and not `and`: the dice make a branch here unpredictable, and so slow.
    may_plant = (held(farm, face) > 0) & (farm.stage <= PLANTING) & (farm.harvests < common.harvest_boxes)
    return only_if(may_plant, farm.sown[NO_CROP] | farm.sown[face])


@jit
def crows(farm: Record) -> int:
    """How many crows are still owed a seed."""
    return only_if(farm.growing != 0, held(farm, CROW))


@jit
def may_scare(farm: Record) -> bool:
    """Whether a loudspeaker could be used on this turn's crows."""
    return farm.speakers > 0 and farm.stage != FEEDING


@jit
def price(common: Record, card: int) -> int:
    return common.later_price[card] if has(common.turned, card) else common.first_price[card]


@jit
def ends_game(common: Record, farm: Record) -> bool:
    return farm.harvests == common.harvest_boxes or farm.sales == common.market_boxes


@jit
def restock(common: Record, farm: Record) -> None:
    """Work out again which cards the farm can sell."""
    farm.sellable = 0
    if farm.sales >= common.market_boxes:
        return
    cards = common.market & ~farm.sold
    while cards:
        card = first(cards)
        cards = without_first(cards)
        enough = True
        for crop in range(1, CROW):
            enough &= farm.crate[crop] >= common.wants[card, crop]
        farm.sellable |= only_if(enough, 1 << card)


@jit
def apply(common: Record, farm: Record, move: int) -> None:
    """Play a move that is known to be legal."""
    verb, target, face = parts(move)
    bit = 1 << target
    if verb == PLANT:
        farm.hand -= die(face)
        farm.stage = PLANTING
        farm.crop[target] = face
        farm.live[target] += 1
        farm.empty[target] -= 1
        farm.sown[NO_CROP] &= ~bit
        farm.sown[face] |= bit
        farm.growing |= bit
        if not farm.empty[target]:  # a harvest
            farm.sown[face] &= ~bit
            farm.growing &= ~bit
            farm.harvests += 1
            farm.crate[face] += farm.live[target]
            farm.score += farm.live[target] * (farm.bag[target] + 1)  # a seed in the crate is a point too
            restock(common, farm)
    elif verb == END:
        farm.stage = DONE
    elif verb == BAG:
        farm.hand -= die(face)
        farm.bag[target] = face
        farm.unbagged &= ~bit
        if not farm.hand or not farm.unbagged:
            farm.stage = DONE
    elif verb == FEED:
        farm.hand -= die(CROW)
        farm.stage = FEEDING
        farm.live[target] -= 1
        if not farm.live[target]:  # it takes any crop again
            farm.sown[farm.crop[target]] &= ~bit
            farm.sown[NO_CROP] |= bit
            farm.growing &= ~bit
            farm.crop[target] = NO_CROP
    elif verb == SPEAKER:
        farm.hand -= held(farm, CROW) * die(CROW)
        farm.speakers -= 1
        farm.stage = CLOSED
    elif verb == REST:
        if farm.cats:
            farm.cats -= 1
            farm.stage = CLOSED
        else:
            farm.out = True
            farm.stage = DONE
    else:  # a sale
        for crop in range(1, CROW):
            farm.crate[crop] -= common.wants[target, crop]
            farm.score -= common.wants[target, crop]
        farm.score += price(common, target)
        farm.sold |= bit
        farm.sales += 1
        farm.stage = CLOSED
        restock(common, farm)


@jit
def _random_bag(common: Record, farm: Record) -> int:
    faces = 0
    for face in range(1, 7):
        faces |= only_if(held(farm, face) > 0, 1 << face)
    free = size(farm.unbagged)
    pick = below(size(faces) * free, common.choice_key, common.played)
    return code(BAG, nth(farm.unbagged, pick % free), nth(faces, pick // free))


@jit
def random_move(common: Record, farm: Record) -> int:
    """Any legal move, each as likely. They are counted in the order of `Position.moves_for`.

    That is the plantings, then a move for each enclosure to feed from or card to sell, then one last move.
    """
    if farm.unbagged:
        return _random_bag(common, farm)
    plantings = 0
    for face in range(1, CROW):
        plantings += size(takers(common, farm, face))
    if farm.stage == MUST_PLANT:
        verb, targets = REST, 0
        last_verb, last_is_legal = REST, plantings == 0
    elif crows(farm):
        verb, targets = FEED, farm.growing
        last_verb, last_is_legal = SPEAKER, may_scare(farm)
    else:
        verb, targets = SELL, farm.sellable
        last_verb, last_is_legal = END, True
    count = plantings + size(targets) + only_if(last_is_legal, 1)
    pick = below(count, common.choice_key, common.played)
    if pick < plantings:
        for face in range(1, CROW):
            enclosures = takers(common, farm, face)
            if pick < size(enclosures):
                return code(PLANT, nth(enclosures, pick), face)
            pick -= size(enclosures)
    pick -= plantings
    return code(verb, nth(targets, pick)) if pick < size(targets) else code(last_verb)


@jit
def _greedy_bag(common: Record, farm: Record, big_bags: int) -> int:
    """The highest die goes to the enclosure whose rank in size matches its rank among die faces."""
    highest = dice = 0
    for face in range(1, 7):
        dice += held(farm, face)
        if held(farm, face):
            highest = face
    free = size(farm.unbagged)
    lower_dice = min(dice, free) - 1
    place = lower_dice + ((free - 1 - lower_dice) * (highest - 1) + 2) // 5
    for rank in range(common.enclosures):
        enclosure = common.smallest_first[rank] if big_bags else common.largest_first[rank]
        place -= only_if(has(farm.unbagged, enclosure), 1)
        if place < 0:
            break
    return code(BAG, enclosure, highest)


@jit
def greedy_move(common: Record, farm: Record, bot: Array) -> int:
    """The move of `bots.greedy`, with the settings in the bot's row."""
    if farm.unbagged:
        return _greedy_bag(common, farm, bot[BIG_BAGS])
    best, move = -1, code(END)
    grows_enough = farm.stage != MUST_PLANT and size(farm.growing) >= bot[MOST_GROWING]
    for face in range(1, CROW):
        enclosures = takers(common, farm, face)
        if grows_enough:
            enclosures &= farm.growing
        while enclosures:
            enclosure = first(enclosures)
            enclosures = without_first(enclosures)
            if farm.live[enclosure]:
                merit = CARRY_ON - PER_EMPTY_CELL * farm.empty[enclosure] + farm.bag[enclosure]
            else:
                merit = PER_DIE * held(farm, face) + farm.bag[enclosure] * farm.empty[enclosure]
            if merit > best:
                best, move = merit, code(PLANT, enclosure, face)
    if best >= 0:
        return move
    if farm.stage == MUST_PLANT:
        return code(REST)
    if crows(farm) >= bot[SPEAKER_FROM] and may_scare(farm):
        return code(SPEAKER)
    if crows(farm):
        return code(FEED, _poorest_growing(farm))
    if farm.sellable and bot[SELLS]:
        return code(SELL, _dearest_sellable(common, farm))
    return code(END)


@jit
def _poorest_growing(farm: Record) -> int:
    """The growing enclosure with the lowest bag."""
    poorest, others = first(farm.growing), without_first(farm.growing)
    while others:
        if farm.bag[first(others)] < farm.bag[poorest]:
            poorest = first(others)
        others = without_first(others)
    return poorest


@jit
def _dearest_sellable(common: Record, farm: Record) -> int:
    dearest, others = first(farm.sellable), without_first(farm.sellable)
    while others:
        if price(common, first(others)) > price(common, dearest):
            dearest = first(others)
        others = without_first(others)
    return dearest


@jit
def record(common: Record, log: Array, detail: int, move: int) -> None:
    """Count a move, and write it in the log if there is room."""
    if common.played < len(log):
        log[common.played] = (detail << DETAIL_SHIFT) | move
    common.played += 1


@jit
def save_dice(common: Record) -> tuple[int, int, int, int]:
    """Where the game's own dice have got to, for `restore_dice` after imagined games."""
    return common.roll_key, common.choice_key, common.rolls, common.played


@jit
def restore_dice(common: Record, saved: tuple[int, int, int, int]) -> None:
    common.roll_key, common.choice_key, common.rolls, common.played = saved


@jit
def begin(common: Record, farms: Array, seed: int, log: Array) -> None:
    """Start a game: deal the cards and clear the farms."""
    seed_dice(common, seed)
    common.market = common.turned = 0
    deck = (1 << common.deck) - 1
    for drawn in range(common.dealt):
        pick = below(common.deck - drawn, stream(seed, DEAL), drawn)
        common.market |= 1 << nth(deck & ~common.market, pick)
    record(common, log, common.market, code(DEALT))
    every_enclosure = (1 << common.enclosures) - 1
    for farm in farms:
        farm.sold = farm.sellable = farm.harvests = farm.sales = farm.out = farm.score = farm.growing = 0
        farm.speakers = common.speakers
        farm.cats = common.cats
        farm.stage = DONE
        for crop in range(CROW):
            farm.sown[crop] = farm.crate[crop] = 0
        farm.sown[NO_CROP] = farm.unbagged = every_enclosure
        for enclosure in range(common.enclosures):
            farm.bag[enclosure] = farm.crop[enclosure] = farm.live[enclosure] = 0
            farm.empty[enclosure] = common.cells[enclosure]


@jit
def roll(common: Record, farms: Array, log: Array) -> None:
    """Roll the dice, and hand them to every farm that is still in the game."""
    outcome = below(OUTCOMES, common.roll_key, common.rolls)
    common.rolls += 1
    record(common, log, outcome, code(ROLL))
    hand = 0
    for _ in range(DICE):
        hand += die(outcome % 6 + 1)
        outcome //= 6
    for farm in farms:
        if not farm.out:
            farm.hand = hand
            farm.stage = MUST_PLANT


@jit
def simple_turn(common: Record, farm: Record, seat: int, bot: Array, log: Array) -> None:
    """Finish a turn by random or greedy play, as the bot's row says."""
    while farm.stage != DONE:
        move = random_move(common, farm) if bot[KIND] == RANDOM else greedy_move(common, farm, bot)
        apply(common, farm, move)
        record(common, log, seat, move)


@jit
def close_turn(common: Record, farms: Array) -> bool:
    """Turn the cards that were sold. Returns whether the game is over."""
    over, all_out = False, True
    for farm in farms:
        common.turned |= farm.sold
        over |= ends_game(common, farm)
        all_out &= farm.out != 0
    return over or all_out


@jit
def write_result(common: Record, farms: Array, row: Array) -> None:
    """Write a finished game's row: the scores, who won, whether it finished, and the moves played."""
    seats, best = len(farms), 0
    for farm in farms:
        best = max(best, farm.score)
    for seat in range(seats):
        row[seat] = farms[seat].score
        row[seats + seat] = farms[seat].score == best
    row[FINISHED] = True
    row[PLAYED] = common.played


@jit
def play_games(
    common: Record, farms: Array, bots: Array, seed: int, start: int, rows: Array, log: Array
) -> None:
    for game in range(len(rows)):
        begin(common, farms, bits(stream(seed, GAMES), start + game), log)
        while not close_turn(common, farms):
            roll(common, farms, log)
            for seat in range(len(farms)):
                simple_turn(common, farms[seat], seat, bots[seat], log)
        write_result(common, farms, rows[game])


def play(sheet: Sheet, bots: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """Fill `rows` with the games from number `start`. The last game's moves go into `log`, if they fit."""
    play_games(common_of(sheet), records(FARM, len(bots)), bots, seed, start, rows, log)


def table_of(
    sheet: Sheet, market: tuple[int, ...], turned: frozenset[int], farms: tuple[Farm, ...]
) -> tuple[Record, Array]:
    """Return a whole table in the compiled engine's form: what the players share, and their farms."""
    common = common_of(sheet)
    return common, farms_of(Position(sheet, farms, market, turned), common)
