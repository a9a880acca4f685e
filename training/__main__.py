"""Trains both networks from nothing, measures the table of winning chances, and writes the model file."""

from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from euchre_web.bots import sim
from euchre_web.bots.compiled.chance import new_generator
from euchre_web.bots.compiled.layers import pack
from euchre_web.bots.compiled.policy import ACTIONS, new_policy
from euchre_web.bots.model import MODEL_FILE, Model
from training import scores
from training.learner import Learner
from training.schedule import step_at
from training.selfplay import gather, new_lessons

REPORT_EVERY = 1000


def train(
    steps: Annotated[int, typer.Option(min=1, help="Batches to learn from.")] = 16_800,
    out: Annotated[Path, typer.Option(help="Where the model goes.")] = MODEL_FILE,
    checkpoint: Annotated[Path, typer.Option(help="Resumed from, if it is there.")] = Path(
        "training/runs/last.pt"
    ),
    table_hands: Annotated[int, typer.Option(min=100, help="Hands at each score, for the table.")] = 40_000,
    seed: int = 0,
) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    learner, done, hands, outcomes = Learner(), 0, 0, scores.EVEN_OUTCOMES
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        learner.restore(saved["learner"])
        done, hands, outcomes = saved["steps"], saved["hands"], saved["outcomes"].numpy()
    rng, generator = np.random.default_rng([seed, done]), new_generator(seed << 32 | done)
    states = np.zeros((2, sim.STATE_SIZE), np.int64)
    habits, settings = np.zeros((4, ACTIONS)), scores.training_settings(outcomes, rng)
    policy = new_policy(pack(learner.export()))
    for step in range(done + 1, steps + 1):
        batch, rate, temperature, lone_flips, company_share = step_at(step / steps)
        lessons = new_lessons(batch)
        rows, played = gather(policy, settings, lone_flips, company_share, generator, states, habits, lessons)
        learner.learn(lessons, rows, rate, temperature)
        policy, hands = new_policy(pack(learner.export())), hands + played
        if step % REPORT_EVERY == 0 or step == steps:
            outcomes = (outcomes + scores.measure_outcomes(policy, outcomes, 2000, generator)) / 2
            settings = scores.training_settings(outcomes, rng)
            saved = {
                "learner": learner.state(),
                "steps": step,
                "hands": hands,
                "outcomes": torch.tensor(outcomes),
            }
            torch.save(saved, partial := checkpoint.with_suffix(".partial"))
            partial.replace(checkpoint)
            print(
                f"step {step}, {hands:,} hands: {scores.describe_bidding(policy, outcomes, generator)}",
                flush=True,
            )
    outcomes = scores.measure_outcomes(policy, outcomes, table_hands, generator)
    Model(
        learner.export(), outcomes, scores.measure_rule_shifts(policy, outcomes, table_hands, generator)
    ).save(out)


typer.run(train)
