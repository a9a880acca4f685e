"""Reasons in a player's words. The expert picks the action; a reason only states a fact that favours it."""

from collections.abc import Sequence

from euchre_web.coach.reasons.bidding import for_bid
from euchre_web.coach.reasons.facts import Table
from euchre_web.coach.reasons.following import for_follow
from euchre_web.coach.reasons.leading import for_lead
from euchre_web.coach.reasons.reason import Reason, Reasons, worded
from euchre_web.coach.reasons.shedding import for_gift, for_shedding
from euchre_web.engine import SeatView
from euchre_web.engine.actions import parse_action


def reasons_for(view: SeatView, action: str) -> Reasons:
    """All that fit, the most telling first."""
    parsed = parse_action(action)
    if parsed.verb == "discard":
        return for_shedding(Table(view), parsed.cards[0])
    if parsed.verb == "give":
        return for_gift(Table(view), parsed.cards[0])
    if parsed.verb == "play":
        reasons = (for_follow if view.trick else for_lead)(Table(view), parsed.cards[0])
        return map(_as_ally, reasons) if view.rules.players == 3 and view.seat != view.maker else reasons
    return for_bid(view, parsed)


def _as_ally(reason: Reason) -> Reason:
    """Says who counts as a partner and who as an opponent, where the reason speaks of either."""
    if "partner" not in reason["template"] and "opponent" not in reason["template"]:
        return reason
    second = worded(reason["kind"], **reason["params"])
    return {"kind": reason["kind"], **worded("held_and", first=worded("ally"), second=second)}


def explain(view: SeatView, action: str, rivals: Sequence[str]) -> Reason | None:
    """The first reason for the action that does not hold just as well for every one of its rivals."""
    theirs = [{reason["kind"] for reason in reasons_for(view, rival)} for rival in rivals]
    shared = set.intersection(*theirs) if theirs else set()
    return next((reason for reason in reasons_for(view, action) if reason["kind"] not in shared), None)
