"""What a viewer knows. Pages, bots and hints are all given this, and never the game."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from euchre_web.engine.actions import Bid, masked
from euchre_web.engine.cards import BENNY, Card, Suit, sort_cards
from euchre_web.engine.deal import Deal
from euchre_web.engine.errors import EuchreError, IllegalAction, InvalidDeal, Seat, no_such_seat
from euchre_web.engine.game import Game
from euchre_web.engine.rules import STANDARD, Rules
from euchre_web.engine.state import Hand, Held, Phase, Seen, Trick, UpCardFate
from euchre_web.engine.variant import Score
from euchre_web.words import N_

Mark: TypeAlias = Literal["mine", "played", "out", "elsewhere"]
_REMEMBERED = 8192
# The viewers that are not seats.
NOBODY = -1
ALL_CARDS = -2
_NO_CARDS: tuple[Card, ...] = ()


class SeatView(NamedTuple):
    seat: int
    rules: Rules
    score: Score
    dealer: int
    up_card: Card  # empty in a family that has none
    up_card_fate: UpCardFate | None
    phase: Phase
    turn: int | None
    trump: Suit | None
    maker: int | None
    alone: bool
    lone_defender: int | None
    sitting_out: tuple[int, ...]
    dealt: tuple[Card, ...]  # this seat's cards as dealt
    kitty: tuple[Card, ...]  # the cards that this seat took from it
    cards: tuple[Card, ...]  # what it holds now, sorted
    out: tuple[Card, ...]  # cards that it knows are not in play
    history: tuple[str, ...]
    actors: tuple[int, ...]  # who made each action of `history`
    legal: tuple[str, ...]
    trick: Trick
    tricks: tuple[Trick, ...]
    trick_winners: tuple[int, ...]
    played: tuple[Card, ...]
    held: Held | None  # by seat, only with all cards up
    bid: Bid | None
    card_counts: tuple[int, ...]
    seen: Seen  # cards that it has seen and does not hold, and that are neither played nor out

    @property
    def rank_order(self) -> tuple[Card, ...] | None:
        return self.rules.variant.suit_order(self.trump, self.trump) if self.trump else None

    @property
    def tracker(self) -> dict[Card, Mark] | None:
        if not self.played or self.seat == ALL_CARDS:
            return None
        variant = self.rules.variant
        marks = _public_marks(variant.deck, self.played).copy()
        for card in self.out:
            marks[card] = "out"
        if variant.packs > 1:
            gone = self.played + self.out
            marks |= {card: "elsewhere" for card in gone if gone.count(card) < variant.packs}
        for card in self.cards:
            marks[card] = "mine"
        return marks

    @property
    def unseen(self) -> Counter[Card]:
        """How many of each card are neither this seat's, nor played, nor known to be out."""
        return Counter(self.rules.variant.deck) - Counter(self.cards + self.played + self.out)


# A move changes little, and every seat is shown it, so these are mostly asked what they were before.
@lru_cache(_REMEMBERED)
def _seen_by(seat: int, actions: tuple[str, ...], actors: tuple[int, ...], is_maker: bool) -> tuple[str, ...]:
    made = zip(actions, actors, strict=True)
    return tuple(
        action if seat in (by, ALL_CARDS) or (is_maker and action.startswith("give")) else masked(action)
        for action, by in made
    )


