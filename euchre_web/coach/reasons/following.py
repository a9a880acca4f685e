"""Why play this card to a trick that someone else led, the most telling reason first."""

from euchre_web.coach.reasons.facts import Table
from euchre_web.coach.reasons.leading import top_of_suit
from euchre_web.coach.reasons.reason import Reasons, because
from euchre_web.coach.reasons.shedding import for_shedding
from euchre_web.coach.text import N_
from euchre_web.engine.cards import Card


def for_follow(table: Table, card: Card) -> Reasons:
    if not table.goes_ahead(card):
        yield from _leave_to_partner(table, card) if table.partner_is_winning else _give_up(table, card)
        yield from for_shedding(table, card)
    elif not (table.partner_is_winning and table.is_safe(table.winning_card)):
        yield from _take(table, card) if table.is_safe(card) else ()
        yield from _contest(table, card)
    elif all(map(table.goes_ahead, table.options)) and table.is_lowest(card, table.options):
        template = N_("Any card that you may play beats your partner's {other}: use your lowest.")
        yield because("must_overtake", template, other=table.winning_card)


def _leave_to_partner(table: Table, card: Card) -> Reasons:
    other = table.winning_card
    ahead = [option for option in table.options if table.goes_ahead(option)]
    if table.is_safe(other):
        if table.is_lowest(card, table.options):
            yield because("partner_has_it", N_("Your partner has this trick: throw your lowest."))
        if ahead:
            template = N_("Your partner has this trick, so keep {cards} for another.")
            yield because("spare_winners", template, cards=ahead)
    elif ahead and not table.above(other) and table.suit(other) != table.trump:
        template = N_("An opponent needs a trump to beat your partner's {other}: keep {cards} for later.")
        yield because("trust_partner", template, other=other, cards=ahead)
    elif ahead:
        template = N_("Your partner's {other} is winning so far: keep {cards} for another trick.")
        yield because("partner_ahead", template, other=other, cards=ahead)


def _give_up(table: Table, card: Card) -> Reasons:
    ahead = [option for option in table.options if table.goes_ahead(option)]
    if not ahead and table.is_lowest(card, table.options):
        template = N_("You cannot beat {other}: play your lowest.")
        yield because("cannot_win", template, other=table.winning_card)
    if ahead and table.partner in table.still_to_play:
        template = N_("Your partner plays after you, and may take this trick: keep {cards} for another.")
        yield because("partner_follows", template, cards=ahead)


def _take(table: Table, card: Card) -> Reasons:
    if table.our_tricks == 2 and table.we_made:
        template = N_("{card} makes sure of this trick, and a third trick scores.")
        yield because("third_trick", template, card=card)
    if table.our_tricks == 2 and not table.we_made:
        template = N_("{card} makes sure of this trick, and a third trick euchres the makers.")
        yield because("euchre_trick", template, card=card)
    if table.our_tricks == 0 and not table.we_made and (table.view.alone or len(table.view.tricks) >= 2):
        template = N_("{card} makes sure of this trick, and one trick stops them from taking all five.")
        yield because("stop_march", template, card=card)
    sure = [option for option in table.options if table.goes_ahead(option) and table.is_safe(option)]
    if len(sure) == 1:
        yield because("only_winner", N_("{card} is your only card that makes sure of this trick."), card=card)
    elif table.is_lowest(card, sure):
        template = N_("{card} is your lowest card that makes sure of this trick.")
        yield because("cheapest_winner", template, card=card)


def _contest(table: Table, card: Card) -> Reasons:
    led, other = table.led, table.winning_card
    later = [seat for seat in table.still_to_play if seat in table.opponents]
    ahead = [option for option in table.options if table.goes_ahead(option)]
    if table.suit(card) != led:
        if not table.is_lowest(card, ahead) and any(
            (seat, led) in table.voids and table.could_trump(seat) for seat in later
        ):
            template = N_("Trump high: an opponent who plays after you has no {suit} either.")
            yield because("trump_high", template, suit=led)
        if table.suit(other) == table.trump and not table.partner_is_winning:
            template = N_("You have no {suit}, and {card} overtrumps {other}.")
            yield because("overtrump", template, suit=led, card=card, other=other)
        elif not table.partner_is_winning:
            if table.is_lowest(card, table.trumps) and len(table.trumps) > 1:
                template = N_("You have no {suit}: trump in with your lowest trump, {card}.")
                yield because("trump_low", template, suit=led, card=card)
            template = N_("You have no {suit}, and an opponent's {other} is winning: trump it.")
            yield because("trump_in", template, suit=led, other=other)
    elif led != table.trump and not table.above(card) and later:
        yield top_of_suit(table, card)
    if table.partner_is_winning:
        template = N_("An opponent plays after you, and may be able to beat your partner's {other}.")
        yield because("help_partner", template, other=other)
    elif not table.is_safe(card) and table.is_lowest(card, ahead):
        template = N_("{card} is your lowest card that beats {other}: make them pay more for this trick.")
        yield because("cover", template, card=card, other=other)
