"""Random seasons. After each step the page, podium, sheets and match file agree with sums kept here."""

import asyncio
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import product

import pytest

from euchre_web.contests.events import commands, scores
from euchre_web.contests.events.event import Entrant, Plan
from euchre_web.contests.events.results import tell_later_weeks
from euchre_web.engine import Rules
from euchre_web.refusal import Refusal
from euchre_web.store.log import change
from euchre_web.store.players import Player
from tests.contests.evenings import Season

HANDS = 3
POINTS = [(1, 0), (2, 0), (4, 0), (0, 1), (0, 2), (0, 4)]
FIGURES = ("matchpoints", "points", "against", "won", "played")


def season_of(people, movement="mixer", *, duplicate=False, rounds=3, **rules):
    plan = Plan("Friday", rounds, movement, duplicate, Rules(hands=HANDS, **rules), 0, 0)
    entrants = [Entrant(number, f"p{number}", "Bob", None, "in") for number in range(1, people + 1)]
    return Season(commands.opening(plan, entrants, 1))


def finish(log, *scores):
    """Draws a round, and gives each table one hand."""
    tables = log.draw().tables
    for table in range(len(tables)):
        score = scores[table] if scores else (1, 0)
        log.add([change("result", table=table, score=score, hands=[score], game=None, at=0)])
    return tables


@dataclass
class Card:
    """One table's score card. `left` has, for whoever got up, the hands that had been played by then."""

    seats: list
    hands: list = field(default_factory=list)
    left: dict = field(default_factory=dict)
    score: list | None = None  # once it is over

    def so_far(self, count=HANDS):
        return [sum(hand[side] for hand in self.hands[:count]) for side in (0, 1)]


