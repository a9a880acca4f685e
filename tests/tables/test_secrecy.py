import random
import re
from collections import Counter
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
from tests.games import any_game, mix, random_states, redealt, seeds


def message(game, seat):
    table = Table(
        "table",
        seats=tuple(Member(name, name) for name in "abcdef"[: game.rules.players]),
        game=game,
        game_id="game",
    )
    return StateMessages().writer(table)("abcdef"[seat])


@settings(max_examples=25)
@given(any_game, seeds)
def test_redealing_the_cards_that_a_seat_cannot_see_changes_no_byte_of_its_message(rules, seed):
    rng, moved = random.Random(seed), 0
    for game in rng.choices(list(random_states(rules, rng)), k=12):
        seat = rng.randrange(rules.players)
        other = redealt(game, seat, rng)
        moved += other.hand.deal != game.hand.deal
        assert message(other, seat) == message(game, seat)
    assert moved


@settings(max_examples=25)
@given(any_game, seeds)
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
@given(any_game, seeds)
def test_a_message_with_kept_parts_is_the_one_written_afresh(rules, seed):
    seats = tuple(Member(name, name) for name in "abcdef"[: len(rules.variant.seats)])
    table, running = (
        Table("table", seats=seats, watchers=(Member("z", "z"),), game_id="game"),
        StateMessages(),
    )
    for game in islice(random_states(rules, random.Random(seed)), 80):
        carried, fresh = (each.writer(table._replace(game=game)) for each in (running, StateMessages()))
        assert list(map(carried, "abcdefz")) == list(map(fresh, "abcdefz"))


# Every secret of an exchange: a kitty, gifts from one partner or two, and discards.
_EXCHANGES = {"game": "bid", "kitty": True, "moon_cards": 3, "hands": 2}


@pytest.mark.parametrize(
    "rules",
    [
        *({**mix(random.Random(seed), 0.5).to_dict(), "target": 10, "hands": 2} for seed in range(8)),
        {"players": 6, "hands": 2},
        _EXCHANGES | {"joker": True, "bid_suits": False},
        _EXCHANGES | {"players": 6, "packs": 2, "deck": 20},
    ],
)
def test_under_any_rules_the_wire_carries_no_card_that_its_reader_cannot_know(server, rules):
    rng = random.Random(str(rules))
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
            moons = [action for action in legal if "moon" in action and state["hand"]["number"] == 1]
            mover.act(rng.choice(moons or ["pass"] * 2 * ("pass" in legal) + legal))
        watcher.until(lambda state: state["status"] == "finished")
    hands = people[0].record()["hands"]
    for state in (state for seat in (*seats, watcher) for state in seat.log if state["hand"]):
        hand, seat = state["hand"], state["seat"]
        dealt = hands[hand["number"] - 1]
        known = {
            dealt.get("up_card"),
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
        if "up_card" not in dealt and seat == hand["maker"] is not None and hand["trump"]:
            known.update(dealt["kitty"])
        if "unseen" in hand:
            # It must follow from the reader's own cards and the play alone.
            played = [action[5:] for action in hand["history"] if action.startswith("play")]
            gone = Counter([*hand["cards"], *hand["out"], *played])
            assert hand["unseen"] == {card: 2 - gone[card] for card in hand["tracker"] if gone[card] < 2}
        marked = [card for card, mark in (hand["tracker"] or {}).items() if mark != "elsewhere"]
        rest = {
            **state,
            "previous": None,
            "hand": {**hand, "rank_order": None, "tracker": marked, "unseen": None},
        }
        assert set(re.findall(r"\b(?:[789TJQKA][schd]|Bn)\b", str(rest))) <= known, rules
