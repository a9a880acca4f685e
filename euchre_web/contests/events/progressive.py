"""A progressive round: winners move up a table, losers stay, and everyone has a new partner.

At the first table the winners stay, and the losers go to the last.
"""

import random
from collections.abc import Sequence

from euchre_web.contests.events.event import Round, Seating
from euchre_web.contests.events.fixed_tables import Fixed, at_their_tables
from euchre_web.contests.events.mixer import meetings


def move_on(people: Sequence[int], rounds: Sequence[Round], fixed: Fixed) -> list[Seating]:
    """`people` play next. One who did not play last takes the place of one who does not play now."""
    last = rounds[-1]
    winners, losers = zip(
        *(_winners_and_losers(last, table) for table in range(len(last.tables))), strict=True
    )
    staying, coming = [winners[0], *losers[1:]], [*winners[1:], losers[0]]
    line = [person for stay, come in zip(staying, coming, strict=True) for person in (*stay, *come)]
    newcomers = (person for person in people if person not in line)
    line = [*(person if person in people else next(newcomers, None) for person in line), *newcomers]
    # Seats that are still empty are closed up, but for those that bots must fill.
    seats = len(people) + -len(people) % 4
    while len(line) > seats:
        line.remove(None)
    line += [None] * (seats - len(line))
    tables = at_their_tables([line[start : start + 4] for start in range(0, seats, 4)], fixed, "person")
    ever, just_now = meetings(people, [each.tables for each in rounds]), meetings(people, [last.tables])

    def repeats(table: Seating) -> list[int]:
        return [sum(met[table[s] or 0, table[s + 2] or 0] for s in (0, 1)) for met in (just_now, ever)]

    return [min([a, b, c, d], [a, b, d, c], [a, c, b, d], key=repeats) for a, b, c, d in tables]


def _winners_and_losers(round_: Round, table: int) -> tuple[Seating, Seating]:
    first, second = round_.results[table].score
    # The lot follows from the round's secret, so undoing the next round does not draw it again.
    side = random.Random(round_.table_id(table)).randrange(2) if first == second else int(second > first)
    return round_.tables[table][side::2], round_.tables[table][1 - side :: 2]
