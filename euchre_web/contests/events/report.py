"""An event as `GET /api/events/{id}` tells it."""

import time
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import orjson

from euchre_web.contests.events.event import Event, Result, Round
from euchre_web.contests.events.live import LiveEvent
from euchre_web.contests.events.prizes import awards_of, prizes_of
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.contests.events.results import Results, results_of
from euchre_web.contests.events.scores import score_range
from euchre_web.contests.events.standings import podium

_TOLD = ("number", "name", "face", "status", "asks", "stays_at")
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
    return orjson.dumps(
        {**common, **round_for(live, player_id), **_for_player(live.event, player_id), **more}
    )


def round_for(live: LiveEvent, player_id: str) -> dict[str, Any]:
    """The part of the report that takes a player from table to table. It is small at any size of event."""
    event, mine = live.event, live.event.entrant_of(player_id)
    rounds = event.shown_rounds
    last = rounds[-1] if rounds else Round(b"", (), ())
    table = last.table_of(mine.number) if mine and mine.number not in last.gone else None
    table_id = None if table is None or event.plan.has_real_cards else last.table_id(table)
    playing = _tables_playing(event, last)
    in_break = event.status == "playing" and last.is_over and not event.plan.has_real_cards
    is_timed = event.status == "playing" and last.started_at
    return {
        "version": live.version,
        "status": event.status,
        "round": len(rounds),
        "rounds": event.plan.rounds,
        "paused": event.paused,
        "tables_playing": len(playing),
        "next_round_in": max(0, round((last.next_at or 0) - time.time())) if in_break else None,
        "round_seconds": round(time.time() - last.started_at) if is_timed else None,
        "table": table_id,
        "table_to_play": table_id if table in playing else None,
    }


def _tables_playing(event: Event, round_: Round) -> set[int]:
    """A duplicate table that is given up has no result until the others have."""
    unfinished = set(range(len(round_.tables))) - round_.results.keys()
    return unfinished - round_.given_up if event.plan.duplicate else unfinished


def _for_player(event: Event, player_id: str) -> dict[str, Any]:
    me = mine.number if (mine := event.entrant_of(player_id)) else None
    games = [
        {"round": number, "game_id": result.game_id}
        for number, each in enumerate(() if event.plan.has_real_cards else event.rounds, 1)
        if me and (table := each.table_of(me)) is not None and (result := each.results.get(table))
    ]
    return {"me": me, "is_organiser": me == event.organiser, "games": games}


def _for_everyone(live: LiveEvent, results: Results) -> dict[str, Any]:
    event, plan = results.event, results.event.plan
    rounds = [_tables(live, each) for each in event.shown_rounds]
    return {
        **plan._asdict(),
        "hands": plan.rules.hands,
        "rules": plan.rules.to_dict(),
        "organiser": event.entrants[event.organiser].name,
        "next": event.next,
        "group": event.group,
        "week": len(event.earlier) + 1,
        "earlier_weeks": event.earlier,
        "people": [
            {name: getattr(each, name) for name in _TOLD}
            | {
                "partner": event.partner_of(number),
                "has_browser": bool(each.player),
                "listed": event.is_listed(each),
            }
            for number, each in event.entrants.items()
        ],
        "tables": rounds[-1] if rounds else [],
        "earlier": rounds[:-1],
        "byes": event.shown_rounds[-1].byes if rounds else [],
        "earlier_byes": [each.byes for each in event.shown_rounds[:-1]],
        "score_range": score_range(plan.rules),
        "awards": awards_of(event, results.standings),
        "prizes": prizes_of(event, results.standings),
        "standings": results.standings,
        "podium": podium(event, results.standings),
        "season": results.season if event.earlier else None,
    }


def _tables(live: LiveEvent, round_: Round) -> list[dict[str, Any]]:
    tables, is_sealed = [], live.event.is_sealed(round_)
    playing = _tables_playing(live.event, round_)
    for table, seating in enumerate(round_.tables):
        score, hand = live.running.get(table, ((0, 0), 1))
        result = round_.results.get(table) or Result(score)
        is_awaited = live.event.plan.has_real_cards and table in playing
        tables.append(
            {
                "number": table + 1,
                "seats": seating,
                "score": None if is_sealed or is_awaited else result.score,
                "hand": len(result.hands) or hand,
                "finished": table not in playing,
                "corrected": result.corrected,
                "hands": result.hands if round_.is_over else None,
                "loners": result.loners,
                "entries": [each._asdict() for each in round_.entries.get(table, ())],
                "conflict": round_.has_conflict(table),
            }
        )
    return tables
