"""How the settings of learning change over the training."""

from math import sqrt
from typing import NamedTuple

from euchre_web.bots.model import TEMPERATURE

# For the bidding network and the playing one. Card play carries over to other rules, and bidding far less.
_FRESH_RATES, _TUNING_RATES = (4e-3, 4e-3), (1.5e-3, 5e-4)
# The tuning rates are for this many lanes. A larger batch has less noise, and bears more.
USUAL_LANES = 2**16
_WARM_UP = 0.01
_FIRST_TEMPERATURE = 0.12
_FIRST_LONE_FLIPS, _LAST_LONE_FLIPS = 0.12, 0.01
_COMPANY_SHARE = 0.6
# Shares of the training: when company joins, and when all but the rate have eased to their last values.
_COMPANY_FROM, _EASED_BY = 0.1, 0.5


class Step(NamedTuple):
    rates: tuple[float, float]
    temperature: float
    # How much of the cost on hidden units' levels is charged. Early on, it would slow learning.
    thrift: float
    # The share of calls that are turned into loners or the other way, and of hands with habits in them.
    lone_flips: float
    company_share: float


def step_at(share: float, fresh: bool, lanes: int) -> Step:
    """The settings when this share of the training is done, from random weights or from trained ones."""
    easing = min(share / _EASED_BY, 1)
    eased, pace = easing if fresh else 1, min(share / _WARM_UP, 1 - share)
    tuning = (rate * sqrt(lanes / USUAL_LANES) for rate in _TUNING_RATES)
    bidding, playing = _FRESH_RATES if fresh else map(min, tuning, _FRESH_RATES)
    return Step(
        (bidding * pace, playing * pace),
        _FIRST_TEMPERATURE * (TEMPERATURE / _FIRST_TEMPERATURE) ** eased,
        eased,
        _FIRST_LONE_FLIPS * (_LAST_LONE_FLIPS / _FIRST_LONE_FLIPS) ** easing,
        _COMPANY_SHARE * (share > _COMPANY_FROM or not fresh),
    )
