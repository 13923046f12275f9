"""Chiyawa, compiled. With the same seed it plays the very games of `rules.py` and `bots.py`.

A square is its index on the largest map, and a move is one number.
"""

import numpy as np

from farmwidgets.core.compiled import Array, Record, below, bits, integer, jit, records, size, stream, struct
from farmwidgets.core.dice import CHOICES, GAMES, ROLLS
from farmwidgets.core.game import Move, move_of
from farmwidgets.core.match import MAX_MOVES
from farmwidgets.core.strategy import RANDOM
from farmwidgets.games.chiyawa import rules
from farmwidgets.games.chiyawa.layout import MAX_ANIMALS, MAX_SIDE, Pasture

FENCE, BARE, GRASS, WATER, TAKEN = 0, 1, 2, 3, 4  # TAKEN is added to the ground under an animal
ENTER, MOVE, STEP, RETURN, PASS, ROLL = range(6)
MOST_MOVES = 8 * (MAX_ANIMALS + 1) + 1
DIRECTIONS = np.array([dy * MAX_SIDE + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy])
FIELD = struct(
    **dict.fromkeys(["roll_key", "choice_key"], "i8"),
    **dict.fromkeys(
        ["seats", "animals", "grass", "seat", "roll", "wet", "finished", "rolls", "played"], "i4"
    ),
    **dict.fromkeys(["door", "pen", "gate", "fed", "roamers", "rank"], ("i4", 4)),
    roaming=("i2", (4, MAX_ANIMALS)),  # in the map's order
    ground=("i1", MAX_SIDE * (MAX_SIDE + 2) + 2),
)


def _index(pasture: Pasture, name: str) -> int:
    """There is a margin around the map, so that a look outward from a gate meets fence."""
    x, y = pasture.places[name]
    return (y + 1) * MAX_SIDE + x + 1


def field_of(position: rules.Position) -> Record:
    f, pasture = records(FIELD)[0], position.layout
    for name, mark in pasture.ground.items():
        f["ground"][_index(pasture, name)] = {rules.GRASS: GRASS, rules.WATER: WATER}.get(
            mark, BARE
        ) + TAKEN * (name in position.occupied)
    f["seats"], f["animals"], f["grass"] = (
        position.seats,
        pasture.animals,
        pasture.grass - sum(position.scores),
    )
    f["seat"], f["roll"], f["finished"] = position.seat, position.roll, len(position.finishers)
    f["wet"] = _index(pasture, position.wet) if position.wet else 0
    for seat, herd in enumerate(position.herds):
        f["door"][seat], f["pen"][seat], f["gate"][seat] = _index(pasture, str(seat + 1)), herd.pen, herd.gate
        f["fed"][seat], f["roamers"][seat] = len(herd.fed), len(herd.roaming)
        f["roaming"][seat, : len(herd.roaming)] = sorted(_index(pasture, name) for name in herd.roaming)
    for rank, seat in enumerate(position.finishers, 1):
        f["rank"][seat] = rank
    return f


def decode(pasture: Pasture, entry: int) -> Move:
    """A logged move as text. Bits from 24 up hold the seat or the face."""
    rest, verb = entry >> 24, entry >> 20 & 15
    if verb == ROLL:
        return Move(f"roll {rest}")
    names = {_index(pasture, name): rules.GATE if name.isdigit() else name for name in pasture.places}
    origin, square = names.get(entry >> 10 & 1023), names.get(entry & 1023)
    return move_of(
        rest, ("enter", f"move {origin} {square}", f"step {square}", f"return {origin}", "pass")[verb]
    )


@jit
def code(verb: int, origin: int, square: int) -> int:
    return verb << 20 | origin << 10 | square


@jit
def _next_free(f: Record, square: int, direction: int, vacated: int) -> int:
    square += direction
    while f.ground[square] > TAKEN and square != vacated:
        square += direction
    return square


@jit
def _step_to(f: Record, water: int, vacated: int, wanted: int) -> bool:
    """Can an animal step from `water` to this kind of ground?"""
    found = False
    for direction in DIRECTIONS:
        found |= f.ground[_next_free(f, water, direction, vacated)] & 3 == wanted
    return found


@jit
def feeding_faces(f: Record, origin: int, by_water: bool) -> int:
    """The faces that take an animal from `origin` to grass, as a bit mask."""
    faces = 0
    for direction in DIRECTIONS:
        square, face = origin + direction, 1
        while face <= 6 and f.ground[square] != FENCE:
            ground = f.ground[square]
            faces |= (
                ground == GRASS
                or (by_water and ground == WATER and _step_to(f, square, origin, integer(GRASS)))
            ) << face
            face += ground < TAKEN
            square += direction
    return faces


@jit
def legal(f: Record, moves: Array) -> int:
    """Write the legal moves, in the order of `Position.moves_for`. Returns how many."""
    seat, count = f.seat, 0
    if f.wet:
        for direction in DIRECTIONS:
            square = _next_free(f, integer(f.wet), direction, integer(0))
            if f.ground[square] in (BARE, GRASS):
                moves[count] = code(STEP, f.wet, square)
                count += 1
        return count
    if f.pen[seat] and f.roll % 3 == 0:
        moves[0], count = code(ENTER, 0, 0), 1
    for animal in range(-(f.gate[seat] > 0), f.roamers[seat]):
        origin = f.door[seat] if animal < 0 else f.roaming[seat, animal]
        if f.roll == 6 and not f.pen[seat]:
            moves[count] = code(RETURN, origin, 0)
            count += 1
            continue
        for direction in DIRECTIONS:
            square, left = origin + direction, f.roll
            while f.ground[square] != FENCE:
                left -= f.ground[square] < TAKEN
                if not left:
                    moves[count] = code(MOVE, origin, square)
                    count += 1
                    break
                square += direction
    if not count:
        moves[0], count = code(PASS, 0, 0), 1
    return count


