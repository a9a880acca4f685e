"""Records of Bid Euchre, and of Euchre for six."""

import json
import random
from collections import Counter

import pytest

from euchre_web.engine import Game, next_deal
from euchre_web.engine.actions import masked
from euchre_web.records import Proof, Record, RecordError, read_record, to_bytes, to_egn, to_json
from euchre_web.records.narration import narrate, summary
from euchre_web.web.routes.games.frames import replay_of
from tests.games import bid_game, random_action, random_game, wide_mix


def read(document):
    return read_record(json.dumps(document).encode())


def test_a_game_under_any_rules_is_saved_proved_told_and_refused_by_egn():
    rng = random.Random(0)
    for _ in range(25):
        game, secret = Game.new(wide_mix(rng)), rng.randbytes(32)
        while not game.is_over:
            game = (
                game.deal(next_deal(secret, game)) if game.needs_deal else game.act(random_action(game, rng))
            )
        record = Record(game, proof=Proof.of(game, secret))
        written = to_json(record)
        assert read_record(to_bytes(written)) == record and summary(record)["proof"] == "verified"
        assert list(narrate(record))
        if game.rules.game == "bid":
            assert list(written["hands"][0]) == ["dealer", "cards", "kitty", "actions"]
        with pytest.raises(RecordError, match="Bid Euchre" if game.rules.game == "bid" else "six players"):
            to_egn(record)


def test_whatever_a_record_leaves_out_its_score_stands_and_no_card_is_made_up():
    rng, learnt = random.Random(1), 0
    for _ in range(120):
        if (game := random_game(wide_mix(rng), rng)).rules.game != "bid":
            continue
        written, share = to_json(Record(game)), rng.choice((0, 0.3, 1))
        for hand in written["hands"]:
            *hand["cards"], hand["kitty"] = (
                [card if rng.random() > share else None for card in pile]
                for pile in (*hand["cards"], hand["kitty"])
            )
            hand["actions"] = [masked(action) if rng.random() < 0.7 else action for action in hand["actions"]]
        record = read(written)
        assert record.game.score == game.score and read(to_json(record)) == record
        for found, true, given in zip(record.game.hands, game.hands, written["hands"], strict=True):
            for known, pile, typed in zip(found.deal.cards, true.deal.cards, given["cards"], strict=True):
                assert Counter(filter(None, known)) <= Counter(pile)
                learnt += typed.count(None) - known.count(None)
            discards = [
                Counter(a for a in hand.actions if a.startswith("discard ")) for hand in (found, true)
            ]
            assert discards[0] <= discards[1]
    assert learnt


def moon(*actions):
    """Seat 2 has A♠ and K♠ to give, and seat 1 has Q♠."""
    game = bid_game("Jh Jd Ah Kh Qh 9c | Qs Js Ts 9s 9d Td | As Ks Th 9h Qd Kd", "bid moon h", moon_cards=1)
    written = to_json(Record(game))
    written["hands"][0]["actions"] += ["give", "discard", *actions]
    return written


def test_a_loner_may_play_one_card_that_it_was_given_unseen_and_no_other():
    trick = ["play As", "play Qs", "play Ad"]
    frames = replay_of(read(moon(*trick)))["hands"][0]["frames"]
    assert [tuple(map(len, frame["held"])) for frame in frames] == [frame["card_counts"] for frame in frames]
    for wrong in (["play Qs"], [*trick, "play Ks"]):
        with pytest.raises(RecordError, match="does not hold"):
            read(moon(*wrong))


def test_a_set_moon_is_told_with_its_bid_and_its_kitty():
    game = bid_game("| Jh Jd Ah Kh Qh Th | | | Bn", "bid moon h, discard Bn", joker=True)
    while game.turn is not None:
        game = game.act(game.legal_actions[0])
    told = "\n".join(narrate(Record(game)))
    assert "Kitty: Benny" in told and "are set on a bid of moon in hearts, with 0 of 6 tricks" in told
