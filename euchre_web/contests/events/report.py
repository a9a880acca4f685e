"""An event as `GET /api/events/{id}` tells it."""

import time
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import orjson

from euchre_web.contests.events.event import Event, Result, Round
from euchre_web.contests.events.live import LiveEvent
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.contests.events.results import Results, results_of
from euchre_web.contests.events.standings import podium

_TOLD = ("number", "name", "face", "status", "asks")
# A version, and each field that is the same for everyone as JSON, so that it is written only once.
_WRITTEN: WeakKeyDictionary[LiveEvent, tuple[str, dict[str, orjson.Fragment]]] = WeakKeyDictionary()


async def report_for(
    events: EventRegistry, live: LiveEvent, player_id: str, more: Mapping[str, str] = {}
) -> bytes:
    results = await results_of(events, live)
    version, common = _WRITTEN.get(live, ("", {}))
    if version != results.version:
        fields = _for_everyone(live, results)
        common = {name: orjson.Fragment(orjson.dumps(value)) for name, value in fields.items()}
        _WRITTEN[live] = results.version, common
    return orjson.dumps({**common, **_for_player(results.event, player_id), **more})


def _for_player(event: Event, player_id: str) -> dict[str, Any]:
    rounds, mine = event.shown_rounds, event.entrant_of(player_id)
    me = mine and mine.number
    tables = [each.table_of(me) for each in rounds] if me else []
    is_seated = tables and tables[-1] is not None and me not in rounds[-1].gone
    in_break = event.status == "playing" and rounds[-1].is_over
    return {
        "next_round_in": max(0, round((rounds[-1].next_at or 0) - time.time())) if in_break else None,
        "me": me,
        "is_organiser": me == event.organiser,
        "table": rounds[-1].table_id(tables[-1] or 0) if is_seated else None,
        "games": [
            {"round": place + 1, "game_id": rounds[place].results[table].game_id}
            for place, table in enumerate(tables)
            if table is not None and table in rounds[place].results
        ],
    }


def _for_everyone(live: LiveEvent, results: Results) -> dict[str, Any]:
    event, plan = results.event, results.event.plan
    rounds = [_tables(live, each) for each in event.shown_rounds]
    return {
        **plan._asdict(),
        "version": results.version,
        "status": event.status,
        "round": len(rounds),
        "hands": plan.rules.hands,
        "rules": plan.rules.to_dict(),
        "paused": event.paused,
        "organiser": event.entrants[event.organiser].name,
        "next": event.next,
        "week": len(event.earlier) + 1,
        "earlier_weeks": event.earlier,
        "people": [
            {name: getattr(each, name) for name in _TOLD} | {"partner": event.partner_of(number)}
            for number, each in event.entrants.items()
        ],
        "tables": rounds[-1] if rounds else [],
        "earlier": rounds[:-1],
        "standings": results.standings,
        "podium": podium(event, results.standings),
        "season": results.season if event.earlier else None,
    }


def _tables(live: LiveEvent, round_: Round) -> list[dict[str, Any]]:
    tables, is_sealed = [], live.event.is_sealed(round_)
    for table, seating in enumerate(round_.tables):
        score, hand = live.running.get(table, ((0, 0), 1))
        result = round_.results.get(table) or Result(score)
        tables.append(
            {
                "number": table + 1,
                "seats": seating,
                "score": None if is_sealed else result.score,
                "hand": len(result.hands) or hand,
                "finished": table in round_.results or (is_sealed and round_.is_given_up(table)),
                "corrected": result.corrected,
                "hands": result.hands if round_.is_over else None,
            }
        )
    return tables
