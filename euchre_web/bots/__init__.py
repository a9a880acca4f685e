"""Bots. Each is given one seat's view, never the game.

Importing this is cheap: NumPy and the model are loaded when first needed, and Numba only for a search.
"""

from euchre_web.bots.evaluation import Evaluation
from euchre_web.bots.installed import SearchUnavailable, can_search
from euchre_web.bots.levels import (
    DEFAULT_LEVEL,
    LEVELS,
    choose,
    evaluate,
    point_worth,
    warm_up,
    weigh,
    win_chance,
)
from euchre_web.bots.sampling import sample_deal

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "Evaluation",
    "SearchUnavailable",
    "can_search",
    "choose",
    "evaluate",
    "point_worth",
    "sample_deal",
    "warm_up",
    "weigh",
    "win_chance",
]
