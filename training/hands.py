"""Dealing hands in lanes, and playing them with every seat at its best."""

import math
from collections.abc import Callable

import torch

from euchre_web.bots.compiled.jit import Ints, inner
from euchre_web.bots.core.cards import count, lowest
from euchre_web.bots.core.sampler import draw
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.sim import Hand
from training.company import liking
from training.device import DEVICE, for_each, new_hands, shared
from training.questions import NEITHER, Array, Questions, ask, new_questions


def new_generators(lanes: int) -> torch.Tensor:
    return torch.randint(-(2**63), 2**63 - 1, (lanes, 1), device=DEVICE)


@inner
def deal(state: Hand, setting: Ints, rng: Array) -> None:
    """For a blank state. A setting is the rule bits and then the stakes. Seat 0 always deals."""
    up = draw(rng, sim.deck_for(setting[0]), 0, 1)[0]
    sim.start(state, 0, lowest(up), setting[0])
    rest = state.deck & ~up
    for seat in range(state.players):
        state.held[seat] = draw(rng, rest, 0, sim.HAND_SIZE)[0]
        rest &= ~state.held[seat]
    state.kitty = draw(rng, rest, 0, 3)[0]
    for index in range(sim.STAKE_COUNT):
        state.stakes[index] = setting[1 + index]


@inner
def reach_choice(state: Hand, look: bool) -> int:
    """Makes the forced moves, and returns `sim.ending`: UNDECIDED if a choice is left that can change it."""
    while True:
        ending = sim.ending(state, look)
        choices = features.choices(state) if ending == sim.UNDECIDED else 0
        if count(choices) != 1:
            return ending
        sim.act(state, lowest(choices))


@inner
def best_choice(state: Hand, scores: Array, habits: Array, habitual: bool) -> int:
    """`habits` is read only for a habitual seat."""
    (live, places), choices = features.layout(state), features.choices(state)
    best, top = 0, -math.inf
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        score = scores[features.output_of(action, live, places)]
        score += liking(habits, state.turn, action) if habitual else 0.0
        if score > top:
            best, top = action, score
    return best


@for_each
def _play_on(
    lane: int,
    states: Array,
    questions: Questions,
    settings: Array,
    generators: Array,
    endings: Array,
    dealt: bool,
) -> None:
    state, scores = states[lane], questions.figures[lane]
    if not dealt:
        deal(state, settings[lane], generators[lane])
    elif questions.network[lane] != NEITHER:
        sim.act(state, best_choice(state, scores, scores, False))
    endings[lane] = reach_choice(state, True)
    if endings[lane] == sim.UNDECIDED:
        ask(questions, lane, state)
    else:
        questions.network[lane] = NEITHER


def play_hands(
    answer: Callable[[Questions], None], settings: torch.Tensor, generators: torch.Tensor
) -> torch.Tensor:
    """One hand for each setting and generator. Returns how they ended."""
    lanes = len(settings)
    states, questions = new_hands(lanes), new_questions(lanes)
    endings = torch.zeros(lanes, dtype=torch.int64, device=DEVICE)
    arrays = [shared(part) for part in (states, questions, settings, generators.clone(), endings)]
    _play_on(lanes, *arrays, False)
    while questions.network.any():
        answer(questions)
        _play_on(lanes, *arrays, True)
    return endings
