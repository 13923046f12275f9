"""What the games' compiled paths share: the dice of `dice.py` in machine integers, and sets as bit masks."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from numba import extending

from farmwidgets.core.dice import GOLDEN

Record = Any  # one element of a structured array, which compiled code passes as a pointer
Array = Any
F = TypeVar("F", bound=Callable[..., Any])
u64 = np.uint64
intrinsic: Any = extending.intrinsic
# numba compiles a function again for each constant or narrower number passed to it. This cast spares that.
integer: Callable[[Any], int] = np.int64  # type: ignore[assignment]


def jit(function: F) -> F:
    """Compiled once and cached. It cannot allocate, so no call pays for reference counts.

    numba's cache watches only the file of the function called. After editing a file that others
    call into, run `farmwidgets warm`, which clears it.
    """
    return numba.njit(cache=True, nogil=True, fastmath=True, error_model="numpy", _nrt=False)(function)  # type: ignore[call-overload]


def records(kind: np.dtype, count: int = 1) -> Array:
    return np.zeros(count, kind)


def struct(**fields: Any) -> np.dtype:
    return np.dtype(list(fields.items()), align=True)


@jit
def _mix(seed: int, step: int) -> Any:
    z = u64(seed) + u64(step + 1) * u64(GOLDEN)
    z = (z ^ (z >> u64(30))) * u64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> u64(27))) * u64(0x94D049BB133111EB)
    return z ^ (z >> u64(31))


@jit
def stream(seed: int, number: int) -> Any:
    """The key of one of a seed's streams."""
    return np.int64(_mix(seed, number))


@jit
def bits(key: int, index: int) -> Any:
    return np.int64(_mix(key, index) >> u64(11))


@jit
def below(limit: int, key: int, index: int) -> Any:
    """`dice.below`, for a limit under 2048."""
    return np.int64(u64(bits(key, index)) * u64(limit) >> u64(53))


@intrinsic
def size(context: Any, mask: Any) -> Any:
    """How many members a bit mask has."""
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def first(context: Any, mask: Any) -> Any:
    """A bit mask's lowest member."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), emit


@jit
def nth(mask: int, index: int) -> int:
    for _ in range(index):
        mask &= mask - 1
    return first(mask)
