"""A hint, worked out off the event loop and put into the reader's language."""

from euchre_web import coach
from euchre_web.engine import SeatView
from euchre_web.refusal import Refusal
from euchre_web.web.requests.coaching import ask_coach, in_words
from euchre_web.web.routes.socket.outbox import Outbox
from euchre_web.web.site import Site


async def send_hint(site: Site, outbox: Outbox, view: SeatView, version: int) -> None:
    try:
        hint = await ask_coach(site, view.rules, coach.hint, view)
    except Refusal as refusal:
        outbox.refuse(refusal)
        return
    outbox.reply(
        {
            "type": "hint",
            "version": version,
            "best": hint["best"],
            "values": {option["action"]: option["chance"] for option in hint["options"]},
            "close": hint["close"],
            "reason": in_words(outbox.socket, hint["reason"]),
            "rough": hint["rough"],
        }
    )
