"""Card play by rules of thumb."""

from euchre_web.bots.inference import Inference, is_ally, is_ours
from euchre_web.engine import SeatView
from euchre_web.engine.cards import Card, Suit, power
from euchre_web.engine.state import winning_play


class _Table(Inference):
    def __init__(self, view: SeatView, trump: Suit) -> None:
        super().__init__(view, trump)
        self.trump = trump
        playable = [action.removeprefix("play ") for action in view.legal]
        self.playable = sorted(playable, key=self.height)
        self.trumps = [card for card in self.playable if self.suit(card) == trump]
        self.sides = [card for card in self.playable if self.suit(card) != trump]

    def is_boss(self, card: Card) -> bool:
        return not self.above(card)

    def length(self, card: Card) -> int:
        return len(self.in_suit(self.suit(card)))

    def opponents_may_hold(self, suit: Suit) -> bool:
        return bool(self.unseen_in(suit)) and any((seat, suit) not in self.voids for seat in self.opponents)

    def least_useful(self) -> Card:
        """Keeps trump and winners, and makes a void while there is trump to use it."""
        if not self.sides:
            return self.trumps[0]
        return min(
            self.sides,
            key=lambda card: (
                self.is_boss(card),
                self.height(card) - 2 * (bool(self.trumps) and self.length(card) == 1),
            ),
        )


def choose_card(view: SeatView) -> Card:
    assert view.trump
    table = _Table(view, view.trump)
    return _follow(table) if view.trick else _lead(table)


def _lead(table: _Table) -> Card:
    view, trumps, sides = table.view, table.trumps, table.sides
    assert view.maker is not None
    if not sides:
        return trumps[-1] if table.is_boss(trumps[-1]) or len(trumps) < 3 else trumps[0]
    single = view.alone or view.rules.players < 4
    if trumps and is_ours(view, view.maker):
        top = trumps[-1]
        if table.opponents_may_hold(table.trump):
            if view.seat != view.maker:
                if not view.tricks or table.is_boss(top):
                    return top
            elif table.is_boss(top) and (len(trumps) > 1 or all(map(table.is_boss, sides))):
                return top
            elif len(trumps) > 2 or (len(trumps) == 2 and not view.tricks):
                return top if single else trumps[0]
        elif single and len(trumps) > 1:
            return top
    if bosses := [card for card in sides if table.is_boss(card)]:
        return max(bosses, key=lambda card: (len(table.unseen_in(table.suit(card))), table.height(card)))
    if view.alone or (single and view.seat == view.maker):
        return sides[-1]
    return min(sides, key=lambda card: (bool(trumps) and table.length(card) > 1, table.height(card)))


def _follow(table: _Table) -> Card:
    view, trump = table.view, table.trump
    led = table.suit(view.trick[0][1])
    holder, best = winning_play(view.trick, trump)
    winners = [card for card in table.playable if power(card, trump, led) > power(best, trump, led)]
    last = len(view.trick) + len(view.sitting_out) == len(table.variant.seats) - 1
    following = table.suit(table.playable[0]) == led
    sure = [card for card in winners if table.is_boss(card)]
    if not is_ally(view, holder):
        if winners:
            return sure[0] if following and sure and not last else winners[0]
    elif winners and not (last or table.is_boss(best) or table.suit(best) != led):
        # Partner's card may yet be beaten.
        if not following:
            return winners[0]
        if sure:
            return sure[0]
    return table.playable[0] if following else table.least_useful()
