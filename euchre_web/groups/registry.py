"""A server's groups, each on its stored log."""

import time
from functools import partial

from euchre_web.groups.group import Group, apply_change
from euchre_web.refusal import Refusal
from euchre_web.store.groups import GROUP_LOG, GROUP_MEMBERS, GROUPS, groups_of_player, renumber_games
from euchre_web.store.log import Entry, IndexRow
from euchre_web.store.state_log import StateDraft, StateLog
from euchre_web.store.stored_log import LogCache, Logs


class LiveGroup(StateLog[Group]):
    def __init__(self, log_id: str, logs: Logs) -> None:
        super().__init__(log_id, logs, Group(log_id.removeprefix(GROUP_LOG)), apply_change)

    def missing(self) -> Refusal:
        return Refusal("not_found", "There is no group at this address.")

    def _entry_for(self, draft: StateDraft[Group]) -> Entry:
        group = draft.state
        fields = {name: getattr(group, name) for name in ("id", "title", "code", "time_zone")}
        index: list[IndexRow] = [(GROUPS, {**fields, "status": "open", "active_at": time.time()})]
        were, are = _standing_of(self.state), _standing_of(group)
        for player_id in were.keys() | are.keys():
            if were.get(player_id) != are.get(player_id):
                index.append(
                    (
                        GROUP_MEMBERS,
                        {"player_id": player_id, "group_id": group.id, "number": are.get(player_id)},
                    )
                )
        same = (each for each in draft.changes if each["do"] == "same")
        queries = [
            partial(renumber_games, group_id=group.id, old=each["number"], new=each["as"]) for each in same
        ]
        return Entry(self.log_id, self.revision + 1, draft.row, index, queries)


def _standing_of(group: Group) -> dict[str, int]:
    return {
        player_id: number
        for player_id, number in group.numbers.items()
        if group.members[number].status == "in"
    }


class GroupRegistry:
    def __init__(self, logs: Logs) -> None:
        self._database = logs.database
        self.loaded = LogCache(logs, partial(LiveGroup, logs=logs), GROUP_LOG)

    async def live(self, group_id: str, *, must_exist: bool = True) -> LiveGroup:
        """Up to date with the database."""
        return await self.loaded.load(GROUP_LOG + group_id, must_exist=must_exist)

    async def all_of(self, player_id: str) -> list[LiveGroup]:
        """Every group that the player has ever been in."""
        return [
            await self.live(each["id"]) for each in await self._database.read(groups_of_player, player_id)
        ]
