"""`python -m training.bid` trains Bid Euchre's networks from nothing, in NumPy.

`--six` then adapts them to Euchre for six, which scores too few points to be heard among the other games.

It is policy iteration. At a choice in a self-played hand, each plausible option is played out on the same
deal, and the networks learn what those options scored.
"""

import pickle
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer

from euchre_web.bots.bid import compiled, features, sim
from euchre_web.bots.bid import policy as policies
from euchre_web.bots.bid.counting import sight_of, sight_with
from euchre_web.bots.bid.features import INPUTS
from euchre_web.bots.bid.network import FIRST_AUCTION, NETWORKS, OUTPUTS, SHAPES, Weights, load_weights
from euchre_web.bots.bid.odds import ending, endings_of, stakes_of
from euchre_web.bots.bid.translate import card_code, new_hand
from euchre_web.bots.compiled.jit import Ints, Reals, Record, Records, entry
from euchre_web.bots.core.cards import BENNY
from euchre_web.bots.core.structs import to_record
from euchre_web.bots.installed import BID_FILE, SIX_FILE, is_bid_family
from euchre_web.bots.model import Floats
from euchre_web.engine import InvalidRules, Rules
from euchre_web.engine.rules import FAMILIES, all_presets, keys_of

PRESETS = [rules for rules in map(Rules.from_dict, all_presets().values()) if is_bid_family(rules)]
# A step plays this many mixes of rules and score, each for this many deals.
SETTINGS, DEALS = 40, 24
PRESET_SHARE, OPENING_SHARE = 0.6, 0.5
# The share of choices that are learned from, by phase.
KEPT = np.array([0, 1, 1, 1, 1, 0.4, 0])
# In points a trick: the noise on the worths in self-play, by phase, and how far behind a bid is still tried.
NOISE, PLAUSIBLE = np.array([0, 0.04, 0.04, 0.01, 0.01, 0.005, 0]), 0.2
BATCH, RATE, REPLAYED_STEPS = 192, 3e-3, 16


def random_rules(rng: random.Random, six: bool) -> Rules:
    if rng.random() < PRESET_SHARE:
        return Rules(players=6) if six else rng.choice(PRESETS)
    game = "euchre" if six or rng.random() < 0.2 else "bid"
    choices = FAMILIES[game].choices
    while True:
        values: dict[str, Any] = {
            name: rng.choice(choices[name]) if name in choices else not usual
            for name, usual in keys_of(game).items()
            if rng.random() < (0.1 if name in ("hands", "moon", "min_bid") else 0.35)
        }
        with suppress(InvalidRules):
            return Rules.from_dict({"game": game, **values, **({"players": 6} if game == "euchre" else {})})


def deal_setting(rng: random.Random, shuffler: np.random.Generator, six: bool) -> tuple[Records, Reals]:
    """Deals under one mix of rules and score, and each ending's worth and points to side 0, by the trick."""
    rules = random_rules(rng, six)
    variant, size, lowest = rules.variant, rules.variant.hand_size, -rules.target // 3 * (rules.game == "bid")
    score = tuple(rng.randrange(lowest + 1 if lowest else 0, rules.target) for _ in range(2))
    dealer = rng.choice(variant.seats)
    stakes = stakes_of(rules, (0, 0) if rng.random() < OPENING_SHARE else score, dealer)
    states = np.full(DEALS, to_record(new_hand(rules, dealer, variant.deck[0])))
    states["stakes"] = stakes.inputs
    decks = shuffler.permuted(np.tile([card_code(card) for card in variant.deck], (DEALS, 1)), axis=1)
    for seat in variant.seats:
        states["held"][:, seat], states["doubles"][:, seat] = _masks(
            decks[:, seat * size : (seat + 1) * size]
        )
    rest = decks[:, size * variant.players :]
    states["kitty"], states["kitty_doubles"] = _masks(rest[:, : states["kitty_size"][0]])
    if variant.has_up_card:
        states["offer"], blind = rest[:, 0] >> 3, rest[:, 0] == BENNY
        states["phase"][blind], states["turn"][blind] = sim.BLIND, dealer
    return states, (np.stack([stakes.worths, endings_of(rules).gains[:, 0]]) / size).clip(-4, 4)


def _masks(cards: Ints) -> tuple[Ints, Ints]:
    once = np.bitwise_or.reduce(1 << cards, axis=1)
    return once, (1 << cards).sum(axis=1) - once


