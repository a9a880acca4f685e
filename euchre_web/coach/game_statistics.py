"""One seat's figures for one game."""

from typing import TypedDict

from euchre_web.engine.state import Hand
from euchre_web.records import Record

_CALLS = ("order", "call", "bid")


class Statistics(TypedDict):
    won: bool | None  # None while the game is unfinished
    hands: int
    calls: int  # hands in which this seat made trump; the next five count among these
    made: int
    euchred: int
    marches: int  # all five tricks, alone or not
    loners: int
    lone_marches: int
    euchres: int  # hands in which its team euchred the other


def statistics(record: Record, seat: int) -> Statistics:
    """Finished hands only. A call that a bot made in the seat is not the player's."""
    game, team = record.game, record.game.rules.variant.sides[seat]
    results = [(number, hand, result) for number, hand in enumerate(game.hands, 1) if (result := hand.result)]
    calls = [
        (hand.alone, result.outcome)
        for number, hand, result in results
        if hand.maker == seat and (number, _index_of_call(hand)) not in record.covered
    ]
    outcomes = [outcome for _, outcome in calls]
    return {
        "won": game.winner == team if game.is_over else None,
        "hands": len(results),
        "calls": len(calls),
        "made": len(calls) - outcomes.count("euchre"),
        "euchred": outcomes.count("euchre"),
        "marches": outcomes.count("march") + outcomes.count("lone_march"),
        "loners": sum(alone for alone, _ in calls),
        "lone_marches": outcomes.count("lone_march"),
        "euchres": sum(result.outcome == "euchre" and result.points[team] > 0 for *_, result in results),
    }


def _index_of_call(hand: Hand) -> int:
    made = enumerate(zip(hand.actors, hand.actions, strict=True))
    return next(at for at, (seat, action) in made if seat == hand.maker and action.startswith(_CALLS))
