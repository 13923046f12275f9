"""Chiyawa, compiled. With the same seed it plays the very games of `rules.py` and `bots.py`.

A square is its index on the largest map, and a move is one number.
"""

import numpy as np

from farmwidgets.core.compiled import (
    FINISHED,
    KIND,
    PLAYED,
    Array,
    Record,
    below,
    bits,
    integer,
    jit,
    only_if,
    records,
    seed_dice,
    size,
    stream,
    struct,
)
from farmwidgets.core.dice import GAMES
from farmwidgets.core.game import Move, move_of
from farmwidgets.core.match import MAX_MOVES
from farmwidgets.core.strategy import RANDOM
from farmwidgets.games.chiyawa import layout, rules
from farmwidgets.games.chiyawa.bots import ENTERING, ENTERING_FIRST, FEEDING
from farmwidgets.games.chiyawa.layout import MAX_ANIMALS, MAX_SIDE, Pasture
from farmwidgets.games.chiyawa.rules import ENTERING_FACES

FENCE, BARE, GRASS, WATER = range(4)
TAKEN = 4  # is added to the ground under an animal
GROUND_MASK = TAKEN - 1
NOWHERE = 0  # the index of no square
AT_GATE = -1  # stands for the animals at the gate, before the index of the first roaming one
ENTER, MOVE, STEP, RETURN, PASS, ROLL = range(6)
ENTER_FIRST, USES_WATER, LOOKS_AHEAD = range(KIND + 1, KIND + 4)  # a bot's row holds `bots.SETTINGS`

# A move's bits, from the lowest: the square reached, the square left and a verb.
# The log adds a detail above them: the seat or the face.
ORIGIN_SHIFT, VERB_SHIFT, DETAIL_SHIFT = 10, 20, 24
SQUARE_MASK, MOVE_MASK = (1 << ORIGIN_SHIFT) - 1, (1 << DETAIL_SHIFT) - 1

MOST_SEATS = 4
DIRECTIONS = np.array([dy * MAX_SIDE + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy])
MOST_MOVES = len(DIRECTIONS) * (MAX_ANIMALS + 1) + 1
LOWEST_MERIT = -99
FIELD = struct(
    roll_key="i8",
    choice_key="i8",
    seats="i4",
    animals="i4",  # in each herd
    grass="i4",  # squares of it that are still free
    seat="i4",  # whose turn it is
    roll="i4",  # 0 until they have rolled
    wet="i4",  # the water square that an animal must step out of, or NOWHERE
    finished="i4",  # how many players have
    rolls="i4",
    played="i4",
    gate_square=("i4", MOST_SEATS),  # the square of each gate
    pen=("i4", MOST_SEATS),  # this and the next three count animals
    gate=("i4", MOST_SEATS),
    fed=("i4", MOST_SEATS),
    roamers=("i4", MOST_SEATS),
    rank=("i4", MOST_SEATS),  # 0 until the player has finished
    roaming=("i2", (MOST_SEATS, MAX_ANIMALS)),  # the roamers' squares, in the map's order
    ground=("i1", MAX_SIDE * (MAX_SIDE + 2) + 2),
)
_GROUNDS = {layout.GRASS: GRASS, layout.WATER: WATER}


def index_of(pasture: Pasture, name: str) -> int:
    """The index of a square or gate. The map has a margin, so that a look outward from a gate meets fence."""
    column, row = pasture.places[name]
    return (row + 1) * MAX_SIDE + column + 1


def field_of(position: rules.Position) -> Record:
    """A position as a FIELD record."""
    field, pasture = records(FIELD)[0], position.layout
    for name, mark in pasture.ground.items():
        ground = _GROUNDS.get(mark, BARE)
        field["ground"][index_of(pasture, name)] = ground + TAKEN if name in position.occupied else ground
    field["seats"] = position.seats
    field["animals"] = pasture.animals
    field["grass"] = pasture.grass - sum(position.scores)
    field["seat"] = position.seat
    field["roll"] = position.roll
    field["finished"] = len(position.finishers)
    field["wet"] = index_of(pasture, position.wet) if position.wet else NOWHERE
    for seat, herd in enumerate(position.herds):
        field["gate_square"][seat] = index_of(pasture, str(seat + 1))
        field["pen"][seat] = herd.pen
        field["gate"][seat] = herd.gate
        field["fed"][seat] = len(herd.fed)
        field["roamers"][seat] = len(herd.roaming)
        field["roaming"][seat, : len(herd.roaming)] = sorted(index_of(pasture, name) for name in herd.roaming)
    for rank, seat in enumerate(position.finishers, 1):
        field["rank"][seat] = rank
    return field


