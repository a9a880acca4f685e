"""The kind of Euchre being played: its pack, seats, sides, scoring and end. Ask `rules.variant`."""

from dataclasses import dataclass
from functools import cache, cached_property
from operator import add
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from euchre_web.engine import cards
from euchre_web.engine.cards import BENNY, EVERY_CARD, NO_TRUMP, RANKS, SUITS, Card, Suit

if TYPE_CHECKING:
    from euchre_web.engine.game import Game
    from euchre_web.engine.rules import Rules
    from euchre_web.engine.state import Hand

PACKETS = (3, 2)
HAND_SIZE = sum(PACKETS)

Outcome: TypeAlias = Literal["made", "march", "lone_march", "euchre", "passed", "redeal"]
Score: TypeAlias = tuple[int, ...]  # by side
Rows: TypeAlias = tuple[tuple[Card, ...], ...]


class Result(NamedTuple):
    """How a hand ended. `tricks` and `points` are by side."""

    outcome: Outcome
    tricks: Score
    points: Score

    def added_to(self, score: Score) -> Score:
        return tuple(map(add, score, self.points))


@dataclass(frozen=True)
class Variant:
    players: int
    pack: int  # without the Benny
    joker: bool
    no_trump: bool

    def __reduce__(self) -> tuple[object, ...]:
        """A view is pickled for every search, and need not carry what is worked out below."""
        return variant_of, (self.players, self.pack, self.joker, self.no_trump)

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """Each seat's side. Seats run clockwise."""
        return (0, 1, 0, 1) if self.players == 4 else tuple(range(self.players))

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """In the order that a fair deal shuffles from."""
        ranks = RANKS[-self.pack // len(SUITS) :]
        return tuple(card for card in EVERY_CARD if card[0] in ranks or (self.joker and card == BENNY))

    @cached_property
    def trumps(self) -> tuple[Suit, ...]:
        """What round two may call."""
        return (*SUITS, NO_TRUMP) if self.no_trump else SUITS

    @cached_property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.sides)))

    @cached_property
    def no_score(self) -> Score:
        return (0,) * len(set(self.sides))

    @cached_property
    def kitty_size(self) -> int:
        """The hidden cards, without the up-card."""
        return len(self.deck) - HAND_SIZE * len(self.sides) - 1

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.sides[seat] == side)

    def partner_of(self, seat: int) -> int | None:
        return self._partners[seat]

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        """Clockwise from the seat."""
        later = (*self.seats[seat:], *self.seats[:seat])
        return tuple(other for other in later if self.sides[other] != self.sides[seat])

    def resting_for(self, loner: int) -> tuple[int, ...]:
        """Who sits out when this seat plays alone."""
        return tuple(seat for seat in self.seats_of(self.sides[loner]) if seat != loner)

    def suit_rows(self, trump: Suit | None) -> Rows:
        """The deck by effective suit, trump first, highest first."""
        return self._rows[trump]

    def suit_order(self, suit: Suit, trump: Suit | None) -> tuple[Card, ...]:
        """The cards of one effective suit, highest first. There are none in `NO_TRUMP`."""
        return self._orders[suit, trump]

    def result(self, hand: "Hand") -> Result:
        """Of a hand that is over."""
        if hand.maker is None:
            return Result("redeal" if hand.redealt else "passed", self.no_score, self.no_score)
        makers, tricks = self.sides[hand.maker], list(self.no_score)
        for winner in hand.trick_winners:
            tricks[self.sides[winner]] += 1
        outcome, points = self.points_for(hand.rules, tricks[makers], len(hand.sitting_out))
        scored = (points * ((side == makers) != (outcome == "euchre")) for side in range(len(tricks)))
        return Result(outcome, tuple(tricks), tuple(scored))

    def points_for(self, rules: "Rules", makers_tricks: int, loners: int = 0) -> tuple[Outcome, int]:
        """They go to the makers, or after a euchre to every other side. A lone defender is a second loner."""
        if makers_tricks == HAND_SIZE:
            return ("lone_march", rules.lone_march) if loners else ("march", 3 if self.players == 3 else 2)
        if makers_tricks > HAND_SIZE // 2 and not (loners and rules.lone_must_march):
            return "made", 1
        return "euchre", (2, rules.lone_euchre, 4)[loners]

    def is_over(self, game: "Game") -> bool:
        if game.rules.hands:
            return game.hands_played >= game.rules.hands
        return self.winner(game) is not None

    def winner(self, game: "Game") -> int | None:
        best = max(game.score)
        reached = self.is_over(game) if game.rules.hands else best >= game.rules.target
        return game.score.index(best) if reached and game.score.count(best) == 1 else None

    @cached_property
    def _partners(self) -> tuple[int | None, ...]:
        return tuple(next(iter(self.resting_for(seat)), None) for seat in self.seats)

    @cached_property
    def _orders(self) -> dict[tuple[Suit, Suit | None], tuple[Card, ...]]:
        return {
            (suit, trump): tuple(card for card in cards.suit_order(suit, trump) if card in self.deck)
            for suit in (*SUITS, NO_TRUMP)
            for trump in cards.SUIT_ORDER
        }

    @cached_property
    def _rows(self) -> dict[Suit | None, Rows]:
        return {
            trump: tuple(self._orders[suit, trump] for suit in suits)
            for trump, suits in cards.SUIT_ORDER.items()
        }


@cache
def variant_of(players: int, pack: int, joker: bool, no_trump: bool) -> Variant:
    return Variant(players, pack, joker, no_trump)


FOUR_HANDED = variant_of(4, 24, False, False)
