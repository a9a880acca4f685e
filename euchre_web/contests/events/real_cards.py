"""How the organiser runs an event with real cards. Each gives the changes, or none if it is so already."""

import secrets
import time
from collections.abc import Sequence

from euchre_web.contests.events.byes import Byes
from euchre_web.contests.events.commands import require_listed
from euchre_web.contests.events.event import Event, Round
from euchre_web.contests.events.movements import next_seating
from euchre_web.engine.shuffle import SECRET_BYTES
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change


def start(event: Event) -> Changes:
    if not event.rounds:
        yield change("start")
        yield from seat_round(event)


def seat_round(event: Event) -> Changes:
    if len(event.attending) < 4:
        raise Refusal(
            "too_soon", "A round needs four people, and there are {count}.", count=len(event.attending)
        )
    changes, tables = next_seating(event)
    byes = Byes(event.attending, ()).left_out_of(tables)
    yield from changes
    yield change("round", secret=secrets.token_hex(SECRET_BYTES), tables=tables, par=(), byes=byes)
    yield from (change("seated"), change("timer", at=time.time()))


def restart_timer(event: Event, round_: int) -> Changes:
    current_round(event, round_)
    yield change("timer", at=time.time())


def next_round(event: Event, ending: int) -> Changes:
    round_ = event.round_with(ending, 1)
    if ending < len(event.rounds) or event.closed:
        return
    if missing := [str(table + 1) for table in range(len(round_.tables)) if table not in round_.results]:
        raise Refusal("unfinished", "These tables have no score yet: {tables}.", tables=", ".join(missing))
    yield from seat_round(event) if ending < event.plan.rounds else [change("close")]


def undo_round(event: Event, begun: int) -> Changes:
    """Takes back the seating of that round. The round after the last stands for the event's end."""
    if begun > len(event.rounds) + event.closed:
        return
    if event.next:
        raise Refusal("illegal", "This event is over.")
    if begun <= len(event.rounds) and event.rounds[begun - 1].results:
        raise Refusal("illegal", "Round {round} has scores, which undoing it would lose.", round=begun)
    yield change("undo_round")


def swap(event: Event, round_: int, numbers: Sequence[int]) -> Changes:
    """Either may have a bye, or have come since the round was seated. Only someone who is here gets a bye."""
    current = current_round(event, round_)
    first, second = (event.entrant(number).number for number in numbers)
    tables = [current.table_of(first), current.table_of(second)]
    if first == second or tables == [None, None]:
        raise Refusal("illegal", "Choose two people, of whom one has a seat.")
    if any(table in current.results for table in tables):
        raise Refusal("illegal", "Nobody can be moved to or from a table that has its score.")
    other, byes = {first: second, second: first}, set(current.byes) - {first, second}
    for number, table in zip((first, second), tables, strict=True):
        if table is None and number not in event.attending:
            raise Refusal("illegal", "Only someone who is here can be given a seat.")
        if table is None and other[number] in event.attending:
            byes.add(other[number])
    seating = [[other.get(each or 0, each) for each in table] for table in current.tables]
    yield change("reseat", tables=seating, byes=sorted(byes))


def keep_at_table(event: Event, number: int, table: int | None) -> Changes:
    """From the next round on."""
    require_listed(event, number)
    there = [each for each in event.attending if each != number and event.entrants[each].stays_at == table]
    if table and len(there) >= 4:
        raise Refusal("full", "Four people already stay at table {table}.", table=table)
    yield change("stay", number=number, table=table)


def current_round(event: Event, round_: int) -> Round:
    if round_ != len(event.rounds) or event.closed:
        raise Refusal("illegal", "Round {round} is not being played.", round=round_)
    return event.rounds[-1]
