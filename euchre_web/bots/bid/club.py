"""The `club` level: the learned policy in plain NumPy."""

from euchre_web.bots.bid import policy as policies
from euchre_web.bots.bid import sim
from euchre_web.bots.bid.network import Policy, Weights, load_weights
from euchre_web.bots.bid.odds import REDEALT, stakes_of
from euchre_web.bots.bid.translate import action_code, action_text, current_state
from euchre_web.bots.core.cards import suit_of
from euchre_web.bots.installed import BID_FILE, SIX_FILE
from euchre_web.engine import Rules, SeatView

# In points: how far an action that the policy does not consider is put behind the nearest that it does.
_UNCONSIDERED_CARD, _UNCONSIDERED_TRICK = 0.05, 1.0


def weights_for(rules: Rules) -> Weights:
    return load_weights(BID_FILE if rules.game == "bid" else SIX_FILE)


def staked(view: SeatView, state: sim.Hand) -> sim.Hand:
    state.stakes = stakes_of(view.rules, view.score, view.dealer).inputs
    return state


def weigh_choices(view: SeatView) -> dict[int, float]:
    """What each action that the policy considers is worth in points, up to a constant."""
    state, policy = staked(view, current_state(view)), Policy(weights_for(view.rules))
    worths: dict[int, float] = {}
    for option in range(policies.weigh(policy, state)):
        action, worth = policies.spoken(state, policy.actions[option]), policy.worths[option]
        worths[action] = max(worth, worths.get(action, worth))
    if "redeal" in view.legal:
        worth = stakes_of(view.rules, view.score, view.dealer).worths[REDEALT]
        worths[sim.REDEAL] = float(-worth if view.seat % 2 else worth)
    return worths


def nearest(action: int, other: int) -> tuple[bool, int]:
    """A key that sorts the other actions by how like this one they are."""
    if action < sim.PASS:
        return suit_of(action) != suit_of(other), abs(action - other)
    is_moon = [code >= sim.bid_code(sim.MOON, 0) for code in (action, other)]
    return (action ^ other) & 7 != 0 or other < sim.FIRST_BID or is_moon[0] != is_moon[1], abs(action - other)


def choose(view: SeatView) -> str:
    worths = weigh_choices(view)
    return action_text(view, max(worths, key=worths.__getitem__))


def weigh(view: SeatView) -> dict[str, float]:
    worths = weigh_choices(view)
    best = max(worths.values())

    def behind(action: int) -> float:
        if action in worths:
            return best - worths[action]
        like = min(worths, key=lambda other: nearest(action, other))
        further = _UNCONSIDERED_CARD if action < sim.PASS else _UNCONSIDERED_TRICK * (abs(action - like) >> 3)
        return best - worths[like] + further

    return {text: behind(action_code(view, text)) for text in view.legal}
