"""Deals that fit what one seat has seen, weighted by how well they explain the others' bids and cards."""

from typing import NamedTuple

import numpy as np

from euchre_web.bots import features, sim
from euchre_web.bots.bits import count, highest, lowest, suit_mask
from euchre_web.bots.compiled.chance import draw, uniform
from euchre_web.bots.compiled.jit import Ints, Reals, entry, inner
from euchre_web.bots.compiled.policy import Policy, score_choices
from euchre_web.bots.sim import State

KITTY_PILE = 4
MEMO_BITS = 14
# Each other seat is taken to be, as likely as not, a bot like us or a looser player such as a person. These
# multiply the policy's log-odds. Either kind makes a share of its moves at random.
_TIGHT, _LOOSE_BIDS, _LOOSE_CARDS, _RANDOM_SHARE = 4.0, 0.15, 0.4, 0.01
# In log-odds: an equal card other than the usual one, and a bid that the policy does not consider.
_UNUSUAL_CARD, _UNUSUAL_BID = -2.5, -8.0
_AGAINST_THE_RULES = 1e-9


class Evidence(NamedTuple):
    """Cards are as printed, before the bowers move. A pile is a seat's dealt hand, or the kitty."""

    opening: Ints
    history: Ints
    unseen: int
    # A row for each pile, in drawing order: the pile, its known cards, how many more, and from which.
    piles: Ints
    # Whether bids and choices of card count as evidence. If not, only the rules do.
    infers: bool


class Room(NamedTuple):
    """Working memory. A seat's cards alone fix its likelihood, so that is remembered by seat and cards."""

    generator: Ints
    state: Ints
    cards: Ints
    memo: Ints  # rows of the key and the seat's unseen discard
    likelihoods: Reals


@inner
def equal_choice(state: State, choices: int, card: int) -> int:
    """The one of `features.choices` that is this card, or its equal."""
    same_suit = choices & suit_mask(card >> 3)
    if state[sim.PHASE] == sim.PLAYING and not state[sim.TABLE]:
        return lowest(same_suit >> card << card)
    return highest(same_suit & (2 << card) - 1)


@inner
def _score_actions(policy: Policy, state: State, infers: bool) -> None:
    """Leaves each legal action's log-odds in `policy.scores`, counted from the best."""
    choices, scores, top = features.choices(state), policy.scores, 0.0
    informative = infers and not sim.is_settled(state)
    scored = informative and choices & choices - 1 != 0
    if scored:
        top = scores[score_choices(policy, state, choices)]
    rest = choices
    while rest:
        scores[lowest(rest)] = scores[lowest(rest)] - top if scored else 0
        rest &= rest - 1
    rest = sim.legal(state) & ~choices
    while rest:
        action = lowest(rest)
        rest &= rest - 1
        if action >= sim.PASS:
            scores[action] = _UNUSUAL_BID
        else:
            scores[action] = scores[equal_choice(state, choices, action)] + _UNUSUAL_CARD * informative


@inner
def _chances(policy: Policy, legal: int, action: int) -> tuple[float, float]:
    """Of the action, from a tight player and from a loose one."""
    looseness, slip = _LOOSE_CARDS if action < sim.PASS else _LOOSE_BIDS, _RANDOM_SHARE / count(legal)
    tight = loose = 0.0
    while legal:
        lead = policy.scores[lowest(legal)] - policy.scores[action]
        tight += np.exp(_TIGHT * lead)
        loose += np.exp(looseness * lead)
        legal &= legal - 1
    return (1 - _RANDOM_SHARE) / tight + slip, (1 - _RANDOM_SHARE) / loose + slip


@inner
def _possible_discards(state: State, later: Ints, spare: State) -> int:
    """A card of a suit that the dealer later shows out of, or else any that it does not play."""
    dealer = state[sim.DEALER]
    sim.copy_state(state, spare)
    for action in later:
        sim.act(spare, action)
    kept, forced = int(spare[sim.HELD + dealer]), 0
    for suit in range(4):
        if spare[sim.VOIDS] >> 4 * dealer + suit & 1:
            forced |= kept & suit_mask(suit)
    return forced or kept


