"""A recovery key signs a player in on any browser."""

import unicodedata

from sqlalchemy import Connection, exists, select

from euchre_web.store.history import count_games
from euchre_web.store.players import has_key, read_settings
from euchre_web.store.schema import event_members, group_members
from euchre_web.store.tries import tries_of
from euchre_web.tables.codes import new_code

# Five groups of four, of 31 characters: 99 bits.
_GROUPS, _GROUP_LENGTH = 5, 4
GAMES_WORTH_KEEPING, DAYS_WORTH_KEEPING = 3, 2


def new_key() -> str:
    return "-".join(new_code(_GROUP_LENGTH) for _ in range(_GROUPS))


def read_key(typed: str) -> str:
    """Ignores case, width, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))


def should_offer_key(connection: Connection, player_id: str) -> bool:
    """To someone who has something to lose, and has neither made a key nor declined one."""
    if has_key(connection, player_id) or read_settings(connection, player_id).get("key_offer"):
        return False
    belongs = (exists().where(table.c.player_id == player_id) for table in (group_members, event_members))
    return (
        any(connection.execute(select(*belongs)).one())
        or len(tries_of(connection, player_id)) >= DAYS_WORTH_KEEPING
        or count_games(connection, player_id, most=GAMES_WORTH_KEEPING) >= GAMES_WORTH_KEEPING
    )
