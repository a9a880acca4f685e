"""A position that a person sets up: whether it can be, what can come next, and the same hand elsewhere."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from euchre_web.bots.inference import Inference
from euchre_web.engine import EuchreError, IllegalAction, SeatView
from euchre_web.engine.cards import BENNY, SUITS
from euchre_web.engine.view import view_from_history
from euchre_web.words import N_

_BARE = ("pass", "order", "order alone", "defend alone", "discard", "swap", "give", "redeal")


def check_possible(view: SeatView) -> None:
    """The engine checks each seat's moves. This checks that the unseen cards can all be somewhere."""
    if _has_room(view):
        return
    moves = range(1, len(view.history) + 1)
    number = next(count for count in moves if not _has_room(_after(view, view.history[:count])))
    template = N_(
        "action {number}, '{action}', cannot be: the cards of the suits not followed would have no place"
    )
    raise IllegalAction(template, number=number, action=view.history[number - 1])


def next_moves(view: SeatView) -> list[str]:
    """For the seat on turn: its legal actions, or for another seat all that it could be seen to make."""
    if view.turn in (view.seat, None):
        return list(view.legal)
    variant = view.rules.variant
    if view.phase == "play":
        unseen = Inference(view, view.trump).could_hold(view.turn)
        candidates = [
            f"play {card}" for row in variant.suit_rows(view.trump) for card in row if card in unseen
        ]
    else:
        candidates = [*_BARE, *(f"call {suit}{way}" for suit in variant.trumps for way in ("", " alone"))]
    if view.phase == "give" and view.maker == view.seat:
        candidates = [f"give {card}" for card in Inference(view, view.trump).unseen]
    moves = []
    for action in candidates:
        with suppress(EuchreError):
            if _has_room(_after(view, (*view.history, action))):
                moves.append(action)
    return moves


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


def _after(view: SeatView, history: tuple[str, ...]) -> SeatView:
    kitty = view.kitty if any(action.startswith("swap ") for action in history) else ()
    return view_from_history(
        view.seat,
        view.dealer,
        view.dealt,
        view.up_card,
        history,
        score=view.score,
        rules=view.rules,
        kitty=kitty,
    )


def _has_room(view: SeatView) -> bool:
    """By Hall's theorem, the cards fit unless some suits together have more cards than places."""
    if view.phase not in ("play", "over"):
        return True
    known = Inference(view, view.trump)
    left = {seat: count for seat, count in enumerate(view.card_counts) if seat != view.seat}
    for suits in (some for size in range(1, len(SUITS) + 1) for some in combinations(SUITS, size)):
        barred = sum(
            count for seat, count in left.items() if all((seat, suit) in known.voids for suit in suits)
        )
        if sum(known.suit(card) not in suits for card in known.unseen) < barred:
            return False
    return True
