"""The learned value of a farm between two turns: its expected final score under expert play.

The features name no letter and no crop, so one net serves any layout. training/ferme.py rebuilds it.
Each block of features is a small grid, with one feature for each combination of a few capped counts.
"""

from farmwidgets.core.compiled import Record, first, has, jit, size, without_first
from farmwidgets.core.net import blocks, clear, feed, output
from farmwidgets.games.ferme.compiled.fast import NO_CROP, ends_game, price
from farmwidgets.games.ferme.layout import Sheet
from farmwidgets.games.ferme.rules import CROW

ALONE = 99.0  # the clock of a player whose game nobody else can end
HORIZON = 16  # a clock of this many turns is as good as ALONE
SEED_POINTS = 4.5  # what a seed scores with an average bag, its point in the crate included
NOWHERE = -1
(
    GROWING, GROWING_WORTH, FALLOW, FALLOW_WORTH, UNBAGGED, CROPS, SHORT, WAIT, TIGHT, RIVALRY, SECURED,
    SPEAKERS, CATS, BOXES, SPARE_BOXES, STALLS, ROOM, CELLS, CLOCK, FODDER, LONGEST,
) = blocks(48, 48, 12, 12, 12, 112, 80, 32, 16, 16, 6, 5, 5, 10, 9, 5, 42, 24, 18, 63, 60)  # fmt: skip


