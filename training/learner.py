"""The two networks in PyTorch: answering questions, and learning from lessons."""

from contextlib import nullcontext
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.overrides import TorchFunctionMode

from euchre_web.bots.compiled.jit import Record
from euchre_web.bots.compiled.network import new_policy, output, run_network
from euchre_web.bots.euchre import sim
from euchre_web.bots.model import BID_SHAPES, PLAY_SHAPES
from training.device import DEVICE, HAS_BFLOAT16, ON_GPU, for_each, shared
from training.questions import BIDDING, LEVEL, NEITHER, PLAYING, Questions, inputs_of, lanes_by_network

_UNTRIED = -1e4
# Units that stay at zero take no time at the table, so each unit's level has a small cost. It is
# ACTIVITY_COST in a layer with ACTIVE_UNITS above zero, and climbs steeply, up to _DEAREST times that.
ACTIVE_UNITS, ACTIVITY_COST, _DEAREST = 72, 1e-5, 5
# See `_gradient`.
EVEN_SHARE = {BIDDING: 0.25, PLAYING: 0.1}
# A GPU multiplies fastest in whole tiles, so the first layer has some spare inputs, which are never on.
_TILE = 16


class _StayFloat32(TorchFunctionMode):  # type: ignore[misc]
    """Muon always works in bfloat16, and has no setting for that."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return args[0].clone() if func is torch.Tensor.bfloat16 else func(*args, **(kwargs or {}))


def _network(shapes: list[tuple[int, int]]) -> torch.nn.ModuleList:
    layers = torch.nn.ModuleList(
        torch.nn.Linear(-(-(rows - 1) // _TILE) * _TILE, columns) for rows, columns in shapes
    )
    torch.nn.init.normal_(layers[0].weight, std=0.1)
    torch.nn.init.zeros_(layers[-1].weight)
    return layers


def _activity_cost(levels: torch.Tensor) -> torch.Tensor:
    sample = levels.detach()[:4096]
    crowding = sample.count_nonzero() / (len(sample) * ACTIVE_UNITS)
    return (ACTIVITY_COST * crowding.pow(4).clamp(max=_DEAREST)).to(levels.dtype)


def _scores(network: torch.nn.ModuleList, levels: torch.Tensor, thrift: float) -> torch.Tensor:
    *hidden, last = network
    with torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_BFLOAT16):
        for layer in hidden:
            levels = layer(levels).relu_()
            levels.register_hook(partial(torch.add, other=thrift * _activity_cost(levels)))
    return last(levels.float())


@for_each
def _answer_alone(lane: int, questions: Questions, policy: Record) -> None:
    """On a processor, the table's own sparse network beats a matrix product."""
    if questions.network[lane] != NEITHER:
        for word in range(len(policy.words)):
            policy.words[word] = questions.words[lane, word]
        for index in range(sim.STAKE_COUNT):
            policy.stakes[index] = questions.stakes[lane, index]
        run_network(policy, questions.network[lane] == BIDDING)
        for unit in range(questions.figures.shape[1]):
            questions.figures[lane, unit] = output(policy, unit)


class Learner:
    def __init__(self, start: tuple[NDArray[np.uint16], ...] = ()) -> None:
        """`start` is a model's layers. Without it the weights are random."""
        self._shapes = {BIDDING: BID_SHAPES, PLAYING: PLAY_SHAPES}
        self._networks = {name: _network(shapes) for name, shapes in self._shapes.items()}
        self._both = torch.nn.ModuleList(self._networks.values()).to(DEVICE)
        with torch.no_grad():
            for layer, bits in zip(
                (layer for network in self._both for layer in network), start, strict=False
            ):
                *weights, biases = torch.tensor(bits).view(torch.bfloat16)
                layer.weight[:, : len(weights)], layer.bias[:] = torch.stack(weights).T, biases
        hidden = [{"params": [layer.weight for layer in network[:-1]]} for network in self._both]
        rest = [
            {"params": [network[-1].weight, *(layer.bias for layer in network)]} for network in self._both
        ]
        self._optimizers = (
            torch.optim.Muon(hidden, weight_decay=0.03, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, weight_decay=0.0, betas=(0.9, 0.99)),
        )
        self._publish()

    def state(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in (self._both, *self._optimizers)]

    def restore(self, state: list[dict[str, Any]]) -> None:
        for part, saved in zip((self._both, *self._optimizers), state, strict=True):
            part.load_state_dict(saved)
        self._publish()

    def export(self) -> tuple[NDArray[np.uint16], ...]:
        stacked = (
            torch.vstack([layer.weight.T[: rows - 1], layer.bias]).detach().bfloat16().cpu()
            for name, network in self._networks.items()
            for layer, (rows, _) in zip(network, self._shapes[name], strict=True)
        )
        return tuple(layer.view(torch.uint16).numpy() for layer in stacked)

    def _publish(self) -> None:
        if not ON_GPU:
            self._policy = new_policy(self.export())
            return
        self._playing = {
            name: [(layer.weight.detach().to(LEVEL).T, layer.bias.detach().to(LEVEL)) for layer in network]
            for name, network in self._networks.items()
        }

    def answer(self, questions: Questions) -> None:
        """Fills in each question's log-odds."""
        if not ON_GPU:
            _answer_alone(len(questions.network), shared(questions), self._policy)
            return
        for name, lanes in lanes_by_network(questions).items():
            *hidden, (last, last_biases) = self._playing[name]
            levels = inputs_of(questions.words[lanes], questions.stakes[lanes], len(hidden[0][0]))
            for weights, biases in hidden:
                # The product and its rectifier in one pass over the memory.
                levels = torch._addmm_activation(biases, levels, weights)
            questions.figures[lanes] = torch.addmm(last_biases, levels, last).float()

    def learn(
        self, lessons: dict[int, Questions], rates: tuple[float, float], temperature: float, thrift: float
    ) -> None:
        self._both.zero_grad()
        for name, (_, words, stakes, worth) in lessons.items():
            network = self._networks[name]
            scores = _scores(network, inputs_of(words, stakes, network[0].in_features), thrift)
            scores.backward(_gradient(scores.detach(), worth, temperature, EVEN_SHARE[name]))
        for optimizer in self._optimizers:
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate
            with nullcontext() if HAS_BFLOAT16 else _StayFloat32():
                optimizer.step()
        self._publish()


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
