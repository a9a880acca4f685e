import random

from hypothesis import given, settings

from euchre_web.tables.state_message import StateMessages
from euchre_web.tables.table import Person, Table
from tests.games import any_rules, random_states, redealt, seeds


def message(game, seat):
    table = Table("table", seats=tuple(Person(name, name) for name in "abcd"), game=game, game_id="game")
    return StateMessages().for_seats(table, range(4), frozenset(), frozenset(), 0)[seat]


@settings(max_examples=25)
@given(any_rules, seeds)
def test_redealing_the_cards_that_a_seat_cannot_see_changes_no_byte_of_its_message(rules, seed):
    rng, moved = random.Random(seed), 0
    for game in rng.sample(list(random_states(rules, rng)), 12):
        seat = rng.randrange(4)
        other = redealt(game, seat, rng)
        moved += other.hand.deal != game.hand.deal
        assert message(other, seat) == message(game, seat)
    assert moved
