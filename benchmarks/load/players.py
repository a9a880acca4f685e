"""Many people at once, each on a real socket. Light, so that the server is what is measured."""

import asyncio
import random
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import httpx
import orjson
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)  # seconds from each move to its confirmation
    errors: int = 0
    playing: bool = False


class Player(asyncio.Protocol):
    """Moves every `pace` seconds, or at once. Seat 0 starts each rematch."""

    def __init__(self, address, cookie, tally, pace):
        self.views = None  # a list here is filled with every message
        self.seated = asyncio.get_running_loop().create_future()
        self._protocol = ClientProtocol(parse_uri(address))
        self._cookie, self._tally, self._pace = cookie, tally, pace
        self._state, self._sent_at, self._due = None, None, 0.0
        self._leaving = False

    def connection_made(self, transport):
        self._transport = transport
        request = self._protocol.connect()
        request.headers["Cookie"] = self._cookie
        self._protocol.send_request(request)
        self._flush()

    def connection_lost(self, _):
        self._tally.errors += not self._leaving

    def data_received(self, data):
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if getattr(event, "opcode", None) is Opcode.TEXT:
                self._read(event.data)
        self._flush()

    def begin(self):
        self._due = time.perf_counter() + random.uniform(0, self._pace)
        self._consider()

    def leave(self):
        """A move that is still unconfirmed after a second counts as an error."""
        self._tally.errors += self._sent_at is not None and time.perf_counter() - self._sent_at > 1
        self._leaving = True
        self._transport.abort()

    def _read(self, data):
        message, before = orjson.loads(data), self._state
        if message["type"] != "state":
            self._tally.errors += 1
        elif before is None or message["version"] != before["version"]:
            self._state = message
            if self.views is not None:
                self.views.append(bytes(data).decode())
            if self._sent_at is not None:
                self._tally.waits.append(time.perf_counter() - self._sent_at)
                self._sent_at = None
            if before is None:
                self.seated.set_result(None)
            elif self._due:
                self._consider()

    def _consider(self):
        if self._state["status"] == "finished" and self._state["seat"] == 0:
            self._send({"type": "rematch"})
        elif self._state["hand"]["legal"]:
            if self._pace:
                asyncio.get_running_loop().call_later(max(0, self._due - time.perf_counter()), self._move)
            else:
                self._move()

    def _move(self):
        if self._tally.playing:
            legal = [action for action in self._state["hand"]["legal"] if "alone" not in action]
            action = "pass" if "pass" in legal and random.random() < 0.5 else random.choice(legal)
            self._sent_at = time.perf_counter()
            self._due = self._sent_at + self._pace
            self._send({"type": "act", "version": self._state["version"], "action": action})

    def _send(self, message):
        self._protocol.send_text(orjson.dumps(message))
        self._flush()

    def _flush(self):
        for data in self._protocol.data_to_send():
            self._transport.write(data)


async def open_tables(url, count, people, level="club"):
    """Each table's id, and its people's cookies."""
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=30) as http:

        async def as_stranger(path, **body):
            response = (await http.post(path, json=body, headers={"Cookie": ""})).raise_for_status()
            return response.json(), response.headers["set-cookie"].partition(";")[0]

        async def open_one(_):
            table, host = await as_stranger("/api/tables", level=level)
            guests = [await as_stranger(f"/api/invites/{table['invite_code']}") for _ in range(people - 1)]
            return table["id"], [host, *(cookie for _, cookie in guests)]

        return [
            table for some in _in_tens(range(count)) for table in await asyncio.gather(*map(open_one, some))
        ]


def _in_tens(numbers):
    return (numbers[start : start + 10] for start in range(0, len(numbers), 10))


@asynccontextmanager
async def playing(urls, tables, pace=0):
    """Gives the tally and the players. The people of a table are spread over `urls`."""
    tally, players = Tally(), []

    async def sit_down(number):
        table_id, cookies = tables[number]
        for place, cookie in enumerate(cookies, number):
            server = urlsplit(urls[place % len(urls)])
            player = Player(f"ws://{server.netloc}/api/tables/{table_id}/ws", cookie, tally, pace)
            await asyncio.get_running_loop().create_connection(
                lambda p=player: p, server.hostname, server.port
            )
            players.append(player)
            await asyncio.wait_for(player.seated, 30)

    try:
        for some in _in_tens(range(len(tables))):
            await asyncio.gather(*map(sit_down, some))
        tally.playing = True
        for player in players:
            player.begin()
        yield tally, players
    finally:
        tally.playing = False
        for player in players:
            player.leave()
