"""Deals from the sampler, weighted by how well they explain the others' bids and cards."""

import numpy as np

from euchre_web.bots.compiled.jit import Reals, Record, Records, entry, inner
from euchre_web.bots.compiled.network import policy_in, score_choices
from euchre_web.bots.core.cards import ALL_CARDS, count, lowest
from euchre_web.bots.core.rng import uniform
from euchre_web.bots.core.sampler import KITTY, MOST_PILES, draw_pile
from euchre_web.bots.core.structs import dtype_of, to_record
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.hidden import hands_as_dealt
from euchre_web.bots.euchre.translate import current_state, history_codes, opening_state
from euchre_web.bots.model import TEMPERATURE, file_for
from euchre_web.engine import SeatView

# The kinds of player: a bot like us, and three looser ones, from timid to very bold. Each has a multiplier on
# the policy's log-odds for bids, another for cards, and a liking for a pass, in points.
_KINDS = np.array([(4.0, 4.0, 0.0), (0.25, 0.4, 0.2), (0.25, 0.4, -0.25), (0.25, 0.4, -0.8)])
_KIND_COUNT = len(_KINDS)
# The chance, before it has acted, that a seat is the first kind. The others share the rest.
_PARTNER_LIKE_US, _OPPONENT_LIKE_US = 0.85, 0.6
_RANDOM_SHARE = 0.01  # of every kind's moves
# In log-odds: an equal card other than the usual one, and a bid that the policy does not consider.
_UNUSUAL_CARD, _UNUSUAL_BID = -2.5, -8.0
_AGAINST_THE_RULES = 1e-9
_TRIES_A_WORLD, _MEMO_BITS, _LONGEST_HISTORY = 200, 12, 64
# Worlds that are drawn only to learn how much a deal usually weighs.
_PILOT_WORLDS = 16
# A deal is thinned out below this share of the usual weight. A lower one is quicker, and noisier.
_BAR = 0.7
_GAVE_UP = -1

_HAND = dtype_of(sim.Hand)
_BELIEFS = np.dtype(
    [
        # The hand before its first bid, and room to replay it.
        ("hands", _HAND, 2),
        ("history", np.int64, _LONGEST_HISTORY),
        ("actions", np.int64),
        ("partner", np.int64),
        # The cards that the dealer is seen to play, and those of the suits that it shows out of.
        ("dealer_played", np.int64),
        ("dealer_voids", np.int64),
        # Whether bids and choices of card count as evidence. If not, only the rules do.
        ("infers", np.bool_),
        # Of the seat being explained: the chance that it is each kind and has acted as it did.
        ("kinds", np.float64, _KIND_COUNT),
        ("chances", np.float64, (_KIND_COUNT, 64)),
        # After each pile: the sums of the deals' weights so far, and of their squares.
        ("sums", np.float64, MOST_PILES),
        ("squares", np.float64, MOST_PILES),
        # A seat's cards alone fix what `_explain` finds.
        ("memo", [("key", np.int64), ("likelihood", np.float64), ("discard", np.int64)], 1 << _MEMO_BITS),
    ],
    align=True,
)


class Worlds:
    """A stream of positions that fit a seat's view, with every card placed."""

    def __init__(self, view: SeatView, seed: int, *, infers: bool) -> None:
        self.policy, self._sampler = policy_in(file_for(view.rules)), to_record(hands_as_dealt(view, seed))
        self._beliefs = beliefs = np.zeros(1, _BELIEFS)[0]
        history, now = history_codes(view), current_state(view)
        beliefs["hands"][0], beliefs["infers"] = to_record(opening_state(view)), infers
        beliefs["history"][: len(history)], beliefs["actions"] = history, len(history)
        beliefs["partner"] = view.seat ^ 2 if view.rules.players == 4 else sim.NOBODY
        beliefs["dealer_played"], beliefs["dealer_voids"] = now.played[view.dealer], now.voids[view.dealer]
        self._has_drawn = False
        self.draw(_PILOT_WORLDS)

    def draw(self, number: int) -> tuple[Records, Reals]:
        """From one to `number` positions, and their weights."""
        worlds, weights = np.empty(number, _HAND), np.empty(number)
        while not (found := _draw_worlds(self.policy, self._beliefs, self._sampler, worlds, weights)):
            if not self._has_drawn:
                # No deal fits, which a history sent to `bot` can manage. The nearest ones will do.
                self._sampler["allowed"] = ALL_CARDS
            self._beliefs["sums"] = self._beliefs["squares"] = 0
        self._has_drawn = True
        return worlds[:found], weights[:found]


@inner
def _score_actions(policy: Record, state: sim.Hand, infers: bool) -> None:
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
        if state.phase < sim.DISCARDING:
            scores[action] = _UNUSUAL_BID
        else:
            scores[action] = (
                scores[features.equal_choice(state, choices, action)] + _UNUSUAL_CARD * informative
            )


@inner
def _fill_chances(policy: Record, beliefs: Record, legal: int) -> None:
    """That each kind of player takes each legal action."""
    for kind in range(_KIND_COUNT):
        total, rest = 0.0, legal
        while rest:
            action = lowest(rest)
            rest &= rest - 1
            score = policy.scores[action] + _KINDS[kind, 2] / TEMPERATURE * (action == sim.PASS)
            beliefs.chances[kind, action] = np.exp(np.float32(_KINDS[kind, int(action < sim.PASS)] * score))
            total += beliefs.chances[kind, action]
        rest, share, random = legal, (1 - _RANDOM_SHARE) / total, _RANDOM_SHARE / count(legal)
        while rest:
            beliefs.chances[kind, lowest(rest)] = share * beliefs.chances[kind, lowest(rest)] + random
            rest &= rest - 1


