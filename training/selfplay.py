"""Plays hands, and finds what each plausible action would have earned by playing it out on the same deal.

A lane stops whenever it needs a network, so what would be local variables are kept in its notes.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import torch

from euchre_web.bots.compiled.jit import inner
from euchre_web.bots.core.cards import NO_TRUMP, lowest
from euchre_web.bots.core.rng import uniform
from euchre_web.bots.core.sampler import draw
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.sim import Hand
from training.company import HABITS, draw_company
from training.device import by_field, for_each, new_hands, shared
from training.hands import best_choice, deal, new_generators, reach_choice
from training.questions import NEITHER, Array, Questions, ask, lanes_by_network, network_for, new_questions
from training.scores import Settings

# An action is tried with chance `TRY_FLOOR + TRY_SLOPE * p`, so none is ever forgotten. Here `p` is how
# often the policy would pick it over the best one.
TRY_FLOOR, BID_TRY_FLOOR, TRY_SLOPE = 0.02, 0.08, 12.0
# Hands are played more firmly than the soft policy that is learned, with now and then a wild move.
SHARPNESS, WILD_MOVES = 2.0, 0.006
NO_TRUMP_FLIPS, _CALL_NO_TRUMP = 4, sim.MAKE + 2 * NO_TRUMP

# A lane's notes. _CHOSEN is the action that the hand goes on with, once the _UNTRIED ones are played out.
# _EXPECTED is the ending that the policy's best actions lead to, if a play-out has already shown that.
_HANDS, _SETTING, _COMPANY, _CHOSEN, _UNTRIED, _TRYING, _EXPECTED = range(7)
_NO_ACTION, _UNKNOWN = -1, 99


class _Lanes(NamedTuple):
    hands: Array
    blank: Array
    # The position that the lane has asked about: the hand itself, or one that is being played out from it.
    trials: Array
    notes: Array
    habits: Array
    generators: Array
    questions: Questions
    # The figures are each action's worth, or NaN if untried. A lesson names no network until it is whole.
    lessons: Questions
    # See `scores.Settings`.
    settings: Array
    worths: Array


@inner
def _pick(hand: Hand, scores: Array, best: int, rng: Array, lone_flips: float) -> int:
    (live, places), choices = features.layout(hand), features.choices(hand)
    if uniform(rng) < WILD_MOVES:
        return lowest(draw(rng, choices, 0, 1)[0])
    top, total, action, rest = scores[features.output_of(best, live, places)], 0.0, best, choices
    while rest:
        weight = math.exp(SHARPNESS * (scores[features.output_of(lowest(rest), live, places)] - top))
        total += weight
        if uniform(rng) * total < weight:
            action = lowest(rest)
        rest &= rest - 1
    # Going alone dies out unless loners are played before they pay.
    if sim.MAKE <= action < sim.DEFEND and uniform(rng) < lone_flips:
        flipped = sim.MAKE + (action - sim.MAKE ^ 1)
        return flipped if choices >> flipped & 1 else action
    # So does no trump.
    if choices >> _CALL_NO_TRUMP & 1 and uniform(rng) < NO_TRUMP_FLIPS * lone_flips:
        return _CALL_NO_TRUMP
    return action


@inner
def _worth_trying(hand: Hand, scores: Array, best: int, rng: Array) -> int:
    (live, places), choices = features.layout(hand), features.choices(hand)
    top = scores[features.output_of(best, live, places)]
    floor = BID_TRY_FLOOR if choices >> sim.PASS else TRY_FLOOR
    tried = 1 << best
    while choices:
        odds = math.exp(scores[features.output_of(lowest(choices), live, places)] - top)
        if uniform(rng) < floor + TRY_SLOPE * odds / (1 + odds):
            tried |= choices & -choices
        choices &= choices - 1
    return tried


@inner
def _record(lanes: _Lanes, lane: int, action: int, ending: int) -> None:
    hand, notes = lanes.hands[lane], lanes.notes[lane]
    worth = lanes.worths[notes[_SETTING], ending, hand.turn]
    lanes.lessons.figures[lane, features.output_of(action, *features.layout(hand))] = worth
    if action == notes[_CHOSEN]:
        notes[_EXPECTED] = ending


@inner
def _decide(lanes: _Lanes, lane: int, best: int, lone_flips: float) -> None:
    """Picks the learner's action, and begins a lesson if more than one is worth trying."""
    hand, notes, rng = lanes.hands[lane], lanes.notes[lane], lanes.generators[lane]
    questions, lessons, if_best = lanes.questions, lanes.lessons, notes[_EXPECTED]
    notes[_CHOSEN] = _pick(hand, questions.figures[lane], best, rng, lone_flips)
    if notes[_CHOSEN] != best:
        notes[_EXPECTED] = _UNKNOWN
    tried = _worth_trying(hand, questions.figures[lane], best, rng)
    if tried == 1 << best:
        return
    for word in range(features.WORDS):
        lessons.words[lane, word] = questions.words[lane, word]
    for index in range(sim.STAKE_COUNT):
        lessons.stakes[lane, index] = questions.stakes[lane, index]
    for output in range(features.OUTPUTS):
        lessons.figures[lane, output] = math.nan
    if if_best != _UNKNOWN:
        _record(lanes, lane, best, if_best)
        tried ^= 1 << best
    notes[_UNTRIED] = tried


