"""Reading the saved game format."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from farmwidgets.core import dice, files
from farmwidgets.core.errors import FarmError, IllegalMove, SaveError, excerpt
from farmwidgets.core.game import Layout
from farmwidgets.core.match import FORMAT, MAX_MOVES, VERSION, Match

MAX_BYTES = 4_000_000


def parse(data: bytes) -> Any:
    text = files.decode(data, MAX_BYTES, SaveError)
    try:
        return json.loads(text)
    except json.JSONDecodeError as cause:
        raise SaveError("save.syntax", line=cause.lineno, column=cause.colno) from None
    except (ValueError, RecursionError):
        raise SaveError("save.not_a_game") from None


def restore(
    document: Any, make_layout: Callable[[dict[str, Any]], Layout], id: str, script: Sequence[str]
) -> Match:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveError("save.not_a_game")
    for key, kind in (("version", int), ("game", str), ("players", list), ("layout", dict), ("moves", list)):
        if type(document.get(key)) is not kind:
            raise SaveError("save.bad_key", name=key)
        if key == "version" and document[key] != VERSION:
            raise SaveError("save.version", version=excerpt(document[key]), known=VERSION)
    if len(document["moves"]) > MAX_MOVES:
        raise SaveError("save.too_long", most=MAX_MOVES)
    layout = make_layout({"game": document["game"]} | document["layout"])
    if layout.game != document["game"]:
        raise SaveError("layout.other_game", found=layout.game, wanted=excerpt(document["game"]))
    match = Match(layout, document["players"], _seed(document), id=id, script=script)
    for number, move in enumerate(document["moves"], 1):
        try:
            match.play(move)
        except IllegalMove as cause:
            raise SaveError("save.bad_move", number=number, move=excerpt(move), cause=cause) from None
    return match


def _seed(document: dict[str, Any]) -> dice.Seed | None:
    """`seed` is optional, and another writer may mean something else by it."""
    try:
        dice.seed_number(document["seed"])
    except (KeyError, FarmError):
        return None
    return document["seed"]
