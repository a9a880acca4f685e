"""What the network alone makes of a position. It needs no search, and so no compiler."""

from euchre_web.bots import club, features, odds, sim
from euchre_web.bots.bits import members
from euchre_web.bots.translate import action_code, current_state
from euchre_web.engine import SeatView

# In points: how far a bid that the network does not consider is put behind the nearest that it does.
_UNCONSIDERED = 0.05


def weigh(view: SeatView) -> dict[str, float]:
    state = current_state(view)
    if sim.is_settled(state):
        return dict.fromkeys(view.legal, 0.0)
    choices = features.choices(state)
    worth = club.weigh_choices(state, choices)
    best = max(worth.values())

    def behind(text: str) -> float:
        code = action_code(view, text)
        if code in worth:
            return best - worth[code]
        # The choice that stands for a run of equal cards is its top for a lead, and else its bottom.
        upward = view.phase == "play" and not view.trick
        side = [other for other in members(choices) if (other > code) == upward] or list(worth)
        return (
            best - worth[min(side, key=lambda other: abs(other - code))] + _UNCONSIDERED * (code >= sim.PASS)
        )

    return {text: behind(text) for text in view.legal}


def point_worth(view: SeatView) -> float:
    return odds.chance_per_point(odds.shipped_chances_after(view.score, view.dealer, view.rules))
