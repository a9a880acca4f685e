"""Sets of cards as bit masks. With two packs, a second mask has the cards that are there twice.

A card is `8 * suit + rank`, with suits in the order `s c h d`, so `suit ^ 1` has the same colour. Ranks 0 to
7 are 7 to ace. Trumps are a fifth suit, TRUMPS, with the bowers and the Benny above its ace. The Benny is
always there, and the others move there when trump is made, so trick play need not know what is trump.
"""

TRUMPS, JACK = 4, 4
FIRST_TRUMP, BENNY = 32, 42
TRUMP_CARDS, ALL_CARDS = 0x7FF << FIRST_TRUMP, (2 << BENNY) - 1
# What may be made trump besides the four suits.
NO_TRUMP, LOW_NO_TRUMP = 4, 5


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def members(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def suit_of(card: int) -> int:
    return TRUMPS if card >= FIRST_TRUMP else card >> 3


def suit_mask(suit: int) -> int:
    return TRUMP_CARDS if suit == TRUMPS else 0xFF << 8 * suit


def with_trump(cards: int, trump: int) -> int:
    """Where these cards lie once trump is made. At low no trump each suit is turned over."""
    if trump == NO_TRUMP:
        return cards
    if trump == LOW_NO_TRUMP:
        turned = 0
        for rank in range(8):
            turned |= (cards >> rank & 0x01010101) << 7 - rank
        return turned
    own, left = cards >> 8 * trump & 0xFF, 8 * (trump ^ 1) + JACK
    trumps = own & ~(1 << JACK) | (cards >> left & 1) << 8 | (own >> JACK & 1) << 9
    return cards & ~(0xFF << 8 * trump | 1 << left) | trumps << FIRST_TRUMP


def above(card: int) -> int:
    """The cards that take a trick from this one. Its twin does not: the first of two equal cards wins."""
    return (TRUMP_CARDS | 0xFF << (card & 56)) & -(2 << card) & ALL_CARDS


def price(card: int) -> int:
    """Side cards by rank, and then trumps."""
    return card if card >= FIRST_TRUMP else card & 7


def by_price(cards: int, dearest: bool) -> int:
    """The dearest of the cards, or the cheapest."""
    found = lowest(cards)
    while cards:
        if (price(lowest(cards)) > price(found)) == dearest:
            found = lowest(cards)
        cards &= cards - 1
    return found


def one_of_each_run(cards: int, others: int, top: bool) -> int:
    """Cards are equals if none of `others` is between or level with them. Keeps each run's top or bottom."""
    kept, previous = 0, -1
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if suit_of(previous) != suit_of(card) or others & (2 << card) - (1 << previous):
            kept |= 1 << card
        elif top:
            kept ^= 1 << previous | 1 << card
        previous = card
    return kept