def decode(pasture: Pasture, entry: int) -> Move:
    """An entry of the log as text."""
    detail, move = entry >> DETAIL_SHIFT, entry & MOVE_MASK
    verb, _, _ = parts(move)
    return Move(f"roll {detail}") if verb == ROLL else spell(pasture, detail, move)


def spell(pasture: Pasture, seat: int, move: int) -> Move:
    """A player's move as text."""
    verb, origin, square = parts(move)
    names = {index_of(pasture, name): rules.GATE if name.isdigit() else name for name in pasture.places}
    if verb == MOVE:
        return move_of(seat, f"move {names[origin]} {names[square]}")
    if verb == STEP:
        return move_of(seat, f"step {names[square]}")
    if verb == RETURN:
        return move_of(seat, f"return {names[origin]}")
    return move_of(seat, "enter" if verb == ENTER else "pass")


@jit
def code(verb: int, origin: int = NOWHERE, square: int = NOWHERE) -> int:
    """A move as one number."""
    return (verb << VERB_SHIFT) | (origin << ORIGIN_SHIFT) | square


@jit
def parts(move: int) -> tuple[int, int, int]:
    """A move's verb, the square that it leaves and the square that it reaches."""
    return move >> VERB_SHIFT, (move >> ORIGIN_SHIFT) & SQUARE_MASK, move & SQUARE_MASK


@jit
def _next_free(field: Record, square: int, direction: int, vacated: int) -> int:
    """The next square in a direction that has no animal, once one has left `vacated`. It may be fence."""
    square += direction
    while field.ground[square] > TAKEN and square != vacated:
        square += direction
    return square


@jit
def _can_step(field: Record, water: int, vacated: int, wanted: int) -> bool:
    """Whether an animal can step from `water` to this kind of ground."""
    found = False
    for direction in DIRECTIONS:
        square = _next_free(field, water, direction, vacated)
        found |= (field.ground[square] & GROUND_MASK) == wanted
    return found


@jit
def feeding_faces(field: Record, origin: int, by_water: bool) -> int:
    """The faces that take an animal from `origin` to grass, as a bit mask."""
    faces = 0
    for direction in DIRECTIONS:
        square, face = origin + direction, 1
        while face <= 6 and field.ground[square] != FENCE:
            ground = field.ground[square]
            feeds = ground == GRASS
            if by_water and ground == WATER:
                feeds = _can_step(field, square, origin, integer(GRASS))
            faces |= only_if(feeds, 1 << face)
            face += only_if(ground < TAKEN, 1)  # animals are jumped and not counted
            square += direction
    return faces


@jit
def legal(field: Record, moves: Array) -> int:
    """Write the legal moves, in the order of `Position.moves_for`. Returns how many."""
    seat, count = field.seat, 0
    if field.wet:
        for direction in DIRECTIONS:
            square = _next_free(field, integer(field.wet), direction, integer(NOWHERE))
            if field.ground[square] in (BARE, GRASS):
                moves[count] = code(STEP, field.wet, square)
                count += 1
        return count
    if field.pen[seat] and field.roll in ENTERING_FACES:
        moves[count] = code(ENTER)
        count += 1
    first_animal = AT_GATE if field.gate[seat] else 0
    for animal in range(first_animal, field.roamers[seat]):
        origin = field.gate_square[seat] if animal == AT_GATE else field.roaming[seat, animal]
        if field.roll == 6 and not field.pen[seat]:
            moves[count] = code(RETURN, origin)
            count += 1
            continue
        for direction in DIRECTIONS:
            square, left = origin + direction, field.roll
            while field.ground[square] != FENCE:
                left -= only_if(field.ground[square] < TAKEN, 1)
                if not left:
                    moves[count] = code(MOVE, origin, square)
                    count += 1
                    break
                square += direction
    if not count:
        moves[count] = code(PASS)
        count += 1
    return count


@jit
def _lift(field: Record, origin: int) -> None:
    """Take the mover's animal off a square, or from the gate."""
    seat = field.seat
    if origin == field.gate_square[seat]:
        field.gate[seat] -= 1
        return
    field.ground[origin] -= TAKEN
    field.roamers[seat] -= 1
    for animal in range(field.roamers[seat]):
        if field.roaming[seat, animal] >= origin:
            field.roaming[seat, animal] = field.roaming[seat, animal + 1]


@jit
def _add_roamer(field: Record, square: int) -> None:
    """Add a square to the mover's roamers, which stay in the map's order."""
    seat = field.seat
    animal = field.roamers[seat]
    while animal and field.roaming[seat, animal - 1] > square:
        field.roaming[seat, animal] = field.roaming[seat, animal - 1]
        animal -= 1
    field.roaming[seat, animal] = square
    field.roamers[seat] += 1


