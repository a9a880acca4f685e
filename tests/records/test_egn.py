import json
import random
from dataclasses import replace

import jsonschema
import pytest
from hypothesis import given, settings

from euchre_web.engine import Rules
from euchre_web.records import Proof, Record, RecordError, read_record, to_bytes, to_egn, to_json
from tests.games import any_rules, deal_with, game_after, random_game, random_states, seeds
from tests.records.samples import CARDS, PLAYERS, SHARED_EGN, TRICKS, egn, needs_shared, ours, read, refusal

HELD_RULES = Rules(target=6, stick_the_dealer=False, defend_alone=True, going_under=True)


def decorated(game, rng):
    places = [(n, index) for n, hand in enumerate(game.hands, 1) for index in range(len(hand.actions))]
    comments = {place: (f"[?] 为什么 {place}", "") for place in places if rng.random() < 0.3}
    marks = {
        mark: frozenset(place for place in places if rng.random() < 0.2)
        for mark in ("covered", "hinted", "redone", "stood_in")
    }
    about = {"title": "Final", "description": "Two\nlines"}
    return Record(game, tuple(PLAYERS), comments, Proof("0" * 64), **about, **marks)


def check_schema(document):
    jsonschema.validate(document, json.loads((SHARED_EGN / "schema.json").read_text()))


@settings(max_examples=40)
@given(any_rules, seeds)
def test_a_game_stopped_anywhere_reads_back_the_same_from_both_formats(rules, seed):
    rng = random.Random(seed)
    game = rng.choice(list(random_states(replace(rules, natural_trump=False), rng)))
    record = decorated(game, rng)
    assert read(to_json(record)) == record
    if game.hand.phase != "defend":
        assert read(to_egn(record)) == record


@needs_shared
@pytest.mark.parametrize("seed", range(4))
def test_exports_pass_the_schema(seed):
    rng = random.Random(seed)
    check_schema(to_egn(decorated(random_game(HELD_RULES, rng), rng)))


@settings(max_examples=25)
@given(any_rules, seeds)
def test_cards_that_are_left_out_are_worked_out_truly_or_stay_unknown(rules, seed):
    game = random_game(replace(rules, natural_trump=False), random.Random(seed))
    document = to_egn(Record(game))
    for deal in document["deals"]:
        del deal["initialState"]["playerCards"]
        deal["phases"][0].pop("discard", None)
    found = read(document).game
    assert found.score == game.score
    for hand, true in zip(found.hands, game.hands, strict=True):
        assert hand.discard in (None, true.discard)
        for seat, held in enumerate(hand.deal.cards):
            assert set(held) <= {None, *true.deal.cards[seat]}
            if true.played and seat not in (*true.sitting_out, true.dealer):
                assert None not in held


@pytest.mark.parametrize(
    ("date", "in_egn"),
    [("2026-03-14", "2026-03-14T00:00"), ("2026-03-14 19:30", "2026-03-14 19:30"), ("3月14日", None)],
)
def test_any_date_survives_a_conversion(date, in_egn):
    record = read(ours() | {"date": date, "description": "At home", "proof": {"commitment": "0" * 64}})
    assert to_egn(record)["metadata"].get("date") == in_egn
    assert read(to_egn(record)) == record


def test_an_unknown_discard_stays_unknown():
    hand = to_json(read(egn()))["hands"][0]
    assert hand["cards"][3] == ["Kh", "Tc", "Kd", "Ad", None]
    assert hand["actions"][1] == "discard"


def test_a_discard_that_follows_from_the_dealt_cards_is_named():
    assert read(egn({"playerCards": [[], [], [], CARDS[3]]})).game.hand.actions[1] == "discard 9c"


def test_the_other_spellings_of_cards_are_read():
    tricks = [["R", "AH", "Nh", "Qh"], ["L", "ND", "Qd", "Kh"], *TRICKS[2:]]
    assert read(egn({"playerCards": [["Xx", "Jx"]]}, {"discard": "Xc"}, {"tricks": tricks})) == read(egn())


def test_comments_and_alternative_lines_survive_a_conversion():
    document = egn({}, {"callAnnotations": {"0": ["[!] Bold"]}}, {"playAnnotations": {"5": ["a", "b"]}})
    line = {"branchIndex": 1, "phases": [{"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": [["Ac"]]}]}
    document["deals"][0]["alternativeLines"] = [line]
    converted = to_json(read(document))
    assert converted["hands"][0]["comments"] == {"0": ["[!] Bold"], "7": ["a", "b"]}
    deal = to_egn(read(converted))["deals"][0]
    assert deal["phases"][0]["callAnnotations"] == {"0": ["[!] Bold"]}
    assert deal["phases"][1]["playAnnotations"] == {"5": ["a", "b"]}
    assert deal["alternativeLines"] == [line]


