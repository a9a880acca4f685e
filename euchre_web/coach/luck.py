"""Splits a hand's points between the cards and the play."""

import random
from dataclasses import replace
from statistics import fmean
from typing import TypedDict

from euchre_web import bots
from euchre_web.engine import Deal, Game, seat_view
from euchre_web.engine.seats import left_of

_FILLINGS = 4


class Split(TypedDict):
    """The team's points less the other's, up to the target, in three parts that add up to it."""

    deal: float  # what the same bot in all four seats makes of the cards
    play: float  # what this seat's own choices lost
    others: float  # the rest: the other players, and close calls that fell one way


def split_of(deal: float, play: float, others: float) -> Split:
    return {"deal": round(deal, 2), "play": round(play, 2), "others": round(others, 2)}


def split_hand(dealt: Game, ended: Game, team: int, loss: float) -> Split:
    """`loss` is the chance of the game that the seat's choices gave up."""
    par = _lead_at_par(dealt, team)
    play = -loss / _chance_per_point(dealt) if loss else 0.0
    return split_of(par - _lead(dealt, team), play, _lead(ended, team) - par - play)


def chance_before(game: Game, dealer: int, team: int) -> float:
    """The team's chance of the game at this score, before `dealer` deals."""
    if game.winner is not None:
        return float(game.winner == team)
    chance = bots.win_chance(game.score, dealer, game.rules)
    return 1 - chance if team else chance


def _chance_per_point(dealt: Game) -> float:
    """From the two ways that a euchre could go."""
    first, second = dealt.score
    won, lost = replace(dealt, score=(first + 2, second)), replace(dealt, score=(first, second + 2))
    dealer = left_of(dealt.hand.dealer)
    return (chance_before(won, dealer, 0) - chance_before(lost, dealer, 0)) / (_lead(won, 0) - _lead(lost, 0))


def _lead(game: Game, team: int) -> int:
    return min(game.score[team], game.rules.target) - min(game.score[1 - team], game.rules.target)


def _lead_at_par(dealt: Game, team: int) -> float:
    """Once `club` bots have played the hand just dealt. Unknown cards are averaged over."""
    before, rng = replace(dealt, hands=()), random.Random(0)
    deals = dict.fromkeys(_filled(dealt.hand.deal, rng) for _ in range(_FILLINGS))
    return fmean(_lead(_played_out(before.deal(deal)), team) for deal in deals)


def _filled(deal: Deal, rng: random.Random) -> Deal:
    unknown = deal.unknown_cards
    rng.shuffle(unknown)
    return replace(deal, cards=tuple(tuple(card or unknown.pop() for card in held) for held in deal.cards))


def _played_out(game: Game) -> Game:
    while game.turn is not None:
        game = game.act(bots.choose(seat_view(game, game.turn), "club"))
    return game
