import json

import numpy as np
import pytest

from euchre_web.bots.euchre import sim
from euchre_web.bots.installed import MODEL_FILE, VARIANTS_FILE
from euchre_web.bots.model import WrongModel, load_model
from euchre_web.engine.rules import CHOICES, DEFAULTS


@pytest.mark.parametrize("file", [MODEL_FILE, VARIANTS_FILE])
def test_a_shipped_model_says_how_it_was_made(file):
    assert load_model(file).command.startswith("python -m training")
    assert np.datetime64(load_model(file).date) > np.datetime64("2020")


def test_the_networks_are_told_of_every_rule_that_the_stakes_do_not_show():
    changes = {
        (name, value)
        for name in DEFAULTS
        for value in CHOICES.get(name, (False, True))
        if value != DEFAULTS[name]
    }
    assert set(sim.RULE_BITS) == {
        change for change in changes if change[0] not in ("target", "hands", "lone_march")
    } - {("players", 6)}


@pytest.mark.parametrize("key", ["bid_inputs", "play_inputs", "rules", "layers"])
def test_a_model_for_other_inputs_or_rules_is_refused(tmp_path, key):
    with np.load(MODEL_FILE) as file:
        arrays = dict(file)
    card = json.loads(arrays["card"].item())
    card[key].reverse()
    np.savez(tmp_path / "other.npz", **arrays | {"card": json.dumps(card)})
    with pytest.raises(WrongModel, match=f"was trained with {key} "):
        load_model(tmp_path / "other.npz")
