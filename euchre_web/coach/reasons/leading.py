"""Why lead this card. Each function yields what is true of it, the most telling first."""

from euchre_web.coach.reasons.facts import Table
from euchre_web.coach.reasons.reason import Reasons, because
from euchre_web.engine.cards import NO_TRUMP, SUITS, Card
from euchre_web.words import Phrase


def for_lead(table: Table, card: Card) -> Reasons:
    if table.trump == NO_TRUMP:
        return _lead_at_no_trump(table, card)
    return _trump_lead(table, card) if card in table.trumps else _side_lead(table, card)


def _lead_at_no_trump(table: Table, card: Card) -> Reasons:
    suit = table.suit(card)
    if table.is_safe(card):
        yield because("sure_at_no_trump", card=card, suit=suit)
    if (count := len(table.in_suit(suit))) > 1 and count == max(len(table.in_suit(each)) for each in SUITS):
        yield because("long_suit", count=count, suit=suit)


def _trump_lead(table: Table, card: Card) -> Reasons:
    above = table.above(card)
    draws = any(map(table.could_trump, table.opponents))
    if not above and draws and table.we_made:
        yield because("draw_trump", card=card)
    if not above:
        yield because("top_trump", card=card)
    if not draws:
        return
    if table.maker == table.partner:
        yield because("trump_to_partner")
    kept = [other for other in table.trumps if other != card]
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
    if not table.above(card) and not table.was_led(suit):
        yield because("cash_winner", card=card, suit=suit)
    if (table.partner, suit) in table.voids and table.could_trump(table.partner):
        yield because("partner_void", suit=suit)
    if not table.we_made and (table.maker, suit) in table.voids and table.could_trump(table.maker):
        yield because("maker_void", suit=suit)
    if not table.above(card):
        yield top_of_suit(table, card)
    if table.frees_suit(card):
        yield because("lead_single", card=card, suit=suit)
    if table.trumps and not table.we_made:
        yield because("defender_keeps_trump", cards=table.trumps)
    if len(table.trumps) == 1 and table.we_made:
        yield because("keep_last_trump", other=table.trumps[0])


def top_of_suit(table: Table, card: Card) -> Phrase:
    return because("top_of_suit", card=card, suit=table.suit(card))
