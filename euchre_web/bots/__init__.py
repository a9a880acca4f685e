"""Bots. Each is given one seat's view, never the game.

Importing this is cheap: NumPy, the models and Numba are each loaded when first needed.
"""

from euchre_web.bots.evaluation import Evaluation
from euchre_web.bots.installed import SearchUnavailable, can_search, is_bid_family
from euchre_web.bots.levels import (
    DEFAULT_LEVEL,
    LEVELS,
    choose,
    evaluate,
    expected_points,
    point_worth,
    sample_deal,
    warm_up,
    warm_up_bid,
    warm_up_club,
    weigh,
    win_chance,
)

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "Evaluation",
    "SearchUnavailable",
    "can_search",
    "choose",
    "evaluate",
    "expected_points",
    "is_bid_family",
    "point_worth",
    "sample_deal",
    "warm_up",
    "warm_up_bid",
    "warm_up_club",
    "weigh",
    "win_chance",
]
