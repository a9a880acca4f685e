"""A position that a person sets up: whether it can be, what can come next, and the same hand elsewhere."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from euchre_web.bots.inference import Inference
from euchre_web.engine import EuchreError, Game, IllegalAction, SeatView, seat_view
from euchre_web.engine.actions import HIDDEN_VERBS, OPEN_BIDS
from euchre_web.engine.cards import BENNY, SUITS, sort_cards
from euchre_web.engine.view import known_game, view_from_history
from euchre_web.records.playing import positions
from euchre_web.words import N_


def check_possible(view: SeatView) -> None:
    """The engine checks each seat's moves. This checks that the unseen cards can all be somewhere."""
    if _has_room(game := known_game(view), view.seat):
        return
    number = next(count for count, step in enumerate(positions(game, 1)) if not _has_room(step, view.seat))
    template = N_(
        "action {number}, '{action}', cannot be: the cards of the suits not followed would have no place"
    )
    raise IllegalAction(template, number=number, action=view.history[number - 1])


def next_moves(view: SeatView) -> list[str]:
    """For the seat on turn: its legal actions, or for another seat all that it could be seen to make."""
    if view.turn in (view.seat, None):
        return list(view.legal)
    candidates = [*OPEN_BIDS, *HIDDEN_VERBS]
    if view.phase == "play" or (view.phase == "give" and view.maker == view.seat):
        unseen = {*Inference(view, view.trump).could_hold(view.turn)}
        candidates = [f"{view.phase} {card}" for card in sort_cards(unseen, view.trump)]
    game, moves = known_game(view), []
    for action in candidates:
        with suppress(EuchreError):
            if _has_room(game.act(action), view.seat):
                moves.append(action)
    return moves


def kitty_moves(view: SeatView, moves: list[str]) -> list[str]:
    """Those after which the seat takes cards from the kitty, so that the next position must name them."""
    game = known_game(view)
    return [move for move in moves if game.act(move).hand.kitty_taker == view.seat != game.hand.kitty_taker]


def in_each_seat(view: SeatView) -> Iterator[SeatView]:
    """The same cards to bid on in the same round, after passes. The dealer's seat comes last."""
    seats = len(view.rules.variant.seats)
    earlier = seats * (view.up_card_fate == "turned_down")
    for place in range(seats * (view.up_card != BENNY)):
        dealer, passes = (view.seat - place - 1) % seats, ("pass",) * (earlier + place)
        with suppress(EuchreError):
            yield view_from_history(
                view.seat, dealer, view.dealt, view.up_card, passes, score=view.score, rules=view.rules
            )


def _has_room(game: Game, seat: int) -> bool:
    """By Hall's theorem, the cards fit unless some suits together have more cards than places."""
    if not game.hand.played:
        return True
    view = seat_view(game, seat)
    known = Inference(view, view.trump)
    left = {other: count for other, count in enumerate(view.card_counts) if other != seat}
    for suits in (some for size in range(1, len(SUITS) + 1) for some in combinations(SUITS, size)):
        barred = sum(
            count for other, count in left.items() if all((other, suit) in known.voids for suit in suits)
        )
        if sum(known.suit(card) not in suits for card in view.unseen.elements()) < barred:
            return False
    return True
