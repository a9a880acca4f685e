"""Short games under random mixes of rules, through every route that reads a game."""

import random
from dataclasses import replace

import pytest

from euchre_web import bots
from euchre_web.bots.protocol import write_request
from euchre_web.engine import Rules, seat_view
from euchre_web.engine.rules import DEFAULTS, all_presets
from euchre_web.records import read_record
from euchre_web.records.playing import positions
from tests.clients import Person, legal_in, play
from tests.coached import REVIEW_PATIENCE, events_of, remember_game
from tests.contests.playing import accept, finish
from tests.games import bid_game, mix

SEEDS = range(24, 30)
RARE = ("swap", "redeal", "defend", "call n", "bid moon", "bid 6")
WIDE_PRESETS = ("six_players", "bid", "double_deck", "six_handed_bid", "hasenpfeffer")


@pytest.fixture(scope="module", autouse=True)
def compiled_search():
    bots.warm_up_bid()


def rules_for(seed):
    """A preset's name gives one hand of it."""
    if seed in WIDE_PRESETS:
        return Rules(**{key: value for key, value in all_presets()[seed].items() if key != "target"}, hands=1)
    rng = random.Random(seed)
    while (rules := mix(rng, 0.45)).players != (4, 3, 4, 2, 4, 4)[seed % 6]:
        pass
    return replace(rules, hands=2) if rules.hands else replace(rules, target=2)


def played(server, rules, rng):
    server.deals, ann = [], Person(server.url, "安")
    ann.create(level="casual", rules=rules.to_dict())
    with ann.sit() as seat:
        while legal := legal_in(seat.until_turn()):
            rare = [action for action in legal if action.startswith(RARE)]
            seat.act(rng.choice(rare or legal))
        return remember_game(ann, seat.state)


def test_the_mixes_change_every_rule():
    changed = {name for seed in SEEDS for name in rules_for(seed).to_dict()}
    assert changed == set(DEFAULTS) and {rules_for(seed).players for seed in SEEDS} == {2, 3, 4}


@pytest.mark.parametrize("seed", [*SEEDS, *WIDE_PRESETS])
def test_every_route_reads_the_game_and_they_agree(coached, seed):
    rng, rules = random.Random(seed), rules_for(seed)
    ann = played(coached, rules, rng)

    def ask(method, path, **request):
        response = ann.http.request(method, path, timeout=REVIEW_PATIENCE, **request)
        assert response.is_success, (path, response.text)
        return response

    file = ask("GET", f"{ann.api}/record").content
    game, replay = read_record(file).game, ask("GET", f"{ann.api}/replay").json()
    assert (game.rules, list(game.score), replay["score"]) == (rules, ann.state["score"], ann.state["score"])
    assert ask("GET", f"{ann.api}/proof").json()["verified"] and replay["proof"]["verified"]
    shared = ask("POST", f"{ann.api}/share").json()["url"].replace("/shared/", "/api/shared/")
    assert ask("GET", f"{shared}/replay").json()["hands"] == replay["hands"]
    assert ask("POST", "/api/upload/replay", content=file).json()["hands"] == replay["hands"]
    assert all(ask("GET", page) for page in (f"/games/{ann.game}", "/history", "/skill", "/api/me/export"))

    review = events_of(ann, ann.api)[-1]
    assert review["margin"] == game.score[0] - max(game.score[1:]) and not review["skipped"]
    assert read_record(ask("GET", f"{ann.api}/file?review=true").content).game == game
    egn = ann.http.get(f"{ann.api}/file?format=egn&review=true")
    if rules.natural_trump or rules.lone_must_march or not rules.loners or seed in WIDE_PRESETS:
        assert egn.json()["code"] == "unsupported"
    else:
        assert ask("POST", "/api/upload/replay", content=egn.content).json()["score"] == replay["score"]

    grades = {(each["hand"], each["index"]): each for each in review["decisions"]}
    kinds = set()
    for number, hand in enumerate(game.hands, 1):
        assert ask("GET", f"{ann.api}/hands/{number}").json()["moves"] == [
            [*move] for move in zip(hand.actors, hand.actions, strict=True)
        ]
        for index, (before, action) in enumerate(zip(positions(game, number), hand.actions, strict=False)):
            if (kind := (before.hand.phase, action[:4], before.turn == 0)) in kinds:
                continue
            kinds.add(kind)
            view, grade = seat_view(before, before.turn), grades.get((number, index))
            why = ask("GET", f"{ann.api}/why?hand={number}&index={index}").json()
            assert sorted(option["action"] for option in why["options"]) == sorted(view.legal)
            assert not grade or (why["best"], why["verdict"]) == (grade["best"], grade["verdict"])
            board = ask("POST", "/api/analysis/position", json=write_request(view)).json()
            assert board["moves"] == list(view.legal)
            if before.turn == 0:
                assert ask("POST", "/api/analysis", json=board["request"]).json()["best"] in view.legal
                ask("POST", "/api/analysis/table", json=board["request"])
                ask("POST", f"{ann.api}/practice", json={"hand": number, "index": index})


def test_in_bid_euchre_a_discard_is_hinted_and_undone_and_a_friend_gets_the_same_game(coached):
    rules = {"players": 6, "packs": 2, "kitty": True, "moon_cards": 3, "hands": 1}
    coached.deals, ann = [bid_game("", **rules).hand.deal], Person(coached.url, "安")
    ann.create(rules={"game": "bid", **rules})
    with ann.sit() as seat:
        seat.act("bid moon h")
        before = seat.until_turn()["hand"]
        assert (before["phase"], len(before["cards"])) == ("discard", 7 + 6 + 3)
        seat.send("hint", version=seat.state["version"])
        assert seat.next_of("hint")["values"].keys() == {*before["legal"]}
        seat.send("undo", version=seat.act()["version"])
        assert seat.next_of("state")["hand"] == before
        remember_game(ann, play(seat))
    assert ann.record()["hands"][0]["redone"] == [4]
    api = ann.http.post(f"{ann.api}/challenge").json()["url"].replace("/challenge/", "/api/challenges/")
    parted = finish(accept(coached, api)).get(api)["comparison"]["hands"][0]["parted"]
    assert parted["actions"] == ["bid moon h", "pass"]
