"""Deals from the sampler, weighted by how well they explain the others' bids and discards."""

import numpy as np

from euchre_web.bots.bid import compiled, sim
from euchre_web.bots.bid.club import staked
from euchre_web.bots.bid.hidden import hands_now, known_cards
from euchre_web.bots.bid.translate import action_code, card_masks, current_state, opening_state
from euchre_web.bots.compiled.jit import Ints, Reals, Record, Records
from euchre_web.bots.core.cards import ALL_CARDS, TRUMP_CARDS, with_trump
from euchre_web.bots.core.sampler import KITTY
from euchre_web.bots.core.structs import to_record
from euchre_web.engine import SeatView

# The kinds of bidder: one like us, and a looser one. Each has its chance, and the loss, as a share of
# `variant.stake`, that makes a bid e times less likely.
_KIND_CHANCES, _KIND_TOLERANCES = np.array([0.75, 0.25]), np.array([0.08, 0.35])
_RANDOM_SHARE = 0.002  # of every kind's bids
_TRUMP_DISCARDED = 0.05
_TRIES = 20


def draw_worlds(
    view: SeatView, seed: int, number: int, tried: int, policy: Record | None
) -> tuple[Records, Reals]:
    """Up to `number` positions with every card placed, the likely ones of `tried`, and their weights.

    Without a policy to explain the bids, only the rules count.
    """
    cards, weights = _fitting_deals(view, seed, tried)
    now, known = staked(view, current_state(view)), known_cards(view)
    others = [seat for seat in known if seat != view.seat or view.phase == "blind"]
    for seat in others:
        cards[:, :, seat] = _with(cards[:, :, seat], *card_masks(known[seat]))
    placed = cards if now.phase < sim.GIVING else np.asarray(with_trump(cards, now.trump))  # type: ignore[arg-type]
    if policy is not None:
        weights = weights * _explain_bids(view, cards, policy)
        if now.phase == sim.PLAYING and now.taker not in (sim.NOBODY, view.seat):
            trumps = np.bitwise_count(placed[:, :, KITTY] & TRUMP_CARDS).sum(axis=1)
            weights *= _TRUMP_DISCARDED ** np.maximum(trumps - (now.auction == sim.UP_CARD) * 1.0, 0)
    kept, weights = _thinned(weights, number, np.random.default_rng(seed % 2**64))
    worlds, placed = np.full(len(kept), to_record(now)), placed[kept]
    worlds["held"][:, others], worlds["doubles"][:, others] = placed[:, 0, others], placed[:, 1, others]
    if now.auction != sim.UP_CARD and now.taker != view.seat:
        pile = "kitty" if now.phase < sim.GIVING else "buried"
        worlds[pile], worlds[f"{pile}_doubles"] = placed[:, :, KITTY].T
    return worlds, weights


def _fitting_deals(view: SeatView, seed: int, number: int) -> tuple[Ints, Reals]:
    sampler = to_record(hands_now(view, seed))
    cards, weights = compiled.deal_all(sampler, number)
    if np.count_nonzero(weights) < number / 2:
        cards, weights = compiled.deal_all(sampler, _TRIES * number)
    if not weights.any():
        # No deal fits, which a history sent to `bot` can manage. The nearest ones will do.
        sampler["allowed"] = ALL_CARDS
        cards, weights = compiled.deal_all(sampler, number)
    fitting = np.flatnonzero(weights)[:number]
    return cards[fitting], weights[fitting]


def _with(hands: Ints, cards: int, doubles: int) -> Ints:
    return np.stack([hands[:, 0] | cards, hands[:, 1] | doubles | hands[:, 0] & cards], axis=1)


def _thinned(weights: Reals, number: int, rng: np.random.Generator) -> tuple[Ints, Reals]:
    """Systematic resampling. A deal that is picked more than once is kept once, and weighs that much more."""
    picks = np.searchsorted(weights.cumsum(), (np.arange(number) + rng.random()) / number * weights.sum())
    kept, counts = np.unique(picks.clip(max=len(weights) - 1), return_counts=True)
    return kept, counts.astype(np.float64)


def _explain_bids(view: SeatView, cards: Ints, policy: Record) -> Reals:
    """The chance of the others' bids. A seat is taken to have bid on the cards that it played with."""
    state, chances = staked(view, opening_state(view)), np.ones((view.rules.players, len(cards), 2))
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    for seat, text in zip(view.actors, view.history, strict=True):
        if state.phase >= sim.GIVING:
            break
        action = action_code(view, text)
        if seat != view.seat and state.phase != sim.BLIND:
            states = np.full(len(cards), to_record(state))
            hands = _with(cards[:, :, seat], *card_masks(card for by, card in plays if by == seat))
            states["held"][:, seat], states["doubles"][:, seat] = hands.T
            chances[seat] *= _chances_of(
                action, *compiled.weigh_all(policy, states), view.rules.variant.stake
            )
        sim.act(state, action)
    return np.asarray((chances @ _KIND_CHANCES).prod(axis=0))


def _chances_of(action: int, options: Ints, worths: Reals, stake: float) -> Reals:
    """For each hand and kind of bidder. A bid above all that the policy considers counts as the highest."""
    width = int(np.isfinite(worths).any(axis=0).sum())
    options, worths, moon = options[:, :width], worths[:, :width], sim.bid_code(sim.MOON, 0)
    if sim.FIRST_BID <= action < moon:
        action = min(action, int(options[options < moon].max()) & ~7 | action & 7)
    is_it = options >> 3 == action >> 3 if action & 7 == sim.UNNAMED else options == action
    behind = (worths - worths.max(axis=1, keepdims=True)).astype(np.float32)
    odds = (np.exp(np.maximum(behind / np.float32(stake * each), -30)) for each in _KIND_TOLERANCES)
    return np.stack([(each * is_it).sum(axis=1) / each.sum(axis=1) + _RANDOM_SHARE for each in odds], axis=1)
