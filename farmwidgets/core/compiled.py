"""What the games' compiled paths share: the dice of `dice.py` in machine integers, and sets as bit masks."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from numba import extending

from farmwidgets.core.dice import CHOICES, GOLDEN, ROLLS

Record = Any  # one element of a structured array, which compiled code passes as a pointer
Array = Any
Function = TypeVar("Function", bound=Callable[..., Any])
u64 = np.uint64
intrinsic: Any = extending.intrinsic
# numba compiles a function again for each constant or narrower number passed to it. This cast spares that.
integer: Callable[[Any], int] = np.int64  # type: ignore[assignment]

KIND = 0  # a bot is a row of numbers: its kind from `strategy.py`, then its settings
FINISHED, PLAYED = -2, -1  # a game's row ends with whether it finished, and how many moves were played
RANDOM_BITS = 53


def jit(function: Function) -> Function:
    """Compile a function once, and cache it. It cannot allocate, so no call pays for reference counts.

    numba's cache watches only the file of the function called. After editing a file that others
    call into, run `farmwidgets warm`, which clears it.
    """
    njit: Any = numba.njit  # its stubs do not know `_nrt`
    return njit(cache=True, nogil=True, fastmath=True, error_model="numpy", _nrt=False)(function)


def records(kind: np.dtype, count: int = 1) -> Array:
    """An array of records, all zero."""
    return np.zeros(count, kind)


def struct(**fields: Any) -> np.dtype:
    """A kind of record. Each field is a NumPy type, or a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


@jit
def _mix(seed: int, step: int) -> Any:
    """One output of SplitMix64, as in `dice.mix`."""
    state = u64(seed) + u64(step + 1) * u64(GOLDEN)
    state = (state ^ (state >> u64(30))) * u64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> u64(27))) * u64(0x94D049BB133111EB)
    return state ^ (state >> u64(31))


@jit
def stream(seed: int, number: int) -> Any:
    """The key of one of a seed's streams."""
    return np.int64(_mix(seed, number))


@jit
def seed_dice(game: Record, seed: int) -> None:
    """Start this seed's rolls and random choices from their beginning."""
    game.roll_key = stream(seed, ROLLS)
    game.choice_key = stream(seed, CHOICES)
    game.rolls = game.played = 0


@jit
def bits(key: int, index: int) -> Any:
    """The random bits at one index of a stream, as in `dice.bits`."""
    return np.int64(_mix(key, index) >> u64(64 - RANDOM_BITS))


@jit
def below(limit: int, key: int, index: int) -> Any:
    """A random whole number below `limit`, as in `dice.below`. The limit must be under 2048."""
    return np.int64((u64(bits(key, index)) * u64(limit)) >> u64(RANDOM_BITS))


@intrinsic
def size(context: Any, mask: Any) -> Any:
    """How many members a bit mask has."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return numba.int64(numba.int64), emit


@intrinsic
def first(context: Any, mask: Any) -> Any:
    """A bit mask's lowest member."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), emit


@jit
def only_if(condition: bool, number: int) -> int:
    """`number if condition else 0`, without a branch. In inner loops, a branch that depends on the dice is slow."""
    all_bits = -np.int64(condition)
    return integer(number & all_bits)


@jit
def has(mask: int, member: int) -> bool:
    """Whether a bit mask has this member."""
    return (mask >> member) & 1 != 0


@jit
def without_first(mask: int) -> int:
    """A bit mask less its lowest member."""
    return mask & (mask - 1)


@jit
def nth(mask: int, index: int) -> int:
    """A bit mask's member at this index, counting from its lowest."""
    for _ in range(index):
        mask = without_first(mask)
    return first(mask)
