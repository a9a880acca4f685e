"""A request's wait for its review."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from starlette.requests import HTTPConnection

from euchre_web import coach
from euchre_web.coach.reviews import Review
from euchre_web.jobs.line import Ticket
from euchre_web.refusal import Refusal, storage_refusal
from euchre_web.store.errors import StorageError
from euchre_web.store.jobs import is_held, review_key
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.errors import coach_failure, error_message
from euchre_web.web.routes.games.subjects import Subject, no_game
from euchre_web.web.site import Site, address_of

LOOK_SECONDS = 0.25


class Reviewing:
    """`begin` it; then take its `messages`, or wait until it is `finished`."""

    def __init__(self, request: HTTPConnection, site: Site, subject: Subject, review: Review | None) -> None:
        self._request, self._site, self._subject, self._review = request, site, subject, review

    @classmethod
    async def begin(cls, request: HTTPConnection, site: Site, subject: Subject) -> "Reviewing":
        """A review that is kept, or already in the line, costs nothing against the limits."""
        subject.require_over()
        owner, reviews = subject.owner, site.reviews
        kept = await reviews.kept(owner) if owner else None
        if kept is None and not (owner and review_key(*owner) in reviews.queue.held):
            if len(reviews.line.tickets) >= site.settings.max_reviews_at_once:
                raise Refusal("unavailable", "The coach is busy with other games. Try again in a minute.")
            site.limits.reviews.spend(address_of(request))
        return cls(request, site, subject, kept)

    async def finished(self) -> Review:
        async for _ in self._progress():
            pass
        assert self._review
        return self._review

    async def messages(self) -> AsyncGenerator[dict[str, Any], None]:
        """Progress, then the review or an error."""
        total, told = len(self._subject.record.game.hands), None
        try:
            async with aclosing(self._progress()) as steps:
                async for step in steps:
                    if step != told:
                        done, ahead = told = step
                        waiting = {"ahead": ahead} if ahead else {}
                        yield {"type": "progress", "done": done, "total": total, **waiting}
            yield {"type": "review", **self._in_words(await self.finished())}
        except Refusal as refusal:
            yield error_message(refusal, self._request)
        except StorageError:
            yield error_message(storage_refusal(), self._request)

    async def _progress(self) -> AsyncGenerator[tuple[int, int], None]:
        """The hands done, and the reviews ahead, until the review is there."""
        reviews, (record, seat, owner) = self._site.reviews, self._subject[:3]
        while self._review is None:
            ticket = (
                await reviews.queue.start(review_key(*owner)) if owner else reviews.of_record(record, seat)
            )
            if ticket is None:
                assert owner
                yield 0, 0
                while await self._site.database.read(is_held, review_key(*owner)):  # noqa: ASYNC110
                    await asyncio.sleep(LOOK_SECONDS)
                self._review = await reviews.kept(owner)
                continue
            try:
                done = 0
                while True:
                    for each in range(done, ticket.progress + 1):
                        yield (done := each), reviews.line.ahead_of(ticket)
                    if ticket.task.done():
                        break
                    await asyncio.wait([ticket.task], timeout=LOOK_SECONDS)
            finally:
                # A stored job goes on without its reader.
                if not owner:
                    ticket.task.cancel()
            self._review = _result_of(ticket)

    def _in_words(self, review: Review) -> dict[str, Any]:
        translate = translator(language_of(self._request))
        decisions = [
            {**each, "reason": coach.render(reason, translate) if (reason := each["reason"]) else None}
            for each in review["decisions"]
        ]
        return {**review, "decisions": decisions}


def _result_of(ticket: Ticket[Review | None]) -> Review:
    if error := asyncio.CancelledError() if ticket.task.cancelled() else ticket.task.exception():
        raise error if isinstance(error, StorageError) else coach_failure(error)
    if (review := ticket.task.result()) is None:
        raise no_game()
    return review
