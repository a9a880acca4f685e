"""Each player's one try at a contest's deals, and how the tries compare."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.contests import was_shown
from euchre_web.store.schema import players, tallies, tries

_TRIES = BatchInsert(tries)
_TALLIES = BatchInsert(tallies, "DO UPDATE SET tries = tallies.tries + excluded.tries")


class Try(NamedTuple):
    """`margin`, and that of each of the `hands`, come with its last move. Only a ranked try has a margin."""

    player_id: str
    contest: str
    table_id: str
    game_id: str
    margin: int | None
    hands: Sequence[int] | None


class Ranked(NamedTuple):
    player_id: str
    game_id: str
    name: str | None
    face: int | None
    margin: int


def write_try(connection: Connection, made: Try, now: float) -> None:
    """At its start, and at its end. One that was dropped meanwhile stays so."""
    if made.hands is None:
        _TRIES.run(connection, [made._asdict() | {"at": now}])
        return
    margin = None if was_shown(connection, made.player_id, made.contest, now) else made.margin
    ending = (
        update(tries).where(tries.c.table_id == made.table_id).values(margin=margin, hands=made.hands, at=now)
    )
    if connection.execute(ending).rowcount and margin is not None:
        _tally(connection, made.contest, made.hands, 1)


def drop_try(connection: Connection, player_id: str, contest: str) -> None:
    """Its game stays in the player's history."""
    its = (tries.c.player_id == player_id, tries.c.contest == contest)
    for hands in connection.scalars(select(tries.c.hands).where(*its, tries.c.margin.is_not(None))).all():
        _tally(connection, contest, hands, -1)
    connection.execute(delete(tries).where(*its))
    connection.execute(delete(tallies).where(tallies.c.contest == contest, tallies.c.tries == 0))


def _tally(connection: Connection, contest: str, hands: Sequence[int], count: int) -> None:
    rows = [{"contest": contest, "hand": n, "margin": m, "tries": count} for n, m in enumerate(hands, 1)]
    _TALLIES.run(connection, rows)


def tries_of(connection: Connection, player_id: str, start: str = "") -> list[Try]:
    """In the contests whose names start so, the last name first."""
    mine = (tries.c.player_id == player_id, tries.c.contest.startswith(start))
    query = select(*tries.c[Try._fields]).where(*mine).order_by(tries.c.contest.desc())
    return [Try(*row) for row in connection.execute(query)]


def best_tries(connection: Connection, contest: str, limit: int) -> list[Ranked]:
    """Of equals, the earliest."""
    query = (
        select(tries.c.player_id, tries.c.game_id, players.c.name, players.c.face, tries.c.margin)
        .join(players, players.c.id == tries.c.player_id)
        .where(tries.c.contest == contest, tries.c.margin.is_not(None))
        .order_by(tries.c.margin.desc(), tries.c.at)
    )
    return [Ranked(*row) for row in connection.execute(query.limit(limit))]


def margin_counts(connection: Connection, contest: str) -> dict[int, int]:
    """How many ranked tries made each margin."""
    ranked = (tries.c.contest == contest, tries.c.margin.is_not(None))
    query = select(tries.c.margin, func.count()).where(*ranked).group_by(tries.c.margin)
    return dict(connection.execute(query).all())


def hand_tallies(connection: Connection, contest: str) -> dict[int, dict[int, int]]:
    """By hand, how many ranked tries made each margin. They name nobody, so they outlive a deletion."""
    found: dict[int, dict[int, int]] = defaultdict(dict)
    for row in connection.execute(select(tallies).where(tallies.c.contest == contest)):
        found[row.hand][row.margin] = row.tries
    return found
