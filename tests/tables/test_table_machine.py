"""Joins, drops, covers, moves and restarts in any order, on a real database."""

import asyncio
import json
import random
import shutil
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from euchre_web.engine import seat_view
from euchre_web.engine.shuffle import next_deal
from euchre_web.jobs.workers import Workers
from euchre_web.refusal import Refusal
from euchre_web.store.database import Database
from euchre_web.store.log import LogWriter
from euchre_web.store.peers import Peers
from euchre_web.store.players import Player
from euchre_web.store.stored_log import Logs
from euchre_web.supervisor import Supervisor
from euchre_web.tables import invitations, playing, seating
from euchre_web.tables.attendance import Timing
from euchre_web.tables.bot_players import BotPlayers
from euchre_web.tables.hub import Hub
from euchre_web.tables.room import Services
from euchre_web.tables.table import Options
from tests.games import any_rules

IDS = list("abcde")
people, seats = st.sampled_from(IDS), st.integers(0, 3)


class Tab:
    def __init__(self, player_id):
        self.player_id, self.states, self.unseated = player_id, [], False

    def send(self, message):
        self.states.append(json.loads(message))

    def refuse(self, refusal):
        raise AssertionError(refusal)

    def unseat(self):
        self.unseated = True


class TableMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.database = Database(f"sqlite:///{self.folder / 'euchre.db'}")
        self.runner = asyncio.Runner()
        self.now, self.tabs, self.seats_seen, self.rng = 0.0, [], {}, random.Random(0)

    def teardown(self):
        self.runner.close()
        self.database.close()
        shutil.rmtree(self.folder)

    def new_hub(self):
        def deals(_, game):
            return next_deal(bytes(32), game)

        database, self.supervisor = self.database, Supervisor()
        logs = Logs(database, LogWriter(database), Peers(database), self.supervisor)
        bots = BotPlayers(Workers(self.supervisor, 1, 0))
        return Hub(Services(logs, bots, deals, Timing(clock=lambda: self.now)))

    def run(self, work):
        """Does the work, which may be refused, and lets the bots answer."""

        async def settle():
            with suppress(Refusal):
                await work()
            for tab in [tab for tab in self.tabs if tab.unseated]:
                self.close(tab)
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        self.runner.run(settle())

    def change(self, decide, *args):
        self.run(lambda: self.room.change(lambda draft: decide(draft, *args)))

    def close(self, tab):
        self.tabs.remove(tab)
        self.room.disconnect(tab)

    @initialize(rules=any_rules)
    def open_table(self, rules):
        self.hub = self.new_hub()
        opening = partial(seating.open_table, first=Player("a", "Ann"), options=Options("casual", rules))
        self.room = self.runner.run(self.hub.create(opening))
        self.change(playing.start, "a")
        self.connect("a")

    @rule(person=people)
    def join(self, person):
        self.change(invitations.join, self.room.table.invite_code, Player(person, person))
        self.connect(person)

    @rule(person=people)
    def connect(self, person):
        async def connect():
            self.room.table.seat_of(person)
            self.tabs.append(Tab(person))
            self.room.connect(self.tabs[-1])

        self.run(connect)

    @rule(person=people)
    def drop(self, person):
        for tab in [tab for tab in self.tabs if tab.player_id == person]:
            self.close(tab)

    @rule(person=people)
    def leave(self, person):
        if len(self.room.table.people) > 1:
            self.change(seating.leave, person, self.room.attendance.present)

    @rule(seconds=st.sampled_from([10, 31, 61, 121]))
    def wait(self, seconds):
        self.now += seconds
        version = self.room.table.version
        self.run(self.room.tick)
        assert self.room.table.version == version, "time alone never moves a game on"

    @rule(seat=seats)
    def cover(self, seat):
        if self.tabs:
            coverable, before = self.room.attendance.coverable(self.room.table), self.room.table.seats
            self.change(seating.cover, self.tabs[0].player_id, seat, coverable)
            assert seat in coverable or self.room.table.seats == before

    @rule(person=people)
    def take_back(self, person):
        self.change(seating.take_back, person)

    @rule(count=st.integers(1, 12), swap=st.booleans())
    def play(self, count, swap):
        for _ in range(count):
            for tab in list(self.tabs):
                state = tab.states[-1]
                if state["status"] == "finished":
                    self.change(partial(playing.rematch, swap_partners=swap))
                elif legal := state["hand"]["legal"]:
                    self.change(playing.act, tab.player_id, state["version"], self.rng.choice(legal))
                    assert self.room.table.version > state["version"], "an offered move is accepted"

    @rule()
    def restart(self):
        table, self.tabs, self.hub = self.room.table, [], self.new_hub()
        self.room = self.runner.run(self.hub.room(table.id))
        assert self.room.table == table
        self.connect(table.host)

    @invariant()
    def every_tab_has_its_own_seats_latest_view_and_missed_none(self):
        table = self.room.table
        for tab in self.tabs:
            versions = sorted({state["version"] for state in tab.states})
            assert versions == list(range(versions[0], table.version + 1))
            assert tab.states[-1]["hand"]["cards"] == list(
                seat_view(table.game, table.people[tab.player_id]).cards
            )

    @invariant()
    def nobody_sees_two_seats_of_one_game(self):
        for tab in self.tabs:
            for state in tab.states:
                game = (state["table"]["game_id"], tab.player_id)
                assert self.seats_seen.setdefault(game, state["seat"]) == state["seat"]

    @invariant()
    def the_host_is_seated_and_no_bot_keeps_a_playing_person_waiting(self):
        table = self.room.table
        assert table.host in table.people
        assert len(table.people) == sum(map(bool, table.seats))
        if any(not table.person_at(table.people[tab.player_id]).covered for tab in self.tabs):
            assert table.bot_on_turn is None


TestTable = TableMachine.TestCase
TestTable.settings = settings(max_examples=15, stateful_step_count=30)
