"""A whole game that fits one seat's view, to play on from."""

import random
from contextlib import suppress
from itertools import islice

from euchre_web.bots import casual
from euchre_web.bots.inference import Inference
from euchre_web.engine import Deal, EuchreError, Game, InvalidDeal, SeatView, seat_view
from euchre_web.engine.actions import HIDDEN_VERBS, LOW_CARDS, SWAP_SIZE, swaps_from
from euchre_web.engine.cards import Card, suit_of
from euchre_web.engine.variant import HAND_SIZE
from euchre_web.words import N_

_TRIES = 2000


def sample_deal(view: SeatView, seed: int = 0, candidates: int = 24) -> Game:
    """A game of this one hand, in which the seat has this view. Raises `InvalidDeal` if none is found."""
    rng, voids = random.Random(seed), Inference(view, view.trump).voids
    # A seat may be dealt a card of a suit that it shows out of, and discard it. Only late tries allow that.
    tries = (_try(view, voids if 2 * number < _TRIES else set(), voids, rng) for number in range(_TRIES))
    if not (found := list(islice(filter(None, tries), candidates))):
        raise InvalidDeal(N_("no deal of the other cards fits these moves"))
    return max(found, key=lambda candidate: candidate[0])[1]


def _try(
    view: SeatView, lacking: set[tuple[int, str]], voids: set[tuple[int, str]], rng: random.Random
) -> tuple[int, Game] | None:
    """The game, and how many of its bids `casual` would have made too."""
    with suppress(EuchreError):
        game, natural = Game.new(view.rules, view.score).deal(_deal(view, lacking, rng)), 0
        for seat, action in zip(view.actors, view.history, strict=True):
            if seat != view.seat and not action.startswith("play"):
                seen = seat_view(game, seat)
                usual = casual.choose(seen)
                if action in HIDDEN_VERBS:
                    action = _unseen_action(view, seen, action, usual, voids)
                natural += (action == usual) * (1 if action == "pass" else 3)
            game = game.act(action)
        return natural, game
    return None


def _deal(view: SeatView, lacking: set[tuple[int, str]], rng: random.Random) -> Deal:
    variant = view.rules.variant
    hands: dict[int, list[Card]] = {seat: [] for seat in variant.seats if seat != view.seat or not view.dealt}
    placed, swapper = {view.up_card, *view.dealt, *view.kitty}, None
    for seat, action in zip(view.actors, view.history, strict=True):
        verb, _, card = action.partition(" ")
        if verb in ("play", "give") and card and card not in placed:
            placed.add(card)
            hands[seat].append(card)
        swapper = seat if action == "swap" else swapper
    rest = [card for card in variant.deck if card not in placed]
    rng.shuffle(rest)
    under = [card for card in rest if card in LOW_CARDS][:SWAP_SIZE] if swapper is not None else []
    rest = [card for card in rest if card not in under]
    for seat in sorted(hands, key=lambda seat: -sum(seat == void for void, _ in lacking)):
        fitting = [card for card in rest if (seat, suit_of(card, view.trump)) not in lacking]
        hands[seat] += fitting[: HAND_SIZE - len(hands[seat])]
        rest = [card for card in rest if card not in hands[seat]]
        rng.shuffle(rest)
    taken = list(view.kitty)
    if swapper is not None:
        rng.shuffle(hands[swapper])
        taken, hands[swapper][:SWAP_SIZE] = hands[swapper][:SWAP_SIZE], under
    cards = tuple(tuple(hands.get(seat, view.dealt)) for seat in variant.seats)
    return Deal(view.dealer, view.up_card, cards, (*taken, *rest), variant)


def _unseen_action(view: SeatView, seen: SeatView, verb: str, usual: str, voids: set[tuple[int, str]]) -> str:
    """One that gives up no card that is played later, and keeps none of a suit that the seat shows out of."""
    if verb == "swap":
        return next(iter(swaps_from(seen.dealt[:SWAP_SIZE])), verb)
    spare = [card for card in seen.cards if card not in view.played]
    forced = [card for card in spare if (seen.seat, suit_of(card, view.trump)) in voids]
    actions = [f"{verb} {card}" for card in forced or spare or seen.cards]
    return usual if usual in actions else actions[-1]
