"""Random seasons with real cards. After each step, all that shows results agrees with sums kept here."""

import asyncio
import random
from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction

import pytest

from euchre_web.contests.events import arrivals, commands, real_cards, scores
from euchre_web.contests.events.event import ScoreEntry
from euchre_web.contests.events.files import rounds_csv
from euchre_web.contests.events.name_list import read_names
from euchre_web.contests.events.results import results_of, tell_later_weeks
from euchre_web.engine import Rules
from euchre_web.refusal import Refusal
from tests.contests.evenings import hall_of, random_score, rows_of

FIGURES = ("points", "against", "won", "played", "byes", "loners")


class Hall:
    """Does random things to a season, and writes on its own sheets what they should come to."""

    def __init__(self, rng, movement):
        self.rng, self.bye, self.best = rng, rng.choice(["mean", "mean", 2.5, 0]), rng.choice([0, 1, 2])
        self.rules = Rules.from_dict({"hands": 2, **rng.choice([{}, {"game": "bid"}, {"lone_march": 5}])})
        count, self.fee = rng.randint(4, 11), rng.choice([100, 333])
        self.season = hall_of(count, movement, 3, self.rules, bye=self.bye, best=self.best, fee=self.fee)
        self.here, self.count, self.is_pairs = set(range(1, count + 1)), count, movement == "pairs"
        self.sheets = [[]]  # by week and round: its "tables", "byes" and "scores"

    @property
    def log(self):
        return self.season.weeks[-1]

    async def go_on(self):
        event, sheets = self.log.event, self.sheets[-1]
        if event.status == "finished":
            self.season.again()
            self.sheets.append([])
            self.here = {1} if event.entrants[1].status == "in" else set()
            return self.paste(self.rng.sample(range(1, self.count + 1), self.count - 1))
        if sheets and (missing := set(range(len(sheets[-1]["tables"]))) - set(sheets[-1]["scores"])):
            with pytest.raises(Refusal, match="no score"):
                self.log.add(real_cards.next_round(event, len(sheets)))
            return await self.score(-1, len(sheets) - 1, min(missing), settles=False)
        event = self.log.add(real_cards.next_round(event, len(sheets)) if sheets else real_cards.start(event))
        if event.status == "playing":
            tables = [list(table) for table in event.rounds[-1].tables]
            seated = {number for table in tables for number in table}
            assert seated <= self.here and len(self.here - seated) < 4
            sheets.append({"tables": tables, "byes": self.here - seated, "scores": {}})
        return None

    def paste(self, numbers):
        text = "\n".join(f"P{number}" for number in numbers)
        self.log.add(arrivals.add_people(self.log.event, read_names(text), 40))
        self.here |= set(numbers)

    async def score(self, week, place, table, *, settles):
        log, sheet = self.season.weeks[week], self.sheets[week][place]
        score, loners = random_score(self.rules, self.rng), self.rng.sample([0, 0, 0, 0, 1, 1], 4)
        entry = ScoreEntry(sheet["tables"][table][0], score, loners, settles)
        await tell_later_weeks(self.season, log.add(scores.enter(log.event, place + 1, table + 1, entry)))
        if settles or table not in sheet["scores"]:
            sheet["scores"][table] = score, loners

    async def enter_again(self):
        """The organiser corrects any score, or a player disputes it."""
        week = self.rng.randrange(len(self.sheets))
        if sheets := self.sheets[week]:
            place = self.rng.randrange(len(sheets))
            table = self.rng.randrange(len(sheets[place]["tables"]))
            await self.score(week, place, table, settles=self.rng.random() < 0.5)

    async def arrive(self):
        self.paste([self.count + 1])
        self.count += 1

    async def come_or_go(self):
        number = self.rng.randint(1, self.count)
        self.log.add(commands.set_presence(self.log.event, number, attending=number not in self.here))
        self.here ^= {number}

    async def swap(self):
        a, b = self.rng.sample(range(1, self.count + 1), 2)
        self.log.add(real_cards.swap(self.log.event, len(self.sheets[-1]) or 1, [a, b]))
        sheet = self.sheets[-1][-1]
        before = {number for table in sheet["tables"] for number in table}
        sheet["tables"] = [[{a: b, b: a}.get(n, n) for n in table] for table in sheet["tables"]]
        after = {number for table in sheet["tables"] for number in table}
        sheet["byes"] = (sheet["byes"] | (before - after) & self.here) - after

    async def undo(self):
        if self.sheets[-1]:
            self.log.add(real_cards.undo_round(self.log.event, len(self.sheets[-1])))
            assert not self.sheets[-1].pop()["scores"]

    async def restart(self):
        self.season.restart()

    def sums(self, sheets):
        sums = defaultdict(lambda: dict.fromkeys((*FIGURES, "fair_against"), 0))
        for sheet in sheets:
            for number in sheet["byes"]:
                sums[number]["byes"] += 1
            for table, seats in enumerate(sheet["tables"]):
                for seat, own in enumerate(map(sums.__getitem__, seats)):
                    if table in sheet["scores"]:
                        score, loners = sheet["scores"][table]
                        ours, theirs = score[seat % 2], score[1 - seat % 2]
                        for name, more in zip(
                            FIGURES, (ours, theirs, ours > theirs, 1, 0, loners[seat]), strict=True
                        ):
                            own[name] += more
        for own in sums.values():
            mean, conceded = (Fraction(own[name], own["played"] or 1) for name in ("points", "against"))
            own["points"] += own["byes"] * (mean if self.bye == "mean" else Fraction(self.bye))
            own["fair_against"] = own["against"] + own["byes"] * conceded
        return sums

    async def check(self):
        told, sheet, season_sheet, _ = await self.season.shown()
        weeks = [self.sums(sheets) for sheets in self.sheets]
        rows = [row for row in told["standings"] if row["number"] in weeks[-1]]
        self.check_rows(rows, sheet, weeks[-1])
        lines = rows_of(rounds_csv(await results_of(self.season, self.log)))
        for number, own in weeks[-1].items():
            points = sum(float(line["points"]) for line in lines if int(line["number"]) == number)
            assert points == pytest.approx(own["points"])
        if told["status"] == "finished":
            pot, prizes = (
                self.fee * len(rows),
                {each["number"]: each["cents"] for each in told["prizes"]["winners"]},
            )
            assert sum(prizes.values()) == pot - told["prizes"]["kept"] and told["prizes"]["pot"] == pot
            assert {
                int(line["number"]): Decimal(line["prize"]) * 100 for line in sheet if line["prize"]
            } == prizes
        if told["season"] and not self.is_pairs:
            season = {}
            for number in set().union(*weeks):
                own = sorted((week[number] for week in weeks if number in week), key=merit, reverse=True)
                season[number] = {
                    name: sum(each[name] for each in own[: self.best or None]) for name in own[0]
                }
            self.check_rows(told["season"], season_sheet, season)

    def check_rows(self, rows, sheet, sums):
        assert {row["number"] for row in rows} == set(sums)
        for row, line in zip(rows, sheet, strict=False):
            own = sums[row["number"]]
            assert [row[name] for name in FIGURES] == [float(line[name]) for name in FIGURES]
            assert [row[name] for name in FIGURES] == [float(own[name]) for name in FIGURES]
            assert self.is_pairs or row["rank"] == 1 + sum(merit(each) > merit(own) for each in sums.values())