def self_play(policy: Record, states: Records, rng: np.random.Generator) -> Iterator[tuple[Any, ...]]:
    """Some of the choices of these hands: their lanes, positions, options and worths."""
    lanes = np.arange(len(states))
    while len(states):
        actions, worths = compiled.weigh_all(policy, states)
        width = int(np.isfinite(worths).any(axis=0).sum())
        kept = np.isfinite(worths[:, 1]) & (rng.random(len(states)) < KEPT[states["phase"]])
        yield lanes[kept], states[kept], actions[kept], worths[kept]
        noise = rng.gumbel(size=(len(states), width)) * (NOISE[states["phase"]] * states["tricks"])[:, None]
        # Moons are rare, and their exchange and play must be learned too.
        is_moon = actions[:, :width] >= sim.bid_code(sim.MOON, 0)
        noise += is_moon * (3 * states["tricks"] * (rng.random(len(states)) < 0.015))[:, None]
        _make_best(policy, states, actions, worths[:, :width] + noise)
        live = states["phase"] != sim.OVER
        states, lanes = states[live], lanes[live]


def _make_best(policy: Record, states: Records, actions: Ints, worths: Reals) -> None:
    chosen = actions[np.arange(len(states)), worths.argmax(axis=1)]
    is_bare = (states["bid_suits"] == 0) & (states["phase"] == sim.BIDDING) & (chosen != sim.PASS)
    compiled.act_all(policy, states, np.where(is_bare, chosen & ~7 | sim.UNNAMED, chosen))


def play_out_bids(policy: Record, states: Records, bids: Ints, lanes: Ints) -> Ints:
    """A deal is played once for each maker and trump, since the amount bid changes the play little."""
    compiled.act_all(policy, states, bids)
    while len(bidding := np.flatnonzero(states["phase"] < sim.GIVING)):
        some = states[bidding]
        _make_best(policy, some, *compiled.weigh_all(policy, some))
        states[bidding] = some
    contracts = (lanes, states["maker"] + 1, states["trump"], states["turned_down"], states["resting"])
    keys = np.ravel_multi_index(contracts, (len(lanes) + SETTINGS * DEALS, 7, 7, 2, 64))
    _, firsts, same = np.unique(keys, return_index=True, return_inverse=True)
    played = states[firsts]
    compiled.play_out(policy, played, np.full(len(played), compiled.ANY_ACTION))
    states["lost"] = played["lost"][same]
    return np.asarray(ending(states["maker"], states["bid"], played["taken"][same]))


def _encode_all(policy: Record, states: Records, items: Ints, rows: Floats, networks: Ints) -> None:
    """A row for each position and item, which is a card, or in the auction a trump."""
    for lane in range(len(states)):
        state, item = states[lane], items[lane]
        if state.phase < sim.GIVING:
            features.encode_auction(policy.inputs, state)
            features.encode_trump(policy.inputs, state, sight_with(state, item), item)
        else:
            features.encode_play(policy.inputs, state, sight_of(state))
            features.encode_card(policy.inputs, state, sight_of(state), item)
        networks[lane] = policies.network_for(state, item if state.phase < sim.GIVING else state.trump)
        for index in range(INPUTS):
            rows[lane, index] = policy.inputs[index]


_encode = entry(_encode_all, compiled.SOURCE)


class Lessons(NamedTuple):
    """A choice has a row for each card or trump. A row has a target for each output that was tried."""

    inputs: Floats  # choice, row, input
    networks: Ints  # choice, row: -1 where there is none
    targets: Floats  # choice, row, output: NaN where there is none. A pass is in row 0.


