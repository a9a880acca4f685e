"""Reasons in a player's words. The expert picks the action; a reason only states a fact that favours it."""

from collections.abc import Sequence
from functools import reduce

from euchre_web.coach.reasons.auction import between_bids, for_auction
from euchre_web.coach.reasons.bidding import for_bid
from euchre_web.coach.reasons.facts import Table
from euchre_web.coach.reasons.following import for_follow
from euchre_web.coach.reasons.leading import for_lead
from euchre_web.coach.reasons.reason import Reasons, because, of_kind, sentences, worded
from euchre_web.coach.reasons.shedding import for_gift, for_shedding
from euchre_web.coach.reasons.wording import WORDING
from euchre_web.coach.text import render
from euchre_web.engine import SeatView
from euchre_web.engine.actions import parse_action
from euchre_web.engine.cards import LOW_NO_TRUMP
from euchre_web.words import Phrase


def reasons_for(view: SeatView, action: str) -> Reasons:
    """All that fit, the most telling first."""
    return (_said_of(view, reason) for reason in _reasons_for(view, action))


def _reasons_for(view: SeatView, action: str) -> Reasons:
    parsed = parse_action(action)
    if parsed.verb == "discard":
        return for_shedding(Table(view), parsed.cards[0])
    if parsed.verb == "give":
        return for_gift(Table(view), parsed.cards[0])
    if parsed.verb == "play":
        reasons = (for_follow if view.trick else for_lead)(Table(view), parsed.cards[0])
        return map(_as_ally, reasons) if view.rules.players == 3 and view.seat != view.maker else reasons
    return for_auction(view, parsed) if _is_auction(view) else for_bid(view, parsed)


def _is_auction(view: SeatView) -> bool:
    return view.phase == "bid" or (view.phase == "call" and view.bid is not None)


def _said_of(view: SeatView, reason: Phrase) -> Phrase:
    """Where the lowest card wins, a reason that speaks of high or low has other words."""
    if view.trump == LOW_NO_TRUMP and (key := f"{reason['kind']}_at_low") in WORDING:
        return of_kind(reason["kind"], worded(key, **reason["params"]))
    return reason


def _as_ally(reason: Phrase) -> Phrase:
    """Says who counts as a partner and who as an opponent, where the reason speaks of either."""
    if "partner" not in reason["template"] and "opponent" not in reason["template"]:
        return reason
    second = worded(reason["kind"], **reason["params"])
    return of_kind(reason["kind"], sentences(worded("ally"), second))


def explain(view: SeatView, action: str, rivals: Sequence[str]) -> Phrase | None:
    """The first reason for the action that does not hold just as well for every one of its rivals."""
    theirs = [{reason["kind"] for reason in reasons_for(view, rival)} for rival in rivals]
    shared = set.intersection(*theirs) if theirs else set()
    return next((reason for reason in reasons_for(view, action) if reason["kind"] not in shared), None)


def contrast(view: SeatView, action: str, rivals: Sequence[str]) -> tuple[Phrase | None, list[str]]:
    """What the action does that each rival does not, in their order; and the rivals that no fact answers."""
    ours, unanswered = list(reasons_for(view, action)), []
    said: list[Phrase] = []
    for rival in rivals:
        theirs = {reason["kind"] for reason in reasons_for(view, rival)}
        apart = [reason for reason in ours if reason["kind"] not in theirs]
        if _is_auction(view):
            apart[:0] = between_bids(view, parse_action(action), parse_action(rival))
        apart += (_said_of(view, reason) for reason in _in_rank(view, action, rival, said))
        if not apart:
            unanswered.append(rival)
        elif not any(reason in said for reason in apart):
            said.append(apart[0])
    return _joined(said), unanswered


def _in_rank(view: SeatView, action: str, rival: str, said: list[Phrase]) -> Reasons:
    """How two cards of one suit differ. What is said of one rival holds for those beyond it."""
    if view.phase not in ("play", "discard"):
        return
    table, card, other = Table(view), action[-2:], rival[-2:]
    if table.suit(card) != table.suit(other):
        return
    is_lower = table.height(card) < table.height(other)
    kind = "keeps_higher" if is_lower else "harder_to_beat"
    is_ahead = view.phase == "play" and (not view.trick or table.goes_ahead(card))
    if is_lower or (is_ahead and len(table.threats(card)) < len(table.threats(other))):
        for earlier in said:
            if (
                earlier["kind"] == kind
                and (table.height(earlier["params"]["other"]) < table.height(other)) == is_lower
            ):
                yield earlier
        yield because(kind, card=card, other=other)


def _joined(reasons: Sequence[Phrase]) -> Phrase | None:
    """An opening sentence that they share is said once."""
    said: list[Phrase] = []
    for reason in reasons:
        parts = reason["params"].values() if "second" in reason["params"] else [reason]
        said += [part for part in parts if render(part) not in map(render, said)]
    if len(reasons) < 2:
        return next(iter(reasons), None)
    return of_kind(reasons[0]["kind"], reduce(sentences, said))
