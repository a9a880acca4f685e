"""One seat's figures for one game."""

from typing import TypedDict

from euchre_web.engine.state import Hand
from euchre_web.engine.variant import FAILURES
from euchre_web.records import Record

_CALLS = ("order", "call", "bid")


class Statistics(TypedDict):
    won: bool | None  # None while the game is unfinished
    hands: int
    calls: int  # hands in which this seat made trump; the next five count among these
    made: int
    euchred: int  # or set
    marches: int  # every trick, alone or not
    loners: int
    lone_marches: int
    euchres: int  # hands in which its team euchred or set the other


def statistics(record: Record, seat: int) -> Statistics:
    """Finished hands only. A call that a bot made in the seat is not the player's."""
    game, team = record.game, record.game.rules.variant.sides[seat]
    results = [(number, hand, result) for number, hand in enumerate(game.hands, 1) if (result := hand.result)]
    calls = [
        (hand, result)
        for number, hand, result in results
        if hand.maker == seat and (number, _index_of_call(hand)) not in record.covered
    ]
    failed = sum(result.outcome in FAILURES for _, result in calls)
    marches = [hand for hand, result in calls if result.tricks[team] == len(hand.tricks)]
    return {
        "won": game.winner == team if game.is_over else None,
        "hands": len(results),
        "calls": len(calls),
        "made": len(calls) - failed,
        "euchred": failed,
        "marches": len(marches),
        "loners": sum(hand.alone for hand, _ in calls),
        "lone_marches": sum(hand.alone for hand in marches),
        "euchres": sum(result.outcome in FAILURES and result.points[team] > 0 for *_, result in results),
    }


def _index_of_call(hand: Hand) -> int:
    made = enumerate(zip(hand.actors, hand.actions, strict=True))
    return max(at for at, (seat, action) in made if seat == hand.maker and action.startswith(_CALLS))
