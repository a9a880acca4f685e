"""Card play by rules of thumb."""

from euchre_web.engine import SeatView
from euchre_web.engine.cards import DECK, RANKS, Card, Suit, power, suit_of
from euchre_web.engine.seats import SEATS, partner_of, team_of
from euchre_web.engine.state import winning_play


class _Table:
    """What the seat can work out about the cards."""

    def __init__(self, view: SeatView, trump: Suit) -> None:
        self.view, self.trump = view, trump
        known = {*view.cards, *view.played, *view.out}
        self.unseen = [card for card in DECK if card not in known]
        playable = [action.removeprefix("play ") for action in view.legal]
        self.playable = sorted(playable, key=self.height)
        self.trumps = [card for card in self.playable if self.suit(card) == trump]
        self.sides = [card for card in self.playable if self.suit(card) != trump]

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def height(self, card: Card) -> int:
        return power(card, self.trump, self.trump) or RANKS.index(card[0])

    def is_boss(self, card: Card) -> bool:
        """Whether no unseen card of its suit is higher."""
        return not any(self.height(other) > self.height(card) for other in self.unseen_in(self.suit(card)))

    def unseen_in(self, suit: Suit) -> list[Card]:
        return [card for card in self.unseen if self.suit(card) == suit]

    def length(self, card: Card) -> int:
        return sum(self.suit(other) == self.suit(card) for other in self.view.cards)

    def opponents_may_hold(self, suit: Suit) -> bool:
        view = self.view
        opponents = {seat for seat in SEATS if team_of(seat) != team_of(view.seat)} - {*view.sitting_out}
        for trick in view.tricks:
            if self.suit(trick[0][1]) == suit:
                opponents -= {seat for seat, card in trick if self.suit(card) != suit}
        return bool(opponents and self.unseen_in(suit))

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
    if trumps and team_of(view.maker) == team_of(view.seat):
        top = trumps[-1]
        if table.opponents_may_hold(table.trump):
            if view.seat != view.maker:
                if not view.tricks or table.is_boss(top):
                    return top
            elif table.is_boss(top) and (len(trumps) > 1 or all(map(table.is_boss, sides))):
                return top
            elif len(trumps) > 2 or (len(trumps) == 2 and not view.tricks):
                return top if view.alone else trumps[0]
        elif view.alone and len(trumps) > 1:
            return top
    if bosses := [card for card in sides if table.is_boss(card)]:
        return max(bosses, key=lambda card: (len(table.unseen_in(table.suit(card))), table.height(card)))
    if view.alone:
        return sides[-1]
    return min(sides, key=lambda card: (bool(trumps) and table.length(card) > 1, table.height(card)))


def _follow(table: _Table) -> Card:
    view, trump = table.view, table.trump
    led = table.suit(view.trick[0][1])
    holder, best = winning_play(view.trick, trump)
    winners = [card for card in table.playable if power(card, trump, led) > power(best, trump, led)]
    last = len(view.trick) + len(view.sitting_out) == len(SEATS) - 1
    following = table.suit(table.playable[0]) == led
    sure = [card for card in winners if table.is_boss(card)]
    if holder != partner_of(view.seat):
        if winners:
            return sure[0] if following and sure and not last else winners[0]
    elif winners and not (last or table.is_boss(best) or table.suit(best) != led):
        # Partner's card may yet be beaten.
        if not following:
            return winners[0]
        if sure:
            return sure[0]
    return table.playable[0] if following else table.least_useful()
