"""Why lead this card. Each function yields what is true of it, the most telling first."""

from euchre_web.coach.reasons.facts import Table, suits_bid_by
from euchre_web.coach.reasons.reason import Reasons, because
from euchre_web.engine.cards import SUITS, Card, Suit
from euchre_web.words import Phrase


def for_lead(table: Table, card: Card) -> Reasons:
    if table.view.bid:
        yield from _cashing(table, card)
    if not table.has_trump:
        yield from _lead_at_no_trump(table, card)
    else:
        yield from (_trump_lead if card in table.trumps else _side_lead)(table, card)
    if table.view.bid and card in table.side and all(map(table.above, table.side)):
        yield because("nothing_to_cash", card=card)


def for_contract(table: Table, card: Card) -> Reasons:
    """For a card that is sure to take the trick."""
    if table.tricks_wanted == 1:
        yield because("makes_bid" if table.we_made else "sets_bid", card=card)


def _cashing(table: Table, card: Card) -> Reasons:
    sure, wanted = table.sure_tricks, table.tricks_wanted
    if not table.is_safe(card):
        return
    yield from for_contract(table, card)
    if card in sure and 1 < wanted <= len(sure) and not table.above(card):
        yield because("cash_to_make" if table.we_made else "cash_to_set", cards=sure, count=wanted)


def _ahead_of_twin(table: Table, card: Card) -> Reasons:
    if card in table.unseen and not table.above(card):
        yield because("ahead_of_twin", card=card)


def _partners_suit(table: Table, suit: Suit) -> Reasons:
    if suit in suits_bid_by(table.view, {*table.partners} - {*table.view.sitting_out}):
        yield because("partners_suit", suit=suit)


def _lead_at_no_trump(table: Table, card: Card) -> Reasons:
    suit, above = table.suit(card), table.above(card)
    yield from _ahead_of_twin(table, card)
    if table.is_safe(card):
        yield because("sure_at_no_trump", card=card, suit=suit)
    kept = [other for other in table.without(card) if table.suit(other) == suit]
    if len({*above}) == 1 and kept and table.above(kept[0]) == above:
        yield because("drive_out", other=above[0], kept=kept[0], suit=suit)
    yield from _partners_suit(table, suit)
    if kept and len(kept) + 1 == max(len(table.in_suit(each)) for each in SUITS):
        yield because("long_suit", count=len(kept) + 1, suit=suit)


def _trump_lead(table: Table, card: Card) -> Reasons:
    above = table.above(card)
    draws = any(map(table.could_trump, table.opponents))
    if not above and draws and table.we_made:
        yield because("draw_trump", card=card)
    if not above:
        yield because("top_trump", card=card)
    if not draws:
        return
    if table.maker in table.partners:
        yield because("trump_to_partner")
    kept = [other for other in table.without(card) if other in table.trumps]
    if len(above) == 1 and kept and table.above(kept[0]) == above:
        yield because("force_out", other=above[0], kept=kept[0])
    if winners := [other for other in table.side if not table.above(other)]:
        yield because("protect_winners", cards=winners)
    if table.maker == table.view.seat and kept:
        yield because("long_trump", count=len(table.trumps))


def _side_lead(table: Table, card: Card) -> Reasons:
    suit, view = table.suit(card), table.view
    if table.is_safe(card):
        yield because("sure_lead", card=card, suit=suit)
    if view.alone and not table.we_made and card in table.aces and len(table.aces) > 1:
        yield because("two_aces", cards=table.aces)
    yield from _ahead_of_twin(table, card)
    if not table.above(card) and not table.was_led(suit):
        yield because("cash_winner", card=card, suit=suit)
    if any((seat, suit) in table.voids and table.could_trump(seat) for seat in table.partners):
        yield because("partner_void", suit=suit)
    if not table.we_made and (table.maker, suit) in table.voids and table.could_trump(table.maker):
        yield because("maker_void", suit=suit)
    if not table.above(card):
        yield top_of_suit(table, card)
    yield from _partners_suit(table, suit)
    if table.frees_suit(card):
        yield because("lead_single", card=card, suit=suit)
    if table.trumps and not table.we_made:
        yield because("defender_keeps_trump", cards=table.trumps)
    if len(table.trumps) == 1 and table.we_made:
        yield because("keep_last_trump", other=table.trumps[0])


def top_of_suit(table: Table, card: Card) -> Phrase:
    return because("top_of_suit", card=card, suit=table.suit(card))
