"""Why play this card to a trick that someone else led, the most telling reason first."""

from euchre_web.coach.reasons.facts import Table
from euchre_web.coach.reasons.leading import for_contract, top_of_suit
from euchre_web.coach.reasons.reason import Reasons, because
from euchre_web.coach.reasons.shedding import for_shedding
from euchre_web.engine.cards import Card


def for_follow(table: Table, card: Card) -> Reasons:
    if not table.goes_ahead(card):
        yield from _leave_to_partner(table, card) if table.partner_is_winning else _give_up(table, card)
        yield from for_shedding(table, card)
    elif not (table.partner_is_winning and table.is_safe(table.winning_card)):
        yield from _take(table, card) if table.is_safe(card) else ()
        yield from _contest(table, card)
    elif not all(map(table.goes_ahead, table.options)):
        yield from _take_from_partner(table, card)
    elif table.is_lowest(card, table.options):
        yield because("must_overtake", other=table.winning_card)


def _take_from_partner(table: Table, card: Card) -> Reasons:
    if winners := [other for other in table.without(card) if not table.above(other)]:
        yield because("take_lead", cards=winners)
    yield because("move_lead")


def _leave_to_partner(table: Table, card: Card) -> Reasons:
    other = table.winning_card
    ahead = [option for option in table.options if table.goes_ahead(option)]
    if table.is_safe(other):
        if table.is_lowest(card, table.options):
            yield because("partner_has_it")
        if ahead:
            yield because("spare_winners", cards=ahead)
    elif ahead and not table.above(other) and table.suit(other) != table.trump:
        yield because("trust_partner", other=other, cards=ahead)
    elif ahead:
        yield because("partner_ahead", other=other, cards=ahead)
    elif table.is_lowest(card, table.options):
        yield because("partner_winning", other=other)


def _give_up(table: Table, card: Card) -> Reasons:
    ahead = [option for option in table.options if table.goes_ahead(option)]
    if not ahead and table.is_lowest(card, table.options):
        yield because("cannot_win", other=table.winning_card)
    if ahead and any(seat in table.still_to_play for seat in table.partners):
        yield because("partner_follows", cards=ahead)


def _for_euchre_score(table: Table, card: Card) -> Reasons:
    if table.view.alone and table.view.rules.lone_must_march:
        if table.our_tricks == 0 and not table.we_made:
            yield because("euchre_loner", card=card)
    elif table.our_tricks == 2:
        yield because("third_trick" if table.we_made else "euchre_trick", card=card)
    if table.our_tricks == 0 and not table.we_made and (table.view.alone or len(table.view.tricks) >= 2):
        yield because("stop_march", card=card)


def _take(table: Table, card: Card) -> Reasons:
    yield from (for_contract if table.view.bid else _for_euchre_score)(table, card)
    sure = [option for option in table.options if table.goes_ahead(option) and table.is_safe(option)]
    if len(sure) == 1:
        yield because("only_winner", card=card)
    elif table.is_lowest(card, sure):
        yield because("cheapest_winner", card=card)


def _contest(table: Table, card: Card) -> Reasons:
    led, other = table.led, table.winning_card
    later = [seat for seat in table.still_to_play if seat in table.opponents]
    ahead = [option for option in table.options if table.goes_ahead(option)]
    if table.suit(card) != led:
        if not table.is_lowest(card, ahead) and any(
            (seat, led) in table.voids and table.could_trump(seat) for seat in later
        ):
            yield because("trump_high", suit=led)
        if table.suit(other) == table.trump and not table.partner_is_winning:
            yield because("overtrump", suit=led, card=card, other=other)
        elif not table.partner_is_winning:
            if table.is_lowest(card, table.trumps) and len(table.trumps) > 1:
                yield because("trump_low", suit=led, card=card)
            yield because("trump_in", suit=led, other=other)
    elif table.has_trump and table.trump != led and not table.above(card) and later:
        yield top_of_suit(table, card)
    if table.partner_is_winning:
        yield because("help_partner", other=other)
    elif not table.is_safe(card) and table.is_lowest(card, ahead):
        yield because("cover", card=card, other=other)
