"""What people may do at an event. Each gives the changes, or none if it is so already."""

from collections.abc import Collection, Sequence

from euchre_web.contests.events.event import MOST_PEOPLE, Entrant, Event, Plan, Points, Round, total_of
from euchre_web.engine import Rules
from euchre_web.engine.game import score_label
from euchre_web.refusal import Refusal
from euchre_web.store.log import Change, Changes, change
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_code
from euchre_web.tables.invitations import dead_invitation


def opening(plan: Plan, entrants: Sequence[Entrant], organiser: int, earlier: Sequence[str] = ()) -> Changes:
    if len(plan.rules.variant.seats) != 4:
        raise Refusal("bad_message", "An event needs four at a table, so 'players' cannot be changed.")
    if plan.duplicate and plan.rules.may_redeal:
        raise Refusal(
            "bad_message",
            "'duplicate' cannot go with 'farmers_hand': a redeal would give one table other cards.",
        )
    yield change(
        "open", plan=plan._asdict() | {"rules": plan.rules.to_dict()}, code=new_code(), earlier=earlier
    )
    yield from (change("enter", **entrant._asdict()) for entrant in entrants)
    yield change("organiser", number=organiser)


def next_week(last: Event) -> Changes:
    """Everyone keeps their number and their partner, and is expected until they come."""

    def again(each: Entrant) -> Entrant:
        if each.status == "removed" or not each.player:
            return each
        if each.number != last.organiser:
            return each._replace(status="expected")
        return each if each.status == "organising" else each._replace(status="in")

    plan, entrants = last.plan._replace(rounds=last.usual_rounds), list(map(again, last.entrants.values()))
    yield from opening(plan, entrants, last.organiser, [*last.earlier, last.id])
    yield from (change("same", number=number, **{"as": kept}) for number, kept in last.same.items())
    if last.group:
        yield change("group", group=last.group)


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
        if event.rounds and mine != offered:
            _require_unseen(event, offered, player.id, connected)
        if mine and mine != offered:
            # They had joined afresh from the new phone.
            yield from (change("status", number=mine.number, status="left"), _unbound(mine))
            yield change("same", number=mine.number, **{"as": offered.number})
            if mine.number == event.organiser:
                yield change("organiser", number=offered.number)
        yield change("bind", number=offered.number, player=player.id)
    elif mine is None:
        _require_room(event)
        yield change("enter", **Entrant(len(event.entrants) + 1, *player, "in")._asdict())
    else:
        if player.name:
            yield from rename(event, player.id, player.name)
        if not is_only_organising(event, mine):
            yield from set_presence(event, mine.number, attending=True)


def is_only_organising(event: Event, entrant: Entrant) -> bool:
    """Someone who has handed the role on keeps the status, and may join like anyone else."""
    return entrant.status == "organising" and entrant.number == event.organiser


def set_presence(event: Event, number: int, *, attending: bool) -> Changes:
    """Someone has gone home, or is back. Their points stay."""
    _require_player(entrant := event.entrant(number))
    if attending != (entrant.status == "in"):
        if attending:
            _require_room(event)
        yield change("status", number=number, status="in") if attending else departure(event, number)


def departure(event: Event, number: int) -> Change:
    return change("status", number=number, status="organising" if number == event.organiser else "left")


def rename(event: Event, player_id: str, name: str | None) -> Changes:
    if name is None:
        raise Refusal("bad_message", "Type a name, so that the others can find you.")
    if (mine := event.require_member(player_id)).name != name:
        yield change("rename", number=mine.number, name=name)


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
        others = [number for number in event.attending if number != mine.number]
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
    _require_player(event.entrant(number))
    if number not in event.offers.values():
        yield change("offer", number=number, code=new_code())


def hand_role_on(event: Event, number: int) -> Changes:
    _require_player(event.entrant(number))
    yield change("organiser", number=number)


def end_table(event: Event, round_: int, table: int) -> Changes:
    if table - 1 not in _round_with(event, round_, table).results:
        yield change("end_table", table=table - 1)


def skip_break(event: Event, round_: int) -> Changes:
    if round_ == len(event.rounds) and _round_with(event, round_, 1).is_over:
        yield change("skip_break")


def correct(
    event: Event, round_: int, table: int, score: Points | None, hands: Sequence[Points] | None
) -> Changes:
    played = _round_with(event, round_, table)
    if event.is_sealed(played):
        raise Refusal("too_soon", "A duplicate score can be corrected once its round is over.")
    if table - 1 not in played.results:
        raise Refusal("too_soon", "That table is still playing.")
    if (score is None) == (hands is None) or (hands is not None and len(hands) != event.plan.rules.hands):
        raise Refusal("bad_message", "Give either the score, or the points of every hand.")
    _require_possible(event.plan.rules, score := score or total_of(hands or ()), hands or ())
    yield change("correct", round=round_ - 1, table=table - 1, score=score, hands=hands)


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


def _require_possible(rules: Rules, score: Points, hands: Sequence[Points]) -> None:
    for number, points in enumerate(map(tuple, hands), 1):
        if points not in rules.hand_scores:
            raise Refusal(
                "bad_message",
                "Hand {number}: these rules cannot give {score} in one hand.",
                number=number,
                score=score_label(points),
            )
    if not rules.can_score(score, rules.hands or 0):
        raise Refusal(
            "bad_message",
            "These rules cannot give {score} in a round. Check both sides' points.",
            score=score_label(tuple(score)),
        )


def _require_room(event: Event) -> None:
    # Those who have left keep their numbers, so there is a limit on them too.
    if len(event.attending) >= MOST_PEOPLE or len(event.entrants) >= 5 * MOST_PEOPLE:
        raise Refusal("full", "This event has {most} people, and can take no more.", most=MOST_PEOPLE)


def _require_player(entrant: Entrant) -> None:
    if entrant.status == "removed" or not entrant.player:
        raise Refusal("illegal", "That person is no longer in this event.")


def _round_with(event: Event, round_: int, table: int) -> Round:
    if round_ > len(event.rounds) or table > len(event.rounds[round_ - 1].tables):
        raise Refusal("illegal", "Round {round} has no table {table}.", round=round_, table=table)
    return event.rounds[round_ - 1]
