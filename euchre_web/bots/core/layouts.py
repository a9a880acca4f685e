"""What the solver shows over many layouts of the hidden cards.

Each function stops after a number of layouts, or once the solver has tried `work` cards, and never by the
clock. It deals into the position that it is given.
"""

from euchre_web.bots.core.cards import lowest
from euchre_web.bots.core.sampler import Sampler, deal_hands
from euchre_web.bots.core.solver import best_goal_after, can_take
from euchre_web.bots.core.tricks import Tricks


def never_worse(
    state: Tricks, sampler: Sampler, card: int, rivals: int, goals: int, layouts: int, work: int
) -> list[tuple[int, int]]:
    """The rivals that match the card in every layout, each with the number in which it does better."""
    sign, wins = 1 if state.makers >> state.turn & 1 else -1, [0] * 64
    for _ in range(layouts):
        if not rivals or state.searched > work:
            break
        if deal_hands(sampler, state):
            own, rest = best_goal_after(state, card, goals), rivals
            while rest:
                rival = lowest(rest)
                rest &= rest - 1
                gain = sign * (best_goal_after(state, rival, goals) - own)
                wins[rival] += gain > 0
                rivals &= ~((gain < 0) << rival)
    return [(rival, wins[rival]) for rival in range(64) if rivals >> rival & 1]


def always_take(state: Tricks, sampler: Sampler, goal: int, layouts: int, work: int) -> bool:
    """Whether the makers take this many tricks in every layout."""
    for _ in range(layouts):
        if state.searched <= work and deal_hands(sampler, state) and not can_take(state, goal, state.makers):
            return False
    return True
