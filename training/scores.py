"""The scores and rules that hands are played at, and the table of winning chances that self-play gives."""

from itertools import product

import numpy as np

from euchre_web.bots import odds, sim
from euchre_web.bots.compiled.jit import Ints, Reals
from euchre_web.bots.compiled.policy import Policy
from euchre_web.engine.rules import MAX_TARGET, STANDARD, SWITCHES
from training.selfplay import play_hands

START = (STANDARD.target, STANDARD.target)
EVEN_OUTCOMES = np.tile([0.03, 0.17, 0.16, 0, 0.36, 0.22, 0.06], (odds.FAR, odds.FAR, 1))
_SETTINGS = 4096
_HOUSE_RULE_SHARE, _SWITCH_SHARE = 0.2, 0.4


def _setting(table: list[list[float]], needs: tuple[int, int], switches: int = 0) -> Ints:
    return np.array([switches, *odds.stakes(odds.chances_after(table, needs, dealer=0))])


def training_settings(outcomes: Reals, rng: np.random.Generator) -> Ints:
    """Mostly standard games at any score, with some long games, house rules and play for points alone."""
    table, settings = odds.win_table(outcomes), []
    for _ in range(_SETTINGS):
        switches = 0
        if rng.random() < _HOUSE_RULE_SHARE:
            switches = sum(1 << bit for bit in range(len(SWITCHES)) if rng.random() < _SWITCH_SHARE)
        most = rng.choice([0, 4, STANDARD.target, MAX_TARGET], p=[0.3, 0.1, 0.55, 0.05])
        ours, theirs = rng.integers(1, most + 1, 2) if most else START
        setting = _setting(table, (ours, theirs), switches)
        if not most and rng.random() < 0.3:
            setting[1:] = 0
        settings.append(setting)
    return np.array(settings)


def _play(policy: Policy, setting: Ints, hands: int, generator: Ints) -> tuple[Ints, Ints]:
    ends, points = np.zeros((hands, sim.STATE_SIZE), np.int64), np.zeros(hands, np.int64)
    play_hands(policy, setting, generator, ends, points)
    return ends, points


def _result_rates(policy: Policy, setting: Ints, hands: int, generator: Ints) -> Reals:
    _, points = _play(policy, setting, hands, generator)
    return np.array([np.mean(points == result) for result in odds.RESULTS])


def measure_outcomes(policy: Policy, outcomes: Reals, hands: int, generator: Ints) -> Reals:
    """How hands end at each score, when played for the chances that the last `outcomes` give."""
    table, needs = odds.win_table(outcomes), (*range(1, odds.FAR), STANDARD.target)
    pairs = product(needs, needs)
    rates = [_result_rates(policy, _setting(table, pair), hands, generator) for pair in pairs]
    # Most hands of a game are played far from its end, so that entry is measured more closely.
    rates[-1] = _result_rates(policy, _setting(table, START), 5 * hands, generator)
    return np.reshape(rates, outcomes.shape)


def measure_rule_shifts(policy: Policy, outcomes: Reals, hands: int, generator: Ints) -> Reals:
    """How each switch changes the rates. Every switch is tried on the same deals."""
    table = odds.win_table(outcomes)
    standard, *changed = (
        _result_rates(policy, _setting(table, START, switches), hands, generator.copy())
        for switches in (0, *(1 << bit for bit in range(len(SWITCHES))))
    )
    return np.array([rates - standard for rates in changed])


def describe_bidding(policy: Policy, outcomes: Reals, generator: Ints) -> str:
    ends, points = _play(policy, _setting(odds.win_table(outcomes), START), 10_000, generator)
    rates = {
        "round two": ends[:, sim.UP_FATE] == sim.TURNED_DOWN,
        "alone": ends[:, sim.RESTING] != 0,
        "euchred": (points > 0) == (ends[:, sim.MAKER] % 2 == 1),
    }
    return ", ".join(f"{name} {np.mean(happened):.1%}" for name, happened in rates.items())
