"""An uploaded file as a request's subject."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Query
from starlette.requests import HTTPConnection

from euchre_web.jobs.process import JobFailed
from euchre_web.records import RecordError
from euchre_web.refusal import Refusal
from euchre_web.web.requests.bodies import read_bytes
from euchre_web.web.requests.errors import coach_failure
from euchre_web.web.requests.streams import while_asked
from euchre_web.web.routes.games.subjects import Subject
from euchre_web.web.routes.games.upload_reader import read_upload
from euchre_web.web.site import ThisSite, address_of

# Base64, its padding and the field's name.
_FORM_GROWTH, _FORM_EXTRA = 4 / 3, 20


async def uploaded_subject(
    request: HTTPConnection,
    site: ThisSite,
    seat: Annotated[int, Query(ge=0)] = 0,
    game: Annotated[int, Query(ge=0)] = 0,
    form: bool = False,
) -> AsyncIterator[Subject]:
    """Its bytes count against the limit on uploads in memory until the request ends."""
    address, limit = address_of(request), site.settings.max_upload_bytes
    site.limits.uploads.spend(address)
    with site.limits.upload_room(address) as take_room:
        limit = int(limit * _FORM_GROWTH) + _FORM_EXTRA if form else limit
        data = await read_bytes(request, site, limit, take_room)
        reading = site.readers.run(read_upload, data, game, site.settings.max_upload_hands, is_form=form)
        try:
            record, games = await while_asked(request, reading)
        except RecordError as error:
            raise Refusal.because("bad_message", error) from None
        except JobFailed as error:
            raise coach_failure(error) from None
        names = games[game]["names"]
        if seat >= len(names):
            raise Refusal("bad_message", "This game has no seat {seat}.", seat=seat)
        about = {
            "names": names,
            "numbers": list(range(1, len(names) + 1)),
            "faces": [None] * len(names),
            "bots": [False] * len(names),
            "started_at": None,
            "games": games,
        }
        yield Subject(record, seat, None, None, about)