@inner
def _draw_discard(beliefs: Record, rng: Record, possible: int) -> tuple[int, float]:
    """Returns one of the possible discards, and the chance that it was drawn with."""
    taken, if_taken, total = lowest(possible), 0.0, 0.0
    while possible:
        chance = 0.0
        for kind in range(_KIND_COUNT):
            chance += beliefs.kinds[kind] * beliefs.chances[kind, lowest(possible)]
        total += chance
        if uniform(rng) * total < chance:
            taken, if_taken = lowest(possible), chance
        possible &= possible - 1
    return taken, if_taken / total


@inner
def _explain(
    policy: Record, beliefs: Record, rng: Record, seat: int, cards: int, least: float
) -> tuple[float, int]:
    """The chance that a seat with these cards acts as it did, and its unseen discard, drawn to fit.

    Once the chance is below `least`, that bound is returned with _GAVE_UP.
    """
    beliefs.hands[1] = beliefs.hands[0]
    state = beliefs.hands[1]
    state.held[seat] = cards
    like_us = _PARTNER_LIKE_US if seat == beliefs.partner else _OPPONENT_LIKE_US
    for kind in range(_KIND_COUNT):
        beliefs.kinds[kind] = (1 - like_us) / (_KIND_COUNT - 1) if kind else like_us
    weight, total, discard = 1.0, 1.0, sim.UNSEEN_DISCARD
    for index in range(beliefs.actions):
        action = beliefs.history[index]
        if (
            state.turn == seat
            and state.phase != sim.BLIND
            and action not in (sim.UNSEEN_SWAP, sim.UNSEEN_GIFT)
        ):
            if weight * total < least:
                return weight * total, _GAVE_UP
            legal, possible = sim.legal(state), 1 << action
            if action == sim.UNSEEN_DISCARD:
                # A card of a suit that the dealer later shows out of, or else any that it does not play.
                possible = legal & ~beliefs.dealer_played
                possible = possible & beliefs.dealer_voids or possible
                if not beliefs.infers and possible & possible - 1:
                    possible &= ~(1 << state.up_card)
            if not legal & possible:
                weight *= _AGAINST_THE_RULES
            elif action == sim.UNSEEN_DISCARD or (beliefs.infers and legal & legal - 1):
                _score_actions(policy, state, beliefs.infers)
                _fill_chances(policy, beliefs, legal)
                if action == sim.UNSEEN_DISCARD:
                    discard, drawn_with = _draw_discard(beliefs, rng, possible)
                    action, weight = discard, weight / drawn_with
                total = 0.0
                for kind in range(_KIND_COUNT):
                    beliefs.kinds[kind] *= beliefs.chances[kind, action]
                    total += beliefs.kinds[kind]
        sim.act(state, action)
    return weight * total, discard


@inner
def _draw_deal(policy: Record, beliefs: Record, sampler: Record) -> tuple[float, int]:
    """Returns the deal's weight, or 0, and the dealer's discard.

    After each pile, a deal that weighs less than a bar is kept by lot and then weighs as much as the bar. So
    little time goes on unlikely deals, and the weighted average is unchanged.
    """
    weight, discard = 1.0, sim.UNSEEN_DISCARD
    for place in range(sampler.piles):
        weight *= draw_pile(sampler, place)
        seat = sampler.owners[place]
        if not weight:
            break
        if seat == KITTY:
            continue
        bar = _BAR * beliefs.squares[place] / beliefs.sums[place] if beliefs.sums[place] else 0.0
        least, key = bar * uniform(sampler.rng), (seat + 1) << sim.PASS | sampler.cards[seat]
        memo = beliefs.memo[key * 0x2545F4914F6CDD1D >> 64 - _MEMO_BITS & (1 << _MEMO_BITS) - 1]
        if memo.key != key or (memo.discard == _GAVE_UP and weight * memo.likelihood >= least):
            memo.key = key
            memo.likelihood, memo.discard = _explain(
                policy, beliefs, sampler.rng, seat, sampler.cards[seat], least / weight
            )
        weight *= memo.likelihood
        beliefs.sums[place] += weight
        beliefs.squares[place] += weight * weight
        if weight < least or memo.discard == _GAVE_UP:
            return 0.0, discard
        weight, discard = max(weight, bar), min(discard, memo.discard)
    return weight, discard


@entry
def _draw_worlds(policy: Record, beliefs: Record, sampler: Record, worlds: Records, weights: Reals) -> int:
    found = 0
    for _ in range(_TRIES_A_WORLD * len(worlds)):
        weights[found], discard = _draw_deal(policy, beliefs, sampler)
        if not weights[found]:
            continue
        worlds[found] = beliefs.hands[0]
        world = worlds[found]
        for seat in range(world.players):
            world.held[seat] |= sampler.cards[seat]
        world.kitty |= sampler.cards[KITTY]
        for index in range(beliefs.actions):
            action = beliefs.history[index]
            if action == sim.UNSEEN_SWAP:
                world.buried[world.turn] = world.kitty
            sim.act(world, discard if action == sim.UNSEEN_DISCARD else action)
        found += 1
        if found == len(worlds):
            break
    return found
