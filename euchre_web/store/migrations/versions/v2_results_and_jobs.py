"""Results, checkpoints and formats of games; faces; stored jobs. `tables.indexing` fills in the games."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, Text, column, table

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("players", Column("face", Integer))
    for added in (
        Column("format", Text),
        Column("counts", Boolean),
        Column("revision", Integer),
        Column("numbers", JSON),
        Column("result", JSON),
    ):
        op.add_column("games", added)
    op.drop_index("ix_games_table_id", "games")
    with op.batch_alter_table("games") as games:
        games.drop_column("practice")
    op.create_index("ix_games_table_id_revision", "games", ["table_id", "revision"])
    op.create_table(
        "checkpoints",
        Column("table_id", Text, primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("state", Text, nullable=False),
    )
    op.add_column("game_players", Column("took_part", Boolean))
    op.add_column("game_players", Column("accuracy", Double))
    parts = table("game_players", column("review", JSON), column("accuracy", Double))
    op.execute(parts.update().values(accuracy=parts.c.review["accuracy"].as_float()))
    op.create_table(
        "jobs",
        Column("key", Text, primary_key=True),
        Column("queued_at", Double, nullable=False, index=True),
        Column("server_id", Text),
        Column("held_until", Double, nullable=False),
        Column("tries", Integer, nullable=False),
    )
