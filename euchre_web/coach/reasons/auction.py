"""Why say this in an auction, or call this trump after one: the cards, then the fact that tips it."""

from functools import lru_cache
from typing import cast

from euchre_web.bots.inference import is_ours
from euchre_web.coach.reasons.bidding import held, held_and
from euchre_web.coach.reasons.facts import Holding, suits_bid_by
from euchre_web.coach.reasons.reason import Reasons, because, of_kind, sentences, worded
from euchre_web.engine import BidRules, SeatView
from euchre_web.engine.actions import MOON, Action, parse_action
from euchre_web.engine.bid.auction import high_bid
from euchre_web.engine.cards import SUITS, Suit
from euchre_web.words import Phrase


class _Auction:
    """What is the same whatever the seat says."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.rules, variant = view, cast(BidRules, view.rules), view.rules.variant
        self.holdings = {trump: Holding(view, trump) for trump in variant.trumps}
        self.longest = max((self.holdings[suit] for suit in SUITS), key=lambda each: len(each.trumps))
        self.surest = max(self.holdings.values(), key=lambda each: len(each.sure_tricks))
        self.bidder = (high_bid(view.history, view.actors) or (None,))[0]
        numbers = (bid for bid in (parse_action(action).bid for action in view.legal) if isinstance(bid, int))
        self.least = min(numbers, default=None)
        silent = {seat for seat, action in zip(view.actors, view.history, strict=True) if action == "pass"}
        if self.rules.auction == "once":
            silent.update(view.actors)
        self.to_speak = [seat for seat in variant.after(view.seat)[:-1] if seat not in silent]

    @property
    def best(self) -> Holding:
        """The trump to speak of, where the action names none. It only picks the words."""
        return self.surest if len(self.surest.sure_tricks) >= len(self.longest.trumps) else self.longest


# A hint asks for the reasons of some seventy bids.
_auction = lru_cache(8)(_Auction)


def for_auction(view: SeatView, action: Action) -> Reasons:
    auction = _auction(view)
    if action.verb == "pass":
        return _for_pass(auction)
    holding = auction.holdings[action.suit] if action.suit else auction.best
    return _for_bid(auction, holding, action)


def between_bids(view: SeatView, action: Action, rival: Action) -> Reasons:
    """How one bid or call differs from another."""
    if action.suit and rival.suit and action.suit != rival.suit:
        ours, theirs = (_auction(view).holdings[suit] for suit in (action.suit, rival.suit))
        suits = {"suit": action.suit, "other_suit": rival.suit}
        if len(ours.trumps) > len(theirs.trumps) and theirs.has_trump:
            yield because("more_trumps", count=len(ours.trumps), other_count=len(theirs.trumps), **suits)
        if (count := len(ours.sure_tricks)) > len(theirs.sure_tricks):
            yield because("more_sure", count=count, other_count=len(theirs.sure_tricks), **suits)
    if isinstance(action.bid, int) and rival.bid == MOON:
        yield because("moon_risk", points=_auction(view).rules.moon_points)
    if isinstance(action.bid, int) and isinstance(rival.bid, int) and action.bid < rival.bid:
        yield because("bid_less", count=action.bid, other_count=rival.bid)


def _cards(holding: Holding) -> Phrase:
    if holding.has_trump:
        return held(holding)
    sure = holding.sure_tricks
    return worded("sure_at" if sure else "nothing_sure_at", suit=holding.trump, cards=sure)


def _cards_and(holding: Holding, kind: str, **params: object) -> Phrase:
    return of_kind(kind, sentences(_cards(holding), worded(kind, **params)))


def _for_bid(auction: _Auction, holding: Holding, action: Action) -> Reasons:
    view, rules = auction.view, auction.rules
    bid = action.bid or view.bid
    if len(holding.sure_tricks) >= (bid if isinstance(bid, int) else holding.variant.hand_size):
        yield because("cannot_fail", suit=holding.trump, cards=holding.sure_tricks)
    if action.bid == MOON:
        if rules.moon_cards:
            yield _cards_and(holding, "moon_with_gifts", points=rules.moon_points, count=rules.moon_cards)
        yield _cards_and(holding, "moon", points=rules.moon_points)
    elif action.bid:
        yield from _for_number(auction, holding, int(action.bid))
    yield from _for_trump(auction, holding, action.suit)


def _for_number(auction: _Auction, holding: Holding, bid: int) -> Reasons:
    view = auction.view
    if bid == auction.least and "pass" not in view.legal:
        yield _cards_and(holding, "stuck_to_bid", count=bid)
    is_theirs = auction.bidder is not None and not is_ours(view, auction.bidder)
    if is_theirs and isinstance(view.bid, int) and not view.rules.hands and view.bid >= holding.they_need:
        yield _cards_and(holding, "their_bid_reaches", count=view.bid)
    if bid == auction.least:
        yield _cards_and(holding, "lowest_bid", count=bid)
    elif any(not is_ours(view, seat) for seat in auction.to_speak):
        yield _cards_and(holding, "shuts_out", count=bid)


def _for_trump(auction: _Auction, holding: Holding, named: Suit | None) -> Reasons:
    others = [each for each in auction.holdings.values() if each is not holding]
    if named and named in suits_bid_by(auction.view, holding.partners):
        yield _cards_and(holding, "partner_bid_it", suit=named)
    if named in SUITS and all(len(holding.trumps) > len(each.trumps) for each in others):
        yield held_and(holding, "longest")
    if named and all(len(holding.sure_tricks) > len(each.sure_tricks) for each in others):
        yield _cards_and(holding, "most_sure")
    if 3 * max(len(holding.trumps), len(holding.sure_tricks)) >= holding.variant.hand_size:
        yield of_kind("good_cards", _cards(holding))


def _for_pass(auction: _Auction) -> Reasons:
    view, least = auction.view, auction.least
    if auction.bidder is not None and is_ours(view, auction.bidder):
        yield because("partner_has_bid", count=view.bid)
    if least is None:
        if auction.rules.loners:
            yield because("only_moon", points=auction.rules.moon_points)
        return
    if auction.bidder is None and auction.to_speak == [view.dealer] and view.rules.stick_the_dealer:
        yield _cards_and(auction.best, "stick_them_to_bid", count=least)
    if not view.rules.hands and view.score[view.rules.variant.sides[view.seat]] - least <= -view.rules.target:
        yield _cards_and(auction.best, "set_ends_game", count=least, points=-view.rules.target)
    if len(auction.surest.sure_tricks) < least:
        yield _cards_and(auction.best, "bid_too_high", count=least)
