"""Where the cards that a seat has not seen may lie, as the sampler is told it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from euchre_web.bots import casual
from euchre_web.bots.core import sampler as sampling
from euchre_web.bots.core.cards import ALL_CARDS
from euchre_web.bots.core.rng import uniform
from euchre_web.bots.core.sampler import KITTY, Pile, Sampler, new_sampler, other_hands
from euchre_web.bots.euchre import features, sim
from euchre_web.bots.euchre.translate import card_code, card_mask
from euchre_web.bots.inference import Inference
from euchre_web.engine import Deal, EuchreError, Game, InvalidDeal, SeatView, seat_view
from euchre_web.engine.actions import HIDDEN_VERBS, SWAP_SIZE, swaps_from
from euchre_web.engine.cards import Card, suit_of
from euchre_web.words import N_

_TRIES = 2000


def hands_now(state: sim.Hand) -> tuple[list[Pile], int]:
    """The other hands during play, and the unseen cards. A dealer keeps the up-card, if it can have."""
    up = 1 << state.up_card
    unseen = features.live_cards(state) & ~state.held[state.turn] & ~state.table
    piles = [
        pile._replace(known=up & unseen & pile.allowed) if pile.owner == state.dealer else pile
        for pile in other_hands(state)
    ]
    return piles, unseen & ~up


def hands_as_dealt(view: SeatView, seed: int) -> Sampler:
    """The other hands and the kitty's top, as printed.

    A seat that went under or was given a card, unseen, is dealt the cards that it held afterwards. The kitty
    is then what was put under.
    """
    variant, placed = view.rules.variant, {view.up_card, *view.dealt, *view.kitty}
    known, allowed = dict.fromkeys(variant.seats, 0), dict.fromkeys(variant.seats, ALL_CARDS)
    for seat, action in zip(view.actors, view.history, strict=True):
        if action.startswith(("play ", "give ")) and (card := action[-2:]) not in placed:
            placed.add(card)
            known[seat] |= card_mask([card])
    for seat, suit in Inference(view, view.trump).voids:
        # A dealer who shows out may have been dealt one of the suit, and discarded it.
        if (seat, view.up_card_fate) != (view.dealer, "taken"):
            allowed[seat] &= ~card_mask(variant.suit_order(suit, view.trump))
    # The maker's bid says most, so its hand is the likeliest to end a poor deal.
    others = sorted(
        (seat for seat in variant.seats if seat != view.seat or not view.dealt), key=lambda s: s != view.maker
    )
    piles = [Pile(seat, sim.HAND_SIZE, allowed[seat], known[seat]) for seat in others]
    if not view.kitty:
        size = min(SWAP_SIZE, variant.kitty_size)
        piles.append(Pile(KITTY, size, sim.LOW_CARDS if "swap" in view.history else ALL_CARDS))
    return new_sampler(seed, piles, card_mask({*variant.deck} - placed))


def sample_deal(view: SeatView, seed: int, candidates: int) -> Game:
    """Of this many games that fit the view, the one whose bids `casual` would most nearly have made."""
    if not (found := list(islice(_fitting_games(view, seed), candidates))):
        raise InvalidDeal(N_("no deal of the other cards fits these moves"))
    return max(found, key=lambda candidate: candidate[0])[1]


def _fitting_games(view: SeatView, seed: int) -> Iterator[tuple[int, Game]]:
    sampler, voids = hands_as_dealt(view, seed), Inference(view, view.trump).voids
    for _ in range(_TRIES):
        if not sampling.deal(sampler):
            continue
        with suppress(EuchreError):
            game, natural = Game.new(view.rules, view.score).deal(_engine_deal(view, sampler)), 0
            for seat, action in zip(view.actors, view.history, strict=True):
                if seat != view.seat and not action.startswith("play"):
                    seen = seat_view(game, seat)
                    usual = casual.choose(seen)
                    if action in HIDDEN_VERBS:
                        action = _unseen_action(view, seen, action, usual, voids)
                    natural += (action == usual) * (1 if action == "pass" else 3)
                game = game.act(action)
            yield natural, game


def _engine_deal(view: SeatView, sampler: Sampler) -> Deal:
    variant = view.rules.variant

    def shuffled(mask: int) -> list[Card]:
        cards = (card for card in variant.deck if mask >> card_code(card) & 1)
        return sorted(cards, key=lambda _: uniform(sampler.rng))

    hands = [shuffled(sampler.cards[seat]) or list(view.dealt) for seat in variant.seats]
    top = shuffled(sampler.cards[KITTY]) or list(view.kitty)
    if "swap" in view.history:
        swapper = hands[view.actors[view.history.index("swap")]]
        top, swapper[:SWAP_SIZE] = swapper[:SWAP_SIZE], top
    return Deal(view.dealer, view.up_card, tuple(map(tuple, hands)), (*top, *shuffled(sampler.rest)), variant)


def _unseen_action(view: SeatView, seen: SeatView, verb: str, usual: str, voids: set[tuple[int, str]]) -> str:
    """One that gives up no card that is played later, and keeps none of a suit that the seat shows out of."""
    if verb == "swap":
        return next(iter(swaps_from(seen.dealt[:SWAP_SIZE])), verb)
    spare = [card for card in seen.cards if card not in view.played]
    forced = [card for card in spare if (seen.seat, suit_of(card, view.trump)) in voids]
    actions = [f"{verb} {card}" for card in forced or spare or seen.cards]
    return usual if usual in actions else actions[-1]
