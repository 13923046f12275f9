"""The rules of La ferme de."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from farmwidgets.core.errors import IllegalMove, excerpt, whole
from farmwidgets.core.game import Chance, Move, State, first_position, move_of, number
from farmwidgets.games.ferme.layout import Sheet

CROW = 6
# Where a player is in their turn. Planting closes at the first move that is not a planting.
MUST_PLANT, PLANTING, FEEDING, CLOSED, DONE = range(5)


class Enclosure(NamedTuple):
    letter: str
    size: int
    bag: int = 0  # 0 until fertilised
    crop: int = 0  # the die face of its live seeds; 0 without any
    live: int = 0
    crossed: int = 0

    @property
    def empty(self) -> int:
        return self.size - self.live - self.crossed

    @property
    def growing(self) -> bool:
        """Has seeds that a crow can eat. A full enclosure has been harvested."""
        return self.live > 0 and self.empty > 0

    def takes(self, face: int) -> bool:
        return face != CROW and self.empty > 0 and self.crop in (0, face)


class Farm(NamedTuple):
    enclosures: tuple[Enclosure, ...]
    speakers: int  # left
    cats: int  # left
    harvests: tuple[tuple[int, int], ...] = ()  # (seeds, bag)
    sales: tuple[tuple[int, int], ...] = ()  # (card, price)
    crate: tuple[int, ...] = (0, 0, 0, 0, 0)  # by die face − 1
    out: bool = False
    stage: int = DONE
    hand: tuple[int, ...] = ()  # this turn's dice that are not used yet, crows included

    @property
    def score(self) -> int:
        harvested = sum(seeds * bag for seeds, bag in self.harvests)
        sold = sum(price for _, price in self.sales)
        return harvested + sold + sum(self.crate)

    @property
    def fertilised(self) -> bool:
        """Whether every enclosure has its bag."""
        return all(enclosure.bag for enclosure in self.enclosures)

    @property
    def crows(self) -> int:
        """The crows that are still owed a seed."""
        if CROW in self.hand and any(enclosure.growing for enclosure in self.enclosures):
            return self.hand.count(CROW)
        return 0

    def enclosure(self, letter: str) -> Enclosure:
        for enclosure in self.enclosures:
            if enclosure.letter == letter:
                return enclosure
        raise IllegalMove("ferme.no_enclosure", letter=excerpt(letter))


@dataclass(frozen=True)
class Position(State):
    layout: Sheet = field(hash=False, repr=False)
    farms: tuple[Farm, ...]
    market: tuple[int, ...] = ()  # the cards dealt
    turned: frozenset[int] = frozenset()
    dice: tuple[int, ...] = field(default=(), compare=False)
    fertilising: bool = True
    over: bool = False
    thinking: tuple[int, ...] = ()
    turn: int = field(default=0, compare=False)
    at_roll: tuple[Farm, ...] = field(default=(), compare=False, repr=False)  # the farms as this turn began

    @property
    def me(self) -> Farm:
        """The farm of the first player who has a move."""
        return self.farms[self.thinking[0] if self.thinking else 0]

    @property
    def seats(self) -> int:
        return len(self.farms)

    @property
    def scores(self) -> list[int]:
        return [farm.score for farm in self.farms]

    @property
    def ranks(self) -> list[int] | None:
        scores = self.scores
        return [1 + sum(other > score for other in scores) for score in scores] if self.over else None

    @property
    def finished(self) -> bool:
        return self.over

    @property
    def chance(self) -> Chance | None:
        if self.over or self.thinking:
            return None
        return (
            Chance("roll", 4)
            if self.market
            else Chance("deal", self.layout.cards_dealt, len(self.layout.cards))
        )

    @property
    def movers(self) -> tuple[int, ...]:
        return self.thinking

    def price(self, card: int) -> int:
        cards = self.layout.cards
        _, first, later = cards[whole(card, "card", 1, len(cards)) - 1]
        return later if card in self.turned else first

    def ends_game(self, farm: Farm) -> bool:
        return len(farm.harvests) == self.layout.harvest_boxes or len(farm.sales) == self.layout.market_boxes

    def plantings(self, farm: Farm) -> list[tuple[Enclosure, int]]:
        """Each enclosure and face that the farm can plant now."""
        if farm.stage > PLANTING or len(farm.harvests) == self.layout.harvest_boxes:
            return []
        return [
            (enclosure, face)
            for face in sorted(set(farm.hand))
            for enclosure in farm.enclosures
            if enclosure.takes(face)
        ]

    def moves_for(self, seat: int) -> list[Move]:
        return [move_of(seat, action) for action in self._actions(self.farms[seat])]

    def _actions(self, farm: Farm) -> list[str]:
        if farm.stage == DONE:
            return []
        if self.fertilising:
            return [
                f"bag {enclosure.letter} {face}"
                for face in sorted(set(farm.hand))
                for enclosure in farm.enclosures
                if not enclosure.bag
            ]
        actions = [f"plant {enclosure.letter} {face}" for enclosure, face in self.plantings(farm)]
        if farm.stage == MUST_PLANT:
            return actions or ["rest"]
        if farm.crows:
            actions += [f"crow {enclosure.letter}" for enclosure in farm.enclosures if enclosure.growing]
            return [*actions, "speaker"] if farm.speakers and farm.stage != FEEDING else actions
        return [
            *actions,
            *(f"sell {card}" for card in self.market if not self._why_not_sell(farm, card)),
            "done",
        ]

    def _chance(self, values: tuple[int, ...]) -> Position:
        if not self.market:
            return replace(self, market=tuple(sorted(values)))
        fertilising = not self.farms[0].fertilised
        hand = tuple(sorted(values))
        farms = tuple(farm if farm.out else farm._replace(stage=MUST_PLANT, hand=hand) for farm in self.farms)
        thinking = tuple(seat for seat, farm in enumerate(farms) if not farm.out)
        turn = self.turn if fertilising else self.turn + 1
        return replace(
            self,
            farms=farms,
            at_roll=farms,
            dice=values,
            fertilising=fertilising,
            thinking=thinking,
            turn=turn,
        )

    def _act(self, seat: int, verb: str, args: list[str]) -> Position:
        farm = self.farms[seat]
        if farm.stage == DONE:
            raise IllegalMove("ferme.is_out" if farm.out else "ferme.turn_over")
        if self.fertilising and verb in ("plant", "rest", "crow", "speaker", "sell", "done"):
            raise IllegalMove("ferme.bags_first")
        match [verb, *args]:
            case ["bag", letter, face]:
                farm = self._bag(farm, farm.enclosure(letter), face)
            case ["plant", letter, face]:
                farm = self._plant(farm, farm.enclosure(letter), face)
            case ["rest"]:
                farm = self._rest(farm)
            case ["crow", letter]:
                farm = self._crow(farm, farm.enclosure(letter))
            case ["speaker"]:
                farm = self._speaker(farm)
            case ["sell", card]:
                farm = self._sell(farm, card)
            case ["done"]:
                self._require_settled(farm)
                farm = farm._replace(stage=DONE, hand=())
            case _:
                raise IllegalMove("move.unknown", move=excerpt(" ".join([verb, *args])))
        farms = (*self.farms[:seat], farm, *self.farms[seat + 1 :])
        if farm.stage != DONE:
            return replace(self, farms=farms)
        if thinking := tuple(other for other in self.thinking if other != seat):
            return replace(self, farms=farms, thinking=thinking)
        over = any(map(self.ends_game, farms)) or all(farm.out for farm in farms)
        turned = frozenset(card for farm in farms for card, _ in farm.sales)
        return replace(self, farms=farms, thinking=(), over=over, turned=turned)

    def _bag(self, farm: Farm, enclosure: Enclosure, word: str) -> Farm:
        if enclosure.bag:
            raise IllegalMove("ferme.bag_full", letter=enclosure.letter)
        farm = _with(self._use(farm, word), enclosure._replace(bag=int(word)))
        finished = not farm.hand or farm.fertilised
        return farm._replace(stage=DONE, hand=()) if finished else farm

    def _plant(self, farm: Farm, enclosure: Enclosure, word: str) -> Farm:
        face = number(word)
        if face == CROW:
            raise IllegalMove("ferme.crow_not_seed")
        if farm.stage > PLANTING:
            raise IllegalMove("ferme.planting_closed")
        if len(farm.harvests) == self.layout.harvest_boxes:
            raise IllegalMove("ferme.no_harvest_box")
        farm = self._use(farm, word)
        if not enclosure.empty:
            raise IllegalMove("ferme.harvested", letter=enclosure.letter)
        if not enclosure.takes(face):
            raise IllegalMove(
                "ferme.other_crop", letter=enclosure.letter, crop=self.layout.crops[enclosure.crop - 1]
            )
        enclosure = enclosure._replace(crop=face, live=enclosure.live + 1)
        farm = _with(farm, enclosure)._replace(stage=PLANTING)
        if enclosure.empty:
            return farm
        crate = list(farm.crate)
        crate[face - 1] += enclosure.live
        return farm._replace(harvests=(*farm.harvests, (enclosure.live, enclosure.bag)), crate=tuple(crate))

    def _rest(self, farm: Farm) -> Farm:
        if farm.stage != MUST_PLANT or self.plantings(farm):
            raise IllegalMove("ferme.no_rest")
        if not farm.cats:
            return farm._replace(out=True, stage=DONE, hand=())
        return farm._replace(cats=farm.cats - 1, stage=CLOSED)

    def _crow(self, farm: Farm, enclosure: Enclosure) -> Farm:
        self._require_crow(farm)
        if not enclosure.growing:
            raise IllegalMove("ferme.nothing_to_eat", letter=enclosure.letter)
        live = enclosure.live - 1
        eaten = enclosure._replace(
            live=live, crossed=enclosure.crossed + 1, crop=enclosure.crop if live else 0
        )
        return _with(self._use(farm, str(CROW)), eaten)._replace(stage=FEEDING)

    def _speaker(self, farm: Farm) -> Farm:
        self._require_crow(farm)
        if farm.stage == FEEDING:
            raise IllegalMove("ferme.crow_fed")
        if not farm.speakers:
            raise IllegalMove("ferme.no_speaker")
        return farm._replace(
            speakers=farm.speakers - 1, stage=CLOSED, hand=tuple(face for face in farm.hand if face != CROW)
        )

    def _sell(self, farm: Farm, word: str) -> Farm:
        card = number(word)
        if card not in self.market:
            raise IllegalMove("ferme.no_card", card=excerpt(word))
        if reason := self._why_not_sell(farm, card):
            raise IllegalMove(reason)
        self._require_settled(farm)
        wants = self.layout.cards[card - 1].wants
        crate = tuple(have - want for have, want in zip(farm.crate, wants, strict=True))
        return farm._replace(crate=crate, sales=(*farm.sales, (card, self.price(card))), stage=CLOSED)

    def _why_not_sell(self, farm: Farm, card: int) -> str | None:
        if any(card == sold for sold, _ in farm.sales):
            return "ferme.already_sold"
        if len(farm.sales) == self.layout.market_boxes:
            return "ferme.no_market_box"
        wants = self.layout.cards[card - 1].wants
        if any(have < want for have, want in zip(farm.crate, wants, strict=True)):
            return "ferme.crate_short"
        return None

    def _use(self, farm: Farm, word: str) -> Farm:
        """The farm with one die of this face taken from its hand."""
        face = number(word)
        if face not in farm.hand:
            raise IllegalMove("ferme.die_used" if face in self.dice else "ferme.no_die", face=excerpt(word))
        index = farm.hand.index(face)
        return farm._replace(hand=farm.hand[:index] + farm.hand[index + 1 :])

    def _require_started(self, farm: Farm) -> None:
        if farm.stage == MUST_PLANT:
            raise IllegalMove("ferme.plant_first" if self.plantings(farm) else "ferme.rest_first")

    def _require_crow(self, farm: Farm) -> None:
        self._require_started(farm)
        if not farm.crows:
            raise IllegalMove("ferme.no_crow")

    def _require_settled(self, farm: Farm) -> None:
        self._require_started(farm)
        if farm.crows:
            raise IllegalMove("ferme.crow_owed")

    def __str__(self) -> str:
        lines = [f"turn {self.turn}, dice {list(self.dice)}, market {list(self.market)}"]
        for seat, farm in enumerate(self.farms, 1):
            cells = " ".join(map(_sketch, farm.enclosures))
            lines.append(
                f"p{seat} {cells} crate {list(farm.crate)} speakers {farm.speakers} cats {farm.cats} score {farm.score}"
            )
        return "\n".join(lines)


@first_position.register(Sheet)
def start(sheet: Sheet, players: int) -> Position:
    farm = Farm(
        tuple(Enclosure(letter, size) for letter, size in sheet.sizes.items()), sheet.speakers, sheet.cats
    )
    return Position(sheet, (farm,) * players)


def _sketch(enclosure: Enclosure) -> str:
    """An enclosure as text: its letter, its bag, and a character for each cell."""
    cells = str(enclosure.crop) * enclosure.live + "x" * enclosure.crossed + "." * enclosure.empty
    return f"{enclosure.letter}×{enclosure.bag}[{cells}]"


def _with(farm: Farm, changed: Enclosure) -> Farm:
    """The farm with `changed` in place of the enclosure of that letter."""
    return farm._replace(
        enclosures=tuple(changed if old.letter == changed.letter else old for old in farm.enclosures)
    )
