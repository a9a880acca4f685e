"""What people may do at an event. Each gives the changes, or none if it is so already."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from euchre_web.contests.events.event import MOST_PEOPLE, Entrant, Event, Plan
from euchre_web.refusal import Refusal
from euchre_web.store.log import Change, Changes, change
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_code
from euchre_web.tables.invitations import dead_invitation
from euchre_web.user_text import look_of


def opening(plan: Plan, entrants: Sequence[Entrant], organiser: int, earlier: Sequence[str] = ()) -> Changes:
    if len(plan.rules.variant.seats) != 4:
        raise Refusal("bad_message", "An event needs four at a table, so 'players' cannot be changed.")
    if plan.duplicate and plan.rules.may_redeal:
        raise Refusal(
            "bad_message",
            "'duplicate' cannot go with 'farmers_hand': a redeal would give one table other cards.",
        )
    for name in ("duplicate", "clock") if plan.has_real_cards else ():
        if getattr(plan, name):
            raise Refusal("bad_message", "'{name}' cannot go with real cards.", name=name)
    _check_shares(plan)
    yield change(
        "open", plan=plan._asdict() | {"rules": plan.rules.to_dict()}, code=new_code(), earlier=earlier
    )
    yield from (change("enter", **entrant._asdict()) for entrant in entrants)
    yield change("organiser", number=organiser)
    if plan.has_real_cards:
        yield change("card_secret", secret=secrets.token_hex())


def next_week(last: Event, cards: str | None = None) -> Changes:
    """Everyone keeps their number and their partner, and is expected until they come."""

    def again(each: Entrant) -> Entrant:
        if not last.is_listed(each):
            return each
        if each.number != last.organiser:
            return each._replace(status="expected")
        return each if each.status == "organising" else each._replace(status="in")

    plan = last.plan._replace(rounds=last.usual_rounds, cards=cards or last.plan.cards)
    if plan.has_real_cards:
        plan = plan._replace(duplicate=False, clock=0)
    yield from opening(
        plan, list(map(again, last.entrants.values())), last.organiser, [*last.earlier, last.id]
    )
    yield from (change("same", number=number, **{"as": kept}) for number, kept in last.same.items())
    if last.card_secret:
        # So the tables' cards are printed once for a season.
        yield change("card_secret", secret=last.card_secret)
    if last.group:
        yield change("group", group=last.group)


def set_settings(event: Event, values: Mapping[str, Any]) -> Changes:
    _check_shares(event.plan._replace(**values))
    yield change("settings", values=values)


def _check_shares(plan: Plan) -> None:
    if (total := sum(plan.split) + plan.loner_share + plan.low_share) > 100:
        raise Refusal(
            "bad_message", "The prizes add up to {total}% of the fees, which is too much.", total=total
        )


def check_code(event: Event, code: str, player_id: str) -> Entrant | None:
    """Refuses a code that is of no use to this player. For the link to a place, gives whose it is."""
    if code in event.offers:
        return event.entrants[event.offers[code]]
    if code != event.code:
        raise dead_invitation()
    if event.entrant_of(player_id):
        event.require_member(player_id)
    elif event.status == "finished":
        raise Refusal("full", "This event is over.")
    return None


def join(event: Event, code: str, player: Player, connected: Collection[str] = ()) -> Changes:
    """`connected` are the players who have this round's table of the offered place open."""
    mine, offered = event.entrant_of(player.id), check_code(event, code, player.id)
    if offered:
        if event.rounds and mine != offered and not event.plan.has_real_cards:
            _require_unseen(event, offered, player.id, connected)
        if mine and mine != offered:
            # They had joined afresh from the new phone.
            yield from (change("status", number=mine.number, status="left"), _unbound(mine))
            yield change("same", number=mine.number, **{"as": offered.number})
            if mine.number == event.organiser:
                yield change("organiser", number=offered.number)
        yield change("bind", number=offered.number, player=player.id)
    elif mine is None and (listed := _place_named(event, player.name)):
        yield change("bind", number=listed.number, player=player.id)
        if listed.status != "in":
            require_room(event, new=0)
            yield change("status", number=listed.number, status="in")
    elif mine is None:
        require_room(event)
        yield change("enter", **Entrant(len(event.entrants) + 1, *player, "in")._asdict())
    else:
        if player.name:
            yield from rename(event, player.id, player.name)
        if not is_only_organising(event, mine):
            yield from set_presence(event, mine.number, attending=True)


def claim_past_place(event: Event, number: int, player_id: str) -> Changes:
    """In a week before they brought a phone, so that they can export and delete that too."""
    theirs = event.entrants.get(number)
    if theirs and not theirs.player and theirs.name and not event.entrant_of(player_id):
        yield change("bind", number=number, player=player_id)


def is_only_organising(event: Event, entrant: Entrant) -> bool:
    """Someone who has handed the role on keeps the status, and may join like anyone else."""
    return entrant.status == "organising" and entrant.number == event.organiser


def set_presence(event: Event, number: int, *, attending: bool) -> Changes:
    """Someone has gone home, or is back. Their points stay."""
    entrant = require_listed(event, number)
    if attending != (entrant.status == "in"):
        if attending:
            require_room(event, new=0)
            if not event.plan.has_real_cards:
                _require_browser(entrant)
        yield change("status", number=number, status="in") if attending else departure(event, number)


def departure(event: Event, number: int) -> Change:
    return change("status", number=number, status="organising" if number == event.organiser else "left")


def rename(event: Event, player_id: str, name: str | None, number: int | None = None) -> Changes:
    """The organiser may give someone else's `number`."""
    if name is None:
        raise Refusal("bad_message", "Type a name, so that the others can find you.")
    whose = event.require_member(player_id)
    if number not in (None, whose.number):
        event.require_organiser(player_id)
        whose = require_listed(event, number or 0)
    if whose.name != name:
        yield change("rename", number=whose.number, name=name)