def lessons_from(
    policy: Record, choices: list[Any], tables: Reals, bids: bool, rng: np.random.Generator
) -> Lessons:
    lanes, states, actions, worths = (part[(choices[1]["phase"] < sim.GIVING) == bids] for part in choices)
    behind = (worths.max(axis=1, keepdims=True) - worths) / states["tricks"][:, None]
    amounts, luck = actions - sim.FIRST_BID >> 3, rng.random(worths.shape)
    if bids:
        near = behind < PLAUSIBLE * (1 + 5 * (amounts == sim.MOON))
        tried = np.isfinite(worths) & (near | (luck < 0.08) | (actions == sim.PASS))
    else:
        tried = np.isfinite(worths) & ((behind + 0.05 * luck).argsort(axis=1).argsort(axis=1) < sim.UNNAMED)
    choice, option = tried.nonzero()
    played = states[choice]
    if bids:
        ends = play_out_bids(policy, played, actions[tried], lanes[choice])
    else:
        ends = compiled.play_out(policy, played, actions[tried])
    results = tables[lanes[choice] // DEALS, int(not bids), ends] * (1 - 2 * (states["turn"][choice] & 1))
    targets = np.full((len(states), sim.UNNAMED, OUTPUTS), np.nan, np.float32)
    if bids:
        bid, calling = states["bid"][choice], states["phase"][choice] == sim.CALLING
        output = policies.LEAST_OUTPUT + ~calling * (
            amounts[tried] - np.maximum(bid + 1, played["lowest_bid"])
        )
        alone = np.where(played["auction"] == sim.UP_CARD, policies.LEAST_OUTPUT + 1, policies.MOON_OUTPUT)
        output = np.where((amounts[tried] == sim.MOON) | (bid == sim.MOON), alone, output)
        output[actions[tried] == sim.PASS] = policies.PASS_OUTPUT
        results = np.where(output == policies.MOON_OUTPUT, played["lost"] == 0, results)
        targets[choice, actions[tried] & 7, output] = results
        choice, row = (states["trumps"][:, None] >> np.arange(sim.UNNAMED) & 1).nonzero()
        items = np.ascontiguousarray(row)
    else:
        row, items = tried.cumsum(axis=1)[choice, option] - 1, actions[tried]
        targets[choice, row, 0] = results
    rows, nets = np.zeros((len(items), INPUTS), np.float32), np.zeros(len(items), np.int64)
    _encode(policy, states[choice], items, rows, nets)
    inputs, networks = (
        np.zeros((len(states), sim.UNNAMED, INPUTS), np.float32),
        np.full(targets.shape[:2], -1),
    )
    inputs[choice, row], networks[choice, row] = rows, nets
    return Lessons(inputs, networks, targets)


def errors(outputs: Floats, targets: Floats, bids: bool) -> Floats:
    """The loss's gradient. It is mostly on the differences within a choice, where the deal's luck cancels."""
    if bids:
        outputs[:, 0, policies.PASS_OUTPUT] = outputs[:, :, policies.PASS_OUTPUT].sum(axis=1)
        moons = (
            0.5 + np.tanh(outputs[:, :, policies.MOON_OUTPUT] / 2) / 2 - targets[:, :, policies.MOON_OUTPUT]
        )
    tried = ~np.isnan(targets)
    tried[:, :, policies.MOON_OUTPUT] = False
    misses = np.where(tried, outputs - targets, 0)
    counts = np.maximum(tried.sum(axis=(1, 2), keepdims=True), 1).astype(np.float32)
    misses -= tried * misses.sum(axis=(1, 2), keepdims=True) / counts * (0.8 if bids else 1)
    if bids:
        misses[:, :, policies.PASS_OUTPUT] = misses[:, :1, policies.PASS_OUTPUT]
        misses[:, :, policies.MOON_OUTPUT] = np.nan_to_num(moons)
    return misses


class Learner:
    """Adam, over the networks' two hidden layers."""

    def __init__(self, rng: np.random.Generator) -> None:
        scales = {"first": 0.12, "second": 0.2, "third": 0.01, "biases": 0.0}
        self.weights = Weights(
            *(rng.normal(0, scales[name], SHAPES[name]).astype(np.float32) for name in SHAPES)
        )
        self.weights.biases[FIRST_AUCTION:, 2, policies.MOON_OUTPUT] = -2
        self._means, self._squares = ([np.zeros_like(each) for each in self.weights] for _ in range(2))
        self._steps = np.zeros(NETWORKS, np.int64)

    def learn(self, batch: Lessons, bids: bool, rate: float) -> None:
        outputs, passes = np.zeros_like(batch.targets), []
        for net in np.unique(batch.networks[batch.networks >= 0]):
            first, second, third, biases = (layers[net] for layers in self.weights)
            inputs = batch.inputs[rows := batch.networks == net]
            one = np.maximum(inputs @ first.T + biases[0], 0)
            two = np.maximum(one @ second.T + biases[1], 0)
            outputs[rows] = two @ third.T + biases[2, :OUTPUTS]
            passes.append((net, rows, inputs, one, two))
        misses = errors(outputs, batch.targets, bids)
        for net, rows, inputs, one, two in passes:
            at_three = misses[rows]
            at_two = at_three @ self.weights.third[net] * (two > 0)
            at_one = at_two @ self.weights.second[net] * (one > 0)
            biases = np.zeros_like(self.weights.biases[net])
            biases[0], biases[1], biases[2, :OUTPUTS] = at_one.sum(0), at_two.sum(0), at_three.sum(0)
            self._step(net, (at_one.T @ inputs, at_two.T @ one, at_three.T @ two, biases), rate)

    def _step(self, net: int, gradients: tuple[Floats, ...], rate: float) -> None:
        self._steps[net] += 1
        rate *= float(np.sqrt(1 - 0.99 ** self._steps[net]) / (1 - 0.9 ** self._steps[net]))
        for layers, means, squares, gradient in zip(
            self.weights, self._means, self._squares, gradients, strict=True
        ):
            means[net] += 0.1 * (gradient - means[net])
            squares[net] += 0.01 * (gradient * gradient + 1e-12 - squares[net])
            layers[net] -= rate * (means[net] / (np.sqrt(squares[net]) + 1e-4) + 0.02 * layers[net])


def batches(lessons: Lessons, rng: np.random.Generator) -> Iterator[Lessons]:
    """Each has choices of one kind, so that few networks are run for it."""
    kinds, found = lessons.networks[:, 0], []
    for kind in np.unique(kinds):
        order = rng.permutation(np.flatnonzero(kinds == kind))
        found += np.array_split(order, -(-len(order) // BATCH))
    for place in rng.permutation(len(found)):
        yield Lessons(*(part[found[place]] for part in lessons))


def train(
    steps: Annotated[int, typer.Option(min=1, help="Rounds of self-play and learning.")] = 1000,
    six: Annotated[bool, typer.Option(help="Adapt Bid Euchre's networks to Euchre for six.")] = False,
    out: Annotated[
        Path | None, typer.Option(help="Where the networks go, if not over the shipped ones.")
    ] = None,
    checkpoint: Annotated[Path | None, typer.Option(help="Resumed from, if it is there.")] = None,
    seed: int = 0,
) -> None:
    """Trains the networks of Bid Euchre and of Euchre for six."""
    out = out or (SIX_FILE if six else BID_FILE)
    checkpoint = checkpoint or Path("training/runs") / out.with_suffix(".pickle").name
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    learner, done, began = Learner(np.random.default_rng(seed)), 0, time.process_time()
    if six:
        learner.weights = Weights(*(layers.copy() for layers in load_weights(BID_FILE)))
    if checkpoint.exists():
        saved, done = pickle.loads(checkpoint.read_bytes())
        vars(learner).update(saved)
    recent: list[Lessons] = []
    for step in range(done + 1, steps + 1):
        settings, rng = random.Random(f"{seed} {step}"), np.random.default_rng([seed, step])
        policy, rate = compiled.new_policy(learner.weights), RATE * min(1.3 * (1 - step / steps) + 0.02, 1)
        deals, tables = zip(*(deal_setting(settings, rng, six) for _ in range(SETTINGS)), strict=True)
        choices = [
            np.concatenate(part) for part in zip(*self_play(policy, np.concatenate(deals), rng), strict=True)
        ]
        cards, bids = (lessons_from(policy, choices, np.stack(tables), kind, rng) for kind in (False, True))
        # Bids cost the most to play out, so each is learned from four times.
        recent = [bids, *recent[:REPLAYED_STEPS]]
        replayed = [bids, *settings.choices(recent, k=3)]
        for is_bids, lessons in (
            (False, cards),
            (True, Lessons(*map(np.concatenate, zip(*replayed, strict=True)))),
        ):
            for batch in batches(lessons, rng):
                learner.learn(batch, is_bids, rate)
        if step % 20 == 0 or step == steps:
            (partial := checkpoint.with_suffix(".partial")).write_bytes(pickle.dumps((vars(learner), step)))
            partial.replace(checkpoint)
            learner.weights.save(out, f"python -m training.bid --steps {steps} --seed {seed}{' --six' * six}")
            print(f"step {step}, {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    typer.run(train)