@lru_cache(_REMEMBERED // 8)
def _public_marks(deck: tuple[Card, ...], played: tuple[Card, ...]) -> dict[Card, Mark]:
    marks: dict[Card, Mark] = dict.fromkeys(deck, "elsewhere")
    marks.update(dict.fromkeys(played, "played"))
    return marks


@lru_cache(_REMEMBERED)
def _in_order(held: tuple[Card | None, ...], trump: Suit | None) -> tuple[Card, ...]:
    return sort_cards(filter(None, held), trump)


def _face_up(hand: Hand, seat: int) -> tuple[Card | None, ...]:
    known = _in_order(hand.held[seat], hand.trump)
    return (*known, *[None] * (len(hand.held[seat]) - len(known)))


def seat_view(game: Game, seat: int) -> SeatView:
    """What one seat knows. Its own cards must be known."""
    if seat not in (seats := game.rules.variant.seats):
        raise no_such_seat(InvalidDeal, seats)
    return view_of(game.hand, game.score, seat)


def view_of(hand: Hand, score: Score, seat: int) -> SeatView:
    """The one place where cards are let out, field by field: to a seat, to `NOBODY` or as `ALL_CARDS`."""
    deal, phase, trump, turn, maker = hand.deal, hand.phase, hand.trump, hand.turn, hand.maker
    actions, actors, played = hand.actions, hand.actors, hand.played
    dealt: tuple[Card | None, ...] = ()
    cards = kitty = _NO_CARDS
    if seat >= 0 and phase != "blind":
        if not hand.knows_cards_of(seat):
            raise EuchreError(N_("the cards of {seat} are not all known"), seat=Seat(seat))
        dealt, cards = deal.cards[seat], _in_order(hand.held[seat], trump)
        if None in dealt:
            dealt = tuple(filter(None, dealt))
        if seat == hand.kitty_taker:
            kitty = _in_order(deal.kitty[: deal.variant.kitty_taken], None)
    out, seen = hand.whereabouts(seat)
    bids = len(actions) - len(played)
    # In the order of the fields: keywords cost half as much again, four times a move.
    fields = (
        seat,
        hand.rules,
        score,
        deal.dealer,
        deal.up_card,
        hand.up_card_fate,
        phase,
        turn,
        trump,
        maker,
        hand.alone,
        hand.lone_defender,
        hand.sitting_out,
        dealt,
        kitty,
        cards,
        out,
        _seen_by(seat, actions[:bids], actors[:bids], seat == maker) + actions[bids:],
        actors,
        (hand.legal_actions or ()) if seat in (turn, ALL_CARDS) else (),
        hand.trick,
        hand.tricks,
        hand.trick_winners,
        played,
        tuple(_face_up(hand, each) for each in hand.rules.variant.seats) if seat == ALL_CARDS else None,
        hand.bid,
        hand.card_counts,
        seen,
    )
    return tuple.__new__(SeatView, fields)


def view_from_history(
    seat: int,
    dealer: int,
    dealt: Sequence[Card],
    up_card: Card,
    history: Sequence[str],
    *,
    score: Score | None = None,
    rules: Rules = STANDARD,
    kitty: Sequence[Card] = (),
) -> SeatView:
    """Rebuilds a view from what the seat was dealt and saw, checking that all of it can be."""
    return seat_view(_rebuilt(seat, dealer, dealt, up_card, history, score, rules, kitty), seat)


def known_game(view: SeatView) -> Game:
    """A game of this one hand, with only the cards that the seat has seen. It is played from no score."""
    return _rebuilt(
        view.seat, view.dealer, view.dealt, view.up_card, view.history, None, view.rules, view.kitty
    )


def _rebuilt(
    seat: int,
    dealer: int,
    dealt: Sequence[Card],
    up_card: Card,
    history: Sequence[str],
    score: Score | None,
    rules: Rules,
    kitty: Sequence[Card],
) -> Game:
    variant = rules.variant
    if seat not in variant.seats:
        raise no_such_seat(InvalidDeal, variant.seats)
    unknown = (None,) * variant.hand_size
    own = unknown if up_card == BENNY and not (history or dealt) else tuple(dealt)
    cards = tuple(own if other == seat else unknown for other in variant.seats)
    if len(kitty) not in (0, variant.kitty_taken):
        template = N_("{due} cards are taken from the kitty, not {count}")
        raise InvalidDeal(template, due=variant.kitty_taken, count=len(kitty))
    hidden = (*kitty, *[None] * (variant.kitty_size - len(kitty)))
    game = Game.new(rules, score).deal(Deal(dealer, up_card, cards, hidden, variant))
    for number, action in enumerate(history, 1):
        try:
            seen = game.turn == seat or (game.hand.phase == "give" and game.hand.maker == seat)
            if seen and action == "discard":
                raise IllegalAction(N_("{seat} must name its own discard"), seat=Seat(seat))
            if seen and action == "give":
                raise IllegalAction(
                    N_("{seat} saw the card that was given, and must name it"), seat=Seat(seat)
                )
            game = game.act(action if seen else masked(action))
        except EuchreError as error:
            raise type(error)(N_("action {number}: {error}"), number=number, error=error) from None
    if bool(kitty) != (game.hand.kitty_taker == seat):
        raise InvalidDeal("'kitty' must be given when this seat took cards from the kitty, and only then")
    return game
