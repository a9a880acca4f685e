"""The proof that a game's deals were fixed before play. docs/fair-deals.md gives the method."""

from collections import Counter
from typing import NamedTuple

from euchre_web.engine import Deal, Game, deal_from_secret
from euchre_web.engine.shuffle import commitment
from euchre_web.records.errors import RecordError
from euchre_web.words import N_


class Proof(NamedTuple):
    """Both are 64 hexadecimal digits."""

    commitment: str
    secret: str | None = None

    @classmethod
    def of(cls, game: Game, secret: bytes) -> "Proof":
        """Keeps the secret back until the game is over, since it gives every deal to come."""
        return cls(commitment(secret), secret.hex() if game.is_over else None)

    def check(self, game: Game) -> None:
        """Raises `RecordError` if there is a secret, and the commitment or a deal does not follow from it."""
        if self.secret is None:
            return
        secret = bytes.fromhex(self.secret)
        if commitment(secret) != self.commitment:
            raise RecordError(N_("the proof of fair deals fails: the secret's hash is not the commitment"))
        dealer = None
        for number, hand in enumerate(game.hands, 1):
            true = deal_from_secret(secret, number, game.rules, dealer)
            dealer = true.dealer if hand.redealt else game.rules.variant.left_of(true.dealer)
            if not _agrees(hand.deal, true):
                raise RecordError(
                    N_("the proof of fair deals fails: hand {number} is not the deal that the secret gives"),
                    number=number,
                )


def _agrees(written: Deal, true: Deal) -> bool:
    taken = true.variant.kitty_taken
    piles = zip(*((*d.cards, d.kitty[:taken], d.kitty[taken:]) for d in (written, true)), strict=True)
    return (written.dealer, written.up_card) == (true.dealer, true.up_card) and all(
        Counter(filter(None, known)) <= Counter(pile) for known, pile in piles
    )
