import json
from pathlib import Path

import pytest

from euchre_web.records import read_record
from euchre_web.web.serving.limits import UPLOADS_AN_ADDRESS
from tests.clients import Person
from tests.coached import REVIEW_PATIENCE, blundered_file, events_of, file_with_unknown_cards

TOURNAMENTS = Path(__file__).parents[4] / "shared" / "egn"


@pytest.fixture
def visitor(coached):
    return Person(coached.url)


def upload(person, data, route="replay"):
    return person.http.post(f"/api/upload/{route}", content=data, timeout=REVIEW_PATIENCE)


def passed_hands(count):
    hands = [
        {"dealer": number % 4, "up_card": "9h", "cards": [[None] * 5] * 4, "actions": ["pass"] * 8}
        for number in range(count)
    ]
    return json.dumps({"format": 1, "rules": {"stick_the_dealer": False}, "hands": hands}).encode()


def test_both_formats_open_the_same_however_they_were_saved(visitor):
    ours = blundered_file(players=("Ann", " ", "Bo", "Mei"), comments={(1, 0): ("Why?",)})
    replay = upload(visitor, ours).json()
    egn = upload(visitor, ours, "file?format=egn").text
    assert replay["names"] == ["Ann", None, "Bo", "Mei"]
    assert replay["hands"][0]["moves"][0]["comments"] == ["Why?"]
    for data in (egn.encode(), egn.replace("\n", "\r\n").encode("utf-16")):
        (hand,) = upload(visitor, data).json()["hands"]
        assert (hand["moves"], hand["frames"]) == (replay["hands"][0]["moves"], replay["hands"][0]["frames"])
    assert not visitor.cookie


def test_the_chosen_seat_is_reviewed(visitor):
    for seat in (0, 1):
        review = events_of(visitor, "/api/upload", "POST", content=blundered_file(), params={"seat": seat})[
            -1
        ]
        assert (review["seat"], review["decisions"][0]["index"]) == (seat, seat)
    annotated = read_record(upload(visitor, blundered_file(), "file?format=egn&review=true").content)
    assert annotated.comments[1, 0][0].startswith("[??]")
    assert upload(visitor, blundered_file(), "review?seat=4").status_code == 422


def test_unknown_cards_stay_unknown(visitor):
    frames = upload(visitor, file_with_unknown_cards()).json()["hands"][0]["frames"]
    assert [frame["held"][3] for frame in frames[:3]] == [[None] * 5, ["9h", *[None] * 5], [None] * 5]
    assert frames[0]["held"][1:3] == [["9s", *[None] * 4], [None] * 5]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b"{oops", "cut short at line 1"),
        (b"\x00\x01\x02\xff", "not text"),
        (passed_hands(0), "no hands"),
        (passed_hands(101), "101 hands, and this site opens at most 100"),
        (blundered_file().replace(b"call s", b"call h"), "hand 1, action 6"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_the_readers_error(visitor, data, cause):
    response = upload(visitor, data, "review")
    assert (response.status_code, cause in response.json()["message"]) == (422, True)


def test_size_rate_and_queue_are_limited(start_server):
    server = start_server(max_upload_bytes=100, uploads_an_hour=2)
    visitor = Person(server.url)
    assert upload(visitor, b" " * 101).status_code == 413
    with server.site.limits.upload_room("127.0.0.1") as take:
        take(100 * UPLOADS_AN_ADDRESS)
        assert upload(visitor, b"{}").status_code == 503
    assert upload(visitor, b"{}").status_code == 429


@pytest.mark.skipif(not TOURNAMENTS.is_dir(), reason="the tournament games are not here")
def test_tournament_games_open(visitor):
    for name, score in [("annotated", [10, 9]), ("comeback", [11, 9]), ("unfinished", [0, 0])]:
        replay = upload(visitor, (TOURNAMENTS / f"{name}.egn").read_bytes()).json()
        assert replay["score"] == score
        for frame in (frame for hand in replay["hands"] for frame in hand["frames"]):
            known = [card for held in frame["held"] for card in held if card]
            assert len(known) == len(set(known))
