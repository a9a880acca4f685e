"""Sets of cards as bit masks.

A card is `8 * suit + rank`, with suits in the order `s c h d`, so `suit ^ 1` has the same colour. Ranks 0 to
5 are 9 to ace. Once trump is made, the bowers move to ranks 6 and 7 of the trump suit.
"""

JACK, LEFT_BOWER, RIGHT_BOWER = 2, 6, 7
PRINTED_DECK = 0x3F3F3F3F
NINES_AND_TENS = 0x03030303


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def members(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]


def suit_mask(suit: int) -> int:
    return 0xFF << 8 * suit


def promote_bowers(cards: int, trump: int) -> int:
    right, left = 8 * trump + JACK, 8 * (trump ^ 1) + JACK
    bowers = (cards >> right & 1) << RIGHT_BOWER | (cards >> left & 1) << LEFT_BOWER
    return cards & ~(1 << right | 1 << left) | bowers << 8 * trump


def beats(card: int, best: int, trump: int) -> bool:
    return card > best if card >> 3 == best >> 3 else card >> 3 == trump


def one_of_each_run(cards: int, live: int, top: bool) -> int:
    """Cards with no other live card between them are equals. Keeps the top or the bottom of each run."""
    kept, rest, previous = 0, cards, -1
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        if previous >> 3 != card >> 3 or live & (1 << card) - (2 << previous):
            kept |= 1 << card
        elif top:
            kept ^= 1 << previous | 1 << card
        previous = card
    return kept