@jit
def _end_turn(field: Record) -> None:
    """Rank the mover if they have finished, and pass the die on. After a 6 they keep it."""
    seat = field.seat
    if field.fed[seat] == field.animals:
        field.finished += 1
        field.rank[seat] = field.finished
    nearest = 0 if field.roll == 6 else 1
    for ahead in range(nearest, field.seats + 1):
        other = seat + ahead
        if other >= field.seats:
            other -= field.seats
        if not field.rank[other]:
            field.seat = other
            break
    field.roll = 0
    field.wet = NOWHERE


@jit
def apply(field: Record, move: int) -> None:
    """Play a move that is known to be legal."""
    verb, origin, square = parts(move)
    seat = field.seat
    if verb == ENTER:
        field.pen[seat] -= 1
        field.gate[seat] += 1
    elif verb != PASS:
        _lift(field, origin)
    if verb == RETURN:
        field.pen[seat] += 1
    elif verb in (MOVE, STEP):
        ground = field.ground[square]
        field.ground[square] += TAKEN
        if ground == GRASS:
            field.fed[seat] += 1
            field.grass -= 1
        else:
            _add_roamer(field, square)
            if ground == WATER and (
                _can_step(field, square, square, integer(GRASS))
                or _can_step(field, square, square, integer(BARE))
            ):
                field.wet = square
                return
    _end_turn(field)


@jit
def greedy_move(field: Record, moves: Array, enter_first: int, uses_water: int, looks_ahead: int) -> int:
    """The one of `moves` that `bots.greedy` plays."""
    best, chosen = LOWEST_MERIT, moves[0]
    if len(moves) == 1:
        return chosen
    for move in moves:
        verb, origin, square = parts(move)
        if verb == ENTER:
            merit = ENTERING_FIRST if enter_first else ENTERING
        elif verb == RETURN and origin == field.gate_square[field.seat]:
            merit = 0
        elif verb == RETURN:
            prospects = size(feeding_faces(field, origin, False)) if looks_ahead else 0
            merit = -1 - prospects
        elif field.ground[square] == GRASS or (
            uses_water and field.ground[square] == WATER and _can_step(field, square, origin, integer(GRASS))
        ):
            merit = FEEDING
        elif looks_ahead and best < 6:  # there are only six faces, so otherwise they are not worth counting
            merit = size(feeding_faces(field, square, False))
        else:
            merit = 0
        if merit > best:
            best, chosen = merit, move
    return chosen


@jit
def simple_move(field: Record, bot: Array, moves: Array) -> int:
    """A random or a greedy move, as the bot's row says. `moves` is working memory."""
    count = legal(field, moves)
    if bot[KIND] == RANDOM:
        return moves[below(count, field.choice_key, field.played)]
    return greedy_move(field, moves[:count], bot[ENTER_FIRST], bot[USES_WATER], bot[LOOKS_AHEAD])


@jit
def record(field: Record, log: Array, detail: int, move: int) -> None:
    """Count a move, and write it in the log if there is room."""
    if field.played < len(log):
        log[field.played] = (detail << DETAIL_SHIFT) | move
    field.played += 1


@jit
def roll(field: Record, log: Array) -> None:
    field.roll = below(6, field.roll_key, field.rolls) + 1
    field.rolls += 1
    record(field, log, field.roll, code(ROLL))


@jit
def going(field: Record) -> bool:
    """Whether play goes on. On some boards it cannot end, so it stops at the length of the longest saved game."""
    return field.finished < field.seats and field.played < MAX_MOVES


@jit
def write_result(field: Record, row: Array) -> None:
    """Write a game's row: the scores, who won, whether it finished, and the moves played."""
    finished = field.finished == field.seats
    for seat in range(field.seats):
        row[seat] = field.fed[seat]
        row[field.seats + seat] = finished and field.rank[seat] == 1
    row[FINISHED] = finished
    row[PLAYED] = field.played


@jit
def play_games(
    opening: Record, current: Array, moves: Array, bots: Array, seed: int, start: int, rows: Array, log: Array
) -> None:
    """`current` holds one field, since compiled code can copy a record only into an array."""
    for game in range(len(rows)):
        current[0] = opening
        field = current[0]
        seed_dice(field, bits(stream(seed, GAMES), start + game))
        while going(field):
            if field.roll:
                move = simple_move(field, bots[field.seat], moves)
                record(field, log, field.seat, move)
                apply(field, move)
            else:
                roll(field, log)
        write_result(field, rows[game])


def play(pasture: Pasture, bots: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """Fill `rows` with the games from number `start`. The last game's moves go into `log`, if they fit."""
    opening = field_of(pasture.start(len(bots)))
    moves = np.zeros(MOST_MOVES, np.int64)
    play_games(opening, records(FIELD), moves, bots, seed, start, rows, log)
