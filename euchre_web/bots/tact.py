"""A second look at a bot's choice, so that it makes no move that a partner could prove wrong or find rude."""

from collections.abc import Callable

from euchre_web.bots import endgame, features, sim
from euchre_web.bots.bits import FIRST_TRUMP, TRUMPS, beats, count, members, price
from euchre_web.bots.certainty import winning_bids
from euchre_web.bots.translate import action_code
from euchre_web.engine import SeatView

# In points, what a bot gives up to be polite: on its own word, and where the cards show no loss.
_COURTESY, _SHOWN_COURTESY = 0.02, 0.15


def politer(state: sim.State, card: int) -> list[int]:
    """If the card takes a partner's trick, undertrumps, or wins too high from last seat: the others."""
    if state[sim.PHASE] != sim.PLAYING or not state[sim.TABLE]:
        return []
    ours = not (state[sim.MAKERS] >> state[sim.WINNER] ^ state[sim.MAKERS] >> state[sim.TURN]) & 1
    last = count(state[sim.TABLE]) + count(state[sim.RESTING]) + 1 == state[sim.PLAYERS]
    choices = sorted(members(features.choices(state)), key=price)
    winners = [other for other in choices if beats(other, state[sim.BEST])]
    losers = [other for other in choices if other not in winners]
    plain = [other for other in losers if other < FIRST_TRUMP]
    if card not in winners:
        return plain if card >= FIRST_TRUMP and state[sim.LED] != TRUMPS else []
    if ours and losers:
        return plain or losers
    return winners[: winners.index(card)] if last else []


def second_look(
    view: SeatView,
    state: sim.State,
    action: int,
    cost: Callable[[int], float],
    is_surely_worse: Callable[[int], bool] = lambda _: False,
) -> int:
    """`cost` is what the bot thinks that another choice gives up, in points."""
    if features.is_bidding(state):
        certain = [action_code(view, bid) for bid in winning_bids(view)]
        return certain[0] if certain and action not in certain else action
    if sim.is_settled(state):
        return next(iter(politer(state, action)), action)
    if endgame.tricks_left(state) <= 3:
        rivals = [card for card in members(features.choices(state)) if card != action]
        safe = endgame.never_worse(state, action, rivals)
        safe[action] = 0
        ranked = sorted(
            safe, key=lambda card: (-safe[card], bool(politer(state, card)), card != action, price(card))
        )
        return next(card for card in ranked if card == action or not is_surely_worse(card))
    costs = {card: cost(card) for card in politer(state, action)}
    polite = sorted((card for card in costs if costs[card] < _SHOWN_COURTESY), key=costs.__getitem__)
    if not polite:
        return action
    card, solvable = polite[0], endgame.tricks_left(state) == 4
    if costs[card] < _COURTESY:
        return card
    # The first trick is too long to solve, so there a card must at least win it too.
    harmless = endgame.never_worse(state, action, [card]) if solvable else beats(card, state[sim.BEST])
    return card if harmless else action
