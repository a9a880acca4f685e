"""A review comes by a socket, as it does by server-sent events."""

import json
from unittest.mock import patch

from websockets.sync.client import connect

from tests.clients import Person
from tests.coached import NO_CHOICES, blundered_file, blundered_game, events_of


def heard(person, path, *sent):
    address = person.url.replace("http", "ws") + path
    with connect(address, additional_headers={"Cookie": person.cookie}, proxy=None) as socket:
        for message in sent:
            socket.send(message)
        return [message for message in map(json.loads, socket) if message["type"] != "pong"]


def test_a_review_by_socket(start_server):
    server = start_server(max_upload_bytes=2000)
    ann, file = blundered_game(server), blundered_file()
    with patch.object(server.site.reviewers, "run_in_spare_time", return_value=NO_CHOICES):
        *progress, review = heard(ann, f"{ann.api}/review/ws")
        assert progress[0]["type"] == "progress" and [review] == events_of(ann, ann.api)
        assert heard(ann, "/api/upload/review/ws?seat=1", file[:9], file[9:], b"")[-1]["seat"] == 1
    refused = [
        heard(Person(server.url), f"{ann.api}/review/ws"),
        heard(ann, "/api/upload/review/ws", b"{oops", b""),
        heard(ann, "/api/upload/review/ws?seat=x"),
        heard(ann, "/api/upload/review/ws", b" " * 2001),
    ]
    assert [each["code"] for (each,) in refused] == ["not_found", "bad_message", "bad_message", "too_large"]
