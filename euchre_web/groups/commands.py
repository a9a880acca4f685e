"""What people may do in a group. Each gives the changes, or none if it is so already."""

from collections.abc import Mapping
from typing import Any

from euchre_web.groups.group import Group
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_code
from euchre_web.tables.invitations import dead_invitation

MOST_MEMBERS = 200


def opening(values: Mapping[str, Any], keeper: Player) -> Changes:
    yield change("describe", values=values)
    yield change("link", code=new_code())
    yield change("enter", number=1, player=keeper.id, name=keeper.name)


def check_code(group: Group, code: str, player_id: str) -> None:
    if code != group.code:
        raise dead_invitation()
    if (member := group.member_of(player_id)) and member.status == "removed":
        group.require_member(player_id)


def join(group: Group, code: str, player: Player) -> Changes:
    check_code(group, code, player.id)
    member = group.member_of(player.id)
    # Those who have left keep their numbers, so there is a limit on them too.
    is_full = len(group.current) >= MOST_MEMBERS or (not member and group.last_number >= 5 * MOST_MEMBERS)
    if is_full and member not in group.current:
        raise Refusal("full", "This group has {most} members, and can take no more.", most=MOST_MEMBERS)
    if member is None:
        yield change("enter", number=group.last_number + 1, player=player.id, name=player.name)
        return
    if member.status != "in":
        yield change("status", number=member.number, status="in")
    if not group.current:
        yield change("keeper", number=member.number)
    yield from rename(group, member.number, player.name or member.name)


def rename(group: Group, number: int, name: str | None) -> Changes:
    if group.members[number].name != name:
        yield change("rename", number=number, name=name)


def leave(group: Group, number: int) -> Changes:
    """The keeper's role passes to whoever has been a member longest."""
    yield change("status", number=number, status="left")
    if number == group.keeper and (
        others := [each.number for each in group.current if each.number != number]
    ):
        yield change("keeper", number=min(others))


def remove(group: Group, number: int) -> Changes:
    if group.member(number).number == group.keeper:
        raise Refusal("illegal", "The keeper cannot be removed, but can hand the role on.")
    yield change("status", number=number, status="removed")


def same_person(group: Group, number: int, kept: int) -> Changes:
    """The first becomes part of the second, with its games and its browsers."""
    if group.member(number) == group.member(kept):
        raise Refusal("illegal", "Choose two different members.")
    yield change("same", number=number, **{"as": kept})


def merge_players(group: Group, old_id: str, new_id: str) -> Changes:
    if (old := group.member_of(old_id)) is None:
        return
    if (new := group.member_of(new_id)) and new != old:
        kept, other = (old, new) if old.status == "in" != new.status else (new, old)
        yield change("same", number=other.number, **{"as": kept.number})
    elif new is None:
        yield change("bind", player=new_id, number=old.number)
    yield change("bind", player=old_id, number=None)


def leave_for_good(group: Group, player_id: str) -> Changes:
    """Their games stay in the others' records, with no name."""
    if member := group.member_of(player_id):
        yield from leave(group, member.number)
        yield change("rename", number=member.number, name=None)
        yield from (change("bind", player=each, number=None) for each in group.players_of(member.number))
