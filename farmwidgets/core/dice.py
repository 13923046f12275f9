"""Seeded chance. Roll number n depends on the seed and n alone, never on choices or on a library.

The generator is SplitMix64, used by counter. Changing anything here changes what every table code rolls.
"""

import hashlib
import operator
import secrets
import unicodedata
from contextlib import suppress

from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import Chance, Move

MASK = 2**64 - 1
GOLDEN = 0x9E3779B97F4A7C15
ROLLS, DEAL, CHOICES, GAMES = range(4)  # independent streams of one seed
MAX_CODE = 40
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"  # no look-alikes, and no vowels to spell words with

Seed = int | str


def mix(z: int) -> int:
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
    return z ^ (z >> 31)


def new_code(length: int = 5) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def tidy_code(code: str) -> str:
    """A code without what people vary when they copy one: case, accents, spaces and dashes."""
    return "".join(c for c in unicodedata.normalize("NFKD", code).upper() if c.isalnum())


def seed_number(seed: Seed) -> int:
    """A seed or table code as a 64-bit number. The code "7" is the seed 7."""
    if isinstance(seed, str) and len(seed) <= MAX_CODE and (code := tidy_code(seed)):
        if code.isascii() and code.isdigit():
            return int(code) & MASK
        return int.from_bytes(hashlib.sha256(code.encode()).digest()[:8], "big")
    if not isinstance(seed, bool | str):
        with suppress(TypeError):
            return operator.index(seed) & MASK
    raise FarmError("error.seed", most=MAX_CODE)


def bits(seed: int, stream: int, index: int) -> int:
    """53 random bits."""
    key = mix((seed + (stream + 1) * GOLDEN) & MASK)
    return mix((key + (index + 1) * GOLDEN) & MASK) >> 11


def below(limit: int, seed: int, stream: int, index: int) -> int:
    return bits(seed, stream, index) * limit >> 53


def chance_move(chance: Chance, seed: int, rolls: int) -> Move:
    """What chance plays, after `rolls` earlier rolls."""
    if chance.verb == "deal":
        deck = list(range(1, chance.sides + 1))
        values = sorted(deck.pop(below(len(deck), seed, DEAL, i)) for i in range(chance.size))
    else:
        outcome = below(6**chance.size, seed, ROLLS, rolls)
        values = [outcome // 6**i % 6 + 1 for i in range(chance.size)]
    return Move(" ".join([chance.verb, *map(str, values)]))
