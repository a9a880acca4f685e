"""The two networks in PyTorch, and one step of learning."""

from contextlib import nullcontext
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.overrides import TorchFunctionMode

from euchre_web.bots.features import BID_INPUTS, PLAY_INPUTS
from euchre_web.bots.model import layer_shapes
from euchre_web.bots.sim import STAKE_COUNT
from training.selfplay import Lessons

_CHUNK = 1024  # rows at a time, so that they stay in cache
_UNTRIED = -1e4
# A small cost on each hidden unit's level. Units that stay at zero take no time at the table.
ACTIVITY_COST = 4e-5
# In bidding and in play: see `_gradient`.
EVEN_SHARE = {True: 0.25, False: 0.1}
# Where the processor has no instructions for bfloat16, it takes at least three times as long as float32.
_BFLOAT16 = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))


class _StayFloat32(TorchFunctionMode):  # type: ignore[misc]
    """Muon always works in bfloat16, and has no setting for that."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return args[0].clone() if func is torch.Tensor.bfloat16 else func(*args, **(kwargs or {}))


def _network(inputs: int) -> torch.nn.ModuleList:
    layers = torch.nn.ModuleList(torch.nn.Linear(rows - 1, columns) for rows, columns in layer_shapes(inputs))
    torch.nn.init.normal_(layers[0].weight, std=0.1)
    torch.nn.init.zeros_(layers[-1].weight)
    return layers


def _scores(network: torch.nn.ModuleList, levels: torch.Tensor) -> torch.Tensor:
    *hidden, last = network
    with torch.autocast("cpu", torch.bfloat16, enabled=_BFLOAT16):
        for layer in hidden:
            levels = layer(levels).relu_()
            levels.register_hook(lambda gradient: gradient + ACTIVITY_COST)
        return last(levels).float()


class Learner:
    def __init__(self) -> None:
        self.networks = torch.nn.ModuleList([_network(BID_INPUTS), _network(PLAY_INPUTS)])
        self._layers = [layer for network in self.networks for layer in network]
        hidden = [layer.weight for network in self.networks for layer in network[:-1]]
        rest = [part for part in self.networks.parameters() if not any(part is weight for weight in hidden)]
        self.optimizers = (
            torch.optim.Muon(hidden, weight_decay=0.03, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, weight_decay=0.0, betas=(0.9, 0.99)),
        )

    def state(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in (self.networks, *self.optimizers)]

    def restore(self, state: list[dict[str, Any]]) -> None:
        for part, saved in zip((self.networks, *self.optimizers), state, strict=True):
            part.load_state_dict(saved)

    def export(self) -> tuple[NDArray[np.uint16], ...]:
        with torch.no_grad():
            stacked = (torch.vstack([layer.weight.T, layer.bias]).bfloat16() for layer in self._layers)
            return tuple(layer.view(torch.uint16).numpy() for layer in stacked)

    def learn(self, lessons: Lessons, rows: int, rate: float, temperature: float) -> None:
        self.networks.zero_grad()
        for network, bidding in zip(self.networks, (True, False), strict=True):
            indices = np.flatnonzero(lessons.bidding[:rows] == bidding)
            # PyTorch builds a kernel for each new shape, so shapes are kept few.
            indices = indices[: len(indices) // 64 * 64]
            for first in range(0, len(indices), _CHUNK):
                chunk = indices[first : first + _CHUNK]
                on = np.unpackbits(lessons.words[chunk].view(np.uint8), axis=1, bitorder="little")
                levels = torch.from_numpy(on[:, : BID_INPUTS if bidding else PLAY_INPUTS]).float()
                levels[:, :STAKE_COUNT] = torch.from_numpy(lessons.stakes[chunk])
                scores = _scores(network, levels)
                worth = torch.from_numpy(lessons.worth[chunk])
                scores.backward(_gradient(scores.detach(), worth, temperature, EVEN_SHARE[bidding]))
        for optimizer in self.optimizers:
            optimizer.param_groups[0]["lr"] = rate
            with nullcontext() if _BFLOAT16 else _StayFloat32():
                optimizer.step()


def _gradient(scores: torch.Tensor, worth: torch.Tensor, temperature: float, even: float) -> torch.Tensor:
    """Pulls `temperature * scores` towards the tried actions' worth, up to a constant.

    Weighted by the policy alone, this is the policy gradient with an entropy bonus. The `even` share keeps
    on teaching actions that the policy has given up, such as going alone.
    """
    tried = ~worth.isnan()
    weights = (
        scores.masked_fill(~tried, _UNTRIED).softmax(dim=1).lerp(tried / tried.sum(1, keepdim=True), even)
    )
    gain = worth.nan_to_num() - temperature * scores
    return weights * ((weights * gain).sum(dim=1, keepdim=True) - gain)
