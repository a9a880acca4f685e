"""A game played here is reviewed by a stored job, and its review is kept. Uploads wait in the same line."""

from functools import partial

from sqlalchemy import Connection

from euchre_web import coach
from euchre_web.coach.reviews import Review, from_stored, to_stored
from euchre_web.jobs.line import Line, Ticket
from euchre_web.jobs.queue import StoredQueue
from euchre_web.jobs.workers import Workers
from euchre_web.people.skill import count_game
from euchre_web.records import Record
from euchre_web.store.database import Database
from euchre_web.store.history import keep_review, read_review
from euchre_web.store.jobs import review_key
from euchre_web.store.shares import Share
from euchre_web.supervisor import Supervisor
from euchre_web.tables.archive import read_game, record_of


def _owner_of(key: str) -> Share:
    return Share(*key.split()[1:])


class Reviews:
    """A job gives None if its game has been deleted meanwhile."""

    def __init__(
        self, database: Database, supervisor: Supervisor, workers: Workers, lease_seconds: float
    ) -> None:
        self.line = Line(workers.count)
        self.queue = StoredQueue(database, supervisor, self.line, lease_seconds, self._of_stored_game, _keep)
        self._database, self._workers = database, workers

    async def kept(self, owner: Share) -> Review | None:
        """Unless another model made it."""
        if unsaved := self.queue.unsaved.get(review_key(*owner)):
            return unsaved
        stored = await self._database.read(read_review, *owner)
        return from_stored(stored) if stored and stored.get("model") == coach.model_name() else None

    def of_record(self, record: Record, seat: int) -> Ticket[Review | None]:
        return self.line.join(partial(self._make, record, seat))

    async def _of_stored_game(self, key: str, ticket: Ticket[Review | None]) -> Review | None:
        owner = _owner_of(key)
        if kept := await self.kept(owner):
            return kept
        table = await self._database.read(read_game, owner.game_id, owner.player_id)
        if table is None:
            return None
        return await self._make(record_of(table, owner.player_id), table.game_seats[owner.player_id], ticket)

    async def _make(self, record: Record, seat: int, ticket: Ticket[Review | None]) -> Review:
        # An upload's text may be long, and would be sent to the worker with every hand.
        wordless = Record(record.game, covered=record.covered, hinted=record.hinted, redone=record.redone)
        hands = []
        for ticket.progress in range(len(record.game.hands)):
            hands.append(
                await self._workers.run_in_spare_time(coach.review_hand, wordless, seat, ticket.progress + 1)
            )
        return coach.combine(seat, hands)


def _keep(connection: Connection, key: str, review: Review | None) -> None:
    if review:
        owner = _owner_of(key)
        keep_review(connection, owner.player_id, owner.game_id, to_stored(review))
        count_game(connection, owner.player_id, owner.game_id, review)
