"""Every change that an event's log can hold, and what it does. Stored logs must replay for ever."""

from collections.abc import Callable, Mapping
from typing import Any

import orjson

from euchre_web.contests.events.event import Entrant, Event, Plan, Result, Round, ScoreEntry
from euchre_web.engine import Rules
from euchre_web.store.log import Change


def apply_change(event: Event, change: Change) -> Event:
    return _KINDS[change["do"]](event, change)


def without_names(numbers: set[int], row: str) -> str:
    changes = orjson.loads(row)
    for change in changes:
        if change.get("number") in numbers and "name" in change:
            change["name"] = None
    return orjson.dumps(changes).decode()


def _with_entrant(event: Event, number: int, **fields: Any) -> Event:
    return event._replace(entrants={**event.entrants, number: event.entrants[number]._replace(**fields)})


def _with_round(event: Event, place: int, **fields: Any) -> Event:
    rounds = list(event.rounds)
    rounds[place] = rounds[place]._replace(**fields)
    return event._replace(rounds=tuple(rounds))


def _open(event: Event, change: Change) -> Event:
    plan = Plan(**{**change["plan"], "rules": Rules.from_dict(change["plan"]["rules"])})
    return event._replace(plan=plan, usual_rounds=plan.rounds, code=change["code"], earlier=change["earlier"])


def _enter(event: Event, change: Change) -> Event:
    entrant = Entrant(**{field: change[field] for field in Entrant._fields if field in change})
    return event._replace(entrants={**event.entrants, entrant.number: entrant})


def _status(event: Event, change: Change) -> Event:
    number, status = change["number"], change["status"]
    if status != "in" and event.rounds and event.rounds[-1].table_of(number) is not None:
        event = _with_round(event, -1, gone=event.rounds[-1].gone | {number})
    return _with_entrant(event, number, status=status)


def _without_offers(event: Event, number: int) -> Event:
    return event._replace(offers={code: owner for code, owner in event.offers.items() if owner != number})


def _bind(event: Event, change: Change) -> Event:
    """To another browser, or to none."""
    number = change["number"]
    if event.rounds:
        before = (event.entrants[number].player, number)
        event = _with_round(event, -1, left_behind=event.rounds[-1].left_behind | {before})
    return _with_entrant(_without_offers(event, number), number, player=change["player"])


def _round(event: Event, change: Change) -> Event:
    round_ = Round(bytes.fromhex(change["secret"]), change["tables"], change["par"])
    return event._replace(rounds=(*event.rounds, round_._replace(byes=change.get("byes", ()))))


def _undo_round(event: Event, _: Change) -> Event:
    if event.closed:
        return event._replace(closed=False)
    return event._replace(rounds=event.rounds[:-1], started=len(event.rounds) > 1)


def _rounds(event: Event, change: Change) -> Event:
    closed = event.closed and change["rounds"] == len(event.rounds)
    return event._replace(plan=event.plan._replace(rounds=change["rounds"]), closed=closed)


def _entry(event: Event, change: Change) -> Event:
    entry = ScoreEntry(*(change[field] for field in ScoreEntry._fields))
    entries, table = event.rounds[change["round"]].entries, change["table"]
    return _with_round(event, change["round"], entries={**entries, table: (*entries.get(table, ()), entry)})


def _clear_score(event: Event, change: Change) -> Event:
    def without(by_table: Mapping[int, Any]) -> dict[int, Any]:
        return {table: each for table, each in by_table.items() if table != change["table"]}

    last = event.rounds[-1]
    return _with_round(event, -1, results=without(last.results), entries=without(last.entries))


def _result(event: Event, change: Change) -> Event:
    result = Result(change["score"], change["hands"], change["game"])
    result = result._replace(loners=change.get("loners", result.loners))
    event = _with_round(event, -1, results={**event.rounds[-1].results, change["table"]: result})
    return _with_round(event, -1, next_at=change["at"] + event.plan.break_seconds)


def _credit(event: Event, change: Change) -> Event:
    credits = {**event.rounds[-1].credits, change["number"]: tuple(change["hands"])}
    return _with_round(event, -1, credits=credits)


def _correct(event: Event, change: Change) -> Event:
    results, table = event.rounds[change["round"]].results, change["table"]
    hands = change["hands"] or results[table].hands
    loners = change.get("loners", results[table].loners)
    result = results[table]._replace(score=change["score"], hands=hands, loners=loners, corrected=True)
    return _with_round(event, change["round"], results={**results, table: result})


def _same(event: Event, change: Change) -> Event:
    old, new = change["number"], change["as"]
    same = {number: new if kept == old else kept for number, kept in event.same.items()} | {old: new}
    return event._replace(same=same, earlier_changes=event.earlier_changes + 1)


_KINDS: dict[str, Callable[[Event, Change], Event]] = {
    "open": _open,
    "enter": _enter,
    "status": _status,
    "bind": _bind,
    "rename": lambda event, change: _with_entrant(event, change["number"], name=change["name"]),
    "ask": lambda event, change: _with_entrant(event, change["number"], asks=change["partner"]),
    "offer": lambda event, change: event._replace(offers={**event.offers, change["code"]: change["number"]}),
    "withdraw": lambda event, change: _without_offers(event, change["number"]),
    "organiser": lambda event, change: event._replace(organiser=change["number"]),
    "start": lambda event, _: event._replace(started=True),
    "pause": lambda event, change: event._replace(paused=change["paused"]),
    "rounds": _rounds,
    "settings": lambda event, change: event._replace(plan=event.plan._replace(**change["values"])),
    "card_secret": lambda event, change: event._replace(card_secret=change["secret"]),
    "stay": lambda event, change: _with_entrant(event, change["number"], stays_at=change["table"]),
    "reseat": lambda event, change: _with_round(event, -1, tables=change["tables"], byes=change["byes"]),
    "timer": lambda event, change: _with_round(event, -1, started_at=change["at"]),
    "entry": _entry,
    "clear_score": _clear_score,
    "close": lambda event, _: event._replace(closed=True),
    "undo_round": _undo_round,
    "round": _round,
    "seated": lambda event, _: _with_round(event, -1, seated=True),
    "end_table": lambda event, change: _with_round(
        event, -1, ended=event.rounds[-1].ended | {change["table"]}
    ),
    "result": _result,
    "credit": _credit,
    "correct": _correct,
    "earlier_changed": lambda event, _: event._replace(earlier_changes=event.earlier_changes + 1),
    "skip_break": lambda event, _: _with_round(event, -1, next_at=0),
    "group": lambda event, change: event._replace(group=change["group"]),
    "same": _same,
    "next": lambda event, change: event._replace(next=change["event"]),
}
