"""A design is a layout that is being worked on, and so may have faults. docs/contributor/formats.md describes it."""

import json
import string
from typing import Any, NamedTuple, TypedDict, cast

import tomli_w
from typeguard import CollectionCheckStrategy, TypeCheckError, check_type

from farmwidgets import games
from farmwidgets.core import layouts
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import Layout
from farmwidgets.games.chiyawa import layout as pasture
from farmwidgets.games.ferme import layout as sheet
from farmwidgets.workshop import links

VERSION = 1
CROPS = 5
MOST_SEEDS, MOST_PRICE = 99, 999


class Design(TypedDict):
    version: int
    game: str
    name: str
    rows: list[str]
    numbers: dict[str, int]
    crops: list[str]
    cards: list[list[int]]  # the seeds that each wants of each crop, then its first and its later price


class Kit(NamedTuple):
    """What the designs of one game are made of."""

    map_key: str  # of its layout file
    marks: str
    sides: range
    numbers: dict[str, range]
    has_cards: bool
    blank: list[str]


_BOXES = sheet.MAX_BOXES + 1
KITS = {
    "chiyawa": Kit(
        "board",
        "G~.#1234",
        range(3, pasture.MAX_SIDE + 1),
        {"animals": range(1, pasture.MAX_ANIMALS + 1)},
        False,
        ["####2####", *["#.......#"] * 7, "####1####"],
    ),
    "ferme": Kit(
        "sheet",
        string.ascii_uppercase + ".",
        range(1, sheet.MAX_SIDE + 1),
        {
            "speakers": range(_BOXES),
            "cats": range(_BOXES),
            "harvest_boxes": range(1, _BOXES),
            "market_boxes": range(1, _BOXES),
            "cards_dealt": range(1, sheet.MAX_CARDS + 1),
        },
        True,
        ["....."] * 5,
    ),
}


def kit_of(game: str) -> Kit:
    if game not in KITS:
        raise FarmError("designer.no_kit", games=[*KITS])
    return KITS[game]


def of_layout(layout: Layout) -> Design:
    keys, kit = layout.to_dict(), kit_of(layout.game)
    crops = keys.get("crops", [])
    return {
        "version": VERSION,
        "game": layout.game,
        "name": layout.name,
        "rows": keys[kit.map_key].upper().split(),
        "numbers": {key: keys[key] for key in kit.numbers},
        "crops": crops,
        "cards": [
            [*(card["wants"].get(crop, 0) for crop in crops), card["first"], card["later"]]
            for card in keys.get("cards", [])
        ],
    }


def blank(game: str) -> Design:
    """Return an empty map, with the other settings of the game's short layout."""
    rows = [*kit_of(game).blank]
    return {**of_layout(games.layout_for(game, "short")), "name": "", "rows": rows}


def keys_of(design: Design) -> dict[str, Any]:
    """Return the keys of a design's layout file."""
    kit, name = KITS[design["game"]], design["name"] or "custom"
    keys = {
        "game": design["game"],
        "name": name,
        **design["numbers"],
        kit.map_key: "\n".join(design["rows"]) + "\n",
    }
    if kit.has_cards:
        keys["crops"] = design["crops"]
        keys["cards"] = [
            {
                "wants": {crop: n for crop, n in zip(design["crops"], wants, strict=True) if n},
                "first": first,
                "later": later,
            }
            for *wants, first, later in design["cards"]
        ]
    return keys


def layout_of(design: Design) -> Layout:
    """Raises LayoutError with the design's first fault."""
    return games.make_layout(keys_of(design))


def cells_named(design: Design, layout: Layout, names: list[str]) -> list[tuple[int, int]]:
    """Return the column and the row of each cell of these squares or enclosures."""
    if isinstance(layout, pasture.Pasture):
        return [layout.places[name] for name in names if name in layout.ground]
    return [(x, y) for y, row in enumerate(design["rows"]) for x, mark in enumerate(row) if mark in names]


def as_file(design: Design) -> str:
    return tomli_w.dumps(keys_of(design), multiline_strings=True)


def within(value: int, what: str, allowed: range) -> int:
    """`what` is described under `designer.limit.` in the catalogues."""
    if type(value) is not int or value not in allowed:
        raise FarmError(f"designer.limit.{what}", least=allowed[0], most=allowed[-1])
    return value


def check_limits(design: Design) -> None:
    """Raise FarmError for what the editor cannot show. A fault of the layout is not one of those."""
    kit, rows = kit_of(design["game"]), design["rows"]
    for side in (len(rows), *map(len, rows)):
        within(side, "side", kit.sides)
    is_map = len({*map(len, rows)}) == 1 and {*"".join(rows)} <= {*kit.marks}
    has_cards = len(design["crops"]) == CROPS and all(len(card) == CROPS + 2 for card in design["cards"])
    if not is_map or design["numbers"].keys() != kit.numbers.keys() or has_cards != kit.has_cards:
        raise FarmError("designer.damaged")
    for key, allowed in kit.numbers.items():
        within(design["numbers"][key], "number", allowed)
    for name in [*design["crops"], *filter(None, [design["name"]])]:
        layouts.label(name, "name")
    within(len(design["cards"]), "cards", range(1, sheet.MAX_CARDS + 1) if kit.has_cards else range(1))
    for card in design["cards"]:
        for place, value in enumerate(card):
            within(value, "number", range((MOST_SEEDS if place < CROPS else MOST_PRICE) + 1))


def checked(given: Any) -> Design:
    """Return a copy of a design from a link or a record."""
    if isinstance(given, dict) and type(given.get("version")) is int and given["version"] > VERSION:
        raise FarmError("workshop.newer")
    try:
        check_type(given, Design, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)
    except TypeCheckError:
        raise FarmError("designer.damaged") from None
    whole(given["version"], "version", 1, VERSION)
    check_limits(given)
    return cast(Design, json.loads(json.dumps(given)))


def from_link(text: str) -> Design:
    return checked(links.unpacked(text))
