"""What the network alone makes of a position. It needs no search, and so no compiler."""

from euchre_web.bots import club, features, sim
from euchre_web.bots.odds import odds_for
from euchre_web.bots.translate import action_code, current_state
from euchre_web.engine import SeatView

# In points: how far an action that the network does not consider is put behind the nearest that it does.
_UNCONSIDERED = 0.05


def weigh(view: SeatView) -> dict[str, float]:
    state = current_state(view)
    if sim.is_settled(state):
        return dict.fromkeys(view.legal, 0.0)
    choices = features.choices(state)
    worth = club.weigh_choices(view.rules, state, choices)
    best = max(worth.values())

    def behind(text: str) -> float:
        code = features.equal_choice(state, choices, action_code(view, text))
        nearest = min(worth, key=lambda other: abs(other - min(code, sim.SWAP)))
        return best - worth[nearest] + _UNCONSIDERED * (code != nearest)

    return {text: behind(text) for text in view.legal}


def point_worth(view: SeatView) -> float:
    odds = odds_for(view.rules)
    return odds.point_worth(odds.after(view.score, view.dealer), view.rules.variant.sides[view.seat])
