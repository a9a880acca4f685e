"""The core's data is dataclasses of numbers. Compiled code gets NumPy records with the same fields.

A record is a bare pointer to Numba. An array would have its references counted at every call, which costs
more than the work does.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

import numpy as np


def zeros(length: int) -> Callable[[], list[int]]:
    """Makes a field that is a fixed number of integers."""
    return ([0] * length).copy


@cache
def _layout(kind: type) -> tuple[np.dtype[np.void], Callable[[Any], tuple[Any, ...]]]:
    names, blank = [each.name for each in fields(kind)], kind()
    shapes = [(name, np.int64, np.shape(getattr(blank, name))) for name in names]
    return np.dtype(shapes, align=True), attrgetter(*names)


def dtype_of(kind: type) -> np.dtype[np.void]:
    return _layout(kind)[0]


def to_record(struct: Any) -> Any:
    dtype, values = _layout(struct.__class__)
    return np.array([values(struct)], dtype)[0]
