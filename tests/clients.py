"""A person at a table, as a program: one cookie, and sockets."""

import json

import httpx
from websockets.sync.client import connect

PATIENCE = 30


class Person:
    def __init__(self, url, name=None):
        self.url, self.name = url, name
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)
        self.table_id = None

    def create(self, **body):
        response = self.http.post("/api/tables", json={"name": self.name, **body})
        assert response.status_code == 201, response.text
        self.table_id = response.json()["id"]
        return response.json()

    def try_to_join(self, code):
        return self.http.post(f"/api/invites/{code}", json={"name": self.name})

    def join(self, code):
        response = self.try_to_join(code)
        assert response.status_code == 200, response.text
        self.table_id = response.json()["id"]
        return response.json()["seat"]

    @property
    def cookie(self):
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.http.cookies.jar)

    def sit(self, url=None, **options):
        """Opens a socket to the latest table, and reads its first view."""
        address = f"{(url or self.url).replace('http', 'ws', 1)}/api/tables/{self.table_id}/ws"
        options = {"legacy": True, "proxy": None, "max_queue": None, "close_timeout": 1, **options}
        return Seat(connect(address, additional_headers={"Cookie": self.cookie}, **options))

    def sign_in(self, key, **body):
        return self.http.post("/api/me/sign-in", json={"key": key, **body})

    def new_key(self):
        return self.http.post("/api/me/key").raise_for_status().json()["key"]

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def listen(self, path):
        """A socket that only brings news."""
        address = f"{self.url.replace('http', 'ws', 1)}{path}/ws"
        return connect(address, additional_headers={"Cookie": self.cookie}, proxy=None, close_timeout=1)

    def record(self):
        return self.http.get(f"/api/tables/{self.table_id}/record").json()


class Seat:
    """`state` is the last view read, and `log` every message."""

    def __init__(self, socket):
        self.socket, self.log, self.state = socket, [], None
        self.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.log.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def next_of(self, type):
        while (message := self.read())["type"] != type:
            assert message["type"] != "error", message
        return message

    def refused(self, type, **fields):
        """Sends a message, and gives the code of its error."""
        self.send(type, **fields)
        return self.next_of("error")["code"]

    def until(self, condition):
        while not condition(self.state):
            self.next_of("state")
        return self.state

    def until_turn(self):
        return self.until(lambda state: state["status"] == "finished" or legal_in(state))

    def act(self, action=None):
        """Makes a move, by default the first legal one, and waits until it is confirmed."""
        version = self.state["version"]
        self.send("act", version=version, action=action or legal_in(self.state)[0])
        return self.until(lambda state: state["version"] > version)


def legal_in(state):
    return state["hand"]["legal"] if state["hand"] else []


def play(*seats, until=lambda state: False):
    """Plays everyone's first legal move, up to a person's turn at which `until` holds, or the game's end."""
    people = {seat.state["seat"]: seat for seat in seats}
    while True:
        latest = max(seat.state["version"] for seat in seats)
        seats[0].until(lambda state, latest=latest: state["version"] >= latest)
        state = seats[0].until(lambda state: state["status"] == "finished" or state["hand"]["turn"] in people)
        for seat in seats:
            seat.until(lambda seen, version=state["version"]: seen["version"] >= version)
        if state["status"] == "finished" or until(state):
            return state
        people[state["hand"]["turn"]].act()
