"""OpenSpiel's ISMCTS as a program that speaks the bot protocol, for the standard game.

    euchre-web arena "python benchmarks/bots_ismcts.py [SIMULATIONS]" pimc

OpenSpiel's own resampler keeps the true kitty. Here every simulation draws a deal that fits the request.
"""

import json
import sys
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from euchre_web.bots import pimc
from euchre_web.bots.compiled.beliefs import Worlds
from euchre_web.bots.core.cards import members
from euchre_web.bots.euchre.translate import card_code
from euchre_web.bots.protocol import read_request
from euchre_web.engine import SeatView
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import DECK

GAME = pyspiel.load_game("euchre")
SUITS = "cdhs"
CARDS = [rank + suit for rank in "9TJQKA" for suit in SUITS]
PASS, FIRST_SUIT, ALONE, TOGETHER = 24, 25, 29, 30
SIMULATIONS = int(sys.argv[1]) if sys.argv[1:] else 1000
RANDOM = np.random.RandomState(0)


def histories(view: SeatView) -> Iterator[list[int]]:
    """OpenSpiel's actions up to now, under fairly drawn deals."""
    numbers = {card_code(card, view.trump): CARDS.index(card) for card in DECK}
    up = CARDS.index(view.up_card)
    worlds, weights = Worlds(view, RANDOM.randint(2**31), infers=False).draw(SIMULATIONS)
    for world in worlds[RANDOM.choice(len(worlds), SIMULATIONS, p=weights / weights.sum())]:
        piles = (world["held"][:4] | world["played"][:4] | world["buried"]).tolist()
        hands = [[numbers[code] for code in members(pile) if numbers[code] != up] for pile in piles]
        discard = [numbers[code] for code in members(int(world["buried"][view.dealer]))]
        if discard == [up]:  # OpenSpiel does not allow it.
            continue
        if view.up_card_fate == "left":  # There, a resting dealer discards too.
            discard = hands[view.dealer][:1]
        actions = [view.dealer, *(hands[(view.dealer + turn) % 4][turn // 4] for turn in range(20)), up]
        for action in map(parse_action, view.history):
            if action.verb in ("order", "call"):
                actions.append(FIRST_SUIT + SUITS.index(action.suit or view.up_card[1]))
                if view.phase != "discard":
                    actions += [*discard, ALONE if action.alone else TOGETHER]
            elif action.verb != "discard":
                actions.append(CARDS.index(action.cards[0]) if action.cards else PASS)
        yield actions


def replayed(actions: list[int]) -> Any:
    state = GAME.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


class Bot(ISMCTSBot):
    def get_state_key(self, state: Any) -> Any:
        """OpenSpiel's key alone is the same for some positions that have different choices."""
        return *super().get_state_key(state), *state.legal_actions()


def search(samples: list[list[int]]) -> int:
    bot = Bot(GAME, RandomRolloutEvaluator(1, RANDOM), 2.0, SIMULATIONS, random_state=RANDOM)
    stream = cycle(samples)
    bot.set_resampler(lambda _state, _player: replayed(next(stream)))
    return int(bot.step(replayed(samples[0])))


def choose(view: SeatView) -> str:
    if len(view.legal) == 1 or not (samples := list(histories(view))):
        return pimc.choose(view, 0)
    action = search(samples)
    if action <= PASS:
        return "pass" if action == PASS else f"{view.phase} {CARDS[action]}"
    # OpenSpiel asks "alone?" after the discard, and we ask it with the bid.
    samples = [[*sample, action] for sample in samples]
    if view.phase == "order":
        own = search(samples) if view.seat == view.dealer else None
        samples = [
            [*sample, replayed(sample).legal_actions()[0] if own is None else own] for sample in samples
        ]
    bid = "order" if view.phase == "order" else f"call {SUITS[action - FIRST_SUIT]}"
    return f"{bid} alone" if search(samples) == ALONE else bid


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps({"action": choose(read_request(line))}), flush=True)
