"""The arena's baseline: solves deals that fit the shown voids with open cards, and takes the best average."""

import numpy as np

from euchre_web.bots import club
from euchre_web.bots.compiled.beliefs import Worlds
from euchre_web.bots.compiled.open_cards import solve_actions
from euchre_web.bots.core.cards import members
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.bots.euchre.translate import action_text, current_state
from euchre_web.engine import SeatView

DEALS = 50


def choose(view: SeatView, seed: int) -> str:
    """Plays for the hand's points, whatever the score, and never goes under."""
    view = view._replace(score=view.rules.variant.no_score)
    state = current_state(view)
    actions = members(features.choices(state) & (1 << sim.SWAP) - 1)
    if len(actions) == 1:
        return action_text(view, actions[0])
    worlds, weights = Worlds(view, seed, infers=False).draw(DEALS)
    gains = endings_of(view.rules).gains[:, view.rules.variant.sides[view.seat]]
    totals = gains[solve_actions(worlds, actions)] @ weights
    equals = [actions[index] for index in np.flatnonzero(totals >= totals.max() - 1e-9 * weights.sum())]
    return action_text(view, club.conventional(view, equals))
