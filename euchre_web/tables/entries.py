"""From a draft to the row that stores it, with whichever indexes it changes."""

import orjson

from euchre_web import coach
from euchre_web.engine import Game
from euchre_web.engine.variant import Score
from euchre_web.store.index import GameIndex, Part, Roster, Summary
from euchre_web.store.log import Entry
from euchre_web.store.tries import Try
from euchre_web.tables.archive import record_of
from euchre_web.tables.checkpoints import to_checkpoint
from euchre_web.tables.draft import Draft
from euchre_web.tables.table import Table

_ROUTINE = ("move", "receipt")


def entry_for(before: Table, draft: Draft, revision: int) -> Entry:
    after, changes = draft.table, orjson.dumps(draft.changes).decode()
    if after.game and after.game.turn is not None and all(each["do"] in _ROUTINE for each in draft.changes):
        return Entry(after.id, revision, changes)
    roster = _roster(after)
    return Entry(
        after.id,
        revision,
        changes,
        _summary(after),
        None if roster == _roster(before) else roster,
        game_index(before, after, revision),
    )


def game_index(before: Table, after: Table, revision: int) -> GameIndex | None:
    """If the row of this revision starts a game, ends it, or changes who plays in it."""
    starts, ends = after.game_id != before.game_id, after.status == "finished"
    changes = before.status == "playing" and (
        ends or after.seats is not before.seats or after.redone != before.redone
    )
    if not (after.game and after.game_id and (starts or changes)):
        return None
    took_part = {*after.movers, *(() if ends else after.people)}
    parts = [
        Part(player_id, seat, player_id in took_part, _statistics(after, player_id, seat) if ends else None)
        for player_id, seat in after.game_seats.items()
    ]
    return GameIndex(
        after.game_id,
        after.id,
        after.format.name,
        after.format.counts,
        after.sitters_numbers,
        parts,
        revision=revision if starts else None,
        checkpoint=to_checkpoint(before) if starts else None,
        result={"score": after.game.score, "winner": after.game.winner} if ends else None,
        undone=bool(after.redone),
        tried=_try(after) if after.format.ranked and (starts or ends) else None,
    )


def hand_margins(game: Game, side: int) -> list[int]:
    """In each finished hand, the side's points less those of the best other side."""
    return [_margin(result.points, side) for hand in game.hands if (result := hand.result)]


def _margin(score: Score, side: int) -> int:
    return score[side] - max(points for other, points in enumerate(score) if other != side)


def _try(table: Table) -> Try:
    assert table.game and table.game_id and table.contest
    ((seat, person),) = table.sitters.items()
    made, side = Try(person.id, table.contest, table.id, table.game_id, None, None), table.sides[seat]
    if table.status != "finished":
        return made
    return made._replace(margin=_margin(table.game.score, side), hands=hand_margins(table.game, side))


def _statistics(table: Table, player_id: str, seat: int) -> dict[str, object]:
    record = record_of(table, player_id)
    return {**coach.statistics(record, seat), "score": record.game.score}


def _summary(table: Table) -> Summary:
    people = [
        {"seat": seat, "name": person.name, "number": person.number}
        for seat, person in enumerate(table.seats)
        if person
    ]
    details = {
        "score": table.game.score if table.game else table.rules.variant.no_score,
        "people": people,
        "sides": table.sides,
        "rules": table.rules.to_dict(),
        "format": table.format.name,
        "contest": table.contest,
    }
    is_open = table.options.listed and bool(people) and bool(table.free_seats)
    return Summary(table.status if table.format.counts else table.format.name, details, is_open)


def _roster(table: Table) -> Roster:
    codes = (table.invite_code, *(offer.code for offer in table.offers.values()))
    return Roster(
        {**dict.fromkeys(each.id for each in table.watchers), **table.people}, tuple(filter(None, codes))
    )
