"""How long an event takes to change rounds, with 8 people and with 200. See docs/performance.md.

python -m benchmarks.event

All come from one address, under the default limits. Each opens the event's socket when their table ends, as
the page does. The time runs from the last card of a round until the last person has the cards
of the next.
"""

import asyncio
import tempfile
import time
from pathlib import Path

import httpx
import orjson
import uvloop
from websockets.asyncio.client import connect

from tests.servers import server_process

ROUNDS = 4
SIZES = (8, 200)


async def take_part(http, api, dealt_at, ended_at):
    def listen(path):
        cookie = {"Cookie": f"euchre_player={http.cookies['euchre_player']}"}
        address = f"ws://{http.base_url.netloc.decode()}{path}/ws"
        return connect(address, additional_headers=cookie, proxy=None, open_timeout=60)

    for number in range(ROUNDS):
        async with listen(f"{api}/round") as socket:
            while (told := orjson.loads(await socket.recv()))["round"] <= number:
                pass
        async with listen(f"/api/tables/{told['table']}") as socket:
            state = orjson.loads(await socket.recv())
            dealt_at[number].append(time.perf_counter())
            # People look at their cards before they bid.
            await asyncio.sleep(3)
            moved = None
            while state["status"] != "finished":
                if state["hand"]["legal"] and moved != (moved := state["version"]):
                    await socket.send(
                        orjson.dumps({"type": "act", "version": moved, "action": state["hand"]["legal"][0]})
                    )
                state = orjson.loads(await socket.recv())
            ended_at[number].append(time.perf_counter())


async def changes_of_round(url, count):
    people = [
        httpx.AsyncClient(base_url=url, timeout=120, trust_env=False, verify=False) for _ in range(count)
    ]
    plan = {"title": "Friday", "rounds": ROUNDS, "hands": 1, "break_seconds": 0, "duplicate": True}
    event = (await people[0].post("/api/events", json=plan)).json()
    for response in await asyncio.gather(
        *(each.post(f"/api/invites/{event['invite_code']}") for each in people[1:])
    ):
        response.raise_for_status()
    api, dealt_at, ended_at = f"/api/events/{event['id']}", *([[] for _ in range(ROUNDS)] for _ in range(2))
    async with asyncio.timeout(300):
        await asyncio.gather(
            people[0].post(f"{api}/start"), *(take_part(each, api, dealt_at, ended_at) for each in people)
        )
    return [max(dealt) - max(ended) for ended, dealt in zip(ended_at, dealt_at[1:], strict=False)]


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-") as folder,
        server_process(f"sqlite:///{folder}/euchre.db") as server,
    ):
        few, many = (uvloop.run(changes_of_round(server.url, size)) for size in SIZES)
    for size, seconds in zip(SIZES, (few, many), strict=True):
        print(f"{size} people:", ", ".join(f"{each:.2f} s" for each in seconds))
    print(f"the longest, {SIZES[1]} against {SIZES[0]}: {max(many) / max(few):.1f} times")
