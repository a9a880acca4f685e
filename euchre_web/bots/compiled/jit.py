"""How code is handed to Numba, the plain-Python simulator included."""

import hashlib
import inspect
import logging
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload, register_jitable
from numpy.typing import NDArray

from euchre_web.bots import bits, features, sim
from euchre_web.bots.compiled.cache import checked

Function = TypeVar("Function", bound=Callable[..., Any])
Ints: TypeAlias = NDArray[np.int64]
Reals: TypeAlias = NDArray[np.float64]

# Compiled code allocates nothing, so it can do without reference counts, which cost more than the work.
# Numba has no public switch for that, so pyproject.toml bounds its version.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _fingerprint() -> str:
    here = Path(__file__).parent
    shared = (here.parent / f"{name}.py" for name in ("bits", "sim", "features", "model"))
    sources = (path.read_bytes() for path in (*shared, *sorted(here.glob("*.py"))))
    return hashlib.sha256(b"".join(sources)).hexdigest()[:12]


_FINGERPRINT = _fingerprint()
_NAMES_GIVEN = Counter[tuple[str, str]]()


def _named_apart(function: Function) -> Function:
    """Numba tells closures of one name apart by the order in which a process compiles them.

    Code cached by two processes could then be linked to the wrong one, such as the wrong network.
    """
    name = function.__module__, function.__qualname__
    _NAMES_GIVEN[name] += 1
    function.__qualname__ += f"_{_NAMES_GIVEN[name]}"
    return function


def inner(function: Function) -> Function:
    """For a function that only compiled code calls."""
    register_jitable(**_OPTIONS)(_named_apart(function))
    return function


def entry(function: Function) -> Function:
    """For a function that Python calls. It is compiled on first use, and kept on disk where that can be."""
    # Numba checks only the function's own file for changes. The name brings in all that it may call.
    function.__qualname__ += f"_{_FINGERPRINT}"
    try:
        return cast(Function, checked(numba.njit(cache=True, nogil=True, **_OPTIONS)(function)))
    except RuntimeError:
        logging.getLogger(__name__).warning(
            "No folder is writable, so every process compiles the search anew"
        )
        return cast(Function, numba.njit(nogil=True, **_OPTIONS)(function))


def _use_instruction(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    def instruction(_: Any, mask: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, builder, _types, args: emit(builder, args[0])

    inline = intrinsic(instruction)
    compiled = _named_apart(lambda mask: inline(mask))
    overload(function, jit_options=_OPTIONS)(lambda mask: compiled)


_INSTRUCTIONS: dict[Callable[[int], int], Callable[[Any, Any], Any]] = {
    bits.count: lambda build, mask: build.ctpop(mask),
    bits.lowest: lambda build, mask: build.cttz(mask, numba.core.cgutils.false_bit),
    bits.highest: lambda build, mask: build.sub(
        mask.type(63), build.ctlz(mask, numba.core.cgutils.false_bit)
    ),
}
for _module in (bits, sim, features):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ != _module.__name__:
            continue
        if _function in _INSTRUCTIONS:
            _use_instruction(_function, _INSTRUCTIONS[_function])
        else:
            inner(_function)
