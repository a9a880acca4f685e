"""What a viewer knows. Pages, bots and hints are all given this, and never the game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from euchre_web.engine.actions import SWAP_SIZE, masked
from euchre_web.engine.cards import BENNY, Card, Suit, sort_cards
from euchre_web.engine.deal import Deal
from euchre_web.engine.errors import EuchreError, IllegalAction, InvalidDeal, Seat, no_such_seat
from euchre_web.engine.game import Game
from euchre_web.engine.legality import legal_actions
from euchre_web.engine.rules import STANDARD, Rules
from euchre_web.engine.state import Hand, Phase, Trick, UpCardFate
from euchre_web.engine.variant import HAND_SIZE, Score
from euchre_web.words import N_

Mark: TypeAlias = Literal["mine", "played", "out", "elsewhere"]
_REMEMBERED = 8192
# The viewers that are not seats.
NOBODY = -1
ALL_CARDS = -2


class SeatView(NamedTuple):
    seat: int
    rules: Rules
    score: Score
    dealer: int
    up_card: Card
    up_card_fate: UpCardFate
    phase: Phase
    turn: int | None
    trump: Suit | None
    maker: int | None
    alone: bool
    lone_defender: int | None
    sitting_out: tuple[int, ...]
    dealt: tuple[Card, ...]  # this seat's five cards as dealt
    kitty: tuple[Card, ...]  # the cards that this seat took by going under
    cards: tuple[Card, ...]  # what it holds now, sorted
    out: tuple[Card, ...]  # cards that it knows are not in play
    history: tuple[str, ...]
    actors: tuple[int, ...]  # who made each action of `history`
    legal: tuple[str, ...]
    trick: Trick
    tricks: tuple[Trick, ...]
    trick_winners: tuple[int, ...]
    played: tuple[Card, ...]
    held: tuple[tuple[Card | None, ...], ...] | None  # by seat, only with all cards up

    @property
    def rank_order(self) -> tuple[Card, ...] | None:
        return self.rules.variant.suit_order(self.trump, self.trump) if self.trump else None

    @property
    def tracker(self) -> dict[Card, Mark] | None:
        if not self.played or self.seat == ALL_CARDS:
            return None
        marks = _all_elsewhere(self.rules.variant.deck).copy()
        for card in self.played:
            marks[card] = "played"
        for card in self.cards:
            marks[card] = "mine"
        for card in self.out:
            marks[card] = "out"
        return marks


# A move changes little, and every seat is shown it, so these two are mostly asked what they were before.
@lru_cache(_REMEMBERED)
def _seen_by(seat: int, actions: tuple[str, ...], actors: tuple[int, ...], is_maker: bool) -> tuple[str, ...]:
    made = zip(actions, actors, strict=True)
    return tuple(
        action if seat in (by, ALL_CARDS) or (is_maker and action.startswith("give")) else masked(action)
        for action, by in made
    )


@lru_cache(_REMEMBERED)
def _all_elsewhere(deck: tuple[Card, ...]) -> dict[Card, Mark]:
    return dict.fromkeys(deck, "elsewhere")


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
    deal, has_cards = hand.deal, seat >= 0 and hand.phase != "blind"
    if has_cards and not hand.knows_cards_of(seat):
        raise EuchreError(N_("the cards of {seat} are not all known"), seat=Seat(seat))
    out: tuple[Card, ...] = (deal.up_card,) if hand.up_card_fate in ("turned_down", "left") else ()
    kitty: tuple[Card, ...] = ()
    if seat == deal.dealer and hand.discard:
        out += (hand.discard,)
    if seat == hand.maker and hand.second_discard:
        out += (hand.second_discard,)
    if seat == hand.swapper:
        out += hand.swapped
        kitty = sort_cards(filter(None, deal.kitty[:SWAP_SIZE]), None)
    bids = len(hand.actions) - len(hand.played)
    history = (
        _seen_by(seat, hand.actions[:bids], hand.actors[:bids], seat == hand.maker) + hand.actions[bids:]
    )
    # In the order of the fields: keywords cost a quarter more, four times a move.
    return SeatView(
        seat,
        hand.rules,
        score,
        deal.dealer,
        deal.up_card,
        hand.up_card_fate,
        hand.phase,
        hand.turn,
        hand.trump,
        hand.maker,
        hand.alone,
        hand.lone_defender,
        hand.sitting_out,
        tuple(filter(None, deal.cards[seat])) if has_cards else (),
        kitty,
        _in_order(hand.held[seat], hand.trump) if has_cards else (),
        out,
        history,
        hand.actors,
        (legal_actions(hand) or ()) if seat in (hand.turn, ALL_CARDS) else (),
        hand.trick,
        hand.tricks,
        hand.trick_winners,
        hand.played,
        tuple(_face_up(hand, each) for each in hand.rules.variant.seats) if seat == ALL_CARDS else None,
    )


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
    variant = rules.variant
    if seat not in variant.seats:
        raise no_such_seat(InvalidDeal, variant.seats)
    unknown = (None,) * HAND_SIZE
    own = unknown if up_card == BENNY and not (history or dealt) else tuple(dealt)
    cards = tuple(own if other == seat else unknown for other in variant.seats)
    if len(kitty) not in (0, SWAP_SIZE):
        raise InvalidDeal(N_("going under takes {due} cards, not {count}"), due=SWAP_SIZE, count=len(kitty))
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
            placed = type(error)(N_("move {number}: {error}"), number=number, error=error)
            raise placed.tersely(f"action {number}: {error}") from None
    if bool(kitty) != (game.hand.swapper == seat):
        raise InvalidDeal("'kitty' must be given when this seat went under, and only then")
    return seat_view(game, seat)
