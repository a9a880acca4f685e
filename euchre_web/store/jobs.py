"""The stored queue. A row's key, and the condition on its update, settle which server does a job."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import jobs

_ADD = BatchInsert(jobs)


def review_key(player_id: str, game_id: str) -> str:
    return f"review {player_id} {game_id}"


def count_jobs(connection: Connection, player_id: str) -> int:
    """The player's games that are waiting for their reviews. Game ids are hexadecimal."""
    theirs = jobs.c.key.between(review_key(player_id, "0"), review_key(player_id, "g"))
    return connection.scalar(select(func.count()).where(theirs, jobs.c.key.contains(player_id))) or 0


def add_jobs(connection: Connection, keys: Collection[str]) -> None:
    _ADD.run(
        connection, [{"key": key, "queued_at": time.time(), "held_until": 0, "tries": 0} for key in keys]
    )


def free_jobs(connection: Connection, limit: int, *, begun_only: bool) -> list[str]:
    """The oldest of those that no server holds."""
    free = select(jobs.c.key).where(jobs.c.held_until < time.time(), jobs.c.held_until >= int(begun_only))
    return list(connection.scalars(free.order_by(jobs.c.queued_at).limit(limit)))


def take_job(connection: Connection, key: str, server_id: str, seconds: float, *, add: bool) -> int | None:
    """The tries so far, with this one. None if another server holds the job, or it is done."""
    if add:
        add_jobs(connection, [key])
    may_take = (jobs.c.held_until < time.time()) | (jobs.c.server_id == server_id)
    held = {"server_id": server_id, "held_until": time.time() + seconds, "tries": jobs.c.tries + 1}
    if not connection.execute(update(jobs).where(jobs.c.key == key, may_take).values(held)).rowcount:
        return None
    tries: int = connection.execute(select(jobs.c.tries).where(jobs.c.key == key)).scalar_one()
    return tries


def is_held(connection: Connection, key: str) -> bool:
    held = (jobs.c.key == key, jobs.c.held_until >= time.time())
    return bool(connection.scalar(select(func.count()).where(*held)))


def hold_jobs(connection: Connection, keys: Collection[str], server_id: str, seconds: float) -> None:
    mine = update(jobs).where(jobs.c.key.in_(keys), jobs.c.server_id == server_id)
    connection.execute(mine.values(held_until=time.time() + seconds))


def give_back_jobs(connection: Connection, server_id: str) -> None:
    """A server that stops in good order has not failed at them."""
    mine = update(jobs).where(jobs.c.server_id == server_id)
    connection.execute(mine.values(server_id=None, held_until=1, tries=jobs.c.tries - 1))


def end_job(connection: Connection, key: str) -> None:
    connection.execute(delete(jobs).where(jobs.c.key == key))
