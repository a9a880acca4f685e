"""Bid Euchre through the parts that all families share."""

import json
import pickle
import random

import pytest

from euchre_web.engine import (
    Deal,
    Game,
    InvalidDeal,
    InvalidRules,
    Rules,
    next_deal,
    seat_view,
)
from euchre_web.engine.position import position
from euchre_web.engine.rules import rule_book
from euchre_web.engine.state import winning_play
from euchre_web.engine.view import NOBODY, view_from_history, view_of
from euchre_web.records import Proof, Record, RecordError, read_record, to_bytes, to_egn, to_json
from euchre_web.records.narration import narrate
from euchre_web.web.routes.games.frames import replay_of
from tests.clients import Person, play
from tests.games import mix, random_states

KINDS = pytest.mark.parametrize(
    ("values", "tricks"),
    [
        ({"packs": 2, "low_no_trump": True}, 12),
        ({"packs": 2, "players": 6, "deck": 28, "low_no_trump": True, "moon_cards": 3}, 9),
    ],
    ids=str,
)


def test_a_family_has_its_own_keys_defaults_and_presets():
    rules = Rules(game="bid", packs=2, players=6)
    assert (rules.target, rules.variant.sides, rules.variant.resting_for(4)) == (32, (0, 1) * 3, (0, 2))
    assert Rules.from_dict(rules.to_dict()) == rules == pickle.loads(pickle.dumps(rules))
    assert {"standard", "double_deck"} <= rule_book()["presets"].keys()
    for values, named in [
        ({"game": "bid", "going_under": True}, "going_under"),
        ({"packs": 2}, "packs"),
        ({"players": 6, "deck": 24}, "deck"),
        ({"game": ["bridge"]}, "'game' must be one of 'euchre', 'bid'"),
    ]:
        with pytest.raises(InvalidRules, match=named):
            Rules.from_dict(values)


def test_low_no_trump_and_equal_cards():
    trick = ((0, "Jh"), (1, "9d"), (2, "Th"), (3, "Th"), (4, "Ah"), (5, "Ah"))
    assert [winning_play(trick, trump)[0] for trump in "lnd"] == [2, 4, 0]


def test_a_card_may_be_dealt_once_for_each_pack():
    variant = Rules(game="bid", packs=2).variant
    assert (
        Deal(0, "", [["Jh"] * 2 + [None] * 10, *[[None] * 12] * 3], (), variant).unknown_cards.count("Ah")
        == 2
    )
    with pytest.raises(InvalidDeal, match="J♥ is there too often"):
        Deal(0, "", [["Jh"] + [None] * 11] * 4, (), variant)


@KINDS
def test_its_games_go_through_views_and_positions(values, tricks):
    rules, rng = Rules(game="bid", **values), random.Random(1)
    states = [game for _ in range(3) for game in random_states(rules, rng)]
    for game in states:
        hand, seat = game.hand, rng.randrange(rules.players) if game.turn is None else game.turn
        view = seat_view(game, seat)
        shown = json.loads(json.dumps(position(view, 1)))
        assert (shown["up_card"], shown["bid"], sorted(view.cards)) == (
            None,
            hand.bid,
            sorted(hand.held[seat]),
        )
        assert shown["card_counts"] == list(map(len, hand.held)) and len({*view.legal}) == len(view.legal)
        assert not position(view_of(hand, game.score, NOBODY), 1)["out"]
        elsewhere = {card for held in hand.held for card in held} - {*view.cards}
        assert not view.tracker or {view.tracker[card] for card in elsewhere} <= {"elsewhere"}
        if game.turn is None:
            assert len(hand.tricks) == tricks * (hand.maker is not None)
            assert hand.summary()["points"] in rules.hand_scores and rules.can_score(
                game.score, len(game.hands)
            )
            assert Deal.from_dict(json.loads(json.dumps(hand.deal.to_dict())), rules.variant) == hand.deal
        elif rng.random() < 0.1:
            known = {"score": view.score, "rules": rules, "kitty": view.kitty}
            assert view_from_history(seat, view.dealer, view.dealt, "", view.history, **known) == view
    assert min(min(game.score) for game in states) < 0 and "l" in {game.hand.trump for game in states}


@KINDS
def test_its_games_are_saved_proved_and_replayed(values, tricks):
    game, secret = Game.new(Rules(game="bid", target=9, **values), (-3, 2)), bytes(32)
    while not game.is_over:
        game = game.deal(next_deal(secret, game)) if game.needs_deal else game.act(game.legal_actions[-1])
    record = Record(game, proof=Proof.of(game, secret))
    assert read_record(to_bytes(to_json(record))) == record
    assert f"of {tricks} tricks" in " ".join(narrate(record)) and replay_of(record)["proof"]["verified"]
    with pytest.raises(RecordError, match="EGN cannot hold"):
        to_egn(record)


def test_a_table_plays_and_stores_it(server):
    people = [Person(server.url, name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    opened = people[0].create(
        rules={"game": "bid", "players": 6, "deck": 32, "low_no_trump": True, "target": 2}, start=False
    )
    for person in people[1:]:
        person.join(opened["invite_code"])
    seats = [person.sit() for person in people]
    seats[0].send("start")
    for seat in seats:
        seat.until(lambda state: state["hand"])
    next(seat for seat in seats if seat.state["hand"]["legal"]).act("bid 4 l")
    state = play(*seats)
    for seat in seats:
        seat.socket.close()
    assert list(read_record(to_bytes(people[0].record())).game.score) == state["score"]


def test_the_scores_that_a_hand_can_give_are_those_that_it_gives():
    assert Rules().hand_scores == {(1, 0), (2, 0), (4, 0), (0, 1), (0, 2), (0, 4)}
    assert [Rules().can_score(score, 2) for score in [(8, 0), (7, 0), (0, 0), (4, 1), (-1, 9), (2,)]] == [
        *(True, False, False, True, False, False)
    ]
    rng = random.Random(0)
    for rules in (mix(rng) for _ in range(20)):
        *_, game = random_states(rules, rng)
        assert {hand.result.points for hand in game.hands if not hand.redealt} <= rules.hand_scores
        assert rules.can_score(game.score, game.hands_played)
