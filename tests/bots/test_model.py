import json
from dataclasses import dataclass

import numpy as np
import pytest

from euchre_web import bots
from euchre_web.bots import sim
from euchre_web.bots.installed import MODEL_FILE
from euchre_web.bots.model import WrongModel, load_model
from euchre_web.engine import InvalidRules, Rules
from euchre_web.engine.rules import SWITCHES
from euchre_web.engine.variant import Variant


def test_the_shipped_model_says_how_it_was_made_and_knows_every_switch():
    assert load_model().command.startswith("python -m training")
    assert np.datetime64(load_model().date) > np.datetime64("2020")
    assert set(sim.RULE_BITS) == set(SWITCHES)


@pytest.mark.parametrize("key", ["bid_inputs", "play_inputs", "rules", "layers"])
def test_a_model_for_other_inputs_or_rules_is_refused(tmp_path, key):
    with np.load(MODEL_FILE) as file:
        arrays = dict(file)
    card = json.loads(arrays["card"].item())
    card[key].reverse()
    np.savez(tmp_path / "other.npz", **arrays | {"card": json.dumps(card)})
    with pytest.raises(WrongModel, match=f"was trained with {key} "):
        load_model(tmp_path / "other.npz")


def test_a_game_that_the_networks_never_met_is_refused():
    @dataclass(frozen=True)
    class ThreeHanded(Rules):
        variant = Variant(sides=(0, 1, 2))

    with pytest.raises(InvalidRules, match="the trained bots cannot play with variant"):
        bots.win_chance((0, 0, 0), 0, ThreeHanded())
