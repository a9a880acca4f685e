"""The first schema."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "log",
        Column("table_id", Text, primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("changes", Text, nullable=False),
        Column("at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "credentials",
        Column("secret_hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "transfers",
        Column("code_hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "shares",
        Column("code", Text, primary_key=True),
        Column("game_id", Text, nullable=False, index=True),
        Column("player_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("status", Text, nullable=False),
        Column("summary", JSON, nullable=False),
        Column("active_at", Double, nullable=False),
    )
    op.create_table(
        "invites",
        Column("code", Text, primary_key=True),
        Column("table_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "members",
        Column("player_id", Text, primary_key=True),
        Column("table_id", Text, primary_key=True, index=True),
        Column("seat", Integer),
    )
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, nullable=False, index=True),
        Column("practice", Boolean, nullable=False),
        Column("started_at", Double, nullable=False),
        Column("finished_at", Double),
    )
    op.create_table(
        "game_players",
        Column("player_id", Text, primary_key=True),
        Column("game_id", Text, primary_key=True, index=True),
        Column("seat", Integer, nullable=False),
        Column("statistics", JSON),
        Column("review", JSON),
    )
    op.create_table(
        "servers",
        Column("id", Text, primary_key=True),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "presence",
        Column("table_id", Text, primary_key=True),
        Column("server_id", Text, primary_key=True, index=True),
        Column("player_id", Text, primary_key=True),
    )
