"""From a draft to the row that stores it, with whichever indexes it changes."""

import orjson

from euchre_web.store.index import Roster, Summary
from euchre_web.store.log import Entry
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Table


def entry_for(before: Table, draft: Draft, revision: int) -> Entry:
    after, changes = draft.table, orjson.dumps(draft.changes).decode()
    if after.game and after.game.turn is not None and all(change["do"] == "move" for change in draft.changes):
        return Entry(after.id, revision, changes)
    roster = _roster(after)
    return Entry(after.id, revision, changes, _summary(after), None if roster == _roster(before) else roster)


def _summary(table: Table) -> Summary:
    details = {
        "score": table.game.score if table.game else (0, 0),
        "people": [{"seat": seat, "name": person.name} for seat, person in enumerate(table.seats) if person],
    }
    return Summary("practice" if table.practice else table.status, details)


def _roster(table: Table) -> Roster:
    codes = tuple(filter(None, (table.invite_code, table.seat_offer and table.seat_offer[0])))
    finished = table.status == "finished"
    return Roster(table.people, codes, table.game_id, table.game_seats, table.practice, finished)
