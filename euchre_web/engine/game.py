"""A game: hands in turn, and the score."""

from dataclasses import dataclass

from euchre_web.engine.deal import Deal
from euchre_web.engine.errors import IllegalAction, InvalidDeal
from euchre_web.engine.legality import legal_actions
from euchre_web.engine.play import apply_action, start_hand
from euchre_web.engine.rules import STANDARD, Rules
from euchre_web.engine.seats import left_of
from euchre_web.engine.state import Hand


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: `deal` and `act` return the next game. Begin with `Game.new`."""

    rules: Rules
    start_score: tuple[int, int]
    score: tuple[int, int]
    hands: tuple[Hand, ...]

    @classmethod
    def new(cls, rules: Rules = STANDARD, start_score: tuple[int, int] = (0, 0)) -> "Game":
        if len(start_score) != 2 or any(type(n) is not int or not 0 <= n < rules.target for n in start_score):
            raise InvalidDeal(f"the score must be two whole numbers from 0 to {rules.target - 1}")
        score = (start_score[0], start_score[1])
        return cls(rules, score, score, ())

    @property
    def hand(self) -> Hand:
        """The hand in play, or the one just finished."""
        if not self.hands:
            raise IllegalAction("no hand has been dealt yet")
        return self.hands[-1]

    @property
    def winner(self) -> int | None:
        target = self.rules.target
        return 0 if self.score[0] >= target else 1 if self.score[1] >= target else None

    @property
    def turn(self) -> int | None:
        return self.hands[-1].turn if self.hands else None

    @property
    def needs_deal(self) -> bool:
        return self.turn is None and self.winner is None

    @property
    def legal_actions(self) -> tuple[str, ...] | None:
        """`None` where it depends on cards that are not known."""
        return legal_actions(self.hand) if self.hands else ()

    def deal(self, deal: Deal) -> "Game":
        if self.winner is not None:
            raise InvalidDeal(f"the game is already over at {self.score[0]}–{self.score[1]}")
        if self.turn is not None:
            raise InvalidDeal(f"hand {len(self.hands)} is not finished")
        if self.hands and deal.dealer != (due := left_of(self.hand.dealer)):
            raise InvalidDeal(f"the dealer must be seat {due}, not seat {deal.dealer}")
        return Game(self.rules, self.start_score, self.score, (*self.hands, start_hand(deal, self.rules)))

    def act(self, action: str) -> "Game":
        """Makes the action for the seat on turn."""
        hand, score = apply_action(self.hand, action), self.score
        if result := hand.result:
            score = (score[0] + result.points[0], score[1] + result.points[1])
        return Game(self.rules, self.start_score, score, (*self.hands[:-1], hand))
