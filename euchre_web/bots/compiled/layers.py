"""One network layer for one position, as portable vector code.

Few inputs are on and most hidden units are zero, so a layer adds up just the rows of weights that count,
with the sums held in registers. That beats a batched matrix product, and needs no batches. Weights are
bfloat16, two to a 32-bit word, so that more of them stay in a core's own cache.
"""

from math import gcd
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic
from numpy.typing import NDArray

from euchre_web.bots.features import WORDS

_I32, _I64, _FLOAT = ir.IntType(32), ir.IntType(64), ir.FloatType()
_CACHE_LINE = 64
_MOST_INPUTS = 64 * WORDS
# Those that Numba compiles for: NUMBA_CPU_FEATURES, or else this processor's.
_FEATURES = get_host_cpu_features() if numba.config.CPU_FEATURES is None else numba.config.CPU_FEATURES
# Words of a row that are summed in one pass: as many as leave all the sums in registers.
_BLOCK = 128 if "+avx512f" in _FEATURES else 32


def pack(layers: tuple[NDArray[np.uint16], ...]) -> NDArray[np.uint32]:
    """Each word holds a weight from its row's first half, and above it one from the second half."""
    halves = (np.hsplit(layer.astype(np.uint32), 2) for layer in layers)
    words = np.concatenate([(first | second << 16).ravel() for first, second in halves])
    room = np.empty(words.size + _CACHE_LINE, np.uint32)
    aligned = room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][: words.size]
    aligned[:] = words
    return aligned


def _list_inputs(build: Any, inputs: Any, on: Any, levels: Any) -> tuple[Any, Any, Any]:
    """Emits code that copies out the inputs that are on: how many, their indices and their levels."""
    indices, listed_levels = (cgutils.alloca_once(build, kind, _MOST_INPUTS) for kind in (_I64, _FLOAT))
    count = cgutils.alloca_once_value(build, _I64(0))
    with cgutils.for_range(build, build.lshr(build.add(inputs, _I64(63)), _I64(6))) as word:
        rest = cgutils.alloca_once_value(build, build.load(build.gep(on, [word.index])))
        with cgutils.for_range(build, build.ctpop(build.load(rest))):
            mask, place = build.load(rest), build.load(count)
            index = build.add(build.shl(word.index, _I64(6)), build.cttz(mask, cgutils.true_bit))
            build.store(index, build.gep(indices, [place]))
            build.store(build.load(build.gep(levels, [index])), build.gep(listed_levels, [place]))
            build.store(build.add(place, _I64(1)), count)
            build.store(build.and_(mask, build.sub(mask, _I64(1))), rest)
    return build.load(count), indices, listed_levels


def layer_kernel(width: int, rectify: bool) -> Any:
    """Makes `layer(weights, offset, inputs, on, levels, out_on, out_levels)`, for compiled code to call.

    The layer's rows start at `weights[offset]`. Input `i` counts if bit `i` of `on` is set, and is then
    `levels[i]`. With `rectify`, `out_on` gets the bits of the positive outputs.
    """
    half = width // 2
    block = gcd(half, _BLOCK)
    words, floats = ir.VectorType(_I32, block), ir.VectorType(_FLOAT, block)

    def emit(context: Any, build: Any, signature: Any, args: Any) -> None:
        weights, offset, inputs, on, levels, out_on, out_levels = (
            context.make_array(kind)(context, build, value).data
            if isinstance(kind, numba.types.Array)
            else value
            for kind, value in zip(signature.args, args, strict=True)
        )

        def at(array: Any, index: Any, kind: Any) -> Any:
            return build.bitcast(build.gep(array, [index]), kind.as_pointer())

        def row(index: Any, column: Any) -> list[Any]:
            start = build.add(build.add(offset, column), build.mul(index, _I64(half)))
            pairs = build.load(at(weights, start, words), align=4)
            parts = build.shl(pairs, words([16] * block)), build.and_(pairs, words([-1 << 16] * block))
            return [build.bitcast(part, floats) for part in parts]

        count, indices, listed_levels = _list_inputs(build, inputs, on, levels)
        with cgutils.for_range_slice(build, _I64(0), _I64(half), _I64(block), _I64) as (column, _):
            sums = [cgutils.alloca_once_value(build, bias) for bias in row(inputs, column)]
            with cgutils.for_range(build, count) as loop:
                level = build.load(build.gep(listed_levels, [loop.index]))
                level = build.insert_element(floats(None), level, _I32(0))
                level = build.shuffle_vector(level, level, words(None))
                index = build.load(build.gep(indices, [loop.index]))
                for total, part in zip(sums, row(index, column), strict=True):
                    product = build.fmul(level, part, flags=["contract"])
                    build.store(build.fadd(build.load(total), product, flags=["contract"]), total)
            for total, first in zip(sums, (column, build.add(column, _I64(half))), strict=True):
                build.store(build.load(total), at(out_levels, first, floats), align=4)
                if rectify:
                    flags = ir.IntType(block)
                    positive = build.bitcast(build.fcmp_ordered(">", build.load(total), floats(None)), flags)
                    build.store(
                        positive, build.gep(at(out_on, _I64(0), flags), [build.udiv(first, _I64(block))])
                    )

    def layer(
        _: Any, weights: Any, offset: Any, inputs: Any, on: Any, levels: Any, out_on: Any, out_levels: Any
    ) -> Any:
        return numba.void(weights, numba.int64, numba.int64, on, levels, out_on, out_levels), emit

    return intrinsic(layer)
