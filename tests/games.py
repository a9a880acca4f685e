"""Games for tests: set deals, and random ones under random rules."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from operator import sub

from hypothesis import strategies as st

from euchre_web.engine import Deal, EuchreError, Game, InvalidRules, Rules, next_deal, seat_view
from euchre_web.engine.cards import DECK
from euchre_web.engine.rules import CHOICES, DEFAULTS, FAMILIES, REFUSED, keys_of


def mix(rng, share=0.3):
    """Short games under any rules that may be combined, for up to four players of Euchre."""
    choices = CHOICES | {"players": (4, 3, 2)}
    values = {
        name: rng.choice(choices[name]) if name in CHOICES else not usual
        for name, usual in DEFAULTS.items()
        if rng.random() < (0.5 if name in ("deck", "players", "farmers_hand", "partners_best") else share)
    }
    values["target"] = rng.randint(1, 12)
    if "hands" in values:
        values["hands"] = rng.randint(1, 6)
    for pair in (each[:2] for each in REFUSED if 6 not in each):
        if all(name in values for name in pair):
            del values["target" if "target" in pair else rng.choice(pair)]
    return Rules(**values)


def wide_mix(rng):
    """Short games of Bid Euchre, or sometimes of Euchre for six, under any rules that may be combined."""
    game = "euchre" if rng.random() < 0.25 else "bid"
    choices = FAMILIES[game].choices
    while True:
        values = {
            name: rng.choice(choices[name]) if name in choices else not usual
            for name, usual in keys_of(game).items()
            if rng.random() < 0.4 and name not in ("hands", "target")
        }
        values |= {"hands": rng.randint(1, 3)} if rng.random() < 0.3 else {"target": rng.randint(1, 12)}
        with suppress(InvalidRules):
            return Rules(game=game, **values | ({"players": 6} if game == "euchre" else {}))


any_mix = st.integers(0, 2**32).map(random.Random).map(mix)
any_game = any_mix | st.integers(0, 2**32).map(random.Random).map(wide_mix)
# The rules that leave the pack, the seats and the scoring as they are. They combine freely.
BIDDING_RULES = (
    *("stick_the_dealer", "canadian_loner", "lead_left_of_loner"),
    *("defend_alone", "going_under", "natural_trump"),
)
any_rules = st.builds(Rules, target=st.integers(1, 12), **dict.fromkeys(BIDDING_RULES, st.booleans()))
seeds = st.integers(0, 2**32)


def deal_with(up_card, dealer=3, **seats):
    """`deal_with("Qh", s0="Jh Jd")`: the cards that are not named fill the gaps in deck order."""
    named = [seats.get(f"s{seat}", "").split() for seat in range(4)]
    rest = (card for card in DECK if card != up_card and not any(card in held for held in named))
    return Deal(dealer, up_card, [held + [next(rest) for _ in range(5 - len(held))] for held in named])


def game_after(deal, actions="", score=(0, 0), **rules):
    """`actions` are separated by commas."""
    game = Game.new(Rules(**rules), score).deal(deal)
    for action in filter(None, actions.split(",")):
        game = game.act(action.strip())
    return game


def game_with(up_card, piles, actions="", score=None, **rules):
    """The last seat deals. `piles` begins each hand, and then the kitty: "Jh Jd | | 9s"."""
    game = Game.new(Rules(**rules), score)
    variant, named = game.rules.variant, [pile.split() for pile in (piles + "|" * 7).split("|")]
    rest = (Counter(variant.deck) - Counter([up_card, *piles.replace("|", " ").split()])).elements()
    sizes = [variant.hand_size] * len(variant.seats) + [variant.kitty_size]
    *cards, kitty = (
        pile + [next(rest) for _ in range(size - len(pile))] for pile, size in zip(named, sizes, strict=False)
    )
    game = game.deal(Deal(variant.seats[-1], up_card, cards, kitty, variant))
    for action in filter(None, actions.split(",")):
        game = game.act(action.strip())
    return game


def bid_game(piles, actions="", score=None, **rules):
    """As `game_with`, in Bid Euchre."""
    return game_with("", piles, actions, score, game="bid", **rules)


def random_action(game, rng):
    """Passes often enough to reach round two and the stuck dealer."""
    legal = game.legal_actions
    return "pass" if "pass" in legal and rng.random() < 0.7 else rng.choice(legal)


def random_states(rules, rng):
    """Every state of one randomly played game, after each deal and each action."""
    game, secret = Game.new(rules), rng.randbytes(32)
    while not game.is_over:
        game = game.deal(next_deal(secret, game)) if game.needs_deal else game.act(random_action(game, rng))
        yield game


def random_game(rules, rng):
    *_, game = random_states(rules, rng)
    return game


def redealt(game, seat, rng):
    """The same game as `seat` sees it, with the cards of this hand that it cannot see moved about."""
    hand, view = game.hand, seat_view(game, seat)
    gifts = (action[5:] for action in view.history if action.startswith("give "))
    seen = {*view.dealt, *view.kitty, *view.played, view.up_card, *gifts}
    hidden = [card for card in game.rules.variant.deck if card not in seen]
    points = hand.result.points if hand.result else game.rules.variant.no_score
    before = replace(game, score=tuple(map(sub, game.score, points)), hands=game.hands[:-1])
    for _ in range(12):
        first, second = rng.sample(hidden, 2) if len(hidden) > 1 else (None, None)
        trade = {first: second, second: first}
        cards = [[trade.get(card, card) for card in held] for held in game.hand.deal.cards]
        kitty = [trade.get(card, card) for card in game.hand.deal.kitty]
        if game.rules.variant.packs > 1:
            # The twin of a card that the seat has seen may lie anywhere too.
            one, another = rng.sample([held for other, held in enumerate(cards) if other != seat], 2)
            place = rng.randrange(len(one))
            one[place], another[place] = another[place], one[place]
        # Many trades would make some earlier move illegal.
        with suppress(EuchreError):
            other = before.deal(Deal(hand.dealer, hand.deal.up_card, cards, kitty, hand.deal.variant))
            for action in game.hand.actions:
                other = other.act(" ".join(trade.get(word, word) for word in action.split()))
            game = other
    return game
