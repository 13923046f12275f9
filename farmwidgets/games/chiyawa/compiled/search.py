"""The learned chance of winning at Chiyawa, and a search over it.

The net compares two herds, and names no square, so it serves any board. training/chiyawa.py rebuilds it.
"""

import math

from farmwidgets.core.compiled import Array, Record, integer, jit, records, size, struct
from farmwidgets.core.net import blocks, clear, feed, output
from farmwidgets.games.chiyawa.compiled.fast import FIELD, MOST_MOVES, apply, feeding_faces, legal, roll

LEFT, PEN, LAST, GATE, DOOR, FACES, ROAMERS, BOTH, HERD = blocks(13, 13, 35, 28, 18, 18, 14, 7, 1)
PEN_LEAD, FED_LEAD, LEAD, GRASS = (2 * HERD + block for block in blocks(13, 13, 3, 8))
SCRATCH = struct(moves=("i8", (4, MOST_MOVES)), odds=("f8", 4), best="i8")  # a list of moves for each depth
FIELDS = 6


def scratch() -> tuple[Array, Record]:
    return records(FIELD, FIELDS), records(SCRATCH)[0]


@jit
def _herd(f: Record, seat: int, net: Record, at: int) -> None:
    left, pen, gate = f.animals - f.fed[seat], f.pen[seat], f.gate[seat]
    playable = 127 if pen else 63  # with an empty pen, a 6 feeds nobody
    door = feeding_faces(f, f.door[seat], True)
    faces = door & playable if gate else 0
    for animal in range(min(f.roamers[seat], 40)):
        own = feeding_faces(f, f.roaming[seat, animal], True) & playable
        feed(net, at + ROAMERS + size(own) + 7 * (pen > 0), 0.7)
        faces |= own
    feed(net, at + LEFT + min(left, 12), 1.0)
    feed(net, at + PEN + min(pen, 12), 1.0)
    feed(net, at + GATE + min(gate, 3) * 7 + size(door), 1.0)
    feed(net, at + BOTH + size(faces), 1.0)
    if pen < 2:
        feed(net, at + LAST + (min(left, 3) - 1 + 2 * pen) * 7 + size(faces), 1.0)
    for face in range(6):
        if door >> face + 1 & 1:
            feed(net, at + DOOR + face + 6 * min((pen + gate) // 2, 2), 0.5 * (pen + gate > 0))
        if faces >> face + 1 & 1:
            feed(net, at + FACES + face + 6 * min(pen, 2), 0.5)


@jit
def duel(f: Record, mover: int, other: int, net: Record) -> float:
    """The log-odds that `mover`, who rolls sooner, finishes before `other`."""
    clear(net)
    _herd(f, mover, net, 0)
    _herd(f, other, net, HERD)
    pens, fed = f.pen[other] - f.pen[mover], f.fed[mover] - f.fed[other]
    spread = math.sqrt(2 * f.animals - f.fed[mover] - f.fed[other])
    feed(net, PEN_LEAD + min(max(pens, -6), 6) + 6, 1.0)
    feed(net, FED_LEAD + min(max(fed, -6), 6) + 6, 1.0)
    feed(net, LEAD, pens / spread)
    feed(net, LEAD + 1, fed / spread)
    feed(net, GRASS + min(f.grass // 4, 7), 1.0)
    return output(net)


@jit
def chance(f: Record, me: int, place: int, net: Record, s: Record) -> float:
    """Between rolls, the chance that `me` takes the next place, which is `place`."""
    if f.finished >= place:
        return 1.0 if f.rank[me] == place else 0.0
    for seat in range(f.seats):
        s.odds[seat] = 1.0
    for sooner in range(f.seats):
        for later in range(sooner + 1, f.seats):
            a, b = (f.seat + sooner) % f.seats, (f.seat + later) % f.seats
            if not f.rank[a] and not f.rank[b]:
                odds = math.exp(min(max(duel(f, a, b, net), -30.0), 30.0))
                s.odds[a] += 1 / odds
                s.odds[b] += odds
    total = 0.0
    for seat in range(f.seats):
        total += 0.0 if f.rank[seat] else 1 / s.odds[seat]
    return 1 / s.odds[me] / total


@jit
def best_turn(f: Record, me: int, net: Record, fields: Array, s: Record) -> float:
    """After a roll: `me`'s chance once the mover has made their own best move, which goes to `s.best`."""
    mover, place, best, mine = integer(f.seat), f.finished + 1, -1.0, 0.0
    for index in range(legal(f, s.moves[0])):
        fields[0] = f
        apply(fields[0], s.moves[0, index])
        wet = fields[0].wet
        for step in range(legal(fields[0], s.moves[1]) if wet else 1):
            if wet:
                fields[1] = fields[0]
                apply(fields[1], s.moves[1, step])
            after = fields[1 if wet else 0]
            value = chance(after, mover, place, net, s)
            if value > best:
                best, s.best = value, s.moves[0, index]
                mine = (
                    value if me == mover else 1 - value if f.seats == 2 else chance(after, me, place, net, s)
                )
    return mine


@jit
def foresee(f: Record, me: int, place: int, net: Record, fields: Array, s: Record) -> float:
    """`chance`, one roll deeper: the exact mean over the six faces."""
    if f.finished >= place:
        return chance(f, me, place, net, s)
    total = 0.0
    for face in range(1, 7):
        f.roll = face
        total += best_turn(f, me, net, fields, s) / 6
    f.roll = 0
    return total


@jit
def weigh(f: Record, move: int, net: Record, fields: Array, s: Record) -> float:
    """The mover's chance after a move and its best step out of water, one roll deep."""
    me, place, best = integer(f.seat), f.finished + 1, -1.0
    fields[2] = f
    apply(fields[2], move)
    if not fields[2].wet:
        return foresee(fields[2], me, place, net, fields, s)
    for step in range(legal(fields[2], s.moves[2])):
        fields[3] = fields[2]
        apply(fields[3], s.moves[2, step])
        best = max(best, foresee(fields[3], me, place, net, fields, s))
    return best


@jit
def decide(f: Record, net: Record, fields: Array, s: Record) -> int:
    count = legal(f, s.moves[3])
    best, chosen = -1.0, s.moves[3, 0]
    if count > 60:  # a crowded field: the lookahead would take too long
        best_turn(f, integer(f.seat), net, fields, s)
        return s.best
    for index in range(count if count > 1 else 0):
        value = weigh(f, s.moves[3, index], net, fields, s)
        if value > best:
            best, chosen = value, s.moves[3, index]
    return chosen


@jit
def lucky_turn(f: Record, me: int, net: Record, fields: Array, s: Record, log: Array) -> float:
    """Roll and play by the net. Returns the roll's luck for `me`: its value less the mean of all six."""
    luck = -foresee(f, me, f.finished + 1, net, fields, s)
    roll(f, log)
    luck += best_turn(f, me, net, fields, s)
    apply(f, s.best)
    if f.wet:
        best_turn(f, me, net, fields, s)
        apply(f, s.best)
    return luck
