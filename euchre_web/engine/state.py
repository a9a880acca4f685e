"""What a hand is at one moment. `legality` says what may follow, and `play` makes it happen."""

from typing import Literal, NamedTuple, TypeAlias

from euchre_web.engine.cards import Card, Suit, power, suit_of
from euchre_web.engine.deal import HAND_SIZE, Deal
from euchre_web.engine.rules import Rules
from euchre_web.engine.seats import SEATS, team_of

Phase: TypeAlias = Literal["order", "call", "defend", "discard", "play", "over"]
# "up": still on offer. "left": ordered, but the dealer sits out.
UpCardFate: TypeAlias = Literal["up", "taken", "turned_down", "left"]
Outcome: TypeAlias = Literal["made", "march", "lone_march", "euchre", "passed"]
# Plain pairs, so that a view goes to JSON as it is.
Play: TypeAlias = tuple[int, Card]
Trick: TypeAlias = tuple[Play, ...]


class Result(NamedTuple):
    """How a hand ended. `tricks` and `points` are by team."""

    outcome: Outcome
    tricks: tuple[int, int]
    points: tuple[int, int]


def winning_play(trick: Trick, trump: Suit) -> Play:
    """The seat and card that hold a trick so far."""
    led = suit_of(trick[0][1], trump)
    return max(trick, key=lambda play: power(play[1], trump, led))


class Hand(NamedTuple):
    rules: Rules
    deal: Deal
    held: tuple[tuple[Card | None, ...], ...]
    phase: Phase
    turn: int | None
    actions: tuple[str, ...] = ()
    actors: tuple[int, ...] = ()
    up_card_fate: UpCardFate = "up"
    trump: Suit | None = None
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    sitting_out: tuple[int, ...] = ()
    swapper: int | None = None
    swapped: tuple[Card, ...] = ()
    discard: Card | None = None
    # After a bare `discard` the dealer's `held` keeps one entry too many, until the play shows which.
    discard_unknown: bool = False
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    trick_winners: tuple[int, ...] = ()
    played: tuple[Card, ...] = ()

    @property
    def dealer(self) -> int:
        return self.deal.dealer

    @property
    def led_suit(self) -> Suit | None:
        return suit_of(self.trick[0][1], self.trump) if self.trick else None

    @property
    def dealer_is_stuck(self) -> bool:
        return self.phase == "call" and self.turn == self.dealer and self.rules.stick_the_dealer

    @property
    def card_counts(self) -> tuple[int, ...]:
        counts = list(map(len, self.held))
        counts[self.dealer] -= self.discard_unknown
        return tuple(counts)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(map(self.trick_winners.count, SEATS))

    def knows_cards_of(self, seat: int) -> bool:
        return None not in self.held[seat] and not (self.discard_unknown and seat == self.dealer)

    @property
    def result(self) -> Result | None:
        if self.phase != "over":
            return None
        if self.maker is None:
            return Result("passed", (0, 0), (0, 0))
        won = self.tricks_won
        tricks = (won[0] + won[2], won[1] + won[3])
        team = team_of(self.maker)
        outcome: Outcome
        if tricks[team] == HAND_SIZE:
            outcome, points = ("lone_march", 4) if self.alone else ("march", 2)
        elif tricks[team] > HAND_SIZE // 2:
            outcome, points = "made", 1
        else:
            outcome, points, team = "euchre", 2 if self.lone_defender is None else 4, 1 - team
        return Result(outcome, tricks, (0, points) if team else (points, 0))