@inner
def _take_one(
    policy: Policy, room: Room, legal: int, possible: int, tight: float, loose: float
) -> tuple[int, float, float]:
    """Draws which of the possible actions was made, and gives the two kinds' likelihoods after it."""
    taken, total, tight_share = lowest(possible), 0.0, 0.0
    while possible:
        if_tight, if_loose = _chances(policy, legal, lowest(possible))
        chance = tight * if_tight + loose * if_loose
        total += chance
        if uniform(room.generator) * total < chance:
            taken, tight_share = lowest(possible), tight * if_tight / chance
        possible &= possible - 1
    return taken, total * tight_share, total * (1 - tight_share)


@inner
def _explain(policy: Policy, evidence: Evidence, room: Room, seat: int, cards: int) -> tuple[float, int]:
    """The chance that a seat with these cards acts as it did, and its unseen discard, drawn to fit."""
    state, history = room.state[0], evidence.history
    sim.copy_state(evidence.opening, state)
    state[sim.HELD + seat] = cards
    tight, loose, discard = 0.5, 0.5, sim.UNSEEN_DISCARD
    for index in range(len(history)):
        action = history[index]
        if state[sim.TURN] == seat and action != sim.UNSEEN_SWAP:
            legal, possible = sim.legal(state), 1 << action
            if action == sim.UNSEEN_DISCARD:
                possible = _possible_discards(state, history[index:], room.state[1])
                if not evidence.infers and possible & possible - 1:
                    possible &= ~(1 << state[sim.UP_CARD])
            if not legal & possible:
                tight, loose = tight * _AGAINST_THE_RULES, loose * _AGAINST_THE_RULES
            elif action == sim.UNSEEN_DISCARD or (evidence.infers and legal & legal - 1):
                _score_actions(policy, state, evidence.infers)
                taken, tight, loose = _take_one(policy, room, legal, possible, tight, loose)
                if action == sim.UNSEEN_DISCARD:
                    action = discard = taken
        sim.act(state, action)
    return tight + loose, discard


@inner
def _draw_deal(policy: Policy, evidence: Evidence, room: Room, least: float) -> tuple[float, int]:
    """Fills `room.cards`, and returns their weight and the discard. Gives up once the weight is too low."""
    weight, discard, rest, piles = 1.0, sim.UNSEEN_DISCARD, evidence.unseen, evidence.piles
    for row in range(len(piles)):
        pile, wanted, allowed = piles[row, 0], piles[row, 2], rest & piles[row, 3]
        for drawn in range(wanted):
            weight *= max(count(allowed) - drawn, 0) / (count(rest) - drawn)
        if weight <= least:
            return 0.0, discard
        cards = draw(room.generator, allowed, wanted) | piles[row, 1]
        room.cards[pile], rest = cards, rest & ~cards
        if pile != KITTY_PILE:
            key = (pile + 1) << 32 | cards
            slot = key * 0x2545F4914F6CDD1D >> 64 - MEMO_BITS & (1 << MEMO_BITS) - 1
            if room.memo[slot, 0] != key:
                room.memo[slot, 0] = key
                room.likelihoods[slot], room.memo[slot, 1] = _explain(policy, evidence, room, pile, cards)
            weight *= room.likelihoods[slot]
            discard = min(discard, room.memo[slot, 1])
    return weight if weight > least else 0.0, discard


@inner
def _build_world(evidence: Evidence, room: Room, discard: int, world: State) -> None:
    sim.copy_state(evidence.opening, world)
    for row in range(len(evidence.piles)):
        pile = evidence.piles[row, 0]
        world[sim.KITTY if pile == KITTY_PILE else sim.HELD + pile] = room.cards[pile]
    for action in evidence.history:
        if action == sim.UNSEEN_SWAP:
            # The seat was given the cards that it held afterwards, so the kitty is what it put down.
            world[sim.BURIED + world[sim.TURN]] = world[sim.KITTY]
        sim.act(world, discard if action == sim.UNSEEN_DISCARD else action)


@entry
def sample_worlds(
    policy: Policy, evidence: Evidence, room: Room, bar: float, tries: int, worlds: Ints, weights: Reals
) -> int:
    """Fills `worlds` with the present position under drawn deals, and returns how many it found.

    A deal that weighs less than `bar` is kept by lot and then weighs `bar`, so little time goes on unlikely
    deals and the weighted average is unchanged.
    """
    found = 0
    for _ in range(tries):
        weight, discard = _draw_deal(policy, evidence, room, bar * uniform(room.generator))
        if weight:
            _build_world(evidence, room, discard, worlds[found])
            weights[found] = max(weight, bar)
            found += 1
            if found == len(worlds):
                break
    return found
