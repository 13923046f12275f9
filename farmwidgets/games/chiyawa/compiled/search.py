"""The learned chance of winning at Chiyawa, and a search over it.

The net compares two herds, and names no square, so it serves any board. training/chiyawa.py rebuilds it.
Each block of features is a small grid, with one feature for each combination of a few capped counts.
"""

import math

from farmwidgets.core.compiled import Array, Record, has, integer, jit, records, seed_dice, size, struct
from farmwidgets.core.net import blocks, clear, feed, output
from farmwidgets.games.chiyawa.compiled.fast import (
    FIELD,
    MOST_MOVES,
    MOST_SEATS,
    apply,
    feeding_faces,
    greedy_move,
    legal,
    roll,
)

# The features of one herd, of which there are HERD; then, after both herds', those that compare them.
LEFT, PEN, LAST, GATE, DOOR, FACES, ROAMERS, BOTH, HERD = blocks(13, 13, 35, 28, 18, 18, 14, 7, 1)
PEN_LEAD, FED_LEAD, LEAD, GRASS = (2 * HERD + block for block in blocks(13, 13, 3, 8))
EVERY_FACE, ALL_BUT_SIX = 0b1111110, 0b0111110
MOST_ROAMERS = 40  # that the net is told about
SURE = 30.0  # log-odds are capped here
CROWDED = 60  # with more moves than this, the lookahead would take too long
LONGEST, LONGEST_GREEDY = 600, 4000  # rolls of an imagined game: by the net, and by greedy players
PLAY_OUT_SEED = -1  # imagined games count down from this seed

# Each level of the search has its own field in `copies`, and its own list in `work.moves`.
LEVELS = 5
(
    TURN,  # a move that `best_of` tries
    TURN_STEP,  # its step out of water
    CHOICE,  # a move that `weigh` tries
    CHOICE_STEP,  # its step out of water
    IMAGINED,  # a game of `play_out`
) = range(LEVELS)
WORK = struct(
    moves=("i8", (LEVELS, MOST_MOVES)),
    odds=("f8", MOST_SEATS),  # 1 plus each seat's odds of finishing after each rival
    best="i8",  # the move that `best_of` last chose
)


def scratch() -> tuple[Array, Record]:
    """The working memory of one search: its `copies` and its `work`."""
    return records(FIELD, LEVELS), records(WORK)[0]


