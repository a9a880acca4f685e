"""A game: hands in turn, and the score."""

from dataclasses import dataclass

from euchre_web.engine.deal import Deal
from euchre_web.engine.errors import IllegalAction, InvalidDeal, Seat
from euchre_web.engine.rules import STANDARD, Rules
from euchre_web.engine.state import Hand
from euchre_web.engine.variant import Score
from euchre_web.words import N_


def score_label(score: Score) -> str:
    return (" to " if min(score) < 0 else "–").join(map(str, score))


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: `deal` and `act` return the next game. Begin with `Game.new`."""

    rules: Rules
    start_score: Score
    score: Score
    hands: tuple[Hand, ...]

    @classmethod
    def new(cls, rules: Rules = STANDARD, start_score: Score | None = None) -> "Game":
        nothing = rules.variant.no_score
        score = nothing if start_score is None else tuple(start_score)
        game = cls(rules, score, score, ())
        allowed = rules.variant.start_scores(rules)
        if len(score) != len(nothing) or any(type(n) is not int or n not in allowed for n in score):
            template = N_("the score must be {count} whole numbers from {least} to {most}")
            raise InvalidDeal(template, count=len(nothing), least=allowed[0], most=allowed[-1])
        if game.is_over:
            raise InvalidDeal(N_("the game is already over at {score}"), score=score_label(score))
        return game

    @property
    def hand(self) -> Hand:
        """The hand in play, or the one just finished."""
        if not self.hands:
            raise IllegalAction(N_("no hand has been dealt yet"))
        return self.hands[-1]

    @property
    def hands_played(self) -> int:
        """Those that are finished, and count towards the rule `hands`."""
        return sum(hand.phase == "over" and not hand.redealt for hand in self.hands)

    @property
    def next_dealer(self) -> int | None:
        """Who deals after the present hand. Anyone may deal the first."""
        if not self.hands:
            return None
        return self.hand.dealer if self.hand.redealt else self.rules.variant.left_of(self.hand.dealer)

    @property
    def winner(self) -> int | None:
        return self.rules.variant.winner(self)

    @property
    def is_over(self) -> bool:
        return self.rules.variant.is_over(self)

    @property
    def turn(self) -> int | None:
        return self.hands[-1].turn if self.hands else None

    @property
    def needs_deal(self) -> bool:
        return self.turn is None and not self.is_over

    @property
    def legal_actions(self) -> tuple[str, ...] | None:
        """`None` where it depends on cards that are not known."""
        return self.hands[-1].legal_actions if self.hands else ()

    def deal(self, deal: Deal) -> "Game":
        variant = self.rules.variant
        if self.is_over:
            raise InvalidDeal(N_("the game is already over at {score}"), score=score_label(self.score))
        if self.turn is not None:
            raise InvalidDeal(N_("hand {number} is not finished"), number=len(self.hands))
        if deal.variant.layout != variant.layout:
            raise InvalidDeal(N_("the deal is for another kind of Euchre"))
        if (due := self.next_dealer) is not None and deal.dealer != due:
            raise InvalidDeal(
                N_("the dealer must be {due}, not {seat}"), due=Seat(due), seat=Seat(deal.dealer)
            )
        hand = variant.start_hand(deal, self.rules)
        return Game(self.rules, self.start_score, self.score, (*self.hands, hand))

    def act(self, action: str) -> "Game":
        """Makes the action for the seat on turn."""
        hand, score = self.hand.act(action), self.score
        if result := hand.result:
            score = result.added_to(score)
        return Game(self.rules, self.start_score, score, (*self.hands[:-1], hand))