@inner
def _play_out_untried(lanes: _Lanes, lane: int) -> bool:
    """Returns whether a play-out waits for a network. If none does, the lesson is whole."""
    hand, trial, notes = lanes.hands[lane], lanes.trials[lane], lanes.notes[lane]
    while notes[_UNTRIED] or notes[_TRYING] != _NO_ACTION:
        if notes[_TRYING] == _NO_ACTION:
            notes[_TRYING] = lowest(notes[_UNTRIED])
            notes[_UNTRIED] &= notes[_UNTRIED] - 1
            lanes.trials[lane] = hand
            sim.act(trial, notes[_TRYING])
        ending = reach_choice(trial, True)
        if ending == sim.UNDECIDED:
            return True
        _record(lanes, lane, notes[_TRYING], ending)
        notes[_TRYING] = _NO_ACTION
        if not notes[_UNTRIED]:
            lanes.lessons.network[lane] = network_for(hand)
    return False


# A turn is three kernels, because small ones keep a GPU's threads in step and leave room for more of them.
@for_each
def _take_answer(lane: int, lanes: _Lanes, lone_flips: float) -> None:
    trial, notes = lanes.trials[lane], lanes.notes[lane]
    habitual = notes[_COMPANY] >> trial.turn & 1 != 0
    best = best_choice(trial, lanes.questions.figures[lane], lanes.habits[lane], habitual)
    if notes[_TRYING] != _NO_ACTION:
        sim.act(trial, best)
    elif habitual:
        notes[_CHOSEN] = best
    else:
        _decide(lanes, lane, best, lone_flips)


@for_each
def _play_to_choice(lane: int, lanes: _Lanes, company_share: float) -> None:
    hand, notes, rng = lanes.hands[lane], lanes.notes[lane], lanes.generators[lane]
    lanes.lessons.network[lane] = NEITHER
    if _play_out_untried(lanes, lane):
        return
    if notes[_HANDS]:
        sim.act(hand, notes[_CHOSEN])
    while not (notes[_HANDS] and reach_choice(hand, False) == sim.UNDECIDED):
        notes[_SETTING] = int(uniform(rng) * len(lanes.settings))
        lanes.hands[lane] = lanes.blank[0]
        deal(hand, lanes.settings[notes[_SETTING]], rng)
        notes[_COMPANY] = draw_company(rng, hand.players, company_share, lanes.habits[lane])
        notes[_EXPECTED] = _UNKNOWN
        notes[_HANDS] += 1
    lanes.trials[lane] = hand


@for_each
def _ask(lane: int, questions: Questions, trials: Array) -> None:
    ask(questions, lane, trials[lane])


class SelfPlay:
    def __init__(self, lanes: int, settings: Settings) -> None:
        self._count = lanes
        self._lanes = _Lanes(
            new_hands(lanes),
            new_hands(1),
            new_hands(lanes),
            by_field(lanes, _EXPECTED + 1),
            by_field(lanes, HABITS, torch.float32),
            new_generators(lanes),
            new_questions(lanes),
            new_questions(lanes),
            *settings,
        )
        self._lanes.notes[:, _TRYING] = _NO_ACTION
        self._arrays, self._begun = shared(self._lanes), False

    def hands_dealt(self) -> int:
        return int(self._lanes.notes[:, _HANDS].sum())

    def advance(
        self,
        answer: Callable[[Questions], None],
        lone_flips: float,
        company_share: float,
    ) -> dict[int, Questions]:
        """Moves every lane on by one question.

        Returns the lessons that the call before made whole, by network, so as not to wait for a GPU.
        """
        lessons = self._lanes.lessons
        whole = {
            name: Questions(*(part[lanes] for part in lessons))
            for name, lanes in lanes_by_network(lessons).items()
        }
        if self._begun:
            answer(self._lanes.questions)
            _take_answer(self._count, self._arrays, lone_flips)
        _play_to_choice(self._count, self._arrays, company_share)
        _ask(self._count, self._arrays.questions, self._arrays.trials)
        self._begun = True
        return whole
