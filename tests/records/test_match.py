import json

import pytest

from euchre_web.records import read_records
from tests.records.samples import PLAYERS, egn, match, read, refusal


def games_of(document):
    return read_records(json.dumps(document).encode())


def test_each_game_of_a_match_is_seated_from_its_list():
    first, second = games_of(match())
    assert (first.players, second.players) == (tuple(PLAYERS), ("Ann", "Bo", "Hao", "小雨"))
    assert first.game == second.game == read(egn()).game
    assert (second.title, second.date) == ("Final", "2026-03-14")


def test_a_plain_file_is_one_game_and_a_match_of_one_is_a_record():
    assert games_of(egn()) == [read(egn())]
    assert read(match(seatings=["0123"])).game == read(egn()).game


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (match(), "a match of 2 games; choose one"),
        (match(seatings=["0123", "0129"]), "game 2: 'p9' is not one of the match's players"),
        (match(egn({"upCard": "Jh"})), "game 1: hand 1, action 3: seat 0 does not hold J♥"),
        (match(egn() | {"deals": [7]}), "game 1: hand 1 must be an object"),
        (match("AAEC"), "game 1: 'gameData' must be an object"),
        (match(seatings=[]), "'games' must have at least 1 items"),
        (match() | {"version": "2.0"}, "EMN version '2.0' is not supported"),
        (match() | {"metadata": {"players": [{"id": "a"}, {"id": "a", "name": "b"}]}}, "listed as 'a'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_match_is_refused_with_its_cause(document, message):
    assert message in refusal(document)
