"""Splits a hand's points between the cards and the play."""

import random
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import TypedDict

from euchre_web import bots
from euchre_web.coach.decisions import choices_of
from euchre_web.engine import Deal, Game, SeatView, seat_view
from euchre_web.records.playing import positions

_FILLINGS = 4
# In points, by the network. A smaller gap is a tie, and one up to the second is below a short search's noise.
_TIE, _SLIGHT = 0.01, 0.06


class Split(TypedDict):
    """The team's points less the other's, in four parts that add up to it."""

    start: float  # the lead before the first hand
    deal: float  # what the same bot in all four seats makes of the cards
    play: float  # what this seat's own choices lost
    others: float  # the rest: the other players, and close calls that fell one way


class Breakdown(TypedDict):
    """The same margin, by cause. A choice counts for what it was expected to gain on `club`'s choice."""

    start: float
    cards: float  # what the seat could expect from its own cards, the up-card and its place
    hidden: float  # the rest, which is how the cards that it could not see lay
    you: float
    partner: float
    opponents: float


def _gain_on_club(view: SeatView, action: str, look: bots.Evaluation | None) -> float:
    """In points for the seat's side, from what it knew."""
    behind = bots.weigh(view)
    if behind[action] < _TIE or action == (usual := bots.choose(view, "club")):
        return 0.0
    if behind[action] < _SLIGHT * view.rules.variant.stake:
        return behind[usual] - behind[action]
    if not (look and usual in look.points):
        look = bots.evaluate(view, seed=1, effort=0, among=[action, usual])
    return look.points[action] - look.points[usual]


def break_down(game: Game, number: int, seat: int, looks: Mapping[int, bots.Evaluation]) -> Breakdown:
    """Of hand `number`. `looks` has the searches that have been made, by the index of their move."""
    steps = list(positions(game, number))
    dealt, ended, sides = steps[0], steps[-1], game.rules.variant.sides
    before = _lead(dealt, sides[seat])
    start = before if number == 1 else 0
    if ended.turn is not None:
        return Breakdown(start=start, cards=0, hidden=0, you=0, partner=0, opponents=0)
    is_known = dealt.hand.knows_cards_of(seat)
    cards = bots.expected_points(seat_view(dealt, seat), seed=number) if is_known else 0.0
    gains = {
        other: sum(
            _gain_on_club(turn.view, turn.action, looks.get(turn.index_in_hand))
            for turn in choices_of(game, number, other)
            if turn.view
        )
        for other in game.rules.variant.seats
    }
    ours = sum(gain for other, gain in gains.items() if other != seat and sides[other] == sides[seat])
    theirs = sum(gain for other, gain in gains.items() if sides[other] != sides[seat])
    cards, you, partner, opponents = (
        round(points, 2) for points in (cards, gains[seat], ours, -theirs / (len(dealt.score) - 1))
    )
    hidden = round(_lead(ended, sides[seat]) - before - cards - you - partner - opponents, 2)
    return Breakdown(start=start, cards=cards, hidden=hidden, you=you, partner=partner, opponents=opponents)


def split_of(start: float, deal: float, play: float, others: float) -> Split:
    return {"start": start, "deal": round(deal, 2), "play": round(play, 2), "others": round(others, 2)}


def split_hand(dealt: Game, ended: Game, team: int, cost: float) -> Split:
    """`cost` is the points that the seat's choices gave up."""
    before = _lead(dealt, team)
    start = before if len(dealt.hands) == 1 else 0
    if ended.turn is not None:
        return split_of(start, 0, 0, 0)
    deal = round(_lead_at_par(dealt, team) - before, 2)
    play = round(-cost, 2) if cost else 0.0
    return split_of(start, deal, play, _lead(ended, team) - before - deal - play)


def chance_before(game: Game, side: int) -> float:
    """The side's chance of the game before the hand in play was dealt, or else the next. A draw is shared."""
    if game.is_over:
        best = max(game.score)
        return (game.score[side] == best) / game.score.count(best)
    dealer = game.hand.dealer if game.turn is not None else game.next_dealer
    assert dealer is not None
    return bots.win_chance(game.score, dealer, game.rules, played=game.hands_played, side=side)


def chance_with(dealt: Game, side: int, points: float) -> float:
    """In a game of set length: the side's chance, if it expects these points of the hand just dealt."""
    dealer, played = dealt.rules.variant.left_of(dealt.hand.dealer), dealt.hands_played + 1

    def after(margin: int) -> float:
        score = tuple(n + max(margin if each == side else -margin, 0) for each, n in enumerate(dealt.score))
        return bots.win_chance(score, dealer, dealt.rules, played=played, side=side)

    whole, part = divmod(points, 1)
    return (1 - part) * after(int(whole)) + part * after(int(whole) + 1)


def _lead(game: Game, team: int) -> int:
    return game.score[team] - max(points for side, points in enumerate(game.score) if side != team)


def _lead_at_par(dealt: Game, team: int) -> float:
    """Once `club` bots have played the hand just dealt. Unknown cards are averaged over."""
    before, rng = replace(dealt, hands=()), random.Random(0)
    deals = dict.fromkeys(_filled(dealt.hand.deal, rng) for _ in range(_FILLINGS))
    return fmean(_lead(played_out(before.deal(deal)), team) for deal in deals)


def _filled(deal: Deal, rng: random.Random) -> Deal:
    unknown = deal.unknown_cards
    rng.shuffle(unknown)
    *cards, kitty = (tuple(card or unknown.pop() for card in pile) for pile in (*deal.cards, deal.kitty))
    return replace(deal, cards=tuple(cards), kitty=kitty)


def played_out(game: Game, level: str = "club") -> Game:
    while game.turn is not None:
        game = game.act(bots.choose(seat_view(game, game.turn), level))
    return game
