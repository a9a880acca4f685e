import random
from itertools import islice

from hypothesis import given, settings

from euchre_web.engine.position import position
from euchre_web.engine.view import NOBODY, view_of
from euchre_web.tables.state_message import StateMessages
from euchre_web.tables.table import Person, Table
from tests.games import any_mix, any_rules, random_states, redealt, seeds


def message(game, seat):
    table = Table("table", seats=tuple(Person(name, name) for name in "abcd"), game=game, game_id="game")
    return StateMessages().writer(table)("abcd"[seat])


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


@settings(max_examples=25)
@given(any_rules, seeds)
def test_the_view_for_nobody_holds_only_what_every_seat_knows(rules, seed):
    """Whichever seat's secrets are redealt, it stays the same."""

    def public(game):
        return position(view_of(game.hand, game.score, NOBODY), len(game.hands))

    rng, moved = random.Random(seed), 0
    for game in rng.sample(list(random_states(rules, rng)), 12):
        other = redealt(redealt(game, rng.randrange(4), rng), rng.randrange(4), rng)
        moved += other.hand.deal != game.hand.deal
        assert public(other) == public(game)
        assert (public(game)["cards"], public(game)["legal"]) == ((), ())
        assert tuple(public(game)["card_counts"]) == game.hand.card_counts
    assert moved


@settings(max_examples=15)
@given(any_mix, seeds)
def test_a_message_with_kept_parts_is_the_one_written_afresh(rules, seed):
    seats = tuple(Person(name, name) for name in "abcd"[: len(rules.variant.seats)])
    table, running = (
        Table("table", seats=seats, watchers=(Person("z", "z"),), game_id="game"),
        StateMessages(),
    )
    for game in islice(random_states(rules, random.Random(seed)), 80):
        carried, fresh = (each.writer(table._replace(game=game)) for each in (running, StateMessages()))
        assert list(map(carried, "abcdz")) == list(map(fresh, "abcdz"))