def choose_partner(event: Event, player_id: str, partner: int | None) -> Changes:
    mine = event.require_member(player_id)
    if event.plan.movement != "pairs" or any(each.table_of(mine.number) is not None for each in event.rounds):
        raise Refusal("illegal", "Partners are chosen only in a pairs event, before your first round.")
    if partner is not None and event.entrant(partner) == mine:
        raise Refusal("illegal", "You cannot be your own partner.")
    if mine.asks != partner:
        yield change("ask", number=mine.number, partner=partner)


def forget(event: Event, player_id: str) -> Changes:
    """Their points stay, with no name. The organiser's role passes to someone who is there."""
    if mine := event.entrant_of(player_id):
        yield change("status", number=mine.number, status="removed" if mine.status == "removed" else "left")
        yield from (change("rename", number=mine.number, name=None), _unbound(mine))
        others = [
            number for number in event.attending if event.entrants[number].player not in ("", player_id)
        ]
        if mine.number == event.organiser and others:
            yield change("organiser", number=others[0])


def merge_players(event: Event, old_id: str, new_id: str) -> Changes:
    """If both have places, the one that is in use goes on, and the season adds the two together."""
    old, new = event.entrant_of(old_id), event.entrant_of(new_id)
    if old is None:
        return
    kept, other = (new, old) if new and (new.status == "in" or old.status != "in") else (old, new)
    if other:
        if other.status != "removed":
            yield change("status", number=other.number, status="left")
        yield from (_unbound(other), change("same", number=other.number, **{"as": kept.number}))
        if other.number == event.organiser:
            yield change("organiser", number=kept.number)
    if kept == old:
        yield change("bind", number=old.number, player=new_id)


def start(event: Event) -> Changes:
    if not event.started:
        if not event.attending:
            raise Refusal("too_soon", "Nobody has joined to play yet.")
        yield from (change("pause", paused=False), change("start"))


def set_rounds(event: Event, rounds: int) -> Changes:
    if rounds < len(event.rounds):
        raise Refusal("illegal", "Round {round} has begun, so it cannot be dropped.", round=len(event.rounds))
    if event.next:
        raise Refusal("illegal", "This event is over.")
    yield change("rounds", rounds=rounds)


def remove(event: Event, number: int) -> Changes:
    if event.entrant(number).number == event.organiser:
        raise Refusal("illegal", "The organiser cannot be removed, but can hand the role on.")
    yield from (change("status", number=number, status="removed"), change("withdraw", number=number))


def readmit(event: Event, number: int) -> Changes:
    """Undoes a removal. They have their points again, and may come back."""
    if event.entrant(number).status == "removed":
        yield change("status", number=number, status="left")


def offer_place(event: Event, number: int) -> Changes:
    require_listed(event, number)
    if number not in event.offers.values():
        yield change("offer", number=number, code=new_code())


def hand_role_on(event: Event, number: int) -> Changes:
    _require_browser(require_listed(event, number))
    yield change("organiser", number=number)


def end_table(event: Event, round_: int, table: int) -> Changes:
    if table - 1 not in event.round_with(round_, table).results:
        yield change("end_table", table=table - 1)


def skip_break(event: Event, round_: int) -> Changes:
    if round_ == len(event.rounds) and event.round_with(round_, 1).is_over:
        yield change("skip_break")


def _unbound(entrant: Entrant) -> Change:
    return change("bind", number=entrant.number, player="")


def _require_unseen(event: Event, offered: Entrant, player_id: str, connected: Collection[str]) -> None:
    """A place comes with the sight of its cards, which must not help anyone at another seat."""
    round_ = event.rounds[-1]
    table = round_.table_of(offered.number)
    if table is None or (table in round_.results and not event.is_sealed(round_)):
        return
    if table in round_.results:
        raise Refusal(
            "sealed", "That table has finished, and others have not. Use the link after this round."
        )
    if offered.player in connected:
        raise Refusal(
            "illegal", "That player is still at their table. Close it on the old phone, and try again."
        )
    places = round_.left_behind | {(each.player, number) for number, each in event.entrants.items()}
    seen = {
        round_.table_of(number) for who, number in places if who == player_id and number != offered.number
    }
    if table in seen or (event.plan.duplicate and seen - {None}):
        raise Refusal("sealed", "You have seen these deals from another seat. Use the link after this round.")


def require_room(event: Event, coming: int = 1, new: int = 1) -> None:
    # Those who have left keep their numbers, so there is a limit on them too.
    if len(event.attending) + coming > MOST_PEOPLE or len(event.entrants) + new > 5 * MOST_PEOPLE:
        raise Refusal("full", "An event can take no more than {most} people.", most=MOST_PEOPLE)


def require_listed(event: Event, number: int) -> Entrant:
    if not event.is_listed(entrant := event.entrant(number)):
        raise Refusal("illegal", "That person is no longer in this event.")
    return entrant


def _require_browser(entrant: Entrant) -> None:
    if not entrant.player:
        raise Refusal("illegal", "{name} must first join from a phone.", name=entrant.name)


def _place_named(event: Event, name: str | None) -> Entrant | None:
    """The one that the organiser listed under this name, if no browser has it yet."""
    free = (each for each in event.entrants.values() if not each.player and event.is_listed(each))
    found = [each for each in free if look_of(each.name or "") == look_of(name or "")]
    if len(found) > 1:
        raise Refusal(
            "illegal", "Several people here are called {name}. Ask the organiser for your link.", name=name
        )
    return found[0] if found else None
