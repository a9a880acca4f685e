"""Ways to play seat 0, with `club` in the other seats. The benchmarks use them too."""

import random

from euchre_web import bots
from euchre_web.engine import Game, Rules, next_deal, seat_view

STANDARD = Rules()


def level(name):
    return lambda view, rng: bots.choose(view, name, seed=99)


def careless(share):
    """`club`, but for this share of random choices."""
    return lambda view, rng: rng.choice(view.legal) if rng.random() < share else bots.choose(view, "club")


def never_picks_up(view, rng):
    return "pass" if view.phase == "order" and view.seat == view.dealer else bots.choose(view, "club")


def never_bids(view, rng):
    return "pass" if "pass" in view.legal else bots.choose(view, "club")


STYLES = {
    "random": careless(1),
    "half careless": careless(0.5),
    "a fifth careless": careless(0.2),
    "never bids": never_bids,
    **{name: level(name) for name in bots.LEVELS},
}


def play(style, seed, rules=STANDARD):
    rng, game = random.Random(seed), Game.new(rules)
    secret = rng.randbytes(32)
    while not game.is_over:
        if game.turn is None:
            game = game.deal(next_deal(secret, game))
        else:
            view = seat_view(game, game.turn)
            game = game.act(bots.choose(view, "club") if game.turn else style(view, rng))
    return game
