"""The game that the rules give: its pack, seats, sides and end. Ask `rules.variant`.

A family of Euchre is a `Variant`, a `Hand` and a `Rules`. It overrides only what is its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from functools import cache, cached_property
from operator import add
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from euchre_web.engine import cards
from euchre_web.engine.cards import BENNY, EVERY_CARD, RANKS, SUITS, TRUMPS, Card, Suit

if TYPE_CHECKING:
    from euchre_web.engine.deal import Deal
    from euchre_web.engine.game import Game
    from euchre_web.engine.rules import Rules
    from euchre_web.engine.state import Hand

_MOST_POINTS = 999

# "made", "passed"; in Euchre also "march", "lone_march", "euchre", "redeal"; in Bid Euchre "moon", "set".
Outcome: TypeAlias = str
FAILURES = ("euchre", "set")  # the outcomes that are the makers' loss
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
class Variant(ABC):
    players: int
    pack: int  # the cards of one pack, without the Benny
    joker: bool
    trumps: tuple[Suit, ...]  # what may be called
    packs: int = 1

    @classmethod
    def of(cls, *values: Any) -> "Variant":
        """Equal rules share one variant, and with it all that is worked out below."""
        return _shared(cls(*values))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).of, astuple(self)

    # What a family owns

    @property
    @abstractmethod
    def hand_size(self) -> int:
        """The cards that each seat is dealt, and so the tricks of a hand."""

    @abstractmethod
    def deal_out(self, deck: Sequence[Card], dealer: int) -> tuple[Card, Rows, Sequence[Card]]:
        """A shuffled deck as the up-card, each seat's cards and the kitty."""

    @abstractmethod
    def start_hand(self, deal: "Deal", rules: "Rules") -> "Hand": ...

    @abstractmethod
    def hand_scores(self, rules: "Rules") -> Iterable[Score]:
        """All the points that a hand can give."""

    @property
    def has_up_card(self) -> bool:
        return False

    @property
    def stake(self) -> float:
        """About how many points hang on a hand, where Euchre's is 1."""
        return 1

    @property
    def kitty_taken(self) -> int:
        """How many of the kitty's cards a seat may take, from the top."""
        return self.kitty_size

    def start_scores(self, rules: "Rules") -> range:
        """With three sides, two may be level past the target."""
        return range(_MOST_POINTS + 1 if rules.hands or len(self.no_score) > 2 else rules.target)

    def has_reached(self, score: Score, target: int) -> bool:
        return max(score) >= target

    def is_over(self, game: "Game") -> bool:
        if game.rules.hands:
            return game.hands_played >= game.rules.hands
        return self.winner(game) is not None

    def winner(self, game: "Game") -> int | None:
        score = game.score
        if not (self.is_over(game) if game.rules.hands else self.has_reached(score, game.rules.target)):
            return None
        return score.index(max(score)) if score.count(max(score)) == 1 else None

    # Seats

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """They run clockwise."""
        return tuple(range(self.players))

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """Each seat's side. Under four players, everyone is on their own."""
        return tuple(seat % 2 for seat in self.seats) if self.players > 3 else self.seats

    @cached_property
    def no_score(self) -> Score:
        return (0,) * len(set(self.sides))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.sides[seat] == side)

    def partner_of(self, seat: int) -> int | None:
        """The next one clockwise."""
        return (seat + 2) % self.players if self.players > 3 else None

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        """Clockwise from the seat."""
        return tuple(other for other in self.after(seat) if self.sides[other] != self.sides[seat])

    def resting_for(self, loner: int) -> tuple[int, ...]:
        """Who sits out when this seat plays alone, clockwise from it."""
        return tuple(other for other in self.after(loner)[:-1] if self.sides[other] == self.sides[loner])

    def after(self, seat: int) -> tuple[int, ...]:
        """Every seat, from this one's left."""
        return self.seats[seat + 1 :] + self.seats[: seat + 1]

    # Cards

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """In the order that a fair deal shuffles from."""
        ranks = RANKS[-self.pack // len(SUITS) :]
        return tuple(card for card in EVERY_CARD if card[0] in ranks) * self.packs + (BENNY,) * self.joker

    @cached_property
    def kitty_size(self) -> int:
        """The hidden cards, without the up-card."""
        return len(self.deck) - self.hand_size * self.players - self.has_up_card

    @cached_property
    def layout(self) -> tuple[object, ...]:
        """The same for two variants that can share a deal."""
        return self.players, self.deck, self.hand_size, self.has_up_card

    def suit_rows(self, trump: Suit | None) -> Rows:
        """One pack by effective suit, trump first, the strongest first."""
        return self._rows[trump]

    def suit_order(self, suit: Suit, trump: Suit | None) -> tuple[Card, ...]:
        """The cards of one effective suit, the strongest first. There are none in either no trump."""
        return self._orders[suit, trump]

    @cached_property
    def _orders(self) -> dict[tuple[Suit, Suit | None], tuple[Card, ...]]:
        return {
            (suit, trump): tuple(card for card in cards.suit_order(suit, trump) if card in self.deck)
            for suit in TRUMPS
            for trump in cards.SUIT_ORDER
        }

    @cached_property
    def _rows(self) -> dict[Suit | None, Rows]:
        return {
            trump: tuple(self._orders[suit, trump] for suit in suits)
            for trump, suits in cards.SUIT_ORDER.items()
        }


@cache
def _shared(variant: Variant) -> Variant:
    return variant
