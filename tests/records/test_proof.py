import json
import random

import pytest

from euchre_web.engine import Rules
from euchre_web.engine.shuffle import commitment
from euchre_web.records import Proof, Record, to_egn, to_json
from euchre_web.records.narration import narrate, summary
from tests.games import random_states
from tests.records.samples import read, refusal

SECRET = random.Random(1).randbytes(32)
*_, LIVE, OVER = random_states(Rules(target=5), random.Random(1))


@pytest.mark.parametrize("write", [to_json, to_egn])
def test_a_finished_game_proves_its_deals(write):
    record = read(write(Record(OVER, proof=Proof.of(OVER, SECRET))))
    assert summary(record)["proof"] == "verified"
    assert "the deals were fixed before play" in " ".join(narrate(record))


@pytest.mark.parametrize("write", [to_json, to_egn])
def test_a_game_in_play_keeps_its_secret(write):
    document = write(Record(LIVE, proof=Proof.of(LIVE, SECRET)))
    assert SECRET.hex() not in json.dumps(document)
    assert summary(read(document))["proof"] == "sealed"


def test_a_secret_that_was_not_committed_to_is_refused():
    forged = Proof(commitment(b"another"), SECRET.hex())
    assert "the secret's hash is not the commitment" in refusal(to_json(Record(OVER, proof=forged)))


def test_a_deal_that_the_secret_does_not_give_is_refused():
    document = to_json(Record(OVER, proof=Proof.of(OVER, SECRET)))
    hand = document["hands"][-1]
    hand["actions"] = []
    hand["cards"].reverse()
    assert f"hand {len(OVER.hands)} is not the deal that the secret gives" in refusal(document)