class Club:
    """Does random things to a season, and writes on its own cards what they should come to."""

    def __init__(self, rng, movement, duplicate):
        self.rng, self.is_pairs, self.duplicate = rng, movement == "pairs", duplicate
        self.season = season_of(rng.randint(3, 11), movement, duplicate=duplicate, rounds=rng.randint(2, 3))
        self.cards = [[]]  # by week, round and table
        self.removed = [set()]
        self.done = Counter()

    @property
    def log(self):
        return self.season.weeks[-1]

    @property
    def playing(self):
        cards = self.cards[-1][-1] if self.cards[-1] else []
        return {table: card for table, card in enumerate(cards) if card.score is None}

    async def step(self):
        steps = [self.play] * 10 + [self.join, self.presence, self.presence, self.remove, self.correct]
        step = self.rng.choice([*steps, self.restart])
        try:
            await step()
        except Refusal:
            return
        self.done[step.__name__] += 1

    async def play(self):
        if self.log.event.status == "finished":
            self.season.again()
            self.cards.append([])
            self.removed.append(set(self.removed[-1]))
            for number in set(self.log.event.entrants) - self.removed[-1]:
                if self.rng.random() < 0.8:
                    self.log.add(commands.set_presence(self.log.event, number, attending=True))
        elif not self.playing:
            if self.log.event.attending:
                self.cards[-1].append([Card(seats) for seats in self.log.draw().tables])
        else:
            table, card = self.rng.choice(list(self.playing.items()))
            card.hands += self.rng.choices(POINTS, k=self.rng.randint(1, HANDS - len(card.hands)))
            self.log.running = {**self.log.running, table: (tuple(card.so_far()), len(card.hands) + 1)}
            if len(card.hands) == HANDS:
                card.score = card.so_far()
                self.log.add(
                    [change("result", table=table, score=card.score, hands=card.hands, game=None, at=0)]
                )

    async def join(self):
        event = self.log.event
        self.log.add(commands.join(event, event.code, Player(f"p{len(event.entrants) + 1}", "Bob")))

    async def presence(self):
        number, attending = self.rng.choice(list(self.log.event.entrants)), self.rng.random() < 0.5
        self.log.add(commands.set_presence(self.log.event, number, attending=attending))
        if not attending:
            self.get_up(number)

    async def remove(self):
        week = self.rng.randrange(len(self.cards))
        log = self.season.weeks[week]
        number = self.rng.choice(list(log.event.entrants))
        undo = number in self.removed[week]
        await tell_later_weeks(
            self.season, log.add((commands.readmit if undo else commands.remove)(log.event, number))
        )
        self.removed[week] ^= {number}
        if log is self.log and not undo:
            self.get_up(number)

    def get_up(self, number):
        for card in self.playing.values():
            if number in card.seats and number not in card.left:
                card.left[number] = len(card.hands)
                self.log.add([change("credit", number=number, hands=card.hands)])

    async def correct(self):
        week = self.rng.randrange(len(self.cards))
        log, place = self.season.weeks[week], self.rng.randrange(3)
        table, hands = self.rng.randrange(2), self.rng.choices(POINTS, k=HANDS)
        score = Card([], hands).so_far()
        by_hand = self.duplicate or self.rng.random() < 0.5
        wish = (None, hands) if by_hand else (score, None)
        await tell_later_weeks(self.season, log.add(scores.correct(log.event, place + 1, table + 1, *wish)))
        card = self.cards[week][place][table]
        card.score, card.hands = score, hands if by_hand else card.hands

    async def restart(self):
        self.season.restart()

    def sums(self, week):
        """By person and round."""
        sums = defaultdict(dict)
        for place, cards in enumerate(self.cards[week]):
            if self.duplicate and any(card.score is None for card in cards):
                continue
            par = self.season.weeks[week].event.rounds[place].par
            for card, seat in product(cards, range(4)):
                number, side = card.seats[seat], seat % 2
                count = card.left.get(number, HANDS)
                if not number or not count or number in self.removed[week]:
                    continue
                score = list(map(min, card.so_far(count), card.score or card.so_far()))
                is_whole = card.score is not None and number not in card.left
                score = card.score if is_whole else score
                figures = Counter(points=score[side], against=score[1 - side], played=int(is_whole))
                figures["won"] = int(is_whole and score[side] > score[1 - side])
                others = [other.hands for other in cards if other is not card] or [par]
                for hand, theirs in product(range(count), others) if self.duplicate else ():
                    ours, rival = (each[hand][side] - each[hand][1 - side] for each in (card.hands, theirs))
                    figures["matchpoints"] += 1 if ours > rival else 0.5 if ours == rival else 0
                sums[number][place] = figures
        return sums

    async def check(self):
        told, sheet, season_sheet, match = await self.season.shown()
        weeks = [self.sums(week) for week in range(len(self.cards))]
        rows, sums = told["standings"], weeks[-1]
        waiting = set() if told["status"] == "finished" else set(self.log.event.attending)
        assert {row["number"] for row in rows} == set(sums) | waiting
        for row in rows:
            assert figures_of(row) == figures_of(sum(sums.get(row["number"], {}).values(), Counter()))
        ranked = [row for row in rows if row["number"] in sums]
        assert ranked == rows[: len(ranked)]
        check_ranks(ranked)
        for row in ranked if self.is_pairs else ():
            partner = told["people"][row["number"] - 1]["partner"]
            assert partner not in sums or set(row["pair"]["numbers"]) == {row["number"], partner}
            of_pair = [sums[number] for number in row["pair"]["numbers"]]
            rounds = [[each[place] for each in of_pair if place in each] for place in range(3)]
            best = [max(each, key=lambda it: (it["played"], figures_of(it))) for each in rounds if each]
            assert figures_of(row["pair"]) == figures_of(sum(best, Counter()))

        steps = [(step["rank"], number) for step in told["podium"] for number in step["numbers"]]
        best = [(row["rank"], row["number"]) for row in rows if row["rank"] <= 3]
        assert steps == (best if told["status"] == "finished" else [])
        check_sheet(sheet, rows)
        assert match == {f"p{row['number']}": row.get("matchpoints", row["points"]) for row in rows}

        season = told["season"] if len(weeks) > 1 else ranked
        assert {row["number"] for row in season} == set().union(*weeks)
        for row in season:
            own = [week[row["number"]] for week in weeks if row["number"] in week]
            assert figures_of(row) == figures_of(
                sum((each for week in own for each in week.values()), Counter())
            )
            assert row.get("weeks", 1) == len(own)
        check_ranks(season)
        check_sheet(season_sheet, season)


def figures_of(row):
    return tuple(float(row.get(name, 0)) for name in FIGURES)


