import os
import random
from importlib import import_module

import numpy as np
import pytest

from euchre_web.bots import odds
from euchre_web.bots.compiled.network import new_policy
from euchre_web.bots.compiled.playout import play_out
from euchre_web.bots.core.cards import members
from euchre_web.bots.euchre import features
from euchre_web.bots.model import load_model
from euchre_web.engine import Rules
from tests.bots.views import plain

torch = (
    import_module("torch")
    if os.environ.get("CI")
    else pytest.importorskip("torch", reason="needs the train extra")
)

from training.__main__ import train  # noqa: E402
from training.device import ON_GPU  # noqa: E402
from training.learner import Learner  # noqa: E402
from training.scores import training_settings  # noqa: E402
from training.selfplay import _SETTING, SelfPlay  # noqa: E402

LANES = 256


def random_learner():
    """Its weights are exact in bfloat16, so the exported networks are the same ones."""
    torch.manual_seed(0)
    learner = Learner()
    state = learner.state()
    for weights in state[0].values():
        weights.copy_((0.08 * torch.randn(weights.shape)).bfloat16())
    learner.restore(state)
    return learner


@pytest.mark.skipif(ON_GPU, reason="half precision decides some close choices the other way")
def test_a_lesson_holds_what_the_tables_own_play_outs_give():
    learner, settings = random_learner(), training_settings(random.Random(0), variants=True)
    play = SelfPlay(LANES, settings)
    policy = new_policy(learner.export())
    lanes, checked = play._lanes, 0
    for _ in range(200):
        before, setting = lanes.hands.copy(), lanes.notes[:, _SETTING].tolist()
        play.advance(learner.answer, 0.1, 0.0)
        for lane in np.flatnonzero(lanes.lessons.network):
            state, worth = plain(before[lane]), lanes.lessons.figures[lane].tolist()
            actions, (live, places) = members(features.choices(state)), features.layout(state)
            endings = play_out(policy, before[lane : lane + 1], actions)
            worths = settings.worths[setting[lane], :, state.turn].tolist()
            due = {
                features.output_of(action, live, places): worths[ending]
                for action, ending in zip(actions, endings[:, 0], strict=True)
            }
            tried = {output: value for output, value in enumerate(worth) if not np.isnan(value)}
            assert len(tried) > 1
            assert tried.items() <= due.items()
            checked += 1
    assert checked > 1000


def test_training_resumes_and_writes_a_model_that_loads(tmp_path, capsys):
    for steps in (2, 3):
        train(steps, 1024, tmp_path / "model.npz", tmp_path / "last.pt")
    assert "from step 2" in capsys.readouterr().out
    model = load_model(tmp_path / "model.npz")
    assert model.command == "python -m training --steps 3 --lanes 1024 --seed 0 (resumed at step 2)"
    assert np.allclose(model.rates.sum(axis=-1), 1)
    assert 0.4 < odds.Odds(Rules(players=2), model.rates[2]).before((0, 0), 0)[0] < 0.7
