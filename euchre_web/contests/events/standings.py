"""Who leads: by matchpoints if it is duplicate, then points, then fewest points against, then games won.

Everything that shows an event's results takes them from here.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import add
from typing import Any, NamedTuple, TypeAlias

from euchre_web.contests.events.event import Event, Points, Result, Round, total_of

PODIUM_STEPS = 3
Row: TypeAlias = dict[str, Any]
Running: TypeAlias = Mapping[int, Points]  # the scores of this round's unfinished tables


class Tally(NamedTuple):
    """What was scored in a round, or the sum of several."""

    matchpoints: float = 0
    points: int | Fraction = 0  # with the byes'
    against: int = 0
    won: int = 0
    played: int = 0
    corrected: int = 0
    byes: int = 0
    loners: int = 0
    bye_points: int | Fraction = 0
    bye_against: int | Fraction = 0  # for the tie-break, or a bye would count as a round with none against

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(add, self, other))

    @property
    def order(self) -> tuple[float | Fraction, ...]:
        return -self.matchpoints, -self.points, self.against + self.bye_against, -self.won


class Total(NamedTuple):
    """A person is ranked by the `team_tally` of their `team`: their pair, or in a mixer themselves alone."""

    own: Tally
    team: tuple[int, ...]
    team_tally: Tally


Season: TypeAlias = Mapping[int, Sequence[Total]]  # each person's evenings


def standings(event: Event) -> list[Row]:
    """By the games that are over."""
    return evening_rows(event, totals_of(event, {}))


def round_tallies(event: Event, running: Running) -> dict[int, dict[int, Tally]]:
    """By person, and then by round from 0. A bye has no points yet. Bots are not ranked."""
    tallies: dict[int, dict[int, Tally]] = defaultdict(dict)
    for place, round_ in enumerate(event.shown_rounds):
        for number, tally in _tallies_in(event, round_, running) if not event.is_sealed(round_) else ():
            if event.entrants[number].status != "removed":
                tallies[number][place] = tally
    # Someone who turns out to have had two seats in a round counts for one.
    for number, kept in event.same.items():
        for place in tallies.get(number, {}).keys() & tallies.get(kept, {}).keys():
            del tallies[number][place]
    return {number: rounds for number, rounds in tallies.items() if rounds}


def totals_of(event: Event, running: Running) -> dict[int, Total]:
    """Of everyone who has had a seat or a bye."""
    tallies = round_tallies(event, running)
    totals, partners = {}, _partners(event, set(tallies))
    for number, own in tallies.items():
        # A pair's round is that of the one who stayed longer.
        of_pair = dict(own)
        for place, theirs in tallies.get(partners.get(number, 0), {}).items():
            of_pair[place] = max(own.get(place, theirs), theirs, key=lambda each: (each.played, each))
        team = tuple(sorted({number, partners.get(number, number)}))
        totals[number] = Total(_evening(event, own.values()), team, _evening(event, of_pair.values()))
    return totals


def add_week(season: Season, week: Mapping[int, Total], same: Mapping[int, int] = {}) -> Season:
    """People keep their numbers from week to week. `same` gives the one of someone who has had two."""
    places = defaultdict(list)
    for number, total in week.items():
        team = tuple(sorted({same.get(each, each) for each in total.team}))
        places[same.get(number, number)].append(total._replace(team=team))
    return {**season, **{n: [*season.get(n, ()), sum_of_best(totals)] for n, totals in places.items()}}


def sum_of_best(totals: Sequence[Total], best: int = 0) -> Total:
    """Of them all, if `best` is 0. The team is the latest."""
    counted = sorted(totals, key=lambda each: each.team_tally.order)[:best] if best else totals
    own, of_team = [each.own for each in counted], [each.team_tally for each in counted]
    return Total(reduce(Tally.plus, own), totals[-1].team, reduce(Tally.plus, of_team))


def by_points(total: Total) -> Total:
    """For a season in which not every evening is duplicate."""
    return Total(total.own._replace(matchpoints=0), total.team, total.team_tally._replace(matchpoints=0))


def evening_rows(event: Event, totals: Mapping[int, Total]) -> list[Row]:
    """Until the evening is over, those who have yet to play are listed last."""
    waiting = [] if event.status == "finished" else [each for each in event.attending if each not in totals]
    rows = [
        _row(event, number, totals[number].own, rank, team, tally)
        for rank, team, tally in _ranked(totals)
        for number in team
    ]
    last = len({(total.team, total.team_tally) for total in totals.values()}) + 1
    return rows + [_row(event, number, Tally(), last, (number,), Tally()) for number in waiting]


def season_rows(event: Event, season: Season) -> list[Row]:
    totals = {
        number: sum_of_best(weeks if event.plan.duplicate else list(map(by_points, weeks)), event.plan.best)
        for number, weeks in season.items()
    }
    return [
        _row(event, number, totals[number].own, rank, team, tally) | {"weeks": len(season[number])}
        for rank, team, tally in _ranked(totals)
        for number in team
    ]


def as_number(figure: float | Fraction) -> float:
    return int(figure) if figure == int(figure) else float(figure)


def podium(event: Event, rows: list[Row]) -> list[dict[str, Any]]:
    """People who are level share a step."""
    steps: dict[int, list[int]] = defaultdict(list)
    for row in rows if event.status == "finished" else ():
        steps[row["rank"]].append(row["number"])
    return [{"rank": rank, "numbers": numbers} for rank, numbers in steps.items() if rank <= PODIUM_STEPS]


def matchpoints(round_: Round) -> dict[int, list[tuple[float, float]]]:
    """By table, hand and side: 1 for each pair that did worse with the same cards, and ½ for a tie."""
    margins: dict[int, list[int]] = defaultdict(list)
    for hands in (*(result.hands for result in round_.results.values()), round_.par):
        for hand, points in enumerate(hands):
            margins[hand].append(points[0] - points[1])
    for field in margins.values():
        field.sort()

    def earned(field: list[int], margin: int) -> tuple[float, float]:
        beaten = (bisect_left(field, margin) + bisect_right(field, margin) - 1) / 2
        return beaten, len(field) - 1 - beaten

    return {
        table: [earned(margins[hand], points[0] - points[1]) for hand, points in enumerate(result.hands)]
        for table, result in round_.results.items()
    }


def _tallies_in(event: Event, round_: Round, running: Running) -> Iterator[tuple[int, Tally]]:
    earned = matchpoints(round_) if event.plan.duplicate else {}
    for table, seating in enumerate(round_.tables):
        result = round_.results.get(table) or Result(running.get(table, (0, 0)))
        for number, side, loners in zip(seating, event.plan.rules.variant.sides, result.loners, strict=True):
            if number is None or round_.credits.get(number) == ():
                continue
            score, hands, is_whole = result.score, len(result.hands), table in round_.results
            if (own := round_.credits.get(number)) and not (is_whole and len(own) >= hands):
                # A correction of their hands reaches them, and they never have more than their table.
                score = list(map(min, total_of(result.hands[: len(own)]), score)) if hands else total_of(own)
                hands, is_whole = len(own), False
            ours, theirs = score[side], score[1 - side]
            gained = sum(each[side] for each in earned.get(table, [])[:hands])
            won = is_whole and ours > theirs
            yield number, Tally(gained, ours, theirs, won, is_whole, result.corrected, loners=loners)
    yield from ((number, Tally(byes=1)) for number in round_.byes)


def _evening(event: Event, rounds: Iterable[Tally]) -> Tally:
    """Their sum, with what the byes are worth. A bye is never a win."""
    tally = reduce(Tally.plus, rounds)
    if not tally.byes:
        return tally
    share = Fraction(tally.byes, tally.played or 1)
    points = tally.points * share if event.plan.bye == "mean" else Fraction(str(event.plan.bye)) * tally.byes
    return tally._replace(points=tally.points + points, bye_points=points, bye_against=tally.against * share)


def _partners(event: Event, played: set[int]) -> dict[int, int]:
    """In a pairs event. Two whose own partners never came are a pair if they last played together."""
    if event.plan.movement != "pairs":
        return {}
    partners = {number: partner for number in played if (partner := event.partner_of(number)) in played}
    last = {
        number: seating[seat - 2]
        for round_ in event.shown_rounds
        for seating in round_.tables
        for seat, number in enumerate(seating)
        if number in played and number not in partners
    }
    return partners | {number: other for number, other in last.items() if other and last.get(other) == number}


def _ranked(totals: Mapping[int, Total]) -> list[tuple[int, tuple[int, ...], Tally]]:
    """Each team's rank, people and tally, the best first. Partners with different seasons are apart."""
    teams: dict[tuple[tuple[int, ...], Tally], list[int]] = defaultdict(list)
    for number, total in sorted(totals.items()):
        teams[total.team, total.team_tally].append(number)
    ordered = sorted(teams, key=lambda key: key[1].order)
    orders = [tally.order for _, tally in ordered]
    return [(bisect_left(orders, key[1].order) + 1, tuple(teams[key]), key[1]) for key in ordered]


def _row(event: Event, number: int, own: Tally, rank: int, team: tuple[int, ...], of_team: Tally) -> Row:
    row = {"number": number, "name": event.entrants[number].name, **_figures(event, own), "rank": rank}
    if event.plan.movement == "pairs":
        row["pair"] = {"numbers": team, **_figures(event, of_team)}
    return row


def _figures(event: Event, tally: Tally) -> Row:
    figures = {name: as_number(figure) for name, figure in tally._asdict().items()}
    figures["matchpoints"] = tally.matchpoints
    if not event.plan.duplicate:
        del figures["matchpoints"]
    return figures | {"corrected": bool(tally.corrected)}
