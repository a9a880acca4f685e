"""Why bid or pass: what the seat holds, then the fact about the seat or the score that tips it."""

from functools import partial

from euchre_web.bots.inference import is_ours
from euchre_web.coach.reasons.facts import Holding
from euchre_web.coach.reasons.reason import Reasons, because, of_kind, sentences, worded
from euchre_web.engine import SeatView
from euchre_web.engine.actions import Action
from euchre_web.engine.cards import BENNY, NO_TRUMP, SAME_COLOUR, SUITS, Card, left_bower, right_bower
from euchre_web.words import Phrase


def for_bid(view: SeatView, bid: Action) -> Reasons:
    if view.phase == "blind" or bid.verb == "redeal":
        return iter([because("blind" if bid.suit else "redeal")])
    holding = Holding(view, view.trump or bid.suit or view.up_card[1])
    if bid.verb == "swap":
        return _for_swap(bid)
    if view.phase == "defend":
        return _for_defence(holding, bid)
    if bid.verb != "pass":
        return (_for_no_trump if bid.suit == NO_TRUMP else _for_making)(holding, bid)
    return _for_first_pass(holding) if view.phase == "order" else _for_second_pass(view)


def _bowers(holding: Holding) -> tuple[Card, Card]:
    return right_bower(holding.trump), left_bower(holding.trump)


def _is_strong(holding: Holding) -> bool:
    """Whether the cards are themselves a reason to make trump. It only picks the words."""
    tops = [card for card in holding.trumps if card[0] in "JB"] + holding.aces
    return len(holding.trumps) >= 3 or (len(holding.trumps) == 2 and bool(tops))


def _trumps(holding: Holding) -> Phrase:
    count = len(holding.trumps)
    if count < 2:
        return worded("one_trump", cards=holding.trumps) if count else worded("no_trump")
    if holding.variant.packs > 1 and (bowers := sum(card[0] == "J" for card in holding.trumps)):
        return worded("some_bowers", count=count, bowers=bowers)
    right, left = (bower in holding.trumps for bower in _bowers(holding))
    if BENNY in holding.trumps:
        return worded("benny_and_bowers" if right and left else "benny", count=count)
    if right and left:
        return worded("both_bowers" if count > 2 else "only_bowers", count=count)
    return worded("right_bower" if right else "left_bower" if left else "no_bower", count=count)


def held(holding: Holding) -> Phrase:
    count = len(holding.aces)
    aces = worded(("no_ace", "one_ace", "aces")[min(count, 2)], count=count)
    key = "held_with_up_card" if holding.picks_up else "held"
    return worded(key, suit=holding.trump, trumps=_trumps(holding), aces=aces)


def held_and(holding: Holding, kind: str, **params: object) -> Phrase:
    return of_kind(kind, sentences(held(holding), worded(kind, **params)))


def _second_round_holdings(view: SeatView) -> list[Holding]:
    """Most trumps first."""
    holdings = (Holding(view._replace(phase="call"), suit) for suit in SUITS if suit != view.up_card[1])
    return sorted(holdings, key=lambda holding: -len(holding.trumps))


def _for_making(holding: Holding, bid: Action) -> Reasons:
    view, strong, points = holding.view, _is_strong(holding), holding.view.rules.lone_march
    if bid.alone and strong and min(holding.we_need, points) > 2:
        if holding.we_need <= points:
            yield held_and(holding, "alone_to_win", points=points)
        yield held_and(holding, "alone", points=points)
    if view.phase == "call" and view.seat == view.dealer:
        if view.rules.stick_the_dealer:
            yield held_and(holding, "stuck")
    elif "pass" in view.legal:
        yield from _for_the_score(holding, bid)
    if view.phase == "call":
        yield from _for_calling(holding)
    elif view.dealer in holding.partners and holding.trumps and not bid.alone:
        yield held_and(holding, "up_card_to_partner", card=view.up_card)
    if strong:
        yield of_kind("strong", held(holding))
    yield from _for_keeping_partner(holding, bid)


def _for_the_score(holding: Holding, bid: Action) -> Reasons:
    """Why a bid that looks foolish is sound."""
    rules = holding.view.rules
    if (
        not _is_strong(holding)
        and not bid.alone
        and rules.may_go_alone
        and 2 < holding.they_need <= rules.lone_march
    ):
        yield because("block")
    elif holding.they_need == 1 and rules.players != 3 and not set(holding.trumps) & set(_bowers(holding)):
        yield held_and(holding, "nothing_to_lose")


