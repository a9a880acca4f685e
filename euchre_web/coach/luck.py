"""Splits a hand's points between the cards and the play."""

import random
from dataclasses import replace
from statistics import fmean
from typing import TypedDict

from euchre_web import bots
from euchre_web.engine import Deal, Game, seat_view

_FILLINGS = 4


class Split(TypedDict):
    """The team's points less the other's, in four parts that add up to it."""

    start: float  # the lead before the first hand
    deal: float  # what the same bot in all four seats makes of the cards
    play: float  # what this seat's own choices lost
    others: float  # the rest: the other players, and close calls that fell one way


def split_of(start: float, deal: float, play: float, others: float) -> Split:
    return {"start": start, "deal": round(deal, 2), "play": round(play, 2), "others": round(others, 2)}


def split_hand(dealt: Game, ended: Game, team: int, loss: float) -> Split:
    """`loss` is the chance of the game that the seat's choices gave up."""
    before = _lead(dealt, team)
    start = before if len(dealt.hands) == 1 else 0
    if ended.turn is not None:
        return split_of(start, 0, 0, 0)
    deal = round(_lead_at_par(dealt, team) - before, 2)
    play = round(-loss / _chance_per_point(dealt), 2) if loss else 0.0
    return split_of(start, deal, play, _lead(ended, team) - before - deal - play)


def chance_before(game: Game, dealer: int, team: int) -> float:
    """The team's chance of the game at this score, before `dealer` deals."""
    if game.is_over:
        return float(game.winner == team)
    chance = bots.win_chance(game.score, dealer, game.rules)
    return 1 - chance if team else chance


def _chance_per_point(dealt: Game) -> float:
    """From the two ways that a euchre could go."""
    first, second = dealt.score
    won, lost = replace(dealt, score=(first + 2, second)), replace(dealt, score=(first, second + 2))
    dealer = dealt.rules.variant.left_of(dealt.hand.dealer)
    # Points past the target change no chance.
    swing = sum(min(2, dealt.rules.target - points) for points in dealt.score)
    return (chance_before(won, dealer, 0) - chance_before(lost, dealer, 0)) / swing


def _lead(game: Game, team: int) -> int:
    return game.score[team] - max(points for side, points in enumerate(game.score) if side != team)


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
