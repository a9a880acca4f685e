"""Why part with this card, as a discard, as a gift to a loner, or in a trick that it cannot win."""

from euchre_web.coach.reasons.facts import Table
from euchre_web.coach.reasons.reason import Reasons, because
from euchre_web.engine.cards import SUITS, Card


def for_shedding(table: Table, card: Card) -> Reasons:
    suit, view = table.suit(card), table.view
    others = [option for option in table.options if option != card]
    # With one trick to come, a void no longer matters.
    if table.frees_suit(card) and table.above(card) and len(view.tricks) < table.variant.hand_size - 2:
        yield because("make_void", card=card, suit=suit)
    if view.phase == "discard" and suit != table.trump and table.trumps:
        short = table.in_suit(suit)
        if 1 < len(short) <= len(table.cards) - table.variant.hand_size and table.above(short[0]):
            yield because("empty_suit", cards=short, suit=suit)
    keeps_another_suit = any(table.suit(other) != suit for other in others)
    if not table.we_made and view.alone and (table.maker, suit) in table.voids and keeps_another_suit:
        yield because("loner_void", suit=suit)
    winners = [other for other in others if other in table.side and not table.above(other)]
    if winners and table.above(card):
        yield because("keep_winners" if table.has_trump else "keep_tops", cards=winners)
    for high, *lower in map(table.in_suit, dict.fromkeys(map(table.suit, others))):
        if (
            len(lower) == 1
            and lower != [high]
            and table.suit(high) != suit
            and len(above := table.above(high)) == 1
        ):
            yield because("keep_guard", guard=lower[0], kept=high, other=above[0])
    if view.phase == "discard" and table.is_lowest(card, table.options):
        yield because("discard_lowest", card=card)
    if card in table.side and any(other in table.trumps for other in others):
        yield because("keep_trumps", cards=table.trumps)
    longest = max(SUITS, key=lambda each: len(table.in_suit(each)))
    run = table.in_suit(longest)
    if not table.has_trump and len(run) > max(len(table.in_suit(suit)), 2) and run[0] in others:
        yield because("keep_length", cards=run, suit=longest)


def for_gift(table: Table, card: Card) -> Reasons:
    if table.trumps[:1] == [card]:
        yield because("give_trump", card=card)
    elif not table.above(card):
        yield because("give_winner", card=card, suit=table.suit(card))
    elif table.height(card) == max(map(table.height, table.cards)):
        yield because("give_highest", card=card)
