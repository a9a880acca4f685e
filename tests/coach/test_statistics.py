from dataclasses import replace

from euchre_web.coach import statistics
from euchre_web.engine import Game, Rules
from euchre_web.records import Record
from tests.games import bid_game, deal_with

TOP_HEARTS, WEAK = "Jh Jd Ah Kh Qh", "9s Ts 9c Tc 9d"


def played(game, deal, bids):
    game = game.deal(deal)
    for bid in bids:
        game = game.act(bid)
    while game.turn is not None:
        game = game.act(game.legal_actions[0])
    return game


def three_hands():
    """Seat 0 marches alone, is euchred, then euchres seat 1."""
    game = played(Game.new(Rules(target=6)), deal_with("9h", 3, s0=TOP_HEARTS), ["order alone"])
    game = played(game, deal_with("9h", 0, s0=WEAK, s1=TOP_HEARTS), ["pass", "pass", "pass", "order"])
    return Record(played(game, deal_with("9h", 1, s0=TOP_HEARTS), ["pass", "pass", "pass", "order"]))


def test_a_seats_figures():
    calls = {"calls": 2, "made": 1, "euchred": 1, "marches": 1, "loners": 1, "lone_marches": 1}
    assert statistics(three_hands(), 0) == {"won": True, "hands": 3, "euchres": 1} | calls
    assert statistics(three_hands(), 3) == {"won": False, "hands": 3, "euchres": 1} | dict.fromkeys(calls, 0)


def test_a_call_that_a_bot_made_is_not_the_players():
    figures = statistics(replace(three_hands(), covered=frozenset({(2, 3)})), 0)
    assert (figures["calls"], figures["euchred"]) == (1, 0)


def test_an_unfinished_game_is_neither_won_nor_lost():
    figures = statistics(Record(Game.new().deal(deal_with("9h")).act("order")), 0)
    assert (figures["won"], figures["hands"], figures["calls"]) == (None, 0, 0)


def test_in_bid_euchre_a_moon_is_a_lone_march_and_a_set_is_a_euchre():
    def figures(cards, seat):
        game = bid_game(cards, "bid moon h")
        while game.turn is not None:
            game = game.act(game.legal_actions[0])
        return {name for name, count in statistics(Record(game), seat).items() if count} - {"hands"}

    assert figures(f"{TOP_HEARTS} Th", 0) == {"calls", "made", "marches", "loners", "lone_marches"}
    assert figures(f"| {TOP_HEARTS}", 0) == {"calls", "euchred", "loners"}
    assert figures(f"| {TOP_HEARTS}", 3) == {"euchres"}
