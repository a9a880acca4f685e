"""Changes to the game on the table."""

from euchre_web.engine import Deal, Game
from euchre_web.records.playing import positions
from euchre_web.store.log import Change
from euchre_web.tables.changes.common import Kinds, announced
from euchre_web.tables.table import Outcome, Table


def _start(table: Table, change: Change) -> Table:
    return table._replace(
        game=Game.new(table.options.rules, tuple(change["score"])),
        game_id=change["game"],
        secret=bytes.fromhex(change["secret"]),
        game_seats=table.people,
        sitters={seat: person for seat, person in enumerate(table.seats) if person},
        movers=(),
        hints=frozenset(),
        redone=frozenset(),
        stood_in={},
        script=tuple(map(tuple, change.get("script", ()))),
    )


def _deal(table: Table, change: Change) -> Table:
    assert table.game
    game = table.game.deal(Deal.from_dict(change, table.rules.variant))
    return table._replace(game=game, version=table.version + 1)


def _move(table: Table, change: Change) -> Table:
    assert table.game
    game, mover, seat = table.game.act(change["action"]), change["by"], table.game.turn
    if table.hinted:
        table = table._replace(
            hints=table.hints | {len(table.movers)} if mover else table.hints, hinted=False
        )
    if change.get("stood_in") and seat is not None:
        table = table._replace(stood_in={**table.stood_in, len(table.movers): seat})
    table = table._replace(game=game, version=table.version + 1, movers=(*table.movers, mover))
    return _ended(table, game) if game.turn is None and not game.needs_deal else table


def _ended(table: Table, game: Game) -> Table:
    assert table.game_id
    winners = (player for player, seat in table.people.items() if table.sides[seat] == game.winner)
    sides = {player: table.sides[seat] for player, seat in table.game_seats.items()}
    return table._replace(
        wins={**table.wins, **{player: table.wins.get(player, 0) + 1 for player in winners}},
        last_game=Outcome(table.game_id, game.score, game.winner, sides) if table.format.counts else None,
    )


def _undo(table: Table, change: Change) -> Table:
    assert table.game
    count, game = change["moves"], table.game
    kept = len(table.movers) - count
    earlier = list(positions(game, len(game.hands)))[-1 - count]
    table = table._replace(
        game=earlier,
        version=table.version + 1,
        movers=table.movers[:kept],
        redone=table.redone | set(range(kept, len(table.movers))),
        hints=frozenset(move for move in table.hints if move < kept),
        stood_in={move: seat for move, seat in table.stood_in.items() if move < kept},
        hinted=False,
    )
    return announced(table, "undo", change["by"])


def _hint(table: Table, _: Change) -> Table:
    return table._replace(hinted=True)


def _timed_out(table: Table, change: Change) -> Table:
    return announced(table, "timed_out", table.person_at(change["seat"]).id)


def _pause(table: Table, change: Change) -> Table:
    return table._replace(paused=change["paused"])


KINDS: Kinds = {
    "start": _start,
    "deal": _deal,
    "move": _move,
    "undo": _undo,
    "hint": _hint,
    "timed_out": _timed_out,
    "pause": _pause,
}