@jit
def _feed_herd(field: Record, seat: int, net: Record, offset: int) -> None:
    """Tell the net about one herd, in the features from `offset` on."""
    left = field.animals - field.fed[seat]
    pen, gate = field.pen[seat], field.gate[seat]
    playable = EVERY_FACE if pen else ALL_BUT_SIX  # with an empty pen, a 6 feeds nobody
    gate_faces = feeding_faces(field, field.gate_square[seat], True)
    faces = gate_faces & playable if gate else 0
    for animal in range(min(field.roamers[seat], MOST_ROAMERS)):
        own_faces = feeding_faces(field, field.roaming[seat, animal], True) & playable
        feed(net, offset + ROAMERS + min(pen, 1) * 7 + size(own_faces), 0.7)
        faces |= own_faces
    feed(net, offset + LEFT + min(left, 12), 1.0)
    feed(net, offset + PEN + min(pen, 12), 1.0)
    feed(net, offset + GATE + min(gate, 3) * 7 + size(gate_faces), 1.0)
    feed(net, offset + BOTH + size(faces), 1.0)
    if pen < 2:
        ending = min(left, 3) - 1 + 2 * pen
        feed(net, offset + LAST + ending * 7 + size(faces), 1.0)
    waiting = pen + gate
    for face in range(1, 7):
        if has(gate_faces, face):
            feed(net, offset + DOOR + min(waiting // 2, 2) * 6 + face - 1, 0.5 if waiting else 0.0)
        if has(faces, face):
            feed(net, offset + FACES + min(pen, 2) * 6 + face - 1, 0.5)


@jit
def duel(field: Record, mover: int, other: int, net: Record) -> float:
    """The log-odds that `mover`, who rolls sooner, finishes before `other`."""
    clear(net)
    _feed_herd(field, mover, net, 0)
    _feed_herd(field, other, net, HERD)
    pen_lead = field.pen[other] - field.pen[mover]
    fed_lead = field.fed[mover] - field.fed[other]
    spread = math.sqrt(2 * field.animals - field.fed[mover] - field.fed[other])
    feed(net, PEN_LEAD + min(max(pen_lead, -6), 6) + 6, 1.0)
    feed(net, FED_LEAD + min(max(fed_lead, -6), 6) + 6, 1.0)
    feed(net, LEAD, pen_lead / spread)
    feed(net, LEAD + 1, fed_lead / spread)
    feed(net, GRASS + min(field.grass // 4, 7), 1.0)
    return output(net)


@jit
def chance(field: Record, me: int, place: int, net: Record, work: Record) -> float:
    """Between rolls, the chance that `me` takes the next place, which is `place`."""
    if field.finished >= place:
        return 1.0 if field.rank[me] == place else 0.0
    for seat in range(field.seats):
        work.odds[seat] = 1.0
    for sooner in range(field.seats):
        for later in range(sooner + 1, field.seats):
            mover = (field.seat + sooner) % field.seats
            other = (field.seat + later) % field.seats
            if not field.rank[mover] and not field.rank[other]:
                log_odds = duel(field, mover, other, net)
                odds = math.exp(min(max(log_odds, -SURE), SURE))
                work.odds[mover] += 1 / odds
                work.odds[other] += odds
    total = 0.0
    for seat in range(field.seats):
        total += 0.0 if field.rank[seat] else 1 / work.odds[seat]
    return 1 / work.odds[me] / total


@jit
def best_of(field: Record, moves: Array, me: int, net: Record, copies: Array, work: Record) -> float:
    """`me`'s chance once the mover has made the best of `moves` for themselves. That move goes to `work.best`."""
    mover, place = integer(field.seat), field.finished + 1
    best, mine = -1.0, 0.0
    for move in moves:
        copies[TURN] = field
        apply(copies[TURN], move)
        wet = copies[TURN].wet
        endings = legal(copies[TURN], work.moves[TURN_STEP]) if wet else 1
        for ending in range(endings):
            after = copies[TURN]
            if wet:
                copies[TURN_STEP] = copies[TURN]
                after = copies[TURN_STEP]
                apply(after, work.moves[TURN_STEP, ending])
            value = chance(after, mover, place, net, work)
            if value > best:
                best, work.best = value, move
                if me == mover:
                    mine = value
                elif field.seats == 2:
                    mine = 1 - value
                else:
                    mine = chance(after, me, place, net, work)
    return mine


@jit
def best_turn(field: Record, me: int, net: Record, copies: Array, work: Record) -> float:
    """After a roll: `best_of` all the legal moves."""
    moves = work.moves[TURN]
    count = legal(field, moves)
    return best_of(field, moves[:count], me, net, copies, work)


@jit
def foresee(field: Record, me: int, place: int, net: Record, copies: Array, work: Record) -> float:
    """`chance`, one roll deeper: the exact mean over the six faces."""
    if field.finished >= place:
        return chance(field, me, place, net, work)
    total = 0.0
    for face in range(1, 7):
        field.roll = face
        total += best_turn(field, me, net, copies, work) / 6
    field.roll = 0
    return total


@jit
def weigh(field: Record, move: int, net: Record, copies: Array, work: Record) -> float:
    """The mover's chance after a move and its best step out of water, one roll deep."""
    me, place = integer(field.seat), field.finished + 1
    copies[CHOICE] = field
    apply(copies[CHOICE], move)
    if not copies[CHOICE].wet:
        return foresee(copies[CHOICE], me, place, net, copies, work)
    best, steps = -1.0, work.moves[CHOICE_STEP]
    for index in range(legal(copies[CHOICE], steps)):
        copies[CHOICE_STEP] = copies[CHOICE]
        apply(copies[CHOICE_STEP], steps[index])
        best = max(best, foresee(copies[CHOICE_STEP], me, place, net, copies, work))
    return best


@jit
def decide(field: Record, moves: Array, net: Record, copies: Array, work: Record) -> int:
    """The one of `moves` that gives the mover the best chance."""
    best, chosen = -1.0, moves[0]
    if len(moves) == 1:
        return chosen
    if len(moves) > CROWDED:
        best_of(field, moves, integer(field.seat), net, copies, work)
        return work.best
    for move in moves:
        value = weigh(field, move, net, copies, work)
        if value > best:
            best, chosen = value, move
    return chosen


@jit
def lucky_turn(field: Record, me: int, net: Record, copies: Array, work: Record, log: Array) -> float:
    """Roll and play by the net. Returns the roll's luck for `me`: its value less the mean of all six."""
    mean = foresee(field, me, field.finished + 1, net, copies, work)
    roll(field, log)
    luck = best_turn(field, me, net, copies, work) - mean
    apply(field, work.best)
    if field.wet:
        best_turn(field, me, net, copies, work)
        apply(field, work.best)
    return luck


@jit
def _end_by_net(field: Record, me: int, place: int, net: Record, copies: Array, work: Record) -> float:
    """Whether `me` takes `place`, less the luck of the rolls."""
    luck, no_log = 0.0, work.moves[IMAGINED][:0]
    while field.finished < place and field.rolls < LONGEST:
        luck += lucky_turn(field, me, net, copies, work, no_log)
    return chance(field, me, place, net, work) - luck


@jit
def _end_greedily(field: Record, me: int, place: int, moves: Array) -> float:
    """Whether `me` takes `place` when all play greedily, with every setting on."""
    on = integer(1)
    while field.finished < place and field.rolls < LONGEST_GREEDY:
        if not field.roll:
            roll(field, moves[:0])
        count = legal(field, moves)
        apply(field, greedy_move(field, moves[:count], on, on, on))
    return 1.0 if field.rank[me] == place else 0.0


@jit
def play_out(
    start: Record,
    me: int,
    by_net: bool,
    net: Record,
    copies: Array,
    work: Record,
    place: int,
    seed: int,
    results: Array,
) -> None:
    """Fill `results` with the ends of imagined games from `start`."""
    for game in range(len(results)):
        copies[IMAGINED] = start
        field = copies[IMAGINED]
        seed_dice(field, PLAY_OUT_SEED - seed - game)
        if by_net:
            results[game] = _end_by_net(field, me, place, net, copies, work)
        else:
            results[game] = _end_greedily(field, me, place, work.moves[IMAGINED])
