"""The engine asks the variant: one with other seats, cards and scoring plays by its own answers."""

import random
from dataclasses import dataclass

import pytest

from euchre_web.engine import Deal, Game, InvalidDeal, Rules, deal_from_secret, seat_view
from euchre_web.engine.cards import DECK, NO_TRUMP
from euchre_web.engine.state import winning_play
from euchre_web.engine.variant import Variant
from euchre_web.records import Record, to_json
from euchre_web.records.account import account
from tests.games import random_action


class Cutthroat(Variant):
    def points_for(self, hand, makers_tricks):
        return ("march", 3) if makers_tricks == 5 else super().points_for(hand, makers_tricks)


@dataclass(frozen=True)
class Short(Rules):
    variant = Cutthroat(sides=(0, 1, 2), deck=tuple(card for card in DECK if card[0] != "9"))


@pytest.mark.parametrize("seed", range(5))
def test_three_play_with_twenty_cards(seed):
    rng, game = random.Random(seed), Game.new(Short())
    while not game.is_over:
        game = game.deal(deal_from_secret(bytes([seed]), len(game.hands) + 1, game.rules))
        while game.turn is not None:
            game = game.act(random_action(game, rng))
        hand, result = game.hand, game.hand.result
        assert [len(trick) for trick in hand.tricks] == [3] * 5
        assert (len(hand.deal.kitty), len(seat_view(game, 2).tracker)) == (4, 20)
        assert result.tricks == hand.tricks_won
        maker, others = {5: (3, 0), 4: (1, 0), 3: (1, 0)}.get(result.tricks[hand.maker], (0, 2))
        assert result.points == tuple(maker if seat == hand.maker else others for seat in range(3))
    assert sorted(game.score)[-2] < game.score[game.winner] >= 10
    assert len(to_json(Record(game))["start_score"]) == 3
    assert "Seat 0 against Seat 1 against Seat 2, from 0–0–0" in account(Record(game))


def test_a_deal_must_fit_its_game():
    with pytest.raises(InvalidDeal, match="another kind of Euchre"):
        Game.new(Short()).deal(deal_from_secret(b"", 1))
    with pytest.raises(InvalidDeal, match="'9s' is not a card of this deck"):
        Deal(0, "9s", [[None] * 5] * 3, variant=Short.variant)


def test_at_no_trump_there_are_no_bowers():
    variant = Rules().variant
    assert variant.suit_order(NO_TRUMP, NO_TRUMP) == ()
    assert ["".join(card[0] for card in row) for row in variant.suit_rows(NO_TRUMP)] == ["AKQJT9"] * 4
    assert winning_play(((0, "Th"), (1, "Jd"), (2, "Qh"), (3, "Jh")), NO_TRUMP) == (2, "Qh")
