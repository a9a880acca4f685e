"""How code is handed to Numba, the plain-Python core included."""

import hashlib
import inspect
import logging
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from euchre_web.bots.compiled.cache import checked
from euchre_web.bots.core import cards, layouts, rng, sampler, solver, tricks
from euchre_web.bots.euchre import features, sim

Function = TypeVar("Function", bound=Callable[..., Any])
Ints: TypeAlias = NDArray[np.int64]
Reals: TypeAlias = NDArray[np.float64]
# NumPy records, and arrays of them, have no type that tells of their fields.
Record: TypeAlias = Any
Records: TypeAlias = Any

# Inlining is also what keeps the cache right. Numba links calls by names that are unique only within one
# process, so code cached by two processes could otherwise call the wrong function of the same name.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "forceinline": True}
_SHARED = (cards, rng, tricks, solver, sampler, layouts, sim, features)


def digest(*files: Any) -> str:
    return hashlib.sha256(b"".join(Path(file).read_bytes() for file in files)).hexdigest()[:12]


_HERE = Path(__file__).parent
_FINGERPRINT = digest(*map(inspect.getfile, _SHARED), _HERE.parent / "model.py", *sorted(_HERE.glob("*.py")))


def inner(function: Function) -> Function:
    """For a function that compiled code calls."""
    register_jitable(**_OPTIONS)(function)
    return function


def entry(function: Function, source: str = "") -> Function:
    """For a function that Python calls. It is compiled on first use, and kept on disk where that can be.

    `source` is the `digest` of any further modules that it calls into.
    """
    # Numba checks only the function's own file for changes. The name brings in all that it may call.
    function.__qualname__ = f"{function.__name__}_{_FINGERPRINT}{source}"
    try:
        return cast(Function, checked(numba.njit(cache=True, nogil=True, **_OPTIONS)(function)))
    except RuntimeError:
        logging.getLogger(__name__).warning("No folder is writable, so every process compiles anew")
        return cast(Function, numba.njit(nogil=True, **_OPTIONS)(function))


# Numba's integers lack `bit_count` and `bit_length`. LLVM makes one instruction of this loop.
def _count(mask: int) -> int:
    found = 0
    while mask:
        mask &= mask - 1
        found += 1
    return found


def _lowest(mask: int) -> int:
    return cards.count(~mask & mask - 1)


def _highest(mask: int) -> int:
    for step in range(6):
        mask |= mask >> (1 << step)
    return cards.count(mask) - 1


def _stand_in(function: Callable[[int], int], compiled: Callable[[int], int]) -> None:
    overload(function, jit_options=_OPTIONS, strict=False)(lambda mask: compiled)


_STAND_INS = {cards.count: _count, cards.lowest: _lowest, cards.highest: _highest}


def share(*modules: ModuleType) -> None:
    """Lets compiled code call the functions of these plain modules."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function in _STAND_INS and function.__module__ == module.__name__:
                _stand_in(function, _STAND_INS[function])
            elif function.__module__ == module.__name__:
                inner(function)


share(*_SHARED)