def unit_of(sheet: Sheet) -> float:
    """About a quarter of a good score. The net counts in this unit."""
    cells = sum(sorted(sheet.sizes.values(), reverse=True)[: sheet.harvest_boxes])
    sales = min(sheet.market_boxes, sheet.cards_dealt, 1 + cells // 4)
    sale_points = sales * sum(card.first for card in sheet.cards) / len(sheet.cards)
    return (SEED_POINTS * cells + sale_points) / 4


@jit
def _nearest_harvest(farm: Record, crop: int) -> int:
    """The enclosure of this crop with the fewest empty cells, then the highest bag; or NOWHERE."""
    enclosures, nearest = farm.sown[crop], NOWHERE
    while enclosures:
        other = first(enclosures)
        enclosures = without_first(enclosures)
        distance = (farm.empty[other], -farm.bag[other])
        if nearest == NOWHERE or distance < (farm.empty[nearest], -farm.bag[nearest]):
            nearest = other
    return nearest


@jit
def _feed_enclosures(common: Record, farm: Record, net: Record) -> None:
    """Tell the net what grows and what lies fallow, and note each crop's supply for `_feed_market`."""
    cells = crops = longest = 0
    for crop in range(1, CROW):
        nearest = _nearest_harvest(farm, crop)
        enclosures, supply, needed = farm.sown[crop], farm.crate[crop], 0
        while enclosures:
            enclosure = first(enclosures)
            enclosures = without_first(enclosures)
            live, empty = farm.live[enclosure], farm.empty[enclosure]
            queue = 0 if enclosure == nearest else 1
            kind = (queue * 6 + min(empty, 6) - 1) * 4 + min(live, 4) - 1
            points = (farm.bag[enclosure] + 1) * (live + empty)
            feed(net, GROWING + kind, 0.5)
            feed(net, GROWING_WORTH + kind, points * 2 / common.unit)
            supply += live + empty
            needed += empty
        cells += needed
        longest = max(longest, needed)
        common.supply[crop] = common.spare[crop] = supply
        common.demand[crop] = common.nearest[crop] = 0
        if nearest != NOWHERE:
            common.nearest[crop] = farm.empty[nearest]
            crops += 1
    enclosures = farm.sown[NO_CROP]
    while enclosures:
        enclosure = first(enclosures)
        enclosures = without_first(enclosures)
        bag, empty = farm.bag[enclosure], farm.empty[enclosure]
        kind = min(empty, 12) - 1
        seed_points = bag + 1.0 if bag else SEED_POINTS
        feed(net, FALLOW + kind, 0.5)
        feed(net, FALLOW_WORTH + kind, seed_points * empty * 2 / common.unit)
        if not bag:
            feed(net, UNBAGGED + kind, 0.5)
        cells += empty
    feed(net, ROOM + min(size(farm.sown[NO_CROP]), 6) * 6 + crops, 1.0)
    band = cells if cells < 8 else 4 + cells // 2  # larger counts go in pairs
    feed(net, CELLS + min(band, 23), 1.0)
    feed(net, LONGEST + min(longest, 9) * 6 + crops, 1.0)


@jit
def _feed_fodder(farm: Record, net: Record) -> None:
    """Tell the net what the next crows would eat: the lowest bag that grows, and how many seeds it has."""
    enclosures, bag, seeds = farm.growing, 0, 0
    while enclosures:
        enclosure = first(enclosures)
        enclosures = without_first(enclosures)
        if not bag or farm.bag[enclosure] < bag:
            bag, seeds = farm.bag[enclosure], 0
        if farm.bag[enclosure] == bag:
            seeds += farm.live[enclosure]
    feed(net, FODDER + (bag * 3 + min(max(seeds - 1, 0), 2)) * 3 + min(farm.speakers, 2), 1.0)


@jit
def _feed_market(common: Record, farm: Record, net: Record) -> None:
    """Tell the net how far each unsold card is from the crate and what grows. Dearer cards are served first."""
    fallow = size(farm.sown[NO_CROP])
    stalls = common.market_boxes - farm.sales
    unsold = common.market & ~farm.sold
    secured = 0  # cards that the supply covers together
    for rank in range(common.deck):
        card = common.dearest_first[rank]
        if not has(unsold, card):
            continue
        seeds = missing = 0  # seeds that the card wants, and those of them beyond the supply
        short = tight = rivalled = 0  # crops with too little, just enough, and too little after dearer cards
        wait = 0  # cells to fill before the harvests that it waits for
        for crop in range(1, CROW):
            want, supply = common.wants[card, crop], common.supply[crop]
            common.demand[crop] += want
            seeds += want
            missing += max(want - supply, 0)
            if supply < want:
                short += 1
            if common.spare[crop] < want:
                rivalled += 1
            if farm.crate[crop] < want <= supply:
                wait += common.nearest[crop]
                if supply == want:
                    tight += 1
        gain = (price(common, card) - seeds) * 3 / common.unit
        slack = min(max(fallow - short + 1, 0), 3)
        rivalled_slack = min(max(fallow - rivalled + 1, 0), 3)
        short = min(short, 3)
        feed(net, SHORT + (short * 4 + slack) * 5 + min(missing, 4), gain)
        feed(net, WAIT + short * 8 + min(wait, 7), gain)
        feed(net, TIGHT + short * 4 + min(tight, 3), gain)
        feed(net, RIVALRY + min(rivalled, 3) * 4 + rivalled_slack, gain)
        if not rivalled and secured < stalls:
            secured += 1
            feed(net, SECURED, gain)
            for crop in range(1, CROW):
                common.spare[crop] -= common.wants[card, crop]
    feed(net, SECURED + 1 + min(stalls - secured, 4), 1.0)
    feed(net, STALLS + min(stalls, 4), 1.0)
    for crop in range(1, CROW):
        balance = min(common.demand[crop], 6) * 8 + min(common.supply[crop], 7)
        grown = 1 if farm.sown[crop] else 0
        feed(net, CROPS + balance * 2 + grown, 0.5)


@jit
def worth(common: Record, farm: Record, net: Record) -> float:
    """The farm's expected final score, if the other players leave it `common.clock` more turns."""
    if farm.out or ends_game(common, farm):
        return float(farm.score)
    clear(net)
    _feed_enclosures(common, farm, net)
    _feed_market(common, farm, net)
    _feed_fodder(farm, net)
    boxes = common.harvest_boxes - farm.harvests
    unharvested = size(farm.sown[NO_CROP] | farm.growing)
    feed(net, SPEAKERS + min(farm.speakers, 4), 1.0)
    feed(net, CATS + min(farm.cats, 4), 1.0)
    feed(net, BOXES + min(boxes, 9), 1.0)
    feed(net, SPARE_BOXES + min(max(unharvested - boxes + 1, 0), 8), 1.0)
    # The clock is shared between the features of the whole numbers on either side of it.
    clock = float(HORIZON) if common.clock >= ALONE else min(common.clock, HORIZON - 1.0)
    feed(net, CLOCK + int(clock), 1 - clock % 1)
    feed(net, CLOCK + int(clock) + 1, clock % 1)
    return farm.score + common.unit * common.scale * output(net)
