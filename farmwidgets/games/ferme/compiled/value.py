"""The learned value of a farm between two turns: its expected final score under expert play.

The features name no letter and no crop, so one net serves any layout. training/ferme.py rebuilds it.
"""

from farmwidgets.core.compiled import Record, first, jit, size
from farmwidgets.core.net import blocks, clear, feed, output
from farmwidgets.games.ferme.compiled.fast import ends_game, price
from farmwidgets.games.ferme.layout import Sheet

ALONE = 99.0  # the clock of a player whose game nobody else can end
(
    GROWING, GROWING_WORTH, FALLOW, FALLOW_WORTH, UNBAGGED, CROPS, SHORT, WAIT, TIGHT, RIVALRY, SECURED,
    SPEAKERS, CATS, BOXES, SPARE_BOXES, STALLS, ROOM, CELLS, CLOCK,
) = blocks(48, 48, 12, 12, 12, 112, 80, 32, 16, 16, 6, 5, 5, 10, 9, 5, 42, 24, 18)  # fmt: skip
SUPPLY, NEAREST, DEMAND, LEFT = range(4)  # rows of the table's working memory, by face


def unit_of(sheet: Sheet) -> float:
    """About a quarter of a good score. The net counts in this unit."""
    cells = sum(sorted(sheet.sizes.values())[-sheet.harvest_boxes :])
    sales = min(sheet.market_boxes, sheet.cards_dealt, 1 + cells // 4)
    return (4.5 * cells + sales * sum(card.first for card in sheet.cards) / len(sheet.cards)) / 4


@jit
def _enclosures(t: Record, f: Record, net: Record) -> None:
    cells, crops = 0, 0
    for face in range(1, 6):
        mask, supply, nearest = f.sown[face], f.crate[face], -1
        while mask:
            e = first(mask)
            mask &= mask - 1
            if nearest < 0 or (f.empty[e], -f.bag[e]) < (f.empty[nearest], -f.bag[nearest]):
                nearest = e
        mask = f.sown[face]
        while mask:
            e = first(mask)
            mask &= mask - 1
            kind = ((e != nearest) * 6 + min(f.empty[e], 6) - 1) * 4 + min(f.live[e], 4) - 1
            feed(net, GROWING + kind, 0.5)
            feed(net, GROWING_WORTH + kind, (f.bag[e] + 1) * (f.live[e] + f.empty[e]) * 2 / t.unit)
            supply += f.live[e] + f.empty[e]
            cells += f.empty[e]
        crops += nearest >= 0
        t.work[SUPPLY, face] = t.work[LEFT, face] = supply
        t.work[NEAREST, face], t.work[DEMAND, face] = f.empty[nearest] if nearest >= 0 else 0, 0
    mask = f.sown[0]
    while mask:
        e = first(mask)
        mask &= mask - 1
        kind = min(f.empty[e], 12) - 1
        feed(net, FALLOW + kind, 0.5)
        feed(net, FALLOW_WORTH + kind, (f.bag[e] + 1.0 if f.bag[e] else 4.5) * f.empty[e] * 2 / t.unit)
        if not f.bag[e]:
            feed(net, UNBAGGED + kind, 0.5)
        cells += f.empty[e]
    feed(net, ROOM + min(size(f.sown[0]), 6) * 6 + crops, 1.0)
    feed(net, CELLS + min(cells if cells < 8 else 4 + cells // 2, 23), 1.0)


@jit
def _market(t: Record, f: Record, net: Record) -> None:
    """How far each unsold card is from the crate and from what grows; dearer cards are served first."""
    fallow, secured, stalls = size(f.sown[0]), 0, t.market_boxes - f.sales
    for rank in range(t.deck):
        card = t.by_price[rank]
        if not (t.market & ~f.sold) >> card & 1:
            continue
        short = missing = wait = tight = rivalled = seeds = 0
        for face in range(1, 6):
            want, supply = t.wants[card, face], t.work[SUPPLY, face]
            t.work[DEMAND, face] += want
            seeds += want
            short += supply < want
            missing += max(want - supply, 0)
            rivalled += t.work[LEFT, face] < want
            if f.crate[face] < want <= supply:
                wait += t.work[NEAREST, face]
                tight += supply == want
        gain = (price(t, card) - seeds) * 3 / t.unit
        slack, short = min(max(fallow - short + 1, 0), 3), min(short, 3)
        feed(net, SHORT + (short * 4 + slack) * 5 + min(missing, 4), gain)
        feed(net, WAIT + short * 8 + min(wait, 7), gain)
        feed(net, TIGHT + short * 4 + min(tight, 3), gain)
        feed(net, RIVALRY + min(rivalled, 3) * 4 + min(max(fallow - rivalled + 1, 0), 3), gain)
        if not rivalled and secured < stalls:
            secured += 1
            feed(net, SECURED, gain)
            for face in range(1, 6):
                t.work[LEFT, face] -= t.wants[card, face]
    feed(net, SECURED + 1 + min(stalls - secured, 4), 1.0)
    feed(net, STALLS + min(stalls, 4), 1.0)
    for face in range(1, 6):
        kind = (min(t.work[DEMAND, face], 6) * 8 + min(t.work[SUPPLY, face], 7)) * 2 + (f.sown[face] != 0)
        feed(net, CROPS + kind, 0.5)


@jit
def worth(t: Record, f: Record, net: Record) -> float:
    """`t.clock` is how many more turns the other players are expected to leave."""
    if f.out or ends_game(t, f):
        return float(f.score)
    clear(net)
    _enclosures(t, f, net)
    _market(t, f, net)
    boxes = t.harvest_boxes - f.harvests
    feed(net, SPEAKERS + min(f.speakers, 4), 1.0)
    feed(net, CATS + min(f.cats, 4), 1.0)
    feed(net, BOXES + min(boxes, 9), 1.0)
    feed(net, SPARE_BOXES + min(max(size(f.sown[0] | f.growing) - boxes + 1, 0), 8), 1.0)
    clock = 16.0 if t.clock >= ALONE else min(t.clock, 15.0)
    feed(net, CLOCK + int(clock), 1 - clock % 1)
    feed(net, CLOCK + int(clock) + 1, clock % 1)
    return f.score + t.unit * t.scale * output(net)