def merit(own):
    return own["points"], -own["fair_against"], own["won"]


@pytest.mark.parametrize("movement", ["mixer", "pairs", "progressive"])
def test_all_that_shows_results_agrees_after_every_step(movement, monkeypatch):
    monkeypatch.setattr("euchre_web.contests.events.mixer._SWAPS", 10)

    async def run(rng):
        hall, done = Hall(rng, movement), Counter()
        others = [hall.enter_again, hall.arrive, hall.come_or_go, hall.swap, hall.undo, hall.restart]
        for step in rng.choices([hall.go_on] * 9 + others, k=70):
            try:
                await step()
            except Refusal:
                continue
            await hall.check()
            done[step.__name__] += 1
        return done + Counter(weeks=len(hall.sheets) - 1)

    done = sum((asyncio.run(run(random.Random(seed))) for seed in range(8)), Counter())
    assert len(done) == 8 and min(done.values()) >= 3, done


def test_prizes_are_to_the_cent_with_ties_shared_and_going_home_does_not_win_the_low_score():
    season = hall_of(9, rounds=2, fee=333, split=[45, 25, 15], loner_share=10, low_share=5, bye=0)
    log = season.weeks[0]
    log.add(real_cards.start(log.event))
    first, second = log.event.rounds[0].tables
    for table, score, loners in ((1, [8, 0], [2, 0, 0, 0]), (2, [6, 0], [0, 0, 0, 0])):
        log.add(scores.enter(log.event, 1, table, ScoreEntry(1, score, loners, settles=True)))
    for number in (*first[1::2], *second[1::2], *log.event.rounds[0].byes):
        log.add(commands.set_presence(log.event, number, attending=False))
    log.add(real_cards.next_round(log.event, 1))
    log.add(scores.enter(log.event, 2, 1, ScoreEntry(1, [1, 1], (), settles=True)))
    log.add(real_cards.next_round(log.event, 2))
    told = asyncio.run(season.shown())[0]
    assert set(told["awards"]["low"]["numbers"]) == set(second[::2])
    # Of 29.97, two share 70% and one of them has 10% more. Two share the third place and the low score.
    prizes = {each["number"]: each["cents"] for each in told["prizes"]["winners"]}
    assert (prizes[first[0]] + prizes[second[0]] + prizes[second[2]], prizes[first[2]]) == (1948, 1049)
    assert prizes[second[0]] == prizes[second[2]] == 300 and told["prizes"]["kept"] == 0
