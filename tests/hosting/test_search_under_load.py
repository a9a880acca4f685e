"""With more expert tables than the workers can serve, search gets shallower, and then club answers."""

import asyncio
from concurrent.futures import BrokenExecutor
from unittest.mock import patch

from euchre_web import bots
from euchre_web.bots import club
from euchre_web.tables import bot_players
from euchre_web.tables.draft import Draft
from euchre_web.tables.formats import PRACTICE
from euchre_web.tables.table import Options, Table
from tests.games import deal_with, game_after

TABLE = Table("t", seats=(None,) * 4, options=Options(level="expert"), game=game_after(deal_with("Qh")))


class BusyWorkers:
    """Takes searches, and finishes none until `answer` is set."""

    count, ready = 1, False

    def __init__(self):
        self.efforts, self.answer = [], asyncio.get_running_loop().create_future()

    @property
    def jobs(self):
        return len(self.efforts)

    async def run(self, work, *_, effort=None):
        if work is bots.choose:
            self.efforts.append(effort)
            return await asyncio.shield(self.answer)
        self.ready = True
        return None


def search(tables, finish):
    async def run():
        workers = BusyWorkers()
        players = bot_players.BotPlayers(workers)
        assert await players.search(TABLE) is None, "club answers until the search is compiled"
        await asyncio.sleep(0)
        searches = asyncio.gather(*(players.search(TABLE) for _ in range(tables)))
        await asyncio.sleep(0)
        finish(workers.answer)
        return await searches, workers.efforts

    return asyncio.run(run())


def test_past_a_short_queue_each_waiting_search_makes_the_next_shallower_down_to_none():
    answers, efforts = search(20, lambda answer: answer.set_result("pass"))
    full = bot_players.FULL_JOBS_A_WORKER
    assert efforts == [1] * full + sorted(set(efforts) - {1}, reverse=True) and len(efforts) > full
    assert answers == ["pass"] * len(efforts) + [None] * (20 - len(efforts)) and 1 < len(efforts) < 20


def test_club_answers_for_a_search_that_dies_or_is_late(monkeypatch):
    assert search(1, lambda answer: answer.set_exception(BrokenExecutor()))[0] == [None]
    monkeypatch.setattr(bot_players, "SEARCH_SECONDS", 0.01)
    assert search(1, lambda answer: None)[0] == [None]


def test_in_a_crowd_club_skips_its_second_look_except_in_a_contest(caplog):
    players = bot_players.BotPlayers(None)
    players.count_tables(bot_players.CROWD + 1)
    assert "second look" in caplog.text
    for contest, looks in ((None, False), ("daily/2027-01-01", True)):
        table = TABLE._replace(options=Options(), contest=contest, format=PRACTICE)
        with patch.object(club, "second_look", wraps=club.second_look) as second_look:
            bot_players.play_bots(Draft(table), None, crowded=players.crowded)
        assert second_look.called == looks
