"""The scores and rules that hands are played at, and how often self-play ends each way."""

import random
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import torch

from euchre_web.bots.euchre import sim
from euchre_web.bots.model import STANDARD_SWITCHES, rule_bits
from euchre_web.bots.odds import FAR, Odds, Reals
from euchre_web.engine import InvalidRules, Rules
from euchre_web.engine.rules import CHOICES, DEFAULTS, MAX_TARGET, PRESETS, STANDARD
from training.device import DEVICE
from training.hands import new_generators, play_hands
from training.learner import Learner

_SETTINGS = 4096
_START = (STANDARD.target, STANDARD.target)
# The games that the variants' networks learn, by weight. Each may get further rules.
_FAMILIES: list[tuple[dict[str, Any], int]] = [
    ({"players": 3}, 5),
    ({"players": 2}, 4),
    ({"no_trump": True}, 3),
    ({"deck": 32}, 3),
    ({"joker": True}, 2),
    ({**PRESETS["british"], "target": STANDARD.target}, 1),
    ({"partners_best": True}, 1),
    ({"lone_must_march": True}, 1),
    ({"farmers_hand": "ace_no_face"}, 1),
]
_CHOICES = {**CHOICES, "players": (4, 3, 2)}
_FURTHER = [name for name in DEFAULTS if name not in ("target", "hands")]
# Rough rates of endings, for the dealer's side and the other. They only spread the stakes over their range.
_ROUGH = np.zeros(sim.ENDINGS)
_ROUGH[sim.EUCHRE : sim.LONE_MARCH + 1], _ROUGH[8 + sim.EUCHRE : 8 + sim.LONE_MARCH + 1] = (
    (12, 36, 12, 6),
    (10, 16, 5, 3),
)


class Settings(NamedTuple):
    """A row for each way to play a hand that seat 0 deals."""

    rules_and_stakes: torch.Tensor
    worths: torch.Tensor  # by ending and seat, in points


@cache
def _odds(players: int, lone_march: int, lone_euchre: int, for_points: bool) -> Odds:
    length: dict[str, Any] = {"hands": 1} if for_points else {"target": MAX_TARGET}
    rules = Rules(players=players, lone_march=lone_march, lone_euchre=lone_euchre, **length)
    return Odds(rules, np.tile(_ROUGH, (FAR, FAR, 1)))


def _settings(games: list[tuple[Rules, tuple[int, int] | None]]) -> Settings:
    """Each game has the points that the two sides need, or else is played for points."""
    rows, worths = [], np.zeros((len(games), sim.ENDINGS, 4), np.float32)
    for worth, (rules, needs) in zip(worths, games, strict=True):
        odds = _odds(rules.players, rules.lone_march, rules.lone_euchre, needs is None)
        score = tuple(MAX_TARGET - points for points in needs or _START)
        rows.append([rule_bits(rules), *odds.stakes(score, 0)])
        worth[:, : rules.players] = odds.in_points(score, 0)[:, rules.variant.sides]
    return Settings(torch.tensor(rows, device=DEVICE), torch.tensor(worths, device=DEVICE))


def _random_rules(rng: random.Random, variants: bool) -> Rules:
    values = rng.choices(*zip(*_FAMILIES, strict=True))[0] if variants else {}
    names, mixed, each = (_FURTHER, 0.45, 0.17) if variants else (STANDARD_SWITCHES, 0.2, 0.4)
    for name in names if rng.random() < mixed else ():
        if rng.random() < each and name not in values:
            with suppress(InvalidRules):
                value = rng.choice(_CHOICES[name]) if name in _CHOICES else not DEFAULTS[name]
                values = Rules.from_dict(values | {name: value}).to_dict()
    return Rules(**values)


def training_settings(rng: random.Random, variants: bool) -> Settings:
    """Mostly games to 10 at any score, with some long games and play for points alone."""

    def needs() -> tuple[int, int] | None:
        most = rng.choices([0, 4, STANDARD.target, MAX_TARGET], [30, 10, 55, 5])[0]
        if most:
            return rng.randint(1, most), rng.randint(1, most)
        return None if rng.random() < 0.3 else _START

    return _settings([(_random_rules(rng, variants), needs()) for _ in range(_SETTINGS)])


def _rates(learner: Learner, games: list[tuple[Rules, tuple[int, int] | None]], hands: int) -> Reals:
    """Every game is played from the same random numbers."""
    generators, found = new_generators(hands), []
    for row in _settings(games).rules_and_stakes:
        endings = play_hands(learner.answer, row.repeat(hands, 1), generators)
        found.append(endings.bincount(minlength=sim.ENDINGS).cpu().numpy() / hands)
    return np.array(found)


def measure_rates(learner: Learner, players: int, hands: int) -> tuple[Reals, Reals]:
    """How hands end at each score, and how each rule shifts that: see `Model.rates`."""
    plain, needs = Rules(players=players), (*range(1, FAR), STANDARD.target)
    scores = [_START] if players == 3 else list(product(needs, needs))
    rates = _rates(learner, [(plain, pair) for pair in scores], hands)
    changed = []
    for name, value in sim.RULE_BITS:
        try:
            changed.append(Rules.from_dict({name: value, "players": players}))
        except InvalidRules:
            changed.append(plain)
    usual, *shifted = _rates(learner, [(rules, _START) for rules in (plain, *changed)], hands)
    return np.resize(rates, (FAR, FAR, sim.ENDINGS)), shifted - usual


def describe_bidding(learner: Learner, hands: int) -> str:
    kinds = _rates(learner, [(STANDARD, _START)], hands).reshape(4, -1).sum(axis=0)
    return f"euchred {kinds[sim.LONE_DEFENCE : sim.MADE].sum():.1%}, lone marches {kinds[sim.LONE_MARCH]:.1%}"
