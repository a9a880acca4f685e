"""The stored queue. A row's key, and the condition on its update, settle which server does a job."""

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, delete, func, select, true, update

from euchre_web.store.batches import BatchInsert
from euchre_web.store.schema import game_players, games, jobs

JOBS = BatchInsert(jobs)
# A job that has been cut short this often may be what kills its server. It then waits, longer each time.
PROMPT_TRIES, FIRST_WAIT, LONGEST_WAIT = 5, 60, 24 * 3600


def review_key(player_id: str, game_id: str) -> str:
    return f"review {player_id} {game_id}"


def count_jobs(connection: Connection, player_id: str) -> int:
    """The player's games that are waiting for their reviews. Game ids are hexadecimal."""
    theirs = jobs.c.key.between(review_key(player_id, "0"), review_key(player_id, "g"))
    return connection.scalar(select(func.count()).where(theirs, jobs.c.key.contains(player_id))) or 0


def new_job(key: str) -> dict[str, Any]:
    return {"key": key, "queued_at": time.time(), "held_until": 0, "tries": 0}


def add_jobs(connection: Connection, keys: Collection[str]) -> None:
    JOBS.run(connection, list(map(new_job, keys)))


def add_missing_reviews(connection: Connection, player_id: str | None = None) -> None:
    """For each finished game that a player has no review of, or whose review is not in their skill."""
    query = select(*game_players.c["player_id", "game_id"]).where(
        game_players.c.game_id == games.c.id,
        game_players.c.took_part,
        game_players.c.counted.is_(None),
        game_players.c.player_id == player_id if player_id else true(),
        games.c.counts,
        games.c.finished_at.is_not(None),
    )
    add_jobs(connection, [review_key(*row) for row in connection.execute(query)])


def free_jobs(connection: Connection, limit: int, *, begun_only: bool) -> list[str]:
    """The oldest of those that are due, and that no server holds."""
    now = time.time()
    free = select(jobs.c.key).where(jobs.c.queued_at <= now, jobs.c.held_until.between(int(begun_only), now))
    return list(connection.scalars(free.order_by(jobs.c.queued_at).limit(limit)))


def take_job(connection: Connection, key: str, server_id: str, seconds: float, *, add: bool) -> bool:
    """False if another server holds the job, or it is done."""
    if add:
        add_jobs(connection, [key])
    job, now = update(jobs).where(jobs.c.key == key), time.time()
    held = {"server_id": server_id, "held_until": now + seconds, "tries": jobs.c.tries + 1}
    may_take = (jobs.c.held_until < now) | (jobs.c.server_id == server_id)
    if not connection.execute(job.where(may_take).values(held)).rowcount:
        return False
    tries = connection.execute(select(jobs.c.tries).where(jobs.c.key == key)).scalar_one()
    if tries >= PROMPT_TRIES:
        wait = min(FIRST_WAIT * 2 ** (tries - PROMPT_TRIES), LONGEST_WAIT)
        connection.execute(job.values(queued_at=now + wait))
    return True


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
