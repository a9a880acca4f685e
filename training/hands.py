"""Dealing hands in lanes, and playing them with every seat at its best."""

import math
from collections.abc import Callable

import torch

from euchre_web.bots import features, sim
from euchre_web.bots.bits import count, lowest
from euchre_web.bots.compiled.chance import draw
from euchre_web.bots.compiled.jit import Ints, inner
from euchre_web.bots.sim import State
from training.company import liking
from training.device import DEVICE, by_field, for_each, shared
from training.questions import NEITHER, Array, Questions, ask, new_questions


def new_generators(lanes: int) -> torch.Tensor:
    return torch.randint(-(2**63), 2**63 - 1, (lanes, 1), device=DEVICE)


@inner
def deal(state: State, setting: Ints, generator: Ints) -> None:
    """A setting is the rule bits and then the stakes. Seat 0 always deals."""
    up = draw(generator, sim.deck_for(setting[0]), 1)
    sim.start(state, 0, lowest(up), setting[0])
    rest = state[sim.DECK] & ~up
    for seat in range(state[sim.PLAYERS]):
        state[sim.HELD + seat] = draw(generator, rest, 5)
        rest &= ~state[sim.HELD + seat]
    state[sim.KITTY] = draw(generator, rest, 3)
    for index in range(sim.STAKE_COUNT):
        state[sim.STAKES + index] = setting[1 + index]


@inner
def reach_choice(state: State, look: bool) -> int:
    """Makes the forced moves, and returns `sim.ending`: UNDECIDED if a choice is left that can change it."""
    while True:
        ending = sim.ending(state, look)
        choices = features.choices(state) if ending == sim.UNDECIDED else 0
        if count(choices) != 1:
            return ending
        sim.act(state, lowest(choices))


@inner
def best_choice(state: State, scores: Array, habits: Array, habitual: bool) -> int:
    """`habits` is read only for a habitual seat."""
    (live, places), choices = features.layout(state), features.choices(state)
    best, top = 0, -math.inf
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        score = scores[features.output_of(action, live, places)]
        score += liking(habits, state[sim.TURN], action) if habitual else 0.0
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
    states, questions = by_field(lanes, sim.STATE_SIZE), new_questions(lanes)
    endings = torch.zeros(lanes, dtype=torch.int64, device=DEVICE)
    arrays = [shared(part) for part in (states, questions, settings, generators.clone(), endings)]
    _play_on(lanes, *arrays, False)
    while questions.network.any():
        answer(questions)
        _play_on(lanes, *arrays, True)
    return endings