def _for_no_trump(holding: Holding, bid: Action) -> Reasons:
    if tops := [card for card in holding.cards if not holding.above(card)]:
        yield because("tops_at_no_trump", cards=tops)
    yield from _for_keeping_partner(holding, bid)


def _for_keeping_partner(holding: Holding, bid: Action) -> Reasons:
    view = holding.view
    if bid.alone or f"{bid} alone" not in view.legal:
        return
    if view.rules.lone_march == 2:
        yield because("no_lone_bonus")
    elif holding.we_need <= 2:
        yield because("no_need_alone", count=holding.we_need, points=view.rules.lone_march)
    losers = [card for card in holding.side if holding.above(card)]
    if (_is_strong(holding) or bid.suit == NO_TRUMP) and len(losers) > holding.picks_up:
        yield because("keep_partner", cards=losers)
    if view.rules.lone_must_march:
        yield because("must_march")


def _for_calling(holding: Holding) -> Reasons:
    view = holding.view
    is_next = holding.trump == SAME_COLOUR[view.up_card[1]]
    if (
        is_next
        and view.up_card[0] == "J"
        and len(holding.variant.suit_order(holding.trump, holding.trump)) == 7
    ):
        yield held_and(holding, "six_trumps", card=view.up_card)
    if is_next and len(holding.partners) == 1 and not is_ours(view, view.dealer):
        yield held_and(holding, "next")
    if not is_next and view.dealer in holding.partners:
        yield held_and(holding, "cross", other_suit=view.up_card[1])
    longest, second, _ = _second_round_holdings(view)
    if longest.trump == holding.trump and len(longest.trumps) > len(second.trumps):
        yield held_and(holding, "longest")


def _euchre_loses(holding: Holding) -> Reasons:
    view = holding.view
    if view.rules.players != 3:
        if holding.they_need == 2:
            yield held_and(holding, "euchre_loses")
    elif holding.they_need <= 2 and len({view.score[seat] for seat in holding.opponents}) > 1:
        yield held_and(holding, "euchre_loses_to_one")


def _for_first_pass(holding: Holding) -> Reasons:
    view, count = holding.view, len(holding.trumps)
    if count >= 2:
        yield from _euchre_loses(holding)
    if view.rules.canadian_loner and view.dealer in holding.partners and count >= 2:
        yield held_and(holding, "only_alone")
    better = _second_round_holdings(view)[0]
    if view.seat == view.rules.variant.left_of(view.dealer) and len(better.trumps) > max(count, 2):
        yield because("better_later", count=len(better.trumps), suit=better.trump, card=view.up_card)
    if not is_ours(view, view.dealer) and count >= 2:
        if view.up_card[0] == "J":
            yield held_and(holding, "gives_bower")
        yield held_and(holding, "gives_trump", card=view.up_card)
    if view.dealer in holding.partners and 0 < count <= 2:
        yield held_and(holding, "leave_to_dealer")
    if count <= 2:
        yield held_and(holding, "weak")


def _for_second_pass(view: SeatView) -> Reasons:
    longest = _second_round_holdings(view)[0]
    if len(longest.trumps) >= 2:
        yield from _euchre_loses(longest)
    if view.rules.stick_the_dealer and view.dealer == view.rules.variant.left_of(view.seat):
        yield because("stick_them")
    if len(longest.trumps) <= 2:
        yield because("no_suit")
    if longest.partners and view.dealer not in (view.seat, view.rules.variant.left_of(view.seat)):
        yield held_and(longest, "partner_bids")


def _for_defence(holding: Holding, bid: Action) -> Reasons:
    # The opening sentence counts trumps.
    say = because if holding.trump == NO_TRUMP else partial(held_and, holding)
    points = holding.view.rules.lone_euchre
    if not bid.alone:
        yield say("defend_together")
    elif points < 4 and (_is_strong(holding) or holding.trump == NO_TRUMP):
        yield say("defend_alone", points=points)


def _for_swap(bid: Action) -> Reasons:
    yield because("go_under", cards=list(bid.cards))
