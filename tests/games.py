"""Games for tests: set deals, and random ones under random rules."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import strategies as st

from euchre_web.engine import Deal, EuchreError, Game, Rules, deal_from_secret, seat_view
from euchre_web.engine.cards import DECK
from euchre_web.engine.rules import SWITCHES

any_rules = st.builds(Rules, target=st.integers(1, 12), **dict.fromkeys(SWITCHES, st.booleans()))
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


def random_action(game, rng):
    """Passes often enough to reach round two and the stuck dealer."""
    legal = game.legal_actions
    return "pass" if "pass" in legal and rng.random() < 0.7 else rng.choice(legal)


def random_states(rules, rng):
    """Every state of one randomly played game, after each deal and each action."""
    game, secret = Game.new(rules), rng.randbytes(32)
    while game.winner is None:
        if game.needs_deal:
            game = game.deal(deal_from_secret(secret, len(game.hands) + 1))
        else:
            game = game.act(random_action(game, rng))
        yield game


def random_game(rules, rng):
    *_, game = random_states(rules, rng)
    return game


def redealt(game, seat, rng):
    """The same game as `seat` sees it, with the cards of this hand that it cannot see moved about."""
    hand, view = game.hand, seat_view(game, seat)
    hidden = [card for card in DECK if card not in {*view.dealt, *view.kitty, *view.played, view.up_card}]
    points = hand.result.points if hand.result else (0, 0)
    before = replace(
        game, score=(game.score[0] - points[0], game.score[1] - points[1]), hands=game.hands[:-1]
    )
    for _ in range(12 if len(hidden) > 1 else 0):
        first, second = rng.sample(hidden, 2)
        trade = {first: second, second: first}
        cards = [[trade.get(card, card) for card in held] for held in game.hand.deal.cards]
        # Many trades would make some earlier move illegal.
        with suppress(EuchreError):
            other = before.deal(Deal(hand.dealer, hand.deal.up_card, cards))
            for action in game.hand.actions:
                other = other.act(" ".join(trade.get(word, word) for word in action.split()))
            game = other
    return game
