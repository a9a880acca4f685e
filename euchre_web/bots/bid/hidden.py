"""Where the cards that a seat has not seen may lie."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from euchre_web.bots import casual
from euchre_web.bots.bid.translate import card_code, card_masks
from euchre_web.bots.core import sampler as sampling
from euchre_web.bots.core.cards import ALL_CARDS
from euchre_web.bots.core.rng import uniform
from euchre_web.bots.core.sampler import KITTY, Pile, Sampler, new_sampler
from euchre_web.bots.inference import Inference
from euchre_web.engine import Deal, Game, InvalidDeal, SeatView, seat_view
from euchre_web.engine.actions import HIDDEN_VERBS
from euchre_web.engine.cards import Card
from euchre_web.words import N_

_TRIES = 2000


def known_cards(view: SeatView) -> dict[int, list[Card]]:
    """What each other seat is known to hold: this seat's gifts, or the up-card if it can have been kept."""
    known: dict[int, list[Card]] = {seat: [] for seat in view.rules.variant.seats}
    facts = Inference(view, view.trump)
    for card, seat in view.seen:
        if seat is not None and view.card_counts[seat] and (seat, facts.suit(card)) not in facts.voids:
            known[seat].append(card)
    return known


def hands_now(view: SeatView, seed: int) -> Sampler:
    """Deals the others' cards as printed, without `known_cards`. The kitty's pile is whatever is left."""
    variant, known = view.rules.variant, known_cards(view)
    unseen = view.unseen - Counter([view.up_card, *(card for card, _ in view.seen if card != view.up_card)])
    allowed = dict.fromkeys(variant.seats, ALL_CARDS)
    for seat, suit in Inference(view, view.trump).voids:
        allowed[seat] &= ~card_masks(variant.suit_order(suit, view.trump))[0]
    others = (seat for seat in variant.seats if seat != view.seat or view.phase == "blind")
    piles = [Pile(seat, view.card_counts[seat] - len(known[seat]), allowed[seat]) for seat in others]
    piles.append(Pile(KITTY, unseen.total() - sum(pile.size for pile in piles)))
    return new_sampler(seed, piles, *card_masks(unseen.elements()))


def sample_deal(view: SeatView, seed: int, candidates: int) -> Game:
    """Of this many games that fit the view, the one whose bids `casual` would most nearly have made."""
    if not (found := list(islice(_fitting_deals(view, seed), candidates))):
        raise InvalidDeal(N_("no deal of the other cards fits these moves"))
    deal, history = max(found, key=lambda candidate: _natural_bids(view, candidate[0]))
    game = Game.new(view.rules, view.score).deal(deal)
    for action in history:
        game = game.act(action)
    return game


def _natural_bids(view: SeatView, deal: Deal) -> int:
    game, natural = Game.new(view.rules, view.score).deal(deal), 0
    for seat, action in zip(view.actors, view.history, strict=True):
        if game.hand.phase not in ("bid", "call"):
            break
        usual = casual.choose(seat_view(game, seat))
        natural += sum(one == other for one, other in zip(usual.split(), action.split(), strict=False))
        game = game.act(action)
    return natural


def _fitting_deals(view: SeatView, seed: int) -> Iterator[tuple[Deal, list[str]]]:
    sampler = hands_now(view, seed)
    for _ in range(_TRIES):
        if sampling.deal(sampler):
            yield _as_dealt(view, sampler)


def _as_dealt(view: SeatView, sampler: Sampler) -> tuple[Deal, list[str]]:
    """Undoes the play and the exchange. Returns the deal, and the history with every card named."""
    variant, history, maker = view.rules.variant, list(view.history), view.maker

    def pile(owner: int) -> list[Card]:
        masks = sampler.cards[owner], sampler.doubles[owner]
        cards = (
            card for mask in masks for card in dict.fromkeys(variant.deck) if mask >> card_code(card) & 1
        )
        return sorted(cards, key=lambda _: uniform(sampler.rng))

    hands, kitty = [pile(seat) for seat in variant.seats], pile(KITTY)
    # The maker's pile lacks this seat's gifts. Only a giver knows of any, and it is out of the play.
    for place, seat in reversed(list(enumerate(view.actors))):
        verb, _, card = history[place].partition(" ")
        if history[place] in HIDDEN_VERBS:
            card = (kitty if verb == "discard" else hands[maker or 0]).pop()
            history[place] = f"{verb} {card}"
        if verb in ("play", "discard", "give"):
            hands[seat].append(card)
    if maker is not None and maker != view.seat and view.trump:
        kitty = [hands[maker].pop() for _ in range(variant.kitty_size)]
    hands[view.seat] = list(view.dealt)
    return Deal(view.dealer, "", tuple(map(tuple, hands)), view.kitty or tuple(kitty), variant), history
