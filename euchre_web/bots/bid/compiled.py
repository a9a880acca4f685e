"""The policy and the sampler over many positions at once. Numba compiles them when they are first needed."""

from typing import Any

import numpy as np
from numba.extending import overload

from euchre_web.bots.bid import casual, counting, features, network, sim
from euchre_web.bots.bid import policy as policies
from euchre_web.bots.bid.features import INPUTS
from euchre_web.bots.bid.network import MOST_OPTIONS, NETWORKS, OUTPUTS, SHAPES, WIDTH, Weights
from euchre_web.bots.bid.odds import ending
from euchre_web.bots.compiled.jit import Ints, Reals, Record, Records, digest, entry, share
from euchre_web.bots.core.sampler import MOST_PILES, deal

# In place of a first action: the policy chooses that too.
ANY_ACTION = -1
_SHARED = (sim, counting, features, policies, casual)
SOURCE = digest(__file__, network.__file__, *(module.__file__ for module in _SHARED))
share(*_SHARED)

_POLICY = np.dtype(
    [
        ("first", np.float32, (NETWORKS, INPUTS, WIDTH)),
        ("second", np.float32, (NETWORKS, WIDTH, WIDTH)),
        ("third", np.float32, SHAPES["third"]),
        ("biases", np.float32, SHAPES["biases"]),
        ("inputs", np.float32, INPUTS),
        ("hidden", np.float32, (2, WIDTH)),
        ("outputs", np.float32, OUTPUTS),
        ("actions", np.int64, MOST_OPTIONS),
        ("worths", np.float64, MOST_OPTIONS),
    ],
    align=True,
)


def new_policy(weights: Weights) -> Record:
    policy = np.zeros(1, _POLICY)[0]
    policy["first"], policy["second"] = weights.first.swapaxes(1, 2), weights.second.swapaxes(1, 2)
    policy["third"], policy["biases"] = weights.third, weights.biases
    return policy


# LLVM makes vector code across the units, if their weights are side by side and it may reorder the sums.
def _run(policy: Record, network: int) -> Any:
    def run(policy: Record, network: int) -> None:
        net = np.uint64(network)
        for unit in range(WIDTH):
            total = policy.biases[net, 0, unit]
            for index in range(INPUTS):
                total += policy.first[net, index, unit] * policy.inputs[index]
            policy.hidden[0, unit] = max(total, np.float32(0))
        for unit in range(WIDTH):
            total = policy.biases[net, 1, unit]
            for index in range(WIDTH):
                total += policy.second[net, index, unit] * policy.hidden[0, index]
            policy.hidden[1, unit] = max(total, np.float32(0))
        for unit in range(OUTPUTS):
            total = policy.biases[net, 2, unit]
            for index in range(WIDTH):
                total += policy.third[net, unit, index] * policy.hidden[1, index]
            policy.outputs[unit] = total

    return run


overload(network.run, jit_options={"fastmath": True, "forceinline": True}, strict=False)(_run)


def weigh_all(policy: Record, states: Records) -> tuple[Ints, Reals]:
    """A row of options and of their worths for each position. Spare places are worth minus infinity."""
    actions, worths = (
        np.zeros((len(states), MOST_OPTIONS), np.int64),
        np.full((len(states), MOST_OPTIONS), -np.inf),
    )
    _advance(policy, states, np.full(len(states), ANY_ACTION), False, actions, worths)
    return actions, worths


def act_all(policy: Record, states: Records, actions: Ints) -> None:
    _advance(policy, states, actions, False, np.zeros((0, 0), np.int64), np.zeros((0, 0)))


def play_out(policy: Record, states: Records, actions: Ints) -> Ints:
    """How each hand ends after its action, with the policy in every seat. The positions are used up."""
    _advance(policy, states, actions, True, np.zeros((0, 0), np.int64), np.zeros((0, 0)))
    return np.asarray(ending(states["maker"], states["bid"], states["taken"]))


def deal_all(sampler: Record, number: int) -> tuple[Ints, Reals]:
    """Each deal's cards and doubles by owner, and its weight."""
    cards, weights = np.zeros((number, 2, MOST_PILES), np.int64), np.zeros(number)
    _deal_all(sampler, cards, weights)
    return cards, weights


def _advance_all(
    policy: Record, states: Records, firsts: Ints, to_the_end: bool, actions: Ints, worths: Reals
) -> None:
    """One function does all three jobs, so that the policy is compiled once."""
    for lane in range(len(states)):
        state, action = states[lane], firsts[lane]
        while True:
            if action != ANY_ACTION:
                sim.act(state, action)
            if state.phase == sim.OVER or not (to_the_end or len(actions)):
                break
            options = policies.weigh(policy, state)
            if not to_the_end:
                for option in range(options):
                    actions[lane, option], worths[lane, option] = (
                        policy.actions[option],
                        policy.worths[option],
                    )
                break
            action = policies.best(policy, state, options)


def _deal_many(sampler: Record, cards: Ints, weights: Reals) -> None:
    for lane in range(len(weights)):
        weights[lane] = deal(sampler)
        for owner in range(MOST_PILES):
            cards[lane, 0, owner], cards[lane, 1, owner] = sampler.cards[owner], sampler.doubles[owner]


_advance, _deal_all = entry(_advance_all, SOURCE), entry(_deal_many, SOURCE)
