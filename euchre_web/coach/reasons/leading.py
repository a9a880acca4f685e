"""Why lead this card. Each function yields what is true of it, the most telling first."""

from euchre_web.coach.reasons.facts import Table
from euchre_web.coach.reasons.reason import Reason, Reasons, because
from euchre_web.coach.text import N_
from euchre_web.engine.cards import Card


def for_lead(table: Table, card: Card) -> Reasons:
    return _trump_lead(table, card) if card in table.trumps else _side_lead(table, card)


def _trump_lead(table: Table, card: Card) -> Reasons:
    above = table.above(card)
    draws = any(map(table.could_trump, table.opponents))
    if not above and draws and table.we_made:
        template = N_(
            "No trump still out beats {card}: it wins, and draws a trump from any defender with one."
        )
        yield because("draw_trump", template, card=card)
    if not above:
        yield because("top_trump", N_("No trump still out beats {card}, so this trick is yours."), card=card)
    if not draws:
        return
    if table.maker == table.partner:
        template = N_("Your partner made trump, so lead it: any defender with a trump must spend one.")
        yield because("trump_to_partner", template)
    kept = [other for other in table.trumps if other != card]
    if len(above) == 1 and kept and table.above(kept[0]) == above:
        template = N_("{other} is the only higher trump still out. Once it is gone, your {kept} is the best.")
        yield because("force_out", template, other=above[0], kept=kept[0])
    if winners := [other for other in table.side if not table.above(other)]:
        template = N_("Draw trump first: only a trump can beat your {cards}.")
        yield because("protect_winners", template, cards=winners)
    if table.maker == table.view.seat and kept:
        template = N_("You made trump and hold {count}: leading one makes the defenders spend theirs.")
        yield because("long_trump", template, count=len(table.trumps))


def _side_lead(table: Table, card: Card) -> Reasons:
    suit, view = table.suit(card), table.view
    if table.is_safe(card):
        template = N_("No opponent can have a trump or a higher card in {suit}, so they cannot beat {card}.")
        yield because("sure_lead", template, card=card, suit=suit)
    if view.alone and not table.we_made and card in table.aces and len(table.aces) > 1:
        template = N_("You hold {cards} against a loner: lead one now, and have one less to guard later.")
        yield because("two_aces", template, cards=table.aces)
    if not table.above(card) and not table.was_led(suit):
        template = N_(
            "Cash {card} now: nothing still out in {suit} is higher, and the suit has not been led."
        )
        yield because("cash_winner", template, card=card, suit=suit)
    if (table.partner, suit) in table.voids and table.could_trump(table.partner):
        template = N_("Your partner has no {suit} left, and may be able to trump.")
        yield because("partner_void", template, suit=suit)
    if not table.we_made and (table.maker, suit) in table.voids and table.could_trump(table.maker):
        template = N_("The maker has no {suit} left, and must spend a trump to take this trick.")
        yield because("maker_void", template, suit=suit)
    if not table.above(card):
        yield top_of_suit(table, card)
    if table.frees_suit(card):
        template = N_("{card} is your only card in {suit}: once it is gone, you can trump that suit.")
        yield because("lead_single", template, card=card, suit=suit)
    if table.trumps and not table.we_made:
        template = N_("The other side made trump: lead a side suit, and keep {cards} for later.")
        yield because("defender_keeps_trump", template, cards=table.trumps)
    if len(table.trumps) == 1 and table.we_made:
        template = N_("Keep your only trump, {other}, to win the lead back later.")
        yield because("keep_last_trump", template, other=table.trumps[0])


def top_of_suit(table: Table, card: Card) -> Reason:
    template = N_("Nothing still out in {suit} is higher than {card}: only a trump can beat it.")
    return because("top_of_suit", template, card=card, suit=table.suit(card))
