"""Why a seat cannot play or put down a card, if it cannot."""

from typing import TYPE_CHECKING

from euchre_web.engine.cards import SUIT_NAMES, Card, Suit, label, suit_of
from euchre_web.engine.errors import IllegalAction, Seat
from euchre_web.words import N_, Phrase

if TYPE_CHECKING:
    from euchre_web.engine.state import Hand


def suit_name(suit: Suit) -> Phrase:
    return Phrase(SUIT_NAMES[suit])


def holding_refusal(hand: "Hand", seat: int, cards: tuple[Card, ...]) -> IllegalAction | None:
    held = hand.held[seat]
    unknown_left = held.count(None)
    for card in cards:
        if card in held:
            continue
        if _is_gone(hand, card):
            template = N_("{seat} cannot play {card}, which was already played")
            return IllegalAction.by(seat, template, card=label(card))
        if not unknown_left or not hand.could_hold(seat, card):
            return IllegalAction.by(seat, N_("{seat} does not hold {card}"), card=label(card))
        unknown_left -= 1
    return None


def play_refusal(hand: "Hand", seat: int, card: Card) -> IllegalAction | None:
    suit, led = suit_of(card, hand.trump), hand.led_suit
    is_held = card in hand.held[seat] and hand.knows_cards_of(seat)
    if not is_held and (error := _earlier_revoke(hand, seat, card) or holding_refusal(hand, seat, (card,))):
        return error
    if led is None or suit == led:
        return None
    followers = hand.followers(seat)
    # A single card of the suit may be the discard that nobody saw.
    if len(followers) <= hand.unsure.count(seat):
        return None
    first, *others = dict.fromkeys(followers)
    choices = Phrase(label(first))
    for other in others:
        choices = Phrase(N_("{one} or {other}"), one=choices, other=label(other))
    template = N_("{seat} must follow {suit} with {choices}, and cannot play {card}")
    error = IllegalAction(template, seat=Seat(seat), suit=suit_name(led), choices=choices, card=label(card))
    for bower in (*followers, card):
        if bower[1] != suit_of(bower, hand.trump) and led in (hand.trump, bower[1]):
            if led == hand.trump:
                template = N_("{reason}: {card} is trump, so it must follow {suit}")
            else:
                template = N_("{reason}: {card} is trump, so it cannot follow {suit}")
            return IllegalAction(template, reason=error.phrase, card=label(bower), suit=suit_name(led))
    return error


def _is_gone(hand: "Hand", card: Card) -> bool:
    return hand.played.count(card) == hand.rules.variant.packs


def _earlier_revoke(hand: "Hand", seat: int, card: Card) -> IllegalAction | None:
    suit = suit_of(card, hand.trump)
    for number, trick in enumerate(hand.tricks, 1):
        earlier = dict(trick)[seat]
        if suit_of(trick[0][1], hand.trump) == suit != suit_of(earlier, hand.trump) and not _is_gone(
            hand, card
        ):
            return IllegalAction.by(
                seat,
                N_("{seat} cannot play {card} after playing {other} to a lead of {suit} in trick {number}"),
                card=label(card),
                other=label(earlier),
                suit=suit_name(suit),
                number=number,
            )
    return None
