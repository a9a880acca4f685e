"""What a lesson is made of. The learner always has seat 0."""

from typing import NamedTuple

from euchre_web.engine import Deal, Game


class Question(NamedTuple):
    """Texts are templates without parameters. The keys of `wrong` may be illegal actions."""

    deal: Deal
    script: str  # the actions up to the question, separated by commas
    prompt: str
    right: tuple[str, ...]
    why: str
    wrong: dict[tuple[str, ...], str]
    score: tuple[int, int] = (0, 0)
    idea: str = ""  # what it teaches, in the guided hand
    then: tuple[str, ...] = ()  # the others' actions after the right one

    def positions(self) -> list[Game]:
        games = [Game.new(start_score=self.score).deal(self.deal)]
        for action in filter(None, self.script.split(",")):
            games.append(games[-1].act(action.strip()))
        return games


class Lesson(NamedTuple):
    id: str
    title: str
    introduction: str
    questions: tuple[Question, ...]


def dealt(dealer: int, up_card: str, hands: str) -> Deal:
    """The four hands from seat 0, separated by `|`."""
    return Deal(dealer, up_card, tuple(tuple(held.split()) for held in hands.split("|")))


def plays(cards: str) -> tuple[str, ...]:
    return tuple(f"play {card}" for card in cards.split())


def calls(suits: str) -> tuple[str, ...]:
    return tuple(f"call {suit}{alone}" for suit in suits for alone in ("", " alone"))
