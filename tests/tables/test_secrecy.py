import random
import re
from contextlib import ExitStack
from itertools import chain, islice

import pytest
from hypothesis import given, settings

from euchre_web.engine.cards import DECK
from euchre_web.engine.position import position
from euchre_web.engine.view import NOBODY, view_of
from euchre_web.tables.state_message import StateMessages
from euchre_web.tables.table import Person as Member
from euchre_web.tables.table import Table
from tests.clients import Person, play
from tests.games import any_mix, mix, random_states, redealt, seeds


def message(game, seat):
    table = Table(
        "table",
        seats=tuple(Member(name, name) for name in "abcd"[: game.rules.players]),
        game=game,
        game_id="game",
    )
    return StateMessages().writer(table)("abcd"[seat])


@settings(max_examples=25)
@given(any_mix, seeds)
def test_redealing_the_cards_that_a_seat_cannot_see_changes_no_byte_of_its_message(rules, seed):
    rng, moved = random.Random(seed), 0
    for game in rng.choices(list(random_states(rules, rng)), k=12):
        seat = rng.randrange(rules.players)
        other = redealt(game, seat, rng)
        moved += other.hand.deal != game.hand.deal
        assert message(other, seat) == message(game, seat)
    assert moved


@settings(max_examples=25)
@given(any_mix, seeds)
def test_the_view_for_nobody_holds_only_what_every_seat_knows(rules, seed):
    """Whichever seat's secrets are redealt, it stays the same."""

    def public(game):
        return position(view_of(game.hand, game.score, NOBODY), len(game.hands))

    rng, moved = random.Random(seed), 0
    for game in rng.choices(list(random_states(rules, rng)), k=12):
        other = redealt(redealt(game, rng.randrange(rules.players), rng), rng.randrange(rules.players), rng)
        moved += other.hand.deal != game.hand.deal
        assert public(other) == public(game)
        assert (public(game)["cards"], public(game)["legal"]) == ((), ())
        assert tuple(public(game)["card_counts"]) == game.hand.card_counts
    assert moved


@settings(max_examples=15)
@given(any_mix, seeds)
def test_a_message_with_kept_parts_is_the_one_written_afresh(rules, seed):
    seats = tuple(Member(name, name) for name in "abcd"[: len(rules.variant.seats)])
    table, running = (
        Table("table", seats=seats, watchers=(Member("z", "z"),), game_id="game"),
        StateMessages(),
    )
    for game in islice(random_states(rules, random.Random(seed)), 80):
        carried, fresh = (each.writer(table._replace(game=game)) for each in (running, StateMessages()))
        assert list(map(carried, "abcdz")) == list(map(fresh, "abcdz"))


@pytest.mark.parametrize("seed", range(8))
def test_under_any_rules_the_wire_carries_no_card_that_its_reader_cannot_know(server, seed):
    rng = random.Random(seed)
    rules = {**mix(rng, 0.5).to_dict(), "target": 10, "hands": 2}
    people = [Person(server.url) for _ in range(rules.get("players", 4) + 1)]
    code = people[0].create(rules=rules, start=False)["invite_code"]
    for number, person in enumerate(people[1:], 1):
        joined = person.http.post(f"/api/invites/{code}", json={"watch": number == len(people) - 1})
        person.table_id = joined.json()["id"]
    with ExitStack() as stack:
        *seats, watcher = (stack.enter_context(person.sit()) for person in people)
        seats[0].send("start")
        seats[0].until(lambda state: state["hand"])
        while (state := play(*seats, until=lambda _: True))["status"] == "playing":
            (mover,) = (seat for seat in seats if seat.state["seat"] == state["hand"]["turn"])
            legal = mover.state["hand"]["legal"]
            mover.act(rng.choice(["pass"] * 2 * ("pass" in legal) + legal))
        watcher.until(lambda state: state["status"] == "finished")
    hands = people[0].record()["hands"]
    for state in (state for seat in (*seats, watcher) for state in seat.log if state["hand"]):
        hand, seat = state["hand"], state["seat"]
        dealt = hands[hand["number"] - 1]
        known = {
            dealt["up_card"],
            *(dealt["cards"][seat] if seat is not None and hand["phase"] != "blind" else ()),
        }
        for action, actor in zip(dealt["actions"], hand["actors"], strict=False):
            verb, *cards = action.split()
            if verb == "play" or (verb == "give" and seat == hand["maker"]):
                known.update(cards)
            elif verb == "swap" and actor == seat:
                known.update(
                    dealt["kitty"][:3] if "kitty" in dealt else set(DECK) - set(chain(*dealt["cards"]))
                )
        marked = [card for card, mark in (hand["tracker"] or {}).items() if mark != "elsewhere"]
        rest = {**state, "previous": None, "hand": {**hand, "rank_order": None, "tracker": marked}}
        assert set(re.findall(r"\b(?:[789TJQKA][schd]|Bn)\b", str(rest))) <= known, rules
