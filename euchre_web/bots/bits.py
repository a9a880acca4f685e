"""Sets of cards as bit masks.

A card is `8 * suit + rank`, with suits in the order `s c h d`, so `suit ^ 1` has the same colour. Ranks 0 to
7 are 7 to ace. Trumps are a fifth suit, TRUMPS, with the bowers and the Benny above its ace. The Benny is
always there, and the others move there when trump is made. At no trump nothing moves.
"""

TRUMPS, JACK = 4, 4
FIRST_TRUMP, BENNY = 32, 42
LOW_CARDS, ACES = 0x0F0F0F0F, 0x80808080


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def members(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]


def suit_of(card: int) -> int:
    return TRUMPS if card >= FIRST_TRUMP else card >> 3


def suit_mask(suit: int) -> int:
    return 0x7FF << FIRST_TRUMP if suit == TRUMPS else 0xFF << 8 * suit


def with_trump(cards: int, trump: int) -> int:
    if trump == TRUMPS:
        return cards
    own, left = cards >> 8 * trump & 0xFF, 8 * (trump ^ 1) + JACK
    trumps = own & ~(1 << JACK) | (cards >> left & 1) << 8 | (own >> JACK & 1) << 9
    return cards & ~(0xFF << 8 * trump | 1 << left) | trumps << FIRST_TRUMP


def beats(card: int, best: int) -> bool:
    return card > best and (card >= FIRST_TRUMP or card >> 3 == best >> 3)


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


def one_of_each_run(cards: int, live: int, top: bool) -> int:
    """Cards with no other live card between them are equals. Keeps the top or the bottom of each run."""
    kept, rest, previous = 0, cards, -1
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        if suit_of(previous) != suit_of(card) or live & (1 << card) - (2 << previous):
            kept |= 1 << card
        elif top:
            kept ^= 1 << previous | 1 << card
        previous = card
    return kept
