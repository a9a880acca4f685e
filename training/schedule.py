"""How the settings of learning change over the training."""

from typing import NamedTuple

from euchre_web.bots.model import TEMPERATURE

# Of the steps. The rest go to a second, gentler cycle on larger batches.
_FIRST_CYCLE = 5 / 7
_COMPANY_SHARE, _LAST_LONE_FLIPS = 0.6, 0.01


class Step(NamedTuple):
    batch: int
    rate: float
    temperature: float
    # Both are explained in `selfplay`.
    lone_flips: float
    company_share: float


def step_at(share: float) -> Step:
    """The settings when this share of the training is done."""
    if share <= _FIRST_CYCLE:
        done = share / _FIRST_CYCLE
        return _eased(Step(8192, 5e-3, 0.12, 0.12, _COMPANY_SHARE * (done > 0.5)), done)
    return _eased(
        Step(16384, 2.5e-3, 0.04, 0.03, _COMPANY_SHARE), (share - _FIRST_CYCLE) / (1 - _FIRST_CYCLE)
    )


def _eased(start: Step, done: float) -> Step:
    """Every cycle ends at the same settings."""
    return start._replace(
        rate=start.rate * (1 - done),
        temperature=start.temperature * (TEMPERATURE / start.temperature) ** done,
        lone_flips=start.lone_flips * (_LAST_LONE_FLIPS / start.lone_flips) ** done,
    )
