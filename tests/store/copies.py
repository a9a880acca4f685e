from sqlalchemy import delete, insert, select

from euchre_web.store.schema import game_players, games, members, tables


def repeat_game(connection, game_id, figures):
    """In the indexes, a lone player's game becomes one for each of `figures`, each at a table of its own."""

    def take(table, column, value):
        row = connection.execute(select(table).where(column == value)).mappings().one()
        connection.execute(delete(table).where(column == value))
        return row

    game, part = take(games, games.c.id, game_id), take(game_players, game_players.c.game_id, game_id)
    table, member = (
        take(t, c, game["table_id"]) for t, c in ((tables, tables.c.id), (members, members.c.table_id))
    )
    for number, changed in enumerate(figures):
        id_, at = f"{game_id}{number}", game["started_at"] + number / 1000
        statistics = {**part["statistics"], **changed}
        connection.execute(insert(games), {**game, "id": id_, "table_id": id_, "started_at": at})
        connection.execute(
            insert(game_players), {**part, "game_id": id_, "statistics": statistics, "accuracy": 80}
        )
        connection.execute(insert(tables), {**table, "id": id_})
        connection.execute(insert(members), {**member, "table_id": id_})
