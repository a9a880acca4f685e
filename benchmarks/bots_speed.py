"""Times each level's decisions, the simulator and the solver on one core, in processor time.

python benchmarks/bots_speed.py [HANDS [RULES]]

The simulator and the solver are timed only under the standard rules.
"""

import json
import random
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from euchre_web import bots
from euchre_web.bots import pimc
from euchre_web.bots.compiled.beliefs import Worlds
from euchre_web.bots.compiled.jit import Records, entry
from euchre_web.bots.compiled.open_cards import solve_actions
from euchre_web.bots.compiled.playout import play_out
from euchre_web.bots.core.cards import lowest
from euchre_web.bots.euchre import sim
from euchre_web.engine import Game, Rules, SeatView, deal_from_secret, seat_view


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def club_views(hands: int, rules: Rules) -> list[SeatView]:
    """Every real choice of that many hands."""
    views, rng = [], random.Random(0)
    for _ in range(hands):
        game = Game.new(rules, [rng.randrange(rules.target) for _ in rules.variant.no_score])
        game = game.deal(deal_from_secret(rng.randbytes(32), 1, rules))
        while game.turn is not None:
            views.append(seat_view(game, game.turn))
            game = game.act(bots.choose(views[-1], "club"))
    return [view for view in views if len(view.legal) > 1]


def time_decisions(name: str, player: Callable[[SeatView], object], views: Sequence[SeatView]) -> None:
    player(views[0])
    times = [1000 * seconds(partial(player, view)) for view in views]
    median, slow = np.percentile(times, [50, 99])
    print(
        f"{name:12} median {median:6.2f}, mean {np.mean(times):6.2f}, 99% {slow:6.2f}, most {max(times):.2f}"
    )


def engine_hands(games: Sequence[Game]) -> None:
    for game in games:
        while legal := game.legal_actions:
            game = game.act(legal[0])


@entry
def simulated_hands(worlds: Records) -> None:
    for state in worlds:
        while state.phase != sim.OVER:
            sim.act(state, lowest(sim.legal(state)))


def time_parts(views: Sequence[SeatView]) -> None:
    games = [Game.new().deal(deal_from_secret(b"", number)) for number in range(1000)]
    engine = seconds(partial(engine_hands, games)) / len(games)
    print(f"{'engine':22}{engine * 1e6:7.1f} µs a hand")

    def drawn(wanted: Callable[[SeatView], bool]) -> Records:
        return np.concatenate([Worlds(view, 0, infers=False).draw(100)[0] for view in filter(wanted, views)])

    def report(name: str, work: Callable[[Records], None], worlds: Records) -> None:
        work(worlds[-1:].copy())
        each = seconds(partial(work, worlds.copy())) / len(worlds)
        print(f"{name:22}{each * 1e6:7.1f} µs a hand, {engine / each:,.0f} x as fast")

    deals, policy = drawn(lambda view: not view.history), Worlds(views[0], 0, infers=False).policy
    report("simulator", simulated_hands, deals)
    report("club in every seat", lambda worlds: play_out(policy, worlds, [sim.PASS]), deals)
    # The solver's entry takes an action, so this one leaves the opening lead to be solved.
    called = drawn(lambda view: view.phase == "call" and view.up_card[1] != "s")
    report("solver", lambda worlds: solve_actions(worlds, [sim.MAKE]), called)


if __name__ == "__main__":
    rules = Rules.from_dict(json.loads(sys.argv[2]) if sys.argv[2:] else {})
    positions = club_views(int(sys.argv[1]) if sys.argv[1:] else 100, rules)
    print(f"{len(positions):,} decisions, in ms")
    time_decisions("club, plain", partial(bots.choose, level="club"), positions)
    bots.warm_up()
    for level in bots.LEVELS:
        time_decisions(level, partial(bots.choose, level=level, seed=0), positions)
    time_decisions("pimc", partial(pimc.choose, seed=0), positions)
    time_decisions("evaluate", partial(bots.evaluate, seed=1), positions)
    if rules == Rules():
        time_parts(positions)
