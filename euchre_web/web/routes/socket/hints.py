"""A hint, worked out off the event loop and put into the reader's language."""

import logging

from euchre_web import coach
from euchre_web.engine import SeatView
from euchre_web.refusal import Refusal
from euchre_web.web.rendering.languages import translator
from euchre_web.web.routes.socket.outbox import Outbox
from euchre_web.web.site import Site

logger = logging.getLogger(__name__)


async def send_hint(site: Site, outbox: Outbox, view: SeatView, version: int, language: str) -> None:
    try:
        hint = await site.search.run(coach.hint, view)
    except Exception as error:
        logger.warning("a hint failed: %r", error)
        outbox.refuse(Refusal("unavailable", "The coach cannot answer right now. Try again."))
        return
    outbox.reply(
        {
            "type": "hint",
            "version": version,
            "best": hint["best"],
            "values": {option["action"]: option["chance"] for option in hint["options"]},
            "close": hint["close"],
            "reason": coach.render(hint["reason"], translator(language)) if hint["reason"] else None,
        }
    )