def check_ranks(rows):
    """One more than the number of people, or of pairs, who did better."""

    def merit(row):
        figures = row.get("pair", row)
        return figures.get("matchpoints", 0), figures["points"], -figures["against"], figures["won"]

    teams = {tuple(row.get("pair", {}).get("numbers", [row["number"]])): merit(row) for row in rows}
    assert [row["rank"] for row in rows] == [
        1 + sum(each > merit(row) for each in teams.values()) for row in rows
    ]
    assert [row["rank"] for row in rows] == sorted(row["rank"] for row in rows)


def check_sheet(sheet, rows):
    assert [(int(line["number"]), int(line["rank"]), figures_of(line)) for line in sheet] == [
        (row["number"], row["rank"], figures_of(row)) for row in rows
    ]


@pytest.mark.parametrize("duplicate", [False, True], ids=["own cards", "duplicate"])
@pytest.mark.parametrize("movement", ["mixer", "pairs"])
def test_all_that_shows_results_agrees_after_every_step(movement, duplicate, monkeypatch):
    # The best seating and the bots' own play take most of the time, and any will do here.
    monkeypatch.setattr("euchre_web.contests.events.mixer._SWAPS", 10)
    monkeypatch.setattr("euchre_web.contests.events.rounds.played_by_club", lambda *_: None)
    monkeypatch.setattr("euchre_web.contests.events.rounds.points_by_hand", lambda _: POINTS[2 : 2 + HANDS])

    async def run(seed):
        club = Club(random.Random(seed), movement, duplicate)
        for _ in range(90):
            await club.step()
            await club.check()
        return club.done + Counter(weeks=len(club.cards) - 1)

    done = sum((asyncio.run(run(seed)) for seed in range(8)), Counter())
    assert len(done) == 7 and min(done.values()) >= 8, done


def test_a_change_does_not_add_up_the_earlier_weeks_again_unless_it_is_to_one_of_them():
    season = season_of(4, rounds=1)
    for _ in range(10):
        finish(season.weeks[-1])
        season.again()

    async def loads_when_many_look():
        season.loads = 0
        await asyncio.gather(*(season.shown() for _ in range(5)))
        return season.loads

    async def run():
        assert await loads_when_many_look() == 10
        season.weeks[-1].add(commands.rename(season.weeks[-1].event, "p1", "Ann"))
        assert await loads_when_many_look() == 0
        await tell_later_weeks(season, season.weeks[3].event)
        assert await loads_when_many_look() == 10

    asyncio.run(run())


def test_pairs_whose_partners_sat_out_a_round_get_them_back():
    log = season_of(8, "pairs").weeks[0]

    def pairs_in(tables):
        return {frozenset(table[side::2]) for table in tables for side in (0, 1)}

    first = pairs_in(finish(log))
    for attending in (False, True):
        for number in (2, 4):
            log.add(commands.set_presence(log.event, number, attending=attending))
        pairs = pairs_in(finish(log))
        assert pairs == first if attending else frozenset((1, 3)) in pairs


def test_two_whose_partners_never_came_are_ranked_as_the_pair_that_they_were():
    season = season_of(6, "pairs", rounds=1)
    finish(season.weeks[0])
    season.again()
    log = season.weeks[1]
    for number in (3, 5, 6):
        log.add(commands.set_presence(log.event, number, attending=True))
    finish(log)
    told = asyncio.run(season.shown())[0]
    assert sorted(step["numbers"] for step in told["podium"]) == [[1, 3], [5, 6]]
    assert [step["rank"] for step in told["podium"]] == [1, 2]


@pytest.mark.parametrize(
    ("rules", "score", "can_be"),
    [
        ({}, (12, 0), True),
        ({}, (11, 0), False),
        ({}, (1, 1), False),
        ({}, (-1, 4), False),
        ({"stick_the_dealer": False}, (1, 1), True),
        ({"loners": False}, (7, 0), False),
        ({"lone_march": 5}, (11, 0), True),
    ],
)
def test_a_correction_must_be_a_score_that_the_rules_can_give(rules, score, can_be):
    log = season_of(4, **rules).weeks[0]
    finish(log)
    if can_be:
        assert log.add(scores.correct(log.event, 1, 1, score, None)).rounds[0].results[0].score == list(score)
    else:
        with pytest.raises(Refusal, match="cannot give"):
            log.add(scores.correct(log.event, 1, 1, score, None))
    with pytest.raises(Refusal, match=r"Hand 2: .* 1–1"):
        log.add(scores.correct(log.event, 1, 1, None, [(1, 0), (1, 1), (0, 2)]))
