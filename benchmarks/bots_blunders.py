"""Hunts for moves that can be shown wrong or rude, and counts them by kind.

python benchmarks/bots_blunders.py [LEVEL] [HANDS] [RULES]

RULES is a JSON object, or `mixed` for other house rules each hand. The judge is the solver that the bots'
check uses, on other deals and far more of them.
"""

import json
import random
import sys
from collections import Counter

import numpy as np

from euchre_web import bots
from euchre_web.bots.compiled.beliefs import Worlds
from euchre_web.bots.compiled.open_cards import solve_actions
from euchre_web.bots.euchre import sim
from euchre_web.bots.euchre.endings import endings_of
from euchre_web.bots.euchre.translate import action_code
from euchre_web.bots.inference import is_ally, points_needed
from euchre_web.engine import Game, Rules, SeatView, next_deal, seat_view
from euchre_web.engine.cards import power, suit_of
from euchre_web.engine.state import winning_play
from tests.games import mix

LOOKS = (20, 200, 3000)
MANY = 0.01  # of the layouts


def results(view: SeatView, actions: list[str], layouts: int) -> np.ndarray:
    """The side's gain with open cards, by action and layout."""
    worlds = Worlds(view, layouts, infers=False).draw(layouts)[0]
    endings = solve_actions(worlds, [action_code(view, action) for action in actions])
    return endings_of(view.rules).gains[endings, view.rules.variant.sides[view.seat]]


def never_worse(view: SeatView, action: str, rivals: list[str]) -> dict[str, float]:
    """The rivals that match the action in every layout, and the share of layouts where each does better."""
    found = dict.fromkeys(rivals, 0.0)
    for layouts in LOOKS:
        if found:
            own, *others = results(view, [action, *found], layouts)
            found = {
                rival: (got > own).mean() for rival, got in zip(found, others, strict=True) if all(got >= own)
            }
    return found


def rudeness(view: SeatView, action: str) -> tuple[str, list[str]]:
    """What kind of rude card it is, and the polite ones."""
    trump, led = view.trump, suit_of(view.trick[0][1], view.trump)
    holder, best = winning_play(view.trick, trump)
    powers = {other: power(other[5:], trump, led) for other in view.legal}
    losers = [other for other in powers if powers[other] < power(best, trump, led)]
    if action in losers:
        trumps = suit_of(action[5:], trump) == trump != led
        return "undertrumps", [other for other in losers if trumps and suit_of(other[5:], trump) != trump]
    if is_ally(view, holder) and losers:
        return "takes its partner's trick", losers
    last = len(view.trick) + len(view.sitting_out) + 1 == view.rules.players
    return "wins too high", [o for o in powers if last and o not in losers and powers[o] < powers[action]]


def is_certain(view: SeatView, bid: str) -> bool:
    """It wins in every layout, and with the partner out of the hand, where the rules allow that."""
    bids, needed = [each for each in (bid, f"{bid} alone") if each in view.legal], points_needed(view)[0]
    return all(
        (got := results(view, bids, layouts))[0].min() >= needed and got.min() > 0 for layouts in LOOKS
    )


def faults(view: SeatView, action: str) -> list[str]:
    found = []
    if action == "pass" and view.phase != "defend" and points_needed(view)[0] <= view.rules.lone_march:
        bids = [bid for bid in view.legal if sim.MAKE <= action_code(view, bid) < sim.DEFEND]
        found += ["passes a certain win"] * any(is_certain(view, bid) for bid in bids)
    if view.phase == "play" and len(view.tricks) >= 2:
        better = never_worse(view, action, [other for other in view.legal if other != action])
        found += ["endgame choices"]
        if share := max(better.values(), default=0):
            found += [f"endgame card beaten in {'1% of layouts or more' if share >= MANY else 'under 1%'}"]
    if view.trick:
        kind, polite = rudeness(view, action)
        found += [kind] * bool(never_worse(view, action, polite))
    return found


def hunt(level: str, hands: int, written: str) -> Counter[str]:
    rng, counts = random.Random(0), Counter[str]()
    for _ in range(hands):
        rules = mix(rng) if written == "mixed" else Rules.from_dict(json.loads(written))
        game = Game.new(rules, [rng.randrange(rules.target) for _ in rules.variant.no_score])
        game = game.deal(next_deal(rng.randbytes(32), game))
        while game.turn is not None:
            view = seat_view(game, game.turn)
            action = bots.choose(view, level, seed=0)
            counts.update(faults(view, action) if len(view.legal) > 1 else ())
            game = game.act(action)
    return counts


if __name__ == "__main__":
    bots.warm_up_club()
    level, hands, rules = (*sys.argv[1:], *("club", "2000", "{}")[len(sys.argv) - 1 :])
    for kind, number in sorted(hunt(level, int(hands), rules).items()):
        print(f"{kind:45}{number:7,}{100 * number / int(hands):8.2f} in 100 hands")
