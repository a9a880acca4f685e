"""What a group is at one moment, and every change that its log can hold. Stored logs must replay for ever."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from euchre_web.refusal import Refusal
from euchre_web.store.log import Change


class Member(NamedTuple):
    number: int
    name: str | None
    status: Literal["in", "left", "removed"] = "in"


class Group(NamedTuple):
    id: str
    title: str = ""
    call_url: str | None = None
    rules: Mapping[str, Any] = {}
    time_zone: str = "UTC"  # where its years turn
    code: str = ""
    keeper: int = 1
    members: Mapping[int, Member] = {}
    numbers: Mapping[str, int] = {}  # by player; two are one member if the keeper has said so
    last_number: int = 0
    table: str | None = None
    opened_at: float = 0  # when that table was
    events: tuple[tuple[str, int], ...] = ()  # each with its year

    @property
    def current(self) -> list[Member]:
        return [each for each in self.members.values() if each.status == "in"]

    @property
    def this_year(self) -> int:
        return datetime.now(ZoneInfo(self.time_zone)).year

    def member_of(self, player_id: str) -> Member | None:
        """Whatever their status."""
        return self.members.get(self.numbers.get(player_id, 0))

    def players_of(self, number: int) -> list[str]:
        return [player_id for player_id, each in self.numbers.items() if each == number]

    def member(self, number: int) -> Member:
        if (member := self.members.get(number)) is None or member.status != "in":
            raise Refusal("illegal", "This group has no member with the number {number}.", number=number)
        return member

    def require_member(self, player_id: str) -> Member:
        member = self.member_of(player_id)
        if member and member.status == "removed":
            raise Refusal("removed", "The keeper removed you from this group.")
        if member is None or member.status != "in":
            raise Refusal("not_member", "You are not in this group. Ask a member for its link.")
        return member

    def require_keeper(self, player_id: str) -> None:
        if self.require_member(player_id).number != self.keeper:
            raise Refusal("not_host", "Only the group's keeper can do that.")


def apply_change(group: Group, change: Change) -> Group:
    return _KINDS[change["do"]](group, change)


def _with_member(group: Group, number: int, **fields: Any) -> Group:
    return group._replace(members={**group.members, number: group.members[number]._replace(**fields)})


def _enter(group: Group, change: Change) -> Group:
    number = change["number"]
    return group._replace(
        members={**group.members, number: Member(number, change["name"])},
        numbers={**group.numbers, change["player"]: number},
        last_number=max(number, group.last_number),
    )


def _link(group: Group, change: Change) -> Group:
    """The new link is for whoever is given it, as at a table."""
    members = {
        n: each._replace(status="left") if each.status == "removed" else each
        for n, each in group.members.items()
    }
    return group._replace(code=change["code"], members=members)


def _bind(group: Group, change: Change) -> Group:
    """A player is this member, or with no `number` is nobody here."""
    numbers = {**group.numbers, change["player"]: change["number"]}
    return group._replace(numbers={player_id: number for player_id, number in numbers.items() if number})


def _same(group: Group, change: Change) -> Group:
    old, new = change["number"], change["as"]
    return group._replace(
        members={number: each for number, each in group.members.items() if number != old},
        numbers={player_id: new if number == old else number for player_id, number in group.numbers.items()},
        keeper=new if group.keeper == old else group.keeper,
    )


_KINDS: dict[str, Callable[[Group, Change], Group]] = {
    "describe": lambda group, change: group._replace(**change["values"]),
    "link": _link,
    "enter": _enter,
    "bind": _bind,
    "same": _same,
    "rename": lambda group, change: _with_member(group, change["number"], name=change["name"]),
    "status": lambda group, change: _with_member(group, change["number"], status=change["status"]),
    "keeper": lambda group, change: group._replace(keeper=change["number"]),
    "table": lambda group, change: group._replace(table=change["table"], opened_at=change["at"]),
    "event": lambda group, change: group._replace(events=(*group.events, (change["event"], change["year"]))),
}
