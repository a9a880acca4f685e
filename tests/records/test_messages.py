"""What a page says of a file that is refused."""

import io
import json
import pickle
import zipfile

import pytest

from euchre_web.records import RecordError, read_records
from euchre_web.web.rendering.languages import translator
from tests.records.samples import ACTIONS, egn, match, ours

REVOKE = ours(actions=[*ACTIONS[:3], "play Ks"])


def error_for(file):
    """As it arrives from a worker process."""
    with pytest.raises(RecordError) as caught:
        read_records(file if isinstance(file, bytes) else json.dumps(file).encode())
    arrived = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(arrived, ValueError)
    assert str(arrived) == str(caught.value)
    return arrived


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("game.json", json.dumps(ours()))
    return file.getvalue()


@pytest.mark.parametrize(
    ("players", "who"),
    [
        (["Ann", "{hao}", "Bo", "Mei"], "{hao}"),
        (None, "Player 2"),
        (["Ann", " ", "Bo", "Mei"], "Player 2"),
        (["Ann", "Ann", "Bo", "Mei"], "Player 2"),
    ],
)
def test_a_seat_goes_by_its_name_or_is_counted_from_one(players, who):
    error = error_for(REVOKE | {"players": players})
    assert error.in_words() == f"Hand 1, action 4: {who} must follow hearts with A♥, and cannot play K♠."
    assert str(error) == "hand 1, action 4: seat 1 must follow hearts with A♥, and cannot play K♠"


def test_the_whole_message_is_translated():
    words = error_for(REVOKE).in_words(translator("zh-CN"))
    assert words == "第 1 副第 4 步：Hao 必须用 A♥ 跟红桃，不能出 K♠。"


def test_a_match_names_the_seats_of_the_game_at_fault():
    wrong = egn({}, {}, {"tricks": [["Jh", "Jh"]]})
    assert "Game 1: Hand 1, action 4: Bo cannot play J♥" in error_for(match(wrong, ["0213"])).in_words()


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01", "This is a picture"),
        (b"\xff\xd8\xff\xe1" + bytes(3_000_000), "This is a picture"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "This is a picture"),
        (b"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic", "This is a picture"),
        (b"%PDF-1.7\n1 0 obj", "This is a PDF"),
        (zipped(), "This is a zip archive"),
        (b"\x1f\x8b\x08\x00\x00\x00\x00\x00", "not a saved game"),
        ({"export": 1, "games": [ours()]}, "a copy of all your data"),
        ({"export": 1, "games": [ours()] * 5000}, "a copy of all your data"),
        (b"Hand,Dealer\n1,Ann", "not a saved game"),
        (b"<!doctype html>", "not a saved game"),
        (json.dumps(ours(), indent=1).encode()[:60], "damaged or cut short at line 7"),
        (json.dumps(ours(), indent=1).encode("utf-16")[:122], "damaged or cut short at line 7"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_gets_its_own_advice(file, advice):
    error = error_for(file)
    assert advice in error.in_words()
    assert error.in_words(translator("zh-CN")).endswith("。")
