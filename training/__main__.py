"""Trains both networks from nothing, measures the table of winning chances, and writes the model file."""

import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from euchre_web.bots.installed import MODEL_FILE
from euchre_web.bots.model import Model
from training import scores
from training.device import DEVICE, ON_GPU
from training.learner import Learner
from training.schedule import step_at
from training.selfplay import SelfPlay

MOST_LANES = 2**21
LANES = MOST_LANES if ON_GPU else 2**15
REPORT_EVERY = 1000
TABLE_ROUNDS = 16  # of measuring, averaged for the table that ships


def train(
    steps: Annotated[int, typer.Option(min=1, help="Batches to learn from.")] = 31_000,
    lanes: Annotated[int, typer.Option(min=1024, max=MOST_LANES, help="Hands played side by side.")] = LANES,
    out: Annotated[Path, typer.Option(help="Where the model goes.")] = MODEL_FILE,
    checkpoint: Annotated[Path, typer.Option(help="Resumed from, if it is there.")] = Path(
        "training/runs/last.pt"
    ),
    seed: int = 0,
) -> None:
    torch.manual_seed(seed)
    learner, done, hands, outcomes = Learner(), 0, 0, scores.EVEN_OUTCOMES
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        learner.restore(saved["learner"])
        done, hands, outcomes = saved["steps"], saved["hands"], saved["outcomes"].numpy()
    rng = np.random.default_rng([seed, done])
    torch.manual_seed(rng.integers(2**63))
    play, settings, began = SelfPlay(lanes), scores.training_settings(outcomes, rng), time.monotonic()
    print(f"training on {DEVICE}, from step {done}", flush=True)
    for step in range(done + 1, steps + 1):
        rate, temperature, thrift, lone_flips, company_share = step_at(step / steps)
        lessons = play.advance(learner.answer, settings, lone_flips, company_share)
        learner.learn(lessons, rate, temperature, thrift)
        if step % REPORT_EVERY == 0 or step == steps:
            outcomes = (outcomes + scores.measure_outcomes(learner, outcomes, lanes // 64)) / 2
            settings, dealt = scores.training_settings(outcomes, rng), hands + play.hands_dealt()
            saved = {
                "learner": learner.state(),
                "steps": step,
                "hands": dealt,
                "outcomes": torch.tensor(outcomes),
            }
            torch.save(saved, partial := checkpoint.with_suffix(".partial"))
            partial.replace(checkpoint)
            bidding = scores.describe_bidding(learner, outcomes, lanes // 8)
            print(f"step {step}, {time.monotonic() - began:.0f} s, {dealt:,} hands: {bidding}", flush=True)
    rounds = range(TABLE_ROUNDS)
    outcomes = np.mean([scores.measure_outcomes(learner, outcomes, lanes // 64) for _ in rounds], axis=0)
    shifts = np.mean([scores.measure_rule_shifts(learner, outcomes, lanes // 8) for _ in rounds], axis=0)
    command = f"python -m training --steps {steps} --lanes {lanes} --seed {seed}"
    if done:
        command += f" (resumed at step {done})"
    Model(learner.export(), outcomes, shifts, command, datetime.now(UTC).date().isoformat()).save(out)


if __name__ == "__main__":
    typer.run(train)