def test_a_comment_too_long_for_egn_is_split_and_not_cut():
    pieces = read(to_egn(read(ours(comments={"1": "x" * 2500})))).comments[1, 1]
    assert "".join(pieces) == "x" * 2500


def test_the_cards_put_under_follow_from_the_play_when_no_note_names_them():
    deal = deal_with("Qh", s0="9s 9c Td Ah Kh")
    game = game_after(deal, "swap 9s 9c Td, pass", going_under=True)
    document = to_egn(Record(game))
    del document["deals"][0]["phases"][0]["callAnnotations"]
    assert read(document).game == game
    document["deals"][0]["initialState"]["playerCards"] = [["9s", "9c", "Td", "Th", "Kh"]]
    assert "does not show which three low cards seat 0 put under" in refusal(document)


@pytest.mark.parametrize("ruleset", [{"go_under": True}, {"farmers": True}])
@pytest.mark.parametrize("left_out", ["callAnnotations", "cardExchanges"])
def test_an_exchange_with_the_kitty_is_read_from_its_entry_or_its_note_under_either_rule(ruleset, left_out):
    game = game_after(deal_with("Qh", s1="9s 9c Td Ah Kh"), "pass, swap 9s 9c Td, order", going_under=True)
    document = to_egn(Record(game))
    document["metadata"]["ruleset"] = ruleset
    del document["deals"][0]["phases"][0][left_out]
    record = read(document)
    assert (record.game.hand.actions, record.game.hand.held) == (game.hand.actions, game.hand.held)
    assert not record.comments and read(to_egn(record)) == record


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (Record(game_after(deal_with("Qh"), natural_trump=True)), "the house rule 'natural_trump'"),
        (Record(game_after(deal_with("Qh"), "order alone, pass", defend_alone=True)), "stops between"),
        (Record(game_after(deal_with("Qh")), ("n" * 65, "", "", "")), "at most 64 characters of a name"),
    ],
)
def test_what_egn_cannot_hold_is_said(record, message):
    with pytest.raises(RecordError, match=message):
        to_egn(record)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (egn(ruleset={"fast_break": True}), "variant 'fast_break': true is not supported"),
        (egn(ruleset={"min_rank": 6}), "variant 'min_rank': 6 is not supported"),
        (egn(ruleset={"winning_score": 7, "num_deals": 8}), "'hands' and 'target' cannot be combined"),
        (egn(ruleset={"num_players": 6}), "variant 'num_players': 6 is not supported"),
        (egn(ruleset={"winning_score": 99}), "'winning_score'"),
        (egn(ruleset={"new_rule": True}), "variant 'new_rule'"),
        (egn(players=list("abcdef")), "6 players is not supported"),
        (egn() | {"deals": ["AAEC"]}, "hand 1 is a bit-packed string"),
        (egn() | {"version": "2.0"}, "EGN version '2.0' is not supported"),
        (egn() | {"fileType": "Euchre Match Notation"}, "'Euchre Match Notation' is not supported"),
        (egn({"upCard": "B"}), "'Bn' is not a card of this deck"),
        (egn({}, {"calls": ["Pass"] * 4 + ["n"]}), "cannot call no-trump"),
        (egn({}, {"calls": ["Order", "Pass"]}), "comes after trump was made"),
        (egn({}, {"isAlone": True}), "trick 1 has 4 cards, but 3 seats are playing"),
        (egn({}, {}, {"tricks": [["Jh", "Xx"]]}), "a played card that is unknown ('Xx')"),
        (egn({}, {}, {"tricks": [["Jh", "Jh"]]}), "hand 1, action 4: seat 1 cannot play J♥, which was"),
        (
            egn({}, {}, {"tricks": [["Jh", "9d", "9h", "Qh"], ["Jd", "Ah"]]}),
            "hand 1, action 8: seat 1 cannot play A♥ after playing 9♦ to a lead of hearts in trick 1",
        ),
        (egn(initialScore=[9, 0], finalScore=[9, 10]), "final score is 9–10, but its hands add up to 11–0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_by_name(document, message):
    assert message in refusal(document)


@needs_shared
@pytest.mark.parametrize(
    ("name", "finished", "score"),
    [
        ("championship-final", 13, (8, 10)),
        ("comeback", 9, (11, 9)),
        ("annotated", 12, (10, 9)),
        ("known-hands", 1, (0, 1)),
        ("unfinished", 0, (0, 0)),
    ],
)
def test_real_files_give_their_results_and_travel_both_ways(name, finished, score):
    record = read_record((SHARED_EGN / f"{name}.egn").read_bytes())
    assert (sum(hand.phase == "over" for hand in record.game.hands), record.game.score) == (finished, score)
    exported = to_egn(read_record(to_bytes(to_json(record))))
    check_schema(exported)
    assert read(exported) == record


@needs_shared
def test_a_real_impossible_game_is_refused():
    assert refusal((SHARED_EGN / "revoke.egn").read_bytes()) == "hand 1, action 14: seat 3 does not hold Q♠"
