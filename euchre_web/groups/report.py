"""A group as `GET /api/groups/{id}` tells it."""

from typing import Any

from sqlalchemy import Connection

from euchre_web.groups.group import Group
from euchre_web.store.groups import past_games, totals_of, years_of
from euchre_web.tables.room import Room

GAMES_LISTED = 10


def results_of(connection: Connection, group: Group, year: int | None) -> dict[str, Any]:
    """The most wins first, and of equals whoever needed fewer games."""
    totals, members = totals_of(connection, group.id, year), {each.number: each for each in group.current}
    own = {number: totals.get((number, number), {}) for number in members}
    standings = [
        {
            "number": number,
            "name": each.name,
            "played": own[number].get("together", 0),
            "won": own[number].get("won", 0),
        }
        for number, each in members.items()
    ]
    pairs = [
        {
            "numbers": pair,
            "together": [sums["won"], sums["together"]],
            "against": [sums["first_won"], sums["second_won"]],
        }
        for pair, sums in totals.items()
        if pair[0] != pair[1] and members.keys() >= set(pair)
    ]
    standings.sort(key=_order)
    for row in standings:
        row["rank"] = 1 + sum(_order(other) < _order(row) for other in standings)
    return {"standings": standings, "pairs": pairs}


def _order(row: dict[str, Any]) -> tuple[int, bool, int]:
    return -row["won"], not row["played"], row["played"]


def report_of(
    connection: Connection, group: Group, player_id: str, year: int | None, before: float | None
) -> dict[str, Any]:
    games = past_games(connection, group.id, player_id, before, GAMES_LISTED + 1)
    for game in games:
        game["names"] = [group.members[n].name if n in group.members else None for n in game["numbers"]]
    return {
        "title": group.title,
        "call_url": group.call_url,
        "rules": group.rules,
        "members": [{"number": each.number, "name": each.name} for each in group.current],
        "me": group.numbers[player_id],
        "keeper": group.keeper,
        "year": year,
        "years": sorted({group.this_year, *dict(group.events).values(), *years_of(connection, group.id)}),
        **results_of(connection, group, year),
        "games": games[:GAMES_LISTED],
        "more_games": len(games) > GAMES_LISTED,
    }


def table_report(room: Room | None) -> dict[str, Any] | None:
    """Who is there now."""
    if room is None or not room.table.people:
        return None
    table = room.table
    people = [each for each in (*table.seats, *table.watchers) if each and each.id in room.attendance.present]
    return {
        "status": table.status,
        "free": len(table.free_seats),
        "present": [{"name": each.name, "number": each.number} for each in people],
    }
