"""Where training runs: on an NVIDIA GPU if there is one, and else on the processor."""

import warnings
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
import torch

from euchre_web.bots.compiled.jit import inner
from euchre_web.bots.core.structs import dtype_of
from euchre_web.bots.euchre.sim import Hand

ON_GPU: bool = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")
# Where it is not in the hardware, bfloat16 is far slower than float32.
HAS_BFLOAT16: bool = ON_GPU or torch.cpu.get_capabilities().get("avx512_bf16", False)
_THREADS = 128

if ON_GPU:
    from numba import cuda

    torch.set_float32_matmul_precision("high")
    warnings.filterwarnings("ignore", ".*Grid size")


def by_field(rows: int, fields: int, kind: torch.dtype = torch.int64) -> torch.Tensor:
    """Rows of zeros. A GPU's threads each take a row, and read fastest when each field lies together."""
    if ON_GPU:
        return torch.zeros(fields, rows, dtype=kind, device=DEVICE).T
    return torch.zeros(rows, fields, dtype=kind)


def new_hands(lanes: int) -> Any:
    """Only compiled code reads these, so they need not be a tensor."""
    hands = np.zeros(lanes, dtype_of(Hand))
    return cuda.to_device(hands) if ON_GPU else hands


def shared(value: Any) -> Any:
    """A tensor, or a named tuple of them, as compiled code takes it. Nothing is copied."""
    if isinstance(value, tuple):
        return type(value)(*map(shared, value))
    if not torch.is_tensor(value):
        return value
    return cuda.as_cuda_array(value, sync=False) if ON_GPU else value.numpy()


def for_each(function: Callable[..., None]) -> Callable[..., None]:
    """Turns `function(index, ...)` into `launch(count, ...)`, which runs it for each index below `count`."""
    inner(function)

    def loop(count: int, arguments: tuple[Any, ...]) -> None:
        for index in range(count):
            function(index, *arguments)

    def thread(count: int, arguments: tuple[Any, ...]) -> None:
        index = cuda.grid(1)
        if index < count:
            function(index, *arguments)

    compiled = cuda.jit(thread) if ON_GPU else numba.njit(loop)

    def launch(count: int, *arguments: Any) -> None:
        (compiled[-(-count // _THREADS), _THREADS] if ON_GPU else compiled)(count, arguments)

    return launch
