"""A stream of deals that fit a seat's view."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from euchre_web.bots import sim
from euchre_web.bots.bits import LOW_CARDS, count
from euchre_web.bots.compiled.beliefs import KINDS, KITTY_PILE, MEMO_BITS, Evidence, Room, sample_worlds
from euchre_web.bots.compiled.chance import new_generator
from euchre_web.bots.compiled.jit import Ints, Reals
from euchre_web.bots.compiled.layers import pack
from euchre_web.bots.compiled.policy import new_policy
from euchre_web.bots.inference import Inference
from euchre_web.bots.model import file_for, load_model
from euchre_web.bots.translate import card_mask, history_codes, opening_state
from euchre_web.engine import SeatView
from euchre_web.engine.actions import SWAP_SIZE
from euchre_web.engine.variant import HAND_SIZE

_PILOT_DEALS = 256
_TRIES_A_WORLD = 100
_ANY_CARD = (1 << sim.PASS) - 1


@cache
def _weights(file: Path) -> NDArray[np.uint32]:
    return pack(load_model(file).layers)


def _shown(view: SeatView) -> dict[int, int]:
    """By seat, the cards that it is known to have held, which did not come from another seat."""
    known, placed = dict.fromkeys(view.rules.variant.seats, 0), {view.up_card}
    for seat, action in zip(view.actors, view.history, strict=True):
        if action.startswith(("play ", "give ")) and (card := action[-2:]) not in placed:
            placed.add(card)
            known[seat] |= card_mask([card])
    return known


def _piles(view: SeatView) -> list[list[int]]:
    """See `Evidence.piles`."""
    variant, voids = view.rules.variant, Inference(view, view.trump).voids
    others = [seat for seat in variant.seats if seat != view.seat or view.phase == "blind"]
    known, allowed = _shown(view), dict.fromkeys(variant.seats, _ANY_CARD)
    for seat, suit in voids:
        # A dealer who shows out may have been dealt one of the suit, and discarded it.
        if (seat, view.up_card_fate) != (view.dealer, "taken"):
            allowed[seat] &= ~card_mask(variant.suit_order(suit, view.trump))
    piles = [[seat, known[seat], HAND_SIZE - count(known[seat]), allowed[seat]] for seat in others]
    # The piles that say most go first, so that a poor deal is dropped early.
    piles.sort(key=lambda pile: (count(pile[3]), pile[0] != view.maker))
    if "swap" in view.history:
        return [[KITTY_PILE, 0, SWAP_SIZE, LOW_CARDS], *piles]
    return piles if view.kitty else [*piles, [KITTY_PILE, 0, SWAP_SIZE, _ANY_CARD]]


class Worlds:
    def __init__(self, view: SeatView, seed: int, *, infers: bool) -> None:
        self.policy = new_policy(_weights(file_for(view.rules)))
        self._evidence = Evidence(
            np.array(opening_state(view), np.int64),
            np.array(history_codes(view), np.int64),
            view.seat ^ 2 if view.rules.players == 4 else sim.NOBODY,
            card_mask({*view.rules.variant.deck} - {*view.dealt, *view.kitty, view.up_card})
            & ~sum(_shown(view).values()),
            np.array(_piles(view), np.int64),
            infers,
        )
        self._room = Room(
            new_generator(seed),
            np.zeros((2, sim.STATE_SIZE), np.int64),
            np.zeros(KITTY_PILE + 1, np.int64),
            np.zeros((1 << MEMO_BITS, 2), np.int64),
            np.empty(1 << MEMO_BITS),
            np.empty(KINDS),
        )
        self._bar = 0.0
        _, weights = self.draw(_PILOT_DEALS if infers else _PILOT_DEALS // 16)
        self._bar = float(weights @ weights / weights.sum())

    def draw(self, number: int) -> tuple[Ints, Reals]:
        """From one to `number` positions with every card placed, and their weights."""
        worlds, weights = np.empty((number, sim.STATE_SIZE), np.int64), np.empty(number)
        tries = number * _TRIES_A_WORLD
        while not (
            found := sample_worlds(self.policy, self._evidence, self._room, self._bar, tries, worlds, weights)
        ):
            if self._bar:
                self._bar = 0.0
            else:
                # No deal fits, which a history sent to `bot` can manage. The nearest ones will do.
                self._evidence.piles[:, 3] = _ANY_CARD
        return worlds[:found], weights[:found]
