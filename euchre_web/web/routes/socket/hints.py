"""A hint, worked out off the event loop and put into the reader's language."""

from euchre_web import coach
from euchre_web.engine import SeatView
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.errors import coach_failure
from euchre_web.web.routes.socket.outbox import Outbox
from euchre_web.web.site import Site


async def send_hint(site: Site, outbox: Outbox, view: SeatView, version: int) -> None:
    try:
        hint = await site.search.run(coach.hint, view)
    except Exception as error:
        outbox.refuse(coach_failure(error))
        return
    translate = translator(language_of(outbox.socket))
    outbox.reply(
        {
            "type": "hint",
            "version": version,
            "best": hint["best"],
            "values": {option["action"]: option["chance"] for option in hint["options"]},
            "close": hint["close"],
            "reason": coach.render(hint["reason"], translate) if hint["reason"] else None,
        }
    )