@jit
def _lift(f: Record, origin: int) -> None:
    seat = f.seat
    if origin == f.door[seat]:
        f.gate[seat] -= 1
        return
    f.ground[origin] -= TAKEN
    f.roamers[seat] -= 1
    for animal in range(f.roamers[seat]):
        if f.roaming[seat, animal] >= origin:
            f.roaming[seat, animal] = f.roaming[seat, animal + 1]


@jit
def apply(f: Record, move: int) -> None:
    """Play a move that is known to be legal."""
    verb, origin, square, seat = move >> 20, move >> 10 & 1023, move & 1023, f.seat
    if verb == ENTER:
        f.pen[seat] -= 1
        f.gate[seat] += 1
    elif verb != PASS:
        _lift(f, origin)
    if verb == RETURN:
        f.pen[seat] += 1
    elif verb in (MOVE, STEP):
        ground = f.ground[square]
        f.ground[square] += TAKEN
        if ground == GRASS:
            f.fed[seat] += 1
            f.grass -= 1
        else:
            animal = f.roamers[seat]
            while animal and f.roaming[seat, animal - 1] > square:
                f.roaming[seat, animal] = f.roaming[seat, animal - 1]
                animal -= 1
            f.roaming[seat, animal] = square
            f.roamers[seat] += 1
            if ground == WATER and (
                _step_to(f, square, square, integer(GRASS)) or _step_to(f, square, square, integer(BARE))
            ):
                f.wet = square
                return
    if f.fed[seat] == f.animals:
        f.finished += 1
        f.rank[seat] = f.finished
    for ahead in range(f.roll != 6, f.seats + 1):
        other = seat + ahead - f.seats * (seat + ahead >= f.seats)
        if not f.rank[other]:
            f.seat = other
            break
    f.roll = f.wet = 0


@jit
def greedy_move(
    f: Record, moves: Array, count: int, enter_first: int, uses_water: int, looks_ahead: int
) -> int:
    best, chosen = -99, moves[0]
    for move in moves[: count if count > 1 else 0]:
        verb, origin, square = move >> 20, move >> 10 & 1023, move & 1023
        if verb == ENTER:
            merit = 300 if enter_first else 100
        elif verb == RETURN:
            merit = (
                0 if origin == f.door[f.seat] else -1 - looks_ahead * size(feeding_faces(f, origin, False))
            )
        elif f.ground[square] == GRASS or (
            uses_water and f.ground[square] == WATER and _step_to(f, square, origin, integer(GRASS))
        ):
            merit = 200
        else:
            merit = size(feeding_faces(f, square, False)) if looks_ahead and best < 6 else 0
        if merit > best:
            best, chosen = merit, move
    return chosen


@jit
def simple_move(f: Record, bots: Array, moves: Array) -> int:
    """Random or greedy play. `bots[seat]` is a kind and its settings."""
    count, seat = legal(f, moves), f.seat
    if bots[seat, 0] == RANDOM:
        return moves[below(count, f.choice_key, f.played)]
    return greedy_move(f, moves, count, bots[seat, 1], bots[seat, 2], bots[seat, 3])


@jit
def record(f: Record, log: Array, about: int, move: int) -> None:
    if f.played < len(log):
        log[f.played] = about << 24 | move
    f.played += 1


@jit
def seed_field(f: Record, seed: int) -> None:
    f.roll_key, f.choice_key = stream(seed, ROLLS), stream(seed, CHOICES)
    f.rolls = f.played = 0


@jit
def roll(f: Record, log: Array) -> None:
    f.roll = below(6, f.roll_key, f.rolls) + 1
    f.rolls += 1
    record(f, log, f.roll, code(ROLL, 0, 0))


@jit
def going(f: Record) -> bool:
    """On some boards a game cannot end, so it stops at the length of the longest saved game."""
    return f.finished < f.seats and f.played < MAX_MOVES


@jit
def tell(f: Record, row: Array) -> None:
    """Write a game's row: the scores, who won, whether it finished, and the moves played."""
    for seat in range(f.seats):
        row[seat], row[f.seats + seat] = f.fed[seat], f.rank[seat] == 1 and f.finished == f.seats
    row[-2], row[-1] = f.finished == f.seats, f.played


@jit
def _play(
    opening: Record, fields: Array, moves: Array, bots: Array, seed: int, start: int, rows: Array, log: Array
) -> None:
    f = fields[0]
    for game in range(len(rows)):
        fields[0] = opening
        seed_field(f, bits(stream(seed, GAMES), start + game))
        while going(f):
            if f.roll:
                move = simple_move(f, bots, moves)
                record(f, log, f.seat, move)
                apply(f, move)
            else:
                roll(f, log)
        tell(f, rows[game])


def play(pasture: Pasture, bots: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """Fill `rows` with the games from number `start`. The last game's moves go into `log`, if they fit."""
    _play(
        field_of(pasture.start(len(bots))),
        records(FIELD),
        np.zeros(MOST_MOVES, np.int64),
        bots,
        seed,
        start,
        rows,
        log,
    )
