"""Bids that win the game however the other cards lie."""

from collections.abc import Iterator
from functools import cache

from euchre_web.bots.inference import Inference, points_needed
from euchre_web.engine import SeatView
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import NO_TRUMP, Card, Suit, suit_of

# Who may hold a trump. The opponent on the right plays after the seat only when the seat leads.
_MINE, _THEIRS, _RIGHT = "m", "t", "r"


def winning_bids(view: SeatView) -> list[str]:
    """Those with a partner come before those alone."""
    rules, needed = view.rules, points_needed(view)[0]
    if view.phase not in ("order", "call") or rules.hands or needed > max(rules.lone_march, 3):
        return []
    found, picks_up = [], view.phase == "order" and view.seat == view.dealer
    cards = (*view.cards, view.up_card) if picks_up else view.cards
    for text in view.legal:
        if (bid := parse_action(text)).verb != view.phase:
            continue
        trump = bid.suit or view.trump or view.up_card[1]
        if trump != NO_TRUMP and sum(suit_of(card, trump) == trump for card in cards) < 3:
            continue
        leads = rules.variant.left_of(view.dealer) == view.seat and not (
            bid.alone and rules.lead_left_of_loner
        )
        tricks = max(
            sure_tricks(view, trump, cards, discard, leads) for discard in (cards if picks_up else [None])
        )
        outcome, points = rules.variant.points_for(rules, tricks, bid.alone)
        if outcome != "euchre" and points >= needed:
            found.append(text)
    return sorted(found, key=lambda text: text.endswith("alone"))


def sure_tricks(
    view: SeatView, trump: Suit, cards: tuple[Card, ...], discard: Card | None, leads: bool
) -> int:
    """What the seat's own cards take against the worst layout and the best defence. It may be too low."""
    known = Inference(view, trump, cards)
    kept = [card for card in cards if card != discard]
    theirs = {*known.unseen} - {view.up_card} if view.dealer == known.partner else known.unseen
    holders = dict.fromkeys(theirs, _THEIRS) | dict.fromkeys(kept, _MINE)
    may_be_given = view.rules.partners_best and view.rules.defend_alone
    if view.up_card in theirs and known.variant.left_of(view.dealer) == view.seat and not may_be_given:
        holders[view.up_card] = _RIGHT
    trumps = "".join(holders.get(card, "") for card in reversed(known.variant.suit_order(trump, trump)))
    plain = [bool(known.above(card)) for card in kept if known.suit(card) != trump]
    return _sure(trumps, plain.count(False), plain.count(True), leads)


def _without(trumps: str, place: int) -> str:
    return trumps[:place] + trumps[place + 1 :]


def _spent(trumps: str, holders: str, start: int = 0, end: int | None = None) -> list[str]:
    """What is left when each of these holders plays its lowest trump between two places."""
    places = (trumps.find(holder, start, end) for holder in holders)
    return [_without(trumps, place) for place in places if place >= 0]


@cache
def _sure(trumps: str, winners: int, losers: int, leads: bool) -> int:
    """`trumps` runs from low to high. The opponents have any plain card that suits them."""
    own = [place for place, holder in enumerate(trumps) if holder == _MINE]
    if not (own or winners):
        return 0
    if leads and len(own) == len(trumps):
        return len(own) + winners

    def after_trump(left: str, place: int, draws: bool) -> Iterator[int]:
        rest = _without(left, place)
        for beaten in _spent(rest, _THEIRS + _RIGHT * draws, place):
            yield _sure(beaten, winners, losers, False)
        for won in _spent(rest, _THEIRS + _RIGHT, 0, place) if draws else [rest]:
            yield 1 + _sure(won, winners, losers, True)

    def against_trump(led: int, place: int) -> int:
        rest = _without(trumps, led)
        if place > led:
            return min(after_trump(rest, place - 1, False))
        return _sure(_without(rest, place), winners, losers, False)

    lost = [_sure(trumps, winners, losers - 1, False)] if losers else []
    after_ruff = _spent(trumps, _THEIRS + _RIGHT) or [trumps]
    ruffed = [min(_sure(left, winners - 1, losers, False) for left in after_ruff)] if winners else []
    played = [min(after_trump(trumps, place, leads)) for place in own]
    if leads:
        return max(played + lost + ruffed)
    # They lead a suit that the seat lacks, one that it must follow, or a trump.
    thrown = lost or ([_sure(trumps, winners - 1, losers, False)] if winners else [])
    theirs = [led for led, holder in enumerate(trumps) if holder != _MINE and own]
    drawn = [max(against_trump(led, place) for place in own) for led in theirs]
    return min([max(played + thrown), *lost, *ruffed, *drawn])
