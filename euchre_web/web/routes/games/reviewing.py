"""Reviews, made a hand at a time so that many take turns in the workers, and kept once made."""

from collections.abc import AsyncIterator, Callable
from typing import Any

import orjson
from fastapi import Request

from euchre_web import coach
from euchre_web.coach.reviews import Review
from euchre_web.records import Record
from euchre_web.refusal import Refusal, storage_refusal
from euchre_web.store.errors import StorageError
from euchre_web.store.history import keep, read_kept
from euchre_web.web.requests.errors import error_message
from euchre_web.web.routes.games.subjects import Subject, coach_failure, require_room
from euchre_web.web.site import Site, address_of


class Reviewing:
    """One request's review. `begin` it, then iterate `hands_done` to the end, and `review` is set."""

    def __init__(self, site: Site, subject: Subject, review: Review | None) -> None:
        self._site = site
        self._subject = subject
        self.review = review

    @classmethod
    async def begin(cls, request: Request, site: Site, subject: Subject) -> "Reviewing":
        """A kept review costs nothing against the limits."""
        subject.require_over()
        kept = await site.database.read(read_kept, *subject.owner, "review") if subject.owner else None
        if kept is None:
            require_room(site)
            site.limits.reviews.spend(address_of(request))
        return cls(site, subject, kept)

    async def hands_done(self) -> AsyncIterator[int]:
        if self.review:
            return
        record, seat, owner = self._subject.record, self._subject.seat, self._subject.owner
        # An upload's text may be long, and would be sent to the worker with every hand.
        wordless = Record(record.game, covered=record.covered, hinted=record.hinted)
        hands = []
        for done in range(len(record.game.hands)):
            yield done
            try:
                hands.append(await self._site.reviews.run(coach.review_hand, wordless, seat, done + 1))
            except Exception as error:
                raise coach_failure(error) from None
        self.review = coach.combine(seat, hands)
        if owner:
            await self._site.database.write(keep, *owner, "review", self.review)

    async def finished(self) -> Review:
        async for _ in self.hands_done():
            pass
        assert self.review
        return self.review

    async def events(self, translate: Callable[[str], str]) -> AsyncIterator[bytes]:
        """Server-sent events: progress, then the review or an error. The work stops if the reader leaves."""
        try:
            async for done in self.hands_done():
                yield _event(
                    {"type": "progress", "done": done, "total": len(self._subject.record.game.hands)}
                )
            yield _event({"type": "review", **_in_words(await self.finished(), translate)})
        except Refusal as refusal:
            yield _event(error_message(refusal))
        except StorageError:
            yield _event(error_message(storage_refusal()))


def _event(message: dict[str, Any]) -> bytes:
    return b"data: " + orjson.dumps(message) + b"\n\n"


def _in_words(review: Review, translate: Callable[[str], str]) -> dict[str, Any]:
    decisions = [
        {**decision, "reason": coach.render(reason, translate) if (reason := decision["reason"]) else None}
        for decision in review["decisions"]
    ]
    return {**review, "decisions": decisions}
