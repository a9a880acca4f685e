"""An event at the level of its log, with no server and no cards."""

import asyncio
import csv
import io
from functools import reduce

import orjson

from euchre_web.contests.events import commands, rounds, scores
from euchre_web.contests.events.changes import apply_change
from euchre_web.contests.events.event import Entrant, Event, Plan, ScoreEntry
from euchre_web.contests.events.files import match_metadata, standings_csv
from euchre_web.contests.events.report import report_for
from euchre_web.contests.events.results import results_of
from euchre_web.engine import Rules
from euchre_web.engine.shuffle import next_deal
from euchre_web.store.log import change


class Log:
    """Stands in for a live event. Its changes go through JSON, as stored ones do."""

    def __init__(self, event_id, stored=()):
        self.stored, self.running = list(stored), {}
        self.event = reduce(apply_change, self.stored, Event(event_id))

    @property
    def version(self):
        return f"{len(self.stored)}.{sorted(self.running.items())}"

    def add(self, changes):
        changes = orjson.loads(orjson.dumps(list(changes)))
        self.event = reduce(apply_change, changes, self.event)
        self.stored += changes
        return self.event

    async def change(self, decide):
        return self.add(decide(self.event))

    def draw(self):
        self.running = {}
        return self.add([*rounds.draw(self.event, next_deal), change("seated")]).rounds[-1]


class Season:
    """Stands in for a server's events. `loads` counts how often one was asked for."""

    def __init__(self, opening):
        self.weeks, self.loads = [Log("0")], 0
        self.weeks[0].add(opening)

    async def live(self, event_id):
        self.loads += 1
        await asyncio.sleep(0)
        return self.weeks[int(event_id)]

    def again(self):
        last, following = self.weeks[-1], Log(str(len(self.weeks)))
        following.add(commands.next_week(last.event))
        last.add([change("next", event=following.event.id)])
        self.weeks.append(following)

    def restart(self):
        running = self.weeks[-1].running
        self.weeks = [Log(each.event.id, each.stored) for each in self.weeks]
        self.weeks[-1].running = running

    async def shown(self, week=-1):
        """The page's data, the two sheets, and the scores in the match file."""
        told = orjson.loads(await report_for(self, self.weeks[week], ""))
        results = await results_of(self, self.weeks[week])
        sheets = [rows_of(standings_csv(results, of_season=each)) for each in (False, True)]
        return told, *sheets, match_metadata(results)["result"]["scores"]


def hall_of(people, movement="mixer", rounds=3, rules=None, **settings):
    """A season with real cards, in which only the organiser has a browser."""
    plan = Plan("Friday", rounds, movement, False, rules or Rules(hands=2), 0, 0, "real", **settings)
    entrants = [Entrant(n, "p1" * (n == 1), f"P{n}", None, "in") for n in range(1, people + 1)]
    return Season(commands.opening(plan, entrants, 1))


def random_score(rules, rng):
    hands = rng.choices(sorted(rules.hand_scores), k=rules.hands)
    return [sum(hand[side] for hand in hands) for side in (0, 1)]


def score_every_table(log, rng):
    for table in range(len(log.event.rounds[-1].tables)):
        entry = ScoreEntry(1, random_score(log.event.plan.rules, rng), (), settles=True)
        log.add(scores.enter(log.event, len(log.event.rounds), table + 1, entry))


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
