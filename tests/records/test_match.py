import json
import random

import pytest

from euchre_web.engine import Rules
from euchre_web.records import MAX_BYTES, Record, read_records, to_egn
from euchre_web.records.reading import read_chosen
from tests.games import random_game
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_any_game_of_an_event_of_200_people_and_24_rounds_is_read(encoding):
    game = random_game(Rules(hands=8), random.Random(0))
    document = match(to_egn(Record(game)), ["0123"] * 1199 + ["3210"])
    record, games = read_chosen(json.dumps(document, ensure_ascii=False).encode(encoding), 1199)
    assert (record.game, record.players) == (game, tuple(reversed(PLAYERS)))
    assert games[:-1] == [{"names": PLAYERS, "score": game.score}] * 1199


def test_a_match_over_the_limits_for_one_game_is_read_whole():
    data = json.dumps(match(egn(description="x" * 4000), ["0123"] * 600)).encode()
    assert len(data) > MAX_BYTES and len(read_records(data)) == 600
    assert "cut short at line 1" in refusal(data[:-9])
    assert "save it again as UTF-8" in refusal(data.replace(b"Ann", b"Ann\xe9"))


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
