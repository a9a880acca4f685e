"""The learned policy: which actions it considers, and what each is worth. It runs plain or compiled."""

from math import exp

from euchre_web.bots.bid import sim
from euchre_web.bots.bid.counting import Sight, sight_of, sight_with, sure_leads, sure_tricks
from euchre_web.bots.bid.features import encode_auction, encode_card, encode_play, encode_trump
from euchre_web.bots.bid.network import DISCARD, FIRST_AUCTION, FOLLOW, GIFT, LEAD, OUTPUTS, Policy, run
from euchre_web.bots.bid.sim import Hand
from euchre_web.bots.core.cards import NO_TRUMP, lowest, one_of_each_run
from euchre_web.bots.core.tricks import playable

# A bidding network is run for each trump. Its outputs are its share of the worth of a pass, the log-odds that
# a moon is made, and the worths of the least bid and the next few. In Euchre, the second bid is going alone.
PASS_OUTPUT, MOON_OUTPUT, LEAST_OUTPUT = range(3)


def network_for(state: Hand, trump: int) -> int:
    if state.phase >= sim.GIVING:
        playing = FOLLOW if state.table else LEAD
        first = GIFT if state.phase == sim.GIVING else DISCARD if state.phase == sim.DISCARDING else playing
    else:
        game = 0 if state.auction == sim.UP_CARD else 3 if state.players > 4 else state.packs
        first = FIRST_AUCTION + 2 * game
    return first + (trump >= NO_TRUMP)


def output_for(state: Hand, amount: int) -> int:
    if amount == sim.MOON or (state.phase == sim.CALLING and state.bid == sim.MOON):
        return LEAST_OUTPUT + 1 if state.auction == sim.UP_CARD else MOON_OUTPUT
    return LEAST_OUTPUT + (amount - sim.least_bid(state) if amount else 0)


def spoken(state: Hand, action: int) -> int:
    """An option has the trump that the bidder has in mind, even where bids name none."""
    is_bare = state.phase == sim.BIDDING and not state.bid_suits and action != sim.PASS
    return action & ~7 | sim.UNNAMED if is_bare else action


def card_choices(state: Hand, sight: Sight) -> int:
    """One of each set of equal cards. Sure winners are cashed, and a hand of them is kept whole."""
    cards, leading = playable(state), state.phase == sim.PLAYING and not state.table
    if leading:
        cards = sure_leads(state, sight) or cards
    elif state.phase == sim.DISCARDING:
        rest = cards if sure_tricks(sight) >= state.tricks else 0
        while rest:
            held, doubles = sim.without(sight[0], sight[1], rest & -rest, 0)
            if sure_tricks((held, doubles, sight[2], sight[3])) < state.tricks:
                cards ^= rest & -rest
            rest &= rest - 1
        cards = cards or sight[0]
    others = sight[2] | (1 << state.best if state.table else 0)
    return one_of_each_run(cards, others, leading or state.phase == sim.GIVING)


def weigh(policy: Policy, state: Hand) -> int:
    """Fills `actions` and `worths`, and returns how many there are. Cards' worths are up to a constant."""
    if state.phase == sim.BLIND:
        policy.actions[0], policy.worths[0] = sim.bid_code(0, state.dealer % 4), 0
        return 1
    if state.phase < sim.GIVING:
        return _weigh_bids(policy, state)
    sight, found = sight_of(state), 0
    cards = card_choices(state, sight)
    if not cards & cards - 1:
        policy.actions[0], policy.worths[0] = lowest(cards), 0
        return 1
    encode_play(policy.inputs, state, sight)
    while cards:
        encode_card(policy.inputs, state, sight, lowest(cards))
        run(policy, network_for(state, state.trump))
        policy.actions[found], policy.worths[found] = lowest(cards), policy.outputs[0] * state.tricks
        cards, found = cards & cards - 1, found + 1
    return found


def _weigh_bids(policy: Policy, state: Hand) -> int:
    found, passing, legal = 0, 0.0, sim.legal_trumps(state)
    least = 0 if state.phase == sim.CALLING else sim.least_bid(state)
    most = min(sim.most_bid(state), least + OUTPUTS - LEAST_OUTPUT - 1) if least else 0
    encode_auction(policy.inputs, state)
    for trump in range(sim.UNNAMED):
        if not state.trumps >> trump & 1:
            continue
        sight = sight_with(state, trump)
        encode_trump(policy.inputs, state, sight, trump)
        run(policy, network_for(state, trump))
        passing += policy.outputs[PASS_OUTPUT] * state.tricks
        # The maker leads in Bid Euchre, so a hand of sure winners cannot lose.
        is_sure = state.auction != sim.UP_CARD and sure_tricks(sight) >= state.tricks
        for step in range(least, max(most, least - 1) + 1 + (least != 0 and state.loners != 0)):
            if legal >> trump & 1:
                amount = sim.MOON if step > most else step
                policy.actions[found] = sim.bid_code(amount, trump)
                policy.worths[found] = _bid_worth(policy, state, output_for(state, amount), is_sure)
                found += 1
    if sim.may_pass(state):
        policy.actions[found], policy.worths[found] = sim.PASS, passing
        found += 1
    return found


def _bid_worth(policy: Policy, state: Hand, output: int, is_sure: bool) -> float:
    if output != MOON_OUTPUT:
        return policy.outputs[output] * state.tricks
    chance = 1.0 if is_sure else 1 / (1 + exp(-max(policy.outputs[output], -30.0)))
    made, missed = (
        (-state.stakes[6], -state.stakes[7]) if state.turn & 1 else (state.stakes[2], state.stakes[3])
    )
    return (chance * made + (1 - chance) * missed) * state.tricks / sim.STAKE_UNIT


def best(policy: Policy, state: Hand, options: int) -> int:
    """After `weigh`."""
    found = 0
    for option in range(1, options):
        if policy.worths[option] > policy.worths[found]:
            found = option
    return spoken(state, policy.actions[found])
