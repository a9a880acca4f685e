"""When `expert` cannot search, `club` stands in, and the table and the record say so."""

import asyncio
from concurrent.futures import BrokenExecutor
from unittest.mock import patch

import pytest

from euchre_web.tables import bot_players
from euchre_web.tables.table import Options, Table
from tests.clients import play
from tests.games import deal_with, game_after
from tests.web.evening import Evening

TABLE = Table("t", seats=(None,) * 4, options=Options(level="expert"), game=game_after(deal_with("Qh")))


class BusyWorkers:
    """Takes searches, and finishes none until `answer` is set."""

    count, jobs, ready = 1, 0, False

    def __init__(self):
        self.answer = asyncio.get_running_loop().create_future()

    async def becomes_ready(self, _):
        return self.ready

    async def run(self, *arguments, **shallower):
        assert (arguments[-1], shallower) == ("expert", {})
        self.jobs += 1
        return await asyncio.shield(self.answer)


def search(tables, finish):
    async def run():
        workers = BusyWorkers()
        players = bot_players.BotPlayers(workers)
        assert await players.search(TABLE) is None, "club answers until the search is compiled"
        workers.ready = True
        searches = asyncio.gather(*(players.search(TABLE) for _ in range(tables)))
        await asyncio.sleep(0)
        finish(workers.answer)
        return await searches

    return asyncio.run(run())


def test_a_search_is_whole_or_past_a_long_queue_is_not_begun():
    most = bot_players.MOST_JOBS_A_WORKER
    assert search(most + 5, lambda answer: answer.set_result("pass")) == ["pass"] * most + [None] * 5


def test_club_answers_for_a_search_that_dies_or_is_late(monkeypatch):
    assert search(1, lambda answer: answer.set_exception(BrokenExecutor())) == [None]
    monkeypatch.setattr(bot_players, "SEARCH_SECONDS", 0.01)
    assert search(1, lambda answer: None) == [None]


@pytest.mark.parametrize("level", ["expert", "club"])
def test_the_table_and_the_record_say_when_club_stood_in(server, level):
    ann = Evening(server, level=level, rules={"target": 1}).ann
    with patch("euchre_web.bots.can_search", return_value=False), ann.sit() as seat:
        first, final = seat.state, play(seat)
    assert not any(each["stand_in"] for each in first["table"]["seats"])
    said = {number for number, each in enumerate(final["table"]["seats"]) if each["stand_in"]}
    (hand,) = ann.http.get(f"/api/games/{final['table']['game_id']}/replay").json()["hands"]
    chosen = [index for index, move in enumerate(hand["moves"]) if move["seat"] and move["choice"]]
    assert ann.record()["hands"][0].get("stood_in", []) == (chosen if level == "expert" else [])
    assert said == ({hand["moves"][index]["seat"] for index in chosen} if level == "expert" else set())
    assert chosen
