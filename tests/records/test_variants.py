"""Every rule goes into a file and comes back."""

import json
import random
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from euchre_web.engine import Game, Rules, next_deal
from euchre_web.engine.actions import masked
from euchre_web.records import Proof, Record, RecordError, read_record, to_bytes, to_egn, to_json
from euchre_web.records.narration import narrate
from tests.games import game_with, mix, random_action, random_states

SCHEMA = Path(__file__).parents[3] / "shared" / "egn" / "schema.json"


def records(count):
    """Whole games with their proofs, under the rules that EGN can name, with a comment on every move."""
    for seed in range(count):
        rng, secret = random.Random(seed), bytes([seed]) * 32
        rules = replace(mix(rng, 0.5), natural_trump=False, lone_must_march=False, loners=True)
        game = Game.new(rules, [rng.randrange(rules.target) for _ in rules.variant.no_score])
        while not game.is_over:
            game = (
                game.deal(next_deal(secret, game)) if game.needs_deal else game.act(random_action(game, rng))
            )
        places = [(n, i) for n, hand in enumerate(game.hands, 1) for i in range(len(hand.actions))]
        yield Record(game, comments={place: (str(place),) for place in places}, proof=Proof.of(game, secret))


def told(game):
    return game.rules, game.start_score, game.score, [(hand.actions, hand.deal.cards) for hand in game.hands]


def test_both_formats_give_the_game_back():
    verbs = set()
    for record in records(120):
        assert read_record(to_bytes(to_json(record))) == record
        back = read_record(to_bytes(to_egn(record)))
        assert (told(back.game), replace(back, game=record.game)) == (told(record.game), record)
        assert len(list(narrate(back))) > 5
        verbs |= {action[:6] for hand in record.game.hands for action in hand.actions}
        verbs |= {hand.deal.up_card for hand in record.game.hands}
    assert verbs >= {"redeal", "call n", "give J", "swap 7", "play B", "Bn"}


@pytest.mark.skipif(not SCHEMA.exists(), reason="the schema is not here")
def test_egn_passes_its_schema():
    validator = jsonschema.Draft7Validator(json.loads(SCHEMA.read_text()))
    for record in records(40):
        validator.validate(to_egn(record))


def test_egn_holds_a_game_at_any_moment_or_says_why_not():
    for seed in range(60):
        rng = random.Random(seed)
        rules = replace(mix(rng, 0.5), natural_trump=False, lone_must_march=False, loners=True)
        for game in random_states(rules, rng):
            if len(game.hands) > 2 or game.hand.played:
                continue
            try:
                written = to_egn(Record(game))
            except RecordError as error:
                assert "which stops" in str(error)
            else:
                assert told(read_record(to_bytes(written)).game) == told(game)


@pytest.mark.parametrize("hidden", ["cards", "actions", "both"])
def test_what_is_unknown_is_filled_in_only_truly(hidden):
    for record in records(60):
        document = to_json(Record(record.game))
        for hand in document["hands"]:
            if hidden != "actions":
                hand["cards"], hand["kitty"] = [], []
            if hidden != "cards":
                hand["actions"] = [a if a.startswith("swap") else masked(a) for a in hand["actions"]]
        game = read_record(to_bytes(document)).game
        assert game.score == record.game.score == read_record(to_bytes(to_egn(Record(game)))).game.score
        for read, true in zip(game.hands, record.game.hands, strict=True):
            assert all(
                {*one} <= {None, *other} for one, other in zip(read.deal.cards, true.deal.cards, strict=True)
            )
            assert read.gift in (None, true.gift)
            assert {read.discard, read.second_discard} <= {None, true.discard, true.second_discard}


def test_a_same_dealer_in_another_programs_file_is_a_redeal():
    game = game_with("Qh", "| 9s Ts 9c Tc 9d", "pass, redeal", farmers_hand="no_ace_no_face")
    document = to_egn(Record(game := game.deal(next_deal(b"", game))))
    del document["deals"][0]["phases"][0]["callAnnotations"]
    assert read_record(to_bytes(document)).game == game


@pytest.mark.parametrize("rules", [{"lone_must_march": True}, {"loners": False}])
def test_a_rule_that_egn_cannot_name_refuses_the_export(rules):
    with pytest.raises(RecordError, match=f"cannot hold the house rule '{next(iter(rules))}'"):
        to_egn(Record(Game.new(Rules(**rules))))
