import numpy as np

from euchre_web.bots.bid.network import load_weights
from training.bid import train


def test_training_for_six_resumes_and_moves_only_a_little_from_bid_euchres_networks(tmp_path, capsys):
    out, checkpoint = tmp_path / "six.npz", tmp_path / "six.pickle"
    for steps in (1, 2, 2):
        train(steps, True, out, checkpoint)
    assert [line.split(",")[0] for line in capsys.readouterr().out.splitlines()] == ["step 1", "step 2"]
    assert 0 < np.abs(load_weights(out).first - load_weights().first).max() < 0.5
