"""Plays hands, and finds what each plausible action would have earned by playing it out on the same deal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots import features, sim
from euchre_web.bots.bits import PRINTED_DECK, lowest
from euchre_web.bots.compiled.chance import draw, uniform
from euchre_web.bots.compiled.jit import Ints, Reals, entry, inner
from euchre_web.bots.compiled.policy import Policy, play_out, score_choices
from euchre_web.bots.model import Floats
from euchre_web.bots.sim import State
from training.company import draw_habits, habitual_action, try_in_company

MOST_CHOICES_A_HAND = 32
# An action is tried with chance `TRY_FLOOR + TRY_SLOPE * its probability`, so none is ever forgotten.
TRY_FLOOR, BID_TRY_FLOOR, TRY_SLOPE = 0.02, 0.08, 12.0
# Hands are played more firmly than the soft policy that is learned, with now and then a wild move.
SHARPNESS, WILD_MOVES = 2.0, 0.006


class Lessons(NamedTuple):
    """One row for each decision. `worth` is by network output, and NaN where the action was not tried."""

    bidding: NDArray[np.bool_]
    words: Ints
    stakes: Floats
    worth: Floats


def new_lessons(size: int) -> Lessons:
    return Lessons(
        np.zeros(size, np.bool_),
        np.zeros((size, features.WORDS), np.int64),
        np.zeros((size, sim.STAKE_COUNT), np.float32),
        np.zeros((size, features.OUTPUTS), np.float32),
    )


@inner
def _deal(state: State, setting: Ints, generator: Ints) -> None:
    """A setting is the rule bits and then the stakes. Seat 0 always deals."""
    up = draw(generator, PRINTED_DECK, 1)
    sim.start(state, 0, lowest(up), setting[0])
    rest = PRINTED_DECK & ~up
    for seat in range(4):
        state[sim.HELD + seat] = draw(generator, rest, 5)
        rest &= ~state[sim.HELD + seat]
    state[sim.KITTY] = rest
    for index in range(sim.STAKE_COUNT):
        state[sim.STAKES + index] = setting[1 + index]


@inner
def _worth(state: State, points: int) -> float:
    """To the team on turn, at this score."""
    won = -points if state[sim.TURN] & 1 else points
    if abs(won) == 2:
        return float(won)
    return won + features.stake(state, 2 + max(-2, min(won, 2)))


@inner
def _soften(policy: Policy, choices: int, best: int) -> None:
    """Turns the choices' scores into probabilities."""
    scores, top, total, rest = policy.scores, policy.scores[best], 0.0, choices
    while rest:
        scores[lowest(rest)] = np.exp(scores[lowest(rest)] - top)
        total += scores[lowest(rest)]
        rest &= rest - 1
    while choices:
        scores[lowest(choices)] /= total
        choices &= choices - 1


@inner
def _pick(policy: Policy, choices: int, best: int, generator: Ints, lone_flips: float) -> int:
    if uniform(generator) < WILD_MOVES:
        return lowest(draw(generator, choices, 1))
    total, action, rest = 0.0, best, choices
    while rest:
        weight = policy.scores[lowest(rest)] ** SHARPNESS
        total += weight
        if uniform(generator) * total < weight:
            action = lowest(rest)
        rest &= rest - 1
    # Going alone dies out unless loners are played before they pay.
    if sim.MAKE <= action < sim.DEFEND and uniform(generator) < lone_flips:
        flipped = sim.MAKE + (action - sim.MAKE ^ 1)
        return flipped if choices >> flipped & 1 else action
    return action


@inner
def _worth_trying(policy: Policy, choices: int, generator: Ints) -> int:
    tried, floor = 0, BID_TRY_FLOOR if choices >> sim.PASS else TRY_FLOOR
    while choices:
        if uniform(generator) < floor + TRY_SLOPE * policy.scores[lowest(choices)]:
            tried |= choices & -choices
        choices &= choices - 1
    return tried


@entry
def gather(
    policy: Policy,
    settings: Ints,
    lone_flips: float,
    company_share: float,
    generator: Ints,
    states: Ints,
    habits: Reals,
    lessons: Lessons,
) -> tuple[int, int]:
    """Fills the lessons as far as whole hands go. Returns the numbers of rows and of hands.

    In `company_share` of the hands one team has habits, and only the other learns.
    """
    state, spare = states[0], states[1]
    row = hands = 0
    while row + MOST_CHOICES_A_HAND <= len(lessons.bidding):
        _deal(state, settings[int(uniform(generator) * len(settings))], generator)
        hands += 1
        company = hands & 1 if uniform(generator) < company_share else sim.NOBODY
        draw_habits(generator, company, habits)
        # What the policy's best actions lead to from here, once it has been played out.
        known, expected = False, 0
        while not sim.is_settled(state):
            choices = features.choices(state)
            if not choices & choices - 1 or state[sim.TURN] & 1 == company:
                sim.act(state, habitual_action(policy, state, habits))
                continue
            best = score_choices(policy, state, choices)
            _soften(policy, choices, best)
            chosen = _pick(policy, choices, best, generator, lone_flips)
            tried = _worth_trying(policy, choices, generator) | 1 << best
            if tried == 1 << best:
                known &= chosen == best
            else:
                _begin_row(policy, state, lessons, row)
                places = features.suit_places(state)
                live = 0 if features.is_bidding(state) else features.live_cards(state)
                was_known, if_best, known = known, expected, False
                while tried:
                    action = lowest(tried)
                    tried &= tried - 1
                    if was_known and action == best:
                        points = if_best
                    else:
                        points = try_in_company(policy, state, action, habits, spare)
                    lessons.worth[row, features.output_of(action, live, places)] = _worth(state, points)
                    if action == chosen:
                        known, expected = True, points
                row += 1
            sim.act(state, chosen)
    return row, hands


@inner
def _begin_row(policy: Policy, state: State, lessons: Lessons, row: int) -> None:
    lessons.bidding[row] = features.is_bidding(state)
    for word in range(features.WORDS):
        lessons.words[row, word] = policy.words[word]
    for index in range(sim.STAKE_COUNT):
        lessons.stakes[row, index] = policy.inputs[index]
    for output in range(features.OUTPUTS):
        lessons.worth[row, output] = np.nan


@entry
def play_hands(policy: Policy, setting: Ints, generator: Ints, ends: Ints, points: Ints) -> None:
    """Plays one hand into each row of `ends`, every seat at its best."""
    for hand in range(len(ends)):
        _deal(ends[hand], setting, generator)
        points[hand] = play_out(policy, ends[hand])
