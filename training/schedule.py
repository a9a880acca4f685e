"""How the settings of learning change over the training."""

from typing import NamedTuple

from euchre_web.bots.model import TEMPERATURE

_FIRST_RATE = 4e-3
_FIRST_TEMPERATURE = 0.12
_FIRST_LONE_FLIPS, _LAST_LONE_FLIPS = 0.12, 0.01
_COMPANY_SHARE = 0.6
# Shares of the training: when company joins, and when all but the rate have eased to their last values.
_COMPANY_FROM, _EASED_BY = 0.1, 0.5


class Step(NamedTuple):
    rate: float
    temperature: float
    # How much of the cost on hidden units' levels is charged. Early on, it would slow learning.
    thrift: float
    # The share of calls that are turned into loners or the other way, and of hands with habits in them.
    lone_flips: float
    company_share: float


def step_at(share: float) -> Step:
    """The settings when this share of the training is done."""
    eased = min(share / _EASED_BY, 1)
    return Step(
        _FIRST_RATE * (1 - share),
        _FIRST_TEMPERATURE * (TEMPERATURE / _FIRST_TEMPERATURE) ** eased,
        eased,
        _FIRST_LONE_FLIPS * (_LAST_LONE_FLIPS / _FIRST_LONE_FLIPS) ** eased,
        _COMPANY_SHARE * (share > _COMPANY_FROM),
    )
