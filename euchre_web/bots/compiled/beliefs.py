"""Deals that fit what one seat has seen, weighted by how well they explain the others' bids and cards."""

from typing import NamedTuple

import numpy as np

from euchre_web.bots import features, sim
from euchre_web.bots.bits import count, lowest, suit_mask
from euchre_web.bots.compiled.chance import draw, uniform
from euchre_web.bots.compiled.jit import Ints, Reals, entry, inner
from euchre_web.bots.compiled.policy import Policy, score_choices
from euchre_web.bots.model import TEMPERATURE
from euchre_web.bots.sim import State

KITTY_PILE = 4
MEMO_BITS = 14
# The kinds of player: a bot like us, and three looser ones, from timid to very bold. Each has a multiplier on
# the policy's log-odds for bids, another for cards, and a liking for a pass, in points.
_KINDS = np.array([(4.0, 4.0, 0.0), (0.25, 0.4, 0.2), (0.25, 0.4, -0.25), (0.25, 0.4, -0.8)])
KINDS = len(_KINDS)
# The chance, before it has acted, that a seat is the first kind. The others share the rest.
_PARTNER_LIKE_US, _OPPONENT_LIKE_US = 0.85, 0.6
_RANDOM_SHARE = 0.01  # of every kind's moves
# In log-odds: an equal card other than the usual one, and a bid that the policy does not consider.
_UNUSUAL_CARD, _UNUSUAL_BID = -2.5, -8.0
_AGAINST_THE_RULES = 1e-9


class Evidence(NamedTuple):
    """Cards are as printed, before trumps move. A pile is a seat's dealt hand, or the kitty's top.

    A seat that went under or was given a card, unseen, is dealt the cards that it held afterwards.
    """

    opening: Ints
    history: Ints
    partner: int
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
    kinds: Reals  # of the seat being explained: the chance that it is each kind and has acted as it did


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
        if state[sim.PHASE] < sim.DISCARDING:
            scores[action] = _UNUSUAL_BID
        else:
            scores[action] = (
                scores[features.equal_choice(state, choices, action)] + _UNUSUAL_CARD * informative
            )


@inner
def _chance(policy: Policy, legal: int, action: int, kind: int) -> float:
    """That this kind of player takes the action."""
    firmness, pass_liking = _KINDS[kind, 1 if action < sim.PASS else 0], _KINDS[kind, 2] / TEMPERATURE
    own = policy.scores[action] + pass_liking * (action == sim.PASS)
    odds, rest = 0.0, legal
    while rest:
        rival = policy.scores[lowest(rest)] + pass_liking * (lowest(rest) == sim.PASS)
        odds += np.exp(firmness * (rival - own))
        rest &= rest - 1
    return (1 - _RANDOM_SHARE) / odds + _RANDOM_SHARE / count(legal)


@inner
def _possible_discards(state: State, later: Ints, spare: State) -> int:
    """A card of a suit that the dealer later shows out of, or else any that it does not play."""
    dealer = state[sim.DEALER]
    sim.copy_state(state, spare)
    for action in later:
        sim.act(spare, action)
    kept, forced = int(spare[sim.HELD + dealer]), 0
    for suit in range(5):
        if spare[sim.VOIDS] >> 8 * dealer + suit & 1:
            forced |= kept & suit_mask(suit)
    return forced or kept


@inner
def _draw_discard(policy: Policy, room: Room, legal: int, possible: int) -> tuple[int, float]:
    """Returns one of the possible discards, and the chance that it was drawn with."""
    taken, if_taken, total = lowest(possible), 0.0, 0.0
    while possible:
        chance = 0.0
        for kind in range(KINDS):
            chance += room.kinds[kind] * _chance(policy, legal, lowest(possible), kind)
        total += chance
        if uniform(room.generator) * total < chance:
            taken, if_taken = lowest(possible), chance
        possible &= possible - 1
    return taken, if_taken / total


@inner
def _explain(policy: Policy, evidence: Evidence, room: Room, seat: int, cards: int) -> tuple[float, int]:
    """The chance that a seat with these cards acts as it did, and its unseen discard, drawn to fit."""
    state, history = room.state[0], evidence.history
    sim.copy_state(evidence.opening, state)
    state[sim.HELD + seat] = cards
    like_us = _PARTNER_LIKE_US if seat == evidence.partner else _OPPONENT_LIKE_US
    for kind in range(KINDS):
        room.kinds[kind] = (1 - like_us) / (KINDS - 1) if kind else like_us
    weight, discard = 1.0, sim.UNSEEN_DISCARD
    for index in range(len(history)):
        action = history[index]
        if (
            state[sim.TURN] == seat
            and state[sim.PHASE] != sim.BLIND
            and action not in (sim.UNSEEN_SWAP, sim.UNSEEN_GIFT)
        ):
            legal, possible = sim.legal(state), 1 << action
            if action == sim.UNSEEN_DISCARD:
                possible = _possible_discards(state, history[index:], room.state[1])
                if not evidence.infers and possible & possible - 1:
                    possible &= ~(1 << state[sim.UP_CARD])
            if not legal & possible:
                weight *= _AGAINST_THE_RULES
            elif action == sim.UNSEEN_DISCARD or (evidence.infers and legal & legal - 1):
                _score_actions(policy, state, evidence.infers)
                if action == sim.UNSEEN_DISCARD:
                    discard, drawn_with = _draw_discard(policy, room, legal, possible)
                    action, weight = discard, weight / drawn_with
                for kind in range(KINDS):
                    room.kinds[kind] *= _chance(policy, legal, action, kind)
        sim.act(state, action)
    total = 0.0
    for chance in room.kinds:
        total += chance
    return weight * total, discard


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
            key = (pile + 1) << sim.PASS | cards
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
            # The kitty that was drawn is what the seat put down.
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
