"""An event as `GET /api/events/{id}` tells it."""

import time
from collections.abc import Mapping
from typing import Any

import orjson

from euchre_web.contests.events.event import Event, Result, Round
from euchre_web.contests.events.live import LiveEvent
from euchre_web.contests.events.registry import EventRegistry
from euchre_web.contests.events.standings import season, standings

_TOLD = ("number", "name", "face", "status", "asks")


async def report_for(
    events: EventRegistry, live: LiveEvent, player_id: str, more: Mapping[str, str] = {}
) -> bytes:
    """JSON. Most of it is the same for everyone, so it is written once."""
    weeks = [(await events.live(each)).event for each in live.event.earlier] if _is_stale(live) else []
    if _is_stale(live) or live.report is None:
        live.report = live.version, orjson.dumps(_for_everyone(live, weeks))
    event, mine = live.event, live.event.entrant_of(player_id)
    rounds = event.shown_rounds
    places = [
        (n, r, table)
        for n, r in enumerate(rounds, 1)
        if mine and (table := r.table_of(mine.number)) is not None
    ]
    in_break = event.status == "playing" and rounds[-1].is_over
    own = {
        "next_round_in": max(0, round((rounds[-1].next_at or 0) - time.time())) if in_break else None,
        "me": mine and mine.number,
        "is_organiser": mine is not None and mine.number == event.organiser,
        "table": next(
            (r.table_id(t) for n, r, t in places if n == len(rounds) and mine and mine.number not in r.gone),
            None,
        ),
        "games": [{"round": n, "game_id": r.results[t].game_id} for n, r, t in places if t in r.results],
    }
    return live.report[1][:-1] + b"," + orjson.dumps({**own, **more})[1:]


def _is_stale(live: LiveEvent) -> bool:
    return live.report is None or live.report[0] != live.version


def _for_everyone(live: LiveEvent, weeks: list[Event]) -> dict[str, Any]:
    event, plan = live.event, live.event.plan
    rows = standings(event, {table: score for table, (score, _) in live.running.items()})
    rounds = [_tables(each, live) for each in event.shown_rounds]
    return {
        **plan._asdict(),
        "version": live.version,
        "status": event.status,
        "round": len(rounds),
        "hands": plan.rules.hands,
        "rules": plan.rules.to_dict(),
        "paused": event.paused,
        "organiser": event.entrants[event.organiser].name,
        "next": event.next,
        "week": len(event.earlier) + 1,
        "people": [
            {name: getattr(each, name) for name in _TOLD} | {"partner": event.partner_of(number)}
            for number, each in event.entrants.items()
        ],
        "tables": rounds[-1] if rounds else [],
        "earlier": rounds[:-1],
        "standings": rows,
        "season": season([*map(standings, weeks), rows], event) if weeks else None,
    }


def _tables(round_: Round, live: LiveEvent) -> list[dict[str, Any]]:
    """What happened on a hand is told only when nobody has it still to play."""
    tables = []
    for table, seating in enumerate(round_.tables):
        score, hand = live.running.get(table, ((0, 0), 1))
        result = round_.results.get(table) or Result(score)
        tables.append(
            {
                "number": table + 1,
                "seats": seating,
                "score": result.score,
                "hand": len(result.hands) or hand,
                "finished": table in round_.results,
                "corrected": result.corrected,
                "hands": result.hands if round_.is_over else None,
            }
        )
    return tables
