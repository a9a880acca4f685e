"""All of a game's deals, derived from one secret. docs/fair-deals.md gives the method."""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import count

from euchre_web.engine.cards import Card
from euchre_web.engine.deal import Deal
from euchre_web.engine.game import Game
from euchre_web.engine.rules import STANDARD, Rules

SECRET_BYTES = 32


def commitment(secret: bytes) -> str:
    """The hash that is shown before the first bid."""
    return hashlib.sha256(secret).hexdigest()


def shuffled_deck(secret: bytes, hand_number: int, rules: Rules = STANDARD) -> list[Card]:
    stream = _stream(secret, f"hand {hand_number}")
    deck = list(rules.variant.deck)
    for last in range(len(deck) - 1, 0, -1):
        pick = _below(last + 1, stream)
        deck[last], deck[pick] = deck[pick], deck[last]
    return deck


def deal_from_secret(
    secret: bytes, hand_number: int, rules: Rules = STANDARD, dealer: int | None = None
) -> Deal:
    """The deal of a game's hand, counted from 1. After a `redeal` the dealer must be given."""
    if dealer is None:
        seats = len(rules.variant.seats)
        dealer = (_below(seats, _stream(secret, "dealer")) + hand_number - 1) % seats
    return Deal.from_deck(shuffled_deck(secret, hand_number, rules), dealer, rules.variant)


def next_deal(secret: bytes, game: Game) -> Deal:
    return deal_from_secret(secret, len(game.hands) + 1, game.rules, game.next_dealer)


def _stream(secret: bytes, purpose: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(secret, f"{purpose}/{block}".encode(), "sha256")


def _below(bound: int, stream: Iterator[int]) -> int:
    # Bytes past the last whole multiple of the bound would favour small numbers.
    return next(byte for byte in stream if byte < 256 - 256 % bound) % bound
