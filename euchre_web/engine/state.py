"""A hand at one moment, and the trick play that all families share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from euchre_web.engine.actions import Action, Bid, parse_action
from euchre_web.engine.cards import Card, Suit, power, sort_cards, suit_of
from euchre_web.engine.errors import IllegalAction
from euchre_web.engine.legality import holding_refusal, play_refusal
from euchre_web.engine.variant import Result
from euchre_web.words import N_

if TYPE_CHECKING:
    from euchre_web.engine.deal import Deal
    from euchre_web.engine.rules import Rules

# "discard", "give", "play", "over", or one of the family's own. In "blind", nobody may see their cards yet.
Phase: TypeAlias = str
# "up": still on offer. "left": ordered, but the dealer sits out.
UpCardFate: TypeAlias = Literal["up", "taken", "turned_down", "left"]
# Plain pairs, so that a view goes to JSON as it is.
Play: TypeAlias = tuple[int, Card]
Trick: TypeAlias = tuple[Play, ...]
Held: TypeAlias = tuple[tuple[Card | None, ...], ...]
# Cards, each with the seat that it went to, or None while it lies face up.
Seen: TypeAlias = tuple[tuple[Card, int | None], ...]

# The phases in which the action is that verb and a card.
_CARD_PHASES = {
    "discard": N_("{seat} must discard a card, not '{action}'"),
    "give": N_("{seat} must give its partner a card, not '{action}'"),
    "play": N_("{seat} must play a card, not '{action}'"),
}


@lru_cache(4096)
def winning_play(trick: Trick, trump: Suit) -> Play:
    """The seat and card that hold a trick so far. Of two equal cards, the first wins."""
    led = suit_of(trick[0][1], trump)
    return max(trick, key=lambda play: power(play[1], trump, led))


@dataclass(frozen=True)
class Hand(ABC):
    """Immutable: `act` returns the next hand. A family adds its auction, its exchange and its scoring."""

    rules: "Rules"
    deal: "Deal"
    held: Held
    phase: Phase
    turn: int | None
    actions: tuple[str, ...] = ()
    actors: tuple[int, ...] = ()
    up_card_fate: UpCardFate | None = None
    bid: Bid | None = None
    trump: Suit | None = None
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    sitting_out: tuple[int, ...] = ()
    kitty_taker: int | None = None
    # After a bare `discard` or `give`, a seat's `held` keeps one entry too many, until the play shows which.
    unsure: tuple[int, ...] = ()
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    trick_winners: tuple[int, ...] = ()
    played: tuple[Card, ...] = ()

    # What a family owns

    @abstractmethod
    def legal_bids(self, seat: int) -> tuple[str, ...] | None:
        """The legal actions in one of the family's own phases."""

    @abstractmethod
    def bid_refusal(self, seat: int, action: Action) -> IllegalAction | None:
        """Why the action cannot be made in one of the family's own phases, if it cannot."""

    @abstractmethod
    def after(self, seat: int, action: Action) -> "Hand":
        """The hand after any legal action but `play`. The action is already in `actions`."""

    @abstractmethod
    def scored(self, tricks: tuple[int, ...]) -> Result:
        """Of a hand that is over. `tricks` are by side."""

    @abstractmethod
    def whereabouts(self, viewer: int) -> tuple[tuple[Card, ...], Seen]:
        """The cards that the viewer knows to be out of play, and others that it has seen elsewhere."""

    def could_hold(self, seat: int, card: Card) -> bool:
        """Whether one of the seat's unknown cards may be this one."""
        return self.unplaced(card) > 0

    def learning_from(self, seat: int, card: Card) -> Self:
        """With what this play shows of the cards that were put down unseen."""
        return self

    # What follows from the fields

    @property
    def dealer(self) -> int:
        return self.deal.dealer

    @property
    def led_suit(self) -> Suit | None:
        return suit_of(self.trick[0][1], self.trump) if self.trick else None

    @property
    def redealt(self) -> bool:
        return self.actions[-1:] == ("redeal",)

    @cached_property
    def card_counts(self) -> tuple[int, ...]:
        if not self.unsure:
            return tuple(map(len, self.held))
        return tuple(len(held) - self.unsure.count(seat) for seat, held in enumerate(self.held))

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(map(self.trick_winners.count, self.rules.variant.seats))

    @property
    def result(self) -> Result | None:
        if self.phase != "over":
            return None
        variant = self.rules.variant
        sides = [variant.sides[winner] for winner in self.trick_winners]
        return self.scored(tuple(map(sides.count, range(len(variant.no_score)))))

    def summary(self) -> dict[str, Any]:
        """A finished hand, for a score card."""
        result = self.result
        assert result is not None
        contract = {name: getattr(self, name) for name in ("maker", "trump", "bid", "alone", "lone_defender")}
        return contract | result._asdict()

    def unplaced(self, card: Card) -> int:
        """The copies of a card that are neither played nor known to be held."""
        placed = self.played.count(card) + sum(held.count(card) for held in self.held)
        return self.rules.variant.deck.count(card) - placed

    def knows_cards_of(self, seat: int) -> bool:
        return None not in self.held[seat] and seat not in self.unsure

    def followers(self, seat: int) -> list[Card]:
        led, trump = self.led_suit, self.trump
        return [card for card in self.held[seat] if card and suit_of(card, trump) == led] if led else []

    @property
    def legal_actions(self) -> tuple[str, ...] | None:
        """Empty once the hand is over; `None` where it depends on cards that are not known."""
        if (seat := self.turn) is None:
            return ()
        if self.phase not in _CARD_PHASES:
            return self.legal_bids(seat)
        if not self.knows_cards_of(seat):
            return None
        cards = {*(self.followers(seat) or filter(None, self.held[seat]))}
        return tuple([f"{self.phase} {card}" for card in sort_cards(cards, self.trump)])

    # Moving on

    def act(self, text: str) -> "Hand":
        """Makes the action for the seat on turn. An unknown card may be any that is still possible."""
        action, seat = parse_action(text), self.turn
        if seat is None:
            raise IllegalAction(N_("the hand is over, so '{action}' cannot follow"), action=text)
        if error := self._refusal(seat, action):
            raise error
        actions, actors = (*self.actions, text), (*self.actors, seat)
        if action.verb != "play":
            return self.changed(actions=actions, actors=actors).after(seat, action)
        hand = self.learning_from(seat, action.cards[0]) if self.unsure else self
        return hand._after_play(seat, action.cards[0], actions=actions, actors=actors)

    def changed(self, **fields: Any) -> Self:
        """As `dataclasses.replace`, which would be most of a move's cost."""
        hand, values = object.__new__(type(self)), self.__dict__ | fields
        values.pop("card_counts", None)  # cached, since every viewer asks
        object.__setattr__(hand, "__dict__", values)
        return hand

    def exchanged(self, seat: int, give: tuple[Card | None, ...], take: tuple[Card | None, ...] = ()) -> Held:
        """Everyone's cards, once the seat has parted with some and taken others."""
        cards = list(self.held[seat])
        for card in give:
            cards.remove(card if card in cards else None)
        return (*self.held[:seat], (*cards, *take), *self.held[seat + 1 :])

    def put_down(self, seat: int, action: Action) -> Self:
        """Without the card of a `discard` or a `give`, which may be bare."""
        if action.cards:
            return self.changed(held=self.exchanged(seat, action.cards))
        return self.changed(unsure=(*self.unsure, seat))

    def next_in_hand(self, seat: int) -> int:
        seat = self.rules.variant.left_of(seat)
        return self.next_in_hand(seat) if seat in self.sitting_out else seat

    def _refusal(self, seat: int, action: Action) -> IllegalAction | None:
        if self.phase not in _CARD_PHASES:
            return self.bid_refusal(seat, action)
        if action.verb != self.phase:
            return IllegalAction.by(seat, _CARD_PHASES[self.phase], action=str(action))
        if action.verb == "play":
            return play_refusal(self, seat, action.cards[0])
        return holding_refusal(self, seat, action.cards)

    def _after_play(self, seat: int, card: Card, **fields: Any) -> Self:
        assert self.trump is not None
        held, trick, played = self.exchanged(seat, (card,)), (*self.trick, (seat, card)), (*self.played, card)
        if len(trick) < len(held) - len(self.sitting_out):
            return self.changed(held=held, played=played, trick=trick, turn=self.next_in_hand(seat), **fields)
        winner = winning_play(trick, self.trump)[0]
        over = len(self.tricks) + 1 == self.rules.variant.hand_size
        return self.changed(
            held=held,
            played=played,
            trick=(),
            tricks=(*self.tricks, trick),
            trick_winners=(*self.trick_winners, winner),
            phase="over" if over else "play",
            turn=None if over else winner,
            **fields,
        )
