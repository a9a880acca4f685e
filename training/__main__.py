"""Trains both networks, measures how often hands end each way, and writes a model file with its card."""

import random
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from euchre_web.bots.installed import MODEL_FILE, VARIANTS_FILE
from euchre_web.bots.model import Model, load_model
from training import scores
from training.device import DEVICE
from training.learner import Learner
from training.schedule import USUAL_LANES, step_at
from training.selfplay import SelfPlay

MOST_LANES = 2**21
REPORT_EVERY = 200


def train(
    steps: Annotated[int, typer.Option(min=1, help="Batches to learn from.")] = 2400,
    lanes: Annotated[
        int, typer.Option(min=1024, max=MOST_LANES, help="Hands played side by side.")
    ] = USUAL_LANES,
    out: Annotated[
        Path | None, typer.Option(help="Where the model goes, if not over the shipped one.")
    ] = None,
    checkpoint: Annotated[Path, typer.Option(help="Resumed from, if it is there.")] = Path(
        "training/runs/last.pt"
    ),
    seed: int = 0,
    standard: Annotated[
        bool, typer.Option("--standard", help="Train the standard game's networks, from nothing.")
    ] = False,
) -> None:
    """Adapts the standard game's networks to every other kind of Euchre."""
    torch.manual_seed(seed)
    learner, done, hands = Learner(() if standard else load_model(MODEL_FILE).layers), 0, 0
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        learner.restore(saved["learner"])
        done, hands = saved["steps"], saved["hands"]
    rng = random.Random(f"{seed} {done}")
    torch.manual_seed(rng.getrandbits(63))
    play, began = SelfPlay(lanes, scores.training_settings(rng, not standard)), time.monotonic()
    print(f"training on {DEVICE}, from step {done}", flush=True)
    for step in range(done + 1, steps + 1):
        rates, temperature, thrift, lone_flips, company_share = step_at(step / steps, standard, lanes)
        learner.learn(play.advance(learner.answer, lone_flips, company_share), rates, temperature, thrift)
        if step % REPORT_EVERY == 0 or step == steps:
            dealt = hands + play.hands_dealt()
            torch.save(
                {"learner": learner.state(), "steps": step, "hands": dealt},
                partial := checkpoint.with_suffix(".partial"),
            )
            partial.replace(checkpoint)
            bidding = scores.describe_bidding(learner, lanes // 16)
            print(f"step {step}, {time.monotonic() - began:.0f} s, {dealt:,} hands: {bidding}", flush=True)
    measured = [
        scores.measure_rates(learner, players, lanes // 8) for players in ((4,) if standard else (4, 3, 2))
    ]
    ending_rates, shifts = map(np.array, zip(*measured, strict=True))
    command = f"python -m training --steps {steps} --lanes {lanes} --seed {seed}" + " --standard" * standard
    if done:
        command += f" (resumed at step {done})"
    model = Model(learner.export(), ending_rates, shifts, command, datetime.now(UTC).date().isoformat())
    model.save(out or (MODEL_FILE if standard else VARIANTS_FILE))


if __name__ == "__main__":
    typer.run(train)
