"""One network layer for one position, as portable vector code.

Few inputs are on and most hidden units are zero, so a layer adds up just the rows of weights that count,
with the sums held in registers. That beats a batched matrix product, and needs no batches. Weights are
bfloat16, two to a 32-bit word, so that the networks fit a core's own cache.
"""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

_I32, _I64, _FLOAT = ir.IntType(32), ir.IntType(64), ir.FloatType()
_CACHE_LINE = 64


def pack(layers: tuple[NDArray[np.uint16], ...]) -> NDArray[np.uint32]:
    """Each word holds a weight from its row's first half, and above it one from the second half."""
    halves = (np.hsplit(layer.astype(np.uint32), 2) for layer in layers)
    words = np.concatenate([(first | second << 16).ravel() for first, second in halves])
    room = np.empty(words.size + _CACHE_LINE, np.uint32)
    aligned = room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][: words.size]
    aligned[:] = words
    return aligned


def layer_kernel(width: int, rectify: bool) -> Any:
    """Makes `layer(weights, offset, inputs, on, levels, out_on, out_levels)`, for compiled code to call.

    The layer's rows start at `weights[offset]`. Input `i` counts if bit `i` of `on` is set, and is then
    `levels[i]`. With `rectify`, `out_on` gets the bits of the positive outputs.
    """
    half = width // 2
    words, floats = ir.VectorType(_I32, half), ir.VectorType(_FLOAT, half)

    def emit(context: Any, build: Any, signature: Any, args: Any) -> None:
        weights, offset, inputs, on, levels, out_on, out_levels = (
            context.make_array(kind)(context, build, value).data
            if isinstance(kind, numba.types.Array)
            else value
            for kind, value in zip(signature.args, args, strict=True)
        )

        def at(array: Any, index: Any, kind: Any) -> Any:
            return build.bitcast(build.gep(array, [index]), kind.as_pointer())

        def row(index: Any) -> list[Any]:
            pairs = build.load(at(weights, build.add(offset, build.mul(index, _I64(half))), words), align=4)
            parts = build.shl(pairs, words([16] * half)), build.and_(pairs, words([-1 << 16] * half))
            return [build.bitcast(part, floats) for part in parts]

        sums = [cgutils.alloca_once_value(build, bias) for bias in row(inputs)]
        with cgutils.for_range(build, build.lshr(build.add(inputs, _I64(63)), _I64(6))) as word:
            rest = cgutils.alloca_once_value(build, build.load(build.gep(on, [word.index])))
            test, body, done = (build.append_basic_block() for _ in range(3))
            build.branch(test)
            build.position_at_end(test)
            mask = build.load(rest)
            build.cbranch(build.icmp_unsigned("!=", mask, _I64(0)), body, done)
            build.position_at_end(body)
            index = build.add(build.shl(word.index, _I64(6)), build.cttz(mask, cgutils.true_bit))
            level = build.insert_element(floats(None), build.load(build.gep(levels, [index])), _I32(0))
            level = build.shuffle_vector(level, level, words(None))
            for total, part in zip(sums, row(index), strict=True):
                product = build.fmul(level, part, flags=["contract"])
                build.store(build.fadd(build.load(total), product, flags=["contract"]), total)
            build.store(build.and_(mask, build.sub(mask, _I64(1))), rest)
            build.branch(test)
            build.position_at_end(done)
        for number, total in enumerate(sums):
            build.store(build.load(total), at(out_levels, _I64(number * half), floats), align=4)
            if rectify:
                flags = ir.IntType(half)
                positive = build.bitcast(build.fcmp_ordered(">", build.load(total), floats(None)), flags)
                build.store(positive, at(out_on, _I64(number * half // 64), flags), align=8)

    def layer(
        _: Any, weights: Any, offset: Any, inputs: Any, on: Any, levels: Any, out_on: Any, out_levels: Any
    ) -> Any:
        return numba.void(weights, numba.int64, numba.int64, on, levels, out_on, out_levels), emit

    return intrinsic(layer)
