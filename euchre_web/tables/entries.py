"""From a draft to the row that stores it, with whichever indexes it changes."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import orjson
from sqlalchemy import Connection

from euchre_web import coach
from euchre_web.engine import Game
from euchre_web.engine.variant import Score
from euchre_web.store import index
from euchre_web.store.aliases import add_alias
from euchre_web.store.groups import count_game
from euchre_web.store.jobs import JOBS, new_job, review_key
from euchre_web.store.log import Change, Entry, IndexRow
from euchre_web.store.tries import Try, write_try
from euchre_web.tables.archive import record_of
from euchre_web.tables.checkpoints import to_checkpoint
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Table

_ROUTINE = ("move", "receipt")


def entry_for(before: Table, draft: Draft, revision: int) -> Entry:
    after, changes = draft.table, orjson.dumps(draft.changes).decode()
    if after.game and after.game.turn is not None and all(each["do"] in _ROUTINE for each in draft.changes):
        return Entry(after.id, revision, changes)
    now = time.time()
    rows, queries = list(index_rows(before, after, revision, now)), list(hand_overs(before, draft.changes))
    ends = after.status == "finished" != before.status
    if ends and after.format.counts and after.game_id:
        players = filter(None, after.game_seats.keys() & set(after.movers))
        rows += [(JOBS, new_job(review_key(player_id, after.game_id))) for player_id in players]
    if after.format.ranked and (ends or after.game_id != before.game_id):
        queries.append(partial(write_try, made=_try(after), now=now))
    if ends and after.group and (last := after.last_game):
        game = {
            "game_id": last.id,
            "finished_at": now,
            "sides": after.sides,
            "score": last.score,
            "winner": last.winner,
        }
        seated = [person and person.id for person in after.seats]
        queries.append(partial(count_game, group_id=after.group, players=seated, game=game))
    return Entry(after.id, revision, changes, rows, queries)


def index_rows(before: Table, after: Table, revision: int, now: float) -> Iterator[IndexRow]:
    """What the log's row of this revision changes in the indexes."""
    yield _table_row(after, now)
    were, are = _members(before), _members(after)
    for player_id in sorted(were.keys() | are.keys()):
        if were.get(player_id) != are.get(player_id):
            seat, shown = are.get(player_id, (None, "never"))
            row = {"player_id": player_id, "table_id": after.id, "seat": seat, "shown": shown}
            yield index.MEMBERS, {**row, "changed_at": now}
    for code in _codes(after) - _codes(before):
        yield index.INVITES, {"code": code, "table_id": after.id}
    yield from _game_rows(before, after, revision, now)


def hand_overs(before: Table, changes: Iterable[Change]) -> Iterator[Callable[[Connection], object]]:
    """Whoever is handed a seat is the same person as its last player."""
    for change in changes:
        if change["do"] == "hand_over" and (earlier := before.seats[change["seat"]]):
            yield partial(add_alias, player_id=change["player"], earlier_id=earlier.id, log_ids=[before.id])


def hand_margins(game: Game, side: int) -> list[int]:
    """In each finished hand, the side's points less those of the best other side."""
    return [_margin(result.points, side) for hand in game.hands if (result := hand.result)]


def _margin(score: Score, side: int) -> int:
    return score[side] - max(points for other, points in enumerate(score) if other != side)


def _try(table: Table) -> Try:
    assert table.game and table.game_id and table.contest
    ((seat, person),) = table.sitters.items()
    made, side = Try(person.id, table.contest, table.id, table.game_id, None, None), table.sides[seat]
    if table.status != "finished":
        return made
    return made._replace(margin=_margin(table.game.score, side), hands=hand_margins(table.game, side))


def _table_row(table: Table, now: float) -> IndexRow:
    people = [
        {"seat": seat, "name": person.name, "number": person.number}
        for seat, person in enumerate(table.seats)
        if person
    ]
    summary = {
        "score": table.game.score if table.game else table.rules.variant.no_score,
        "people": people,
        "sides": table.sides,
        "rules": table.rules.to_dict(),
        "format": table.format.name,
        "contest": table.contest,
    }
    return index.TABLES, {
        "id": table.id,
        "status": table.status if table.format.counts else table.format.name,
        "summary": summary,
        "active_at": now,
        "listed": table.options.listed and bool(people) and bool(table.free_seats),
    }


def _members(table: Table) -> dict[str, tuple[int | None, str]]:
    """Each one's seat, and whether their home page lists the table. A contest has its own entry there."""
    format, seats = table.format, {**dict.fromkeys(each.id for each in table.watchers), **table.people}
    if not format.counts or format.covers_absent:
        shown = "never"
    elif table.status != "finished" or (format.hosted and len(seats) > 1 and table.people):
        shown = "always"
    else:
        shown = "if_latest" if format.shows_secret else "never"
    return {player_id: (seat, shown) for player_id, seat in seats.items()}


def _codes(table: Table) -> set[str]:
    return set(filter(None, (table.invite_code, *(offer.code for offer in table.offers.values()))))


def _game_rows(before: Table, after: Table, revision: int, now: float) -> Iterator[IndexRow]:
    """If this revision starts a game, ends it, or changes who plays in it."""
    game, starts, ends = after.game, after.game_id != before.game_id, after.status == "finished"
    changes = before.status == "playing" and (
        ends or after.seats is not before.seats or after.redone != before.redone
    )
    if not (game and (starts or changes)):
        return
    row = {
        "id": after.game_id,
        "table_id": after.id,
        "format": after.format.name,
        "counts": after.format.counts,
        "rules": game.rules.to_dict(),
        "numbers": after.sitters_numbers,
        "undone": bool(after.redone),
        "revision": revision if starts else None,
        "started_at": now,
    }
    ending = {"finished_at": now, "result": {"score": game.score, "winner": game.winner}} if ends else {}
    yield index.GAMES, row | ending
    # Someone took part if they made a move, or still may.
    took_part = {*after.movers, *(() if ends else after.people)}
    for player_id, seat in after.game_seats.items():
        part = {"player_id": player_id, "game_id": after.game_id, "seat": seat}
        figures = (
            {**coach.statistics(record_of(after, player_id), seat), "score": game.score} if ends else None
        )
        yield index.GAME_PLAYERS, {**part, "took_part": player_id in took_part, "statistics": figures}
    if starts:
        yield index.CHECKPOINTS, {"table_id": after.id, "revision": revision, "state": to_checkpoint(before)}
