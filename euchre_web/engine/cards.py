"""Cards, suits and their order, the same in any pack. A card is its two-letter name, such as `Jh`."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from euchre_web.words import N_

Card: TypeAlias = str
Suit: TypeAlias = str

RANKS = "789TJQKA"
SUITS: tuple[Suit, ...] = ("s", "c", "h", "d")
# Trumps that no card has. `None` is trump not yet made.
NO_TRUMP: Suit = "n"
LOW_NO_TRUMP: Suit = "l"  # the lowest card of the suit led wins
TRUMPS = (*SUITS, NO_TRUMP, LOW_NO_TRUMP)
BENNY: Card = "Bn"
# Every card that has a name. `Variant.deck` says which are in a game, and DECK is the standard game's.
EVERY_CARD: tuple[Card, ...] = (*(rank + suit for suit in SUITS for rank in RANKS), BENNY)
DECK = tuple(card for card in EVERY_CARD if card[0] not in "78B")
SUIT_NAMES = {
    "s": N_("spades"),
    "c": N_("clubs"),
    "h": N_("hearts"),
    "d": N_("diamonds"),
    "n": N_("no-trump"),
    "l": N_("low no-trump"),
}
SUIT_SYMBOLS = {"s": "♠", "c": "♣", "h": "♥", "d": "♦"}
SAME_COLOUR = {"s": "c", "c": "s", "h": "d", "d": "h"}

# Colours alternate from the first suit on, so that neighbouring suits are told apart at a glance.
SUIT_ORDER = dict.fromkeys((None, *TRUMPS), "shcd") | {"c": "chsd", "h": "hcds", "d": "dchs"}


def label(card: Card) -> str:
    """The card as people see it: `10♠`."""
    return "Benny" if card == BENNY else card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]


def rank_of(card: Card) -> int:
    """From 0 for a 7, as printed. The Benny is above the ace."""
    return len(RANKS) if card == BENNY else RANKS.index(card[0])


def right_bower(trump: Suit) -> Card:
    return "J" + trump


def left_bower(trump: Suit) -> Card:
    return "J" + SAME_COLOUR[trump]


@cache
def suit_of(card: Card, trump: Suit | None) -> Suit:
    """The suit that the card leads and follows: trump for the left bower and the Benny."""
    return trump if trump in SUITS and card in (left_bower(trump), BENNY) else card[1]


@cache
def suit_order(suit: Suit, trump: Suit | None) -> tuple[Card, ...]:
    """The cards of one effective suit, the strongest first."""
    ranked = EVERY_CARD if trump == LOW_NO_TRUMP else reversed(EVERY_CARD)
    plain = [card for card in ranked if suit_of(card, trump) == suit]
    bowers = [BENNY, right_bower(suit), left_bower(suit)] if suit == trump and suit in SUITS else []
    return (*bowers, *(card for card in plain if card not in bowers))


@cache
def power(card: Card, trump: Suit, led: Suit) -> int:
    """The card with the most power takes the trick. A card that is thrown off has none."""
    suit = suit_of(card, trump)
    if suit not in (trump, led):
        return 0
    return len(EVERY_CARD) * (2 if suit == trump else 1) - suit_order(suit, trump).index(card)


@cache
def _places(trump: Suit | None) -> dict[Card, int]:
    cards = (card for suit in BENNY[1] + SUIT_ORDER[trump] for card in suit_order(suit, trump))
    return {card: place for place, card in enumerate(cards)}


def sort_cards(cards: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
    """Cards as a player would hold them: by effective suit, trump first, highest first."""
    return tuple(sorted(cards, key=_places(trump).__getitem__))
