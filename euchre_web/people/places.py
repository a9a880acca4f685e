"""Who a player is in an event or a group. One who joined afresh from a new phone has been two people."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection

from euchre_web.store.log import changes_in, read_log


def places_in(connection: Connection, log_id: str, player_ids: Collection[str]) -> dict[int, list[str]]:
    """By number, every name of each place whose last holder is one of these."""
    holders, names = {}, defaultdict(list)
    for change in changes_in(read_log(connection, log_id)):
        if change.get("player") and change["number"]:
            holders[change["number"]] = change["player"]
        if change.get("name"):
            names[change["number"]].append(change["name"])
    return {number: names[number] for number, holder in holders.items() if holder in player_ids}
