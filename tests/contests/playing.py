"""Taking a try at the daily deals or a challenge, as a program, at a chosen time."""

import time
from datetime import datetime

from tests.clients import Person, play
from tests.coached import remember_game
from tests.web.evening import Evening


def set_time(monkeypatch, moment):
    """Stops the clock of this process, and so of its servers, at an ISO time with its offset."""
    monkeypatch.setattr(time, "time", datetime.fromisoformat(moment).timestamp)


def begin(person, api="/api/daily", status=201, **body):
    response = person.http.post(api, json={"name": person.name, **body})
    assert response.status_code == status, response.text
    person.table_id = response.json()["id"]
    return person


def finish(person):
    with person.sit() as seat:
        return remember_game(person, play(seat))


def daily(person, **query):
    return person.http.get("/api/daily", params=query).raise_for_status().json()


def challenge_from(server, **table):
    """Ann, who has played a short game, and the route of its challenge."""
    ann = finish(Evening(server, **{"rules": {"hands": 2}, **table}).ann)
    url = ann.http.post(f"{ann.api}/challenge").json()["url"]
    assert ann.http.post(f"{ann.api}/challenge").json()["url"] == url
    return ann, url.replace("/challenge/", "/api/challenges/")


def accept(server, api, name="Hao"):
    return begin(Person(server.url, name), api)
