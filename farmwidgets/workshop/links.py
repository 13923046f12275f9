"""An experiment or a design as one parameter of a link."""

import re
from typing import Any

from farmwidgets.core import packing
from farmwidgets.core.errors import FarmError

MOST_LETTERS = 8000  # of the parameter, once it is packed
MOST_BYTES = 64_000  # of an experiment or a design, as JSON
_PARAMETER = re.compile(r"[?&](experiment|design)=([\w-]*)", re.ASCII)


def unpacked(text: str) -> Any:
    if len(text) > MOST_LETTERS:
        raise FarmError("workshop.link_too_long", most=MOST_LETTERS)
    try:
        return packing.from_text(text, MOST_BYTES)
    except ValueError:
        raise FarmError("workshop.link_cut") from None


def found_in(pasted: str) -> tuple[str, str]:
    """Return "experiment" or "design", and the packed text, of a link that an e-mail may have broken into lines."""
    if not (found := _PARAMETER.search("".join(pasted[: 2 * MOST_LETTERS].split()))):
        raise FarmError("workshop.not_a_link")
    return found[1], found[2]
