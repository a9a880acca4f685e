"""The scores and rules that hands are played at, and the table of winning chances that self-play gives."""

from itertools import product

import numpy as np
import torch

from euchre_web.bots import odds, sim
from euchre_web.bots.compiled.jit import Ints, Reals
from euchre_web.engine.rules import MAX_TARGET, STANDARD
from training.device import DEVICE
from training.hands import new_generators, play_hands
from training.learner import Learner

START = (STANDARD.target, STANDARD.target)
EVEN_OUTCOMES = np.tile([0.03, 0.17, 0.16, 0, 0.36, 0.22, 0.06], (odds.FAR, odds.FAR, 1))
_SETTINGS = 4096
_HOUSE_RULE_SHARE, _SWITCH_SHARE = 0.2, 0.4


def _setting(table: list[list[float]], needs: tuple[int, int], switches: int = 0) -> Ints:
    return np.array([switches, *odds.stakes(odds.chances_after(table, needs, dealer=0))])


def training_settings(outcomes: Reals, rng: np.random.Generator) -> torch.Tensor:
    """Mostly standard games at any score, with some long games, house rules and play for points alone."""
    table, settings = odds.win_table(outcomes), []
    for _ in range(_SETTINGS):
        switches = 0
        if rng.random() < _HOUSE_RULE_SHARE:
            switches = sum(bit for bit in sim.RULE_BITS.values() if rng.random() < _SWITCH_SHARE)
        most = rng.choice([0, 4, STANDARD.target, MAX_TARGET], p=[0.3, 0.1, 0.55, 0.05])
        ours, theirs = rng.integers(1, most + 1, 2) if most else START
        setting = _setting(table, (ours, theirs), switches)
        if not most and rng.random() < 0.3:
            setting[1:] = 0
        settings.append(setting)
    return torch.tensor(np.array(settings), device=DEVICE)


def _play(learner: Learner, settings: list[Ints], hands: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Every setting is played on the same deals."""
    each = torch.tensor(np.array(settings), device=DEVICE).repeat_interleave(hands, dim=0)
    return play_hands(learner.answer, each, new_generators(hands).repeat(len(settings), 1))


def _result_rates(learner: Learner, settings: list[Ints], hands: int) -> Reals:
    points = _play(learner, settings, hands)[1].cpu().numpy().reshape(len(settings), hands)
    return np.stack([np.mean(points == result, axis=1) for result in odds.RESULTS], axis=1)


def measure_outcomes(learner: Learner, outcomes: Reals, hands: int) -> Reals:
    """How hands end at each score, when played for the chances that the last `outcomes` give."""
    table, needs = odds.win_table(outcomes), (*range(1, odds.FAR), STANDARD.target)
    rates = _result_rates(learner, [_setting(table, pair) for pair in product(needs, needs)], hands)
    return rates.reshape(outcomes.shape)


def measure_rule_shifts(learner: Learner, outcomes: Reals, hands: int) -> Reals:
    """How each switch changes the rates."""
    table, switches = odds.win_table(outcomes), (0, *sim.RULE_BITS.values())
    standard, *changed = _result_rates(learner, [_setting(table, START, bits) for bits in switches], hands)
    return np.array([rates - standard for rates in changed])


def describe_bidding(learner: Learner, outcomes: Reals, hands: int) -> str:
    ends, points = _play(learner, [_setting(odds.win_table(outcomes), START)], hands)
    rates = {
        "round two": ends[:, sim.UP_FATE] == sim.TURNED_DOWN,
        "alone": ends[:, sim.RESTING] != 0,
        "euchred": (points > 0) == (ends[:, sim.MAKER] % 2 == 1),
    }
    return ", ".join(f"{name} {happened.float().mean():.1%}" for name, happened in rates.items())
