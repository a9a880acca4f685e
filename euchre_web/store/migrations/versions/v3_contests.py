"""Daily deals, challenges, events and open tables."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("games", Column("undone", Boolean))
    op.add_column("tables", Column("listed", Boolean, index=True))
    op.create_table("days", Column("date", Text, primary_key=True), Column("secret", Text, nullable=False))
    op.create_table(
        "challenges",
        Column("code", Text, primary_key=True),
        Column("game_id", Text, nullable=False, index=True, unique=True),
        Column("player_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "tries",
        Column("player_id", Text, primary_key=True),
        Column("contest", Text, primary_key=True),
        Column("table_id", Text, nullable=False, index=True),
        Column("game_id", Text, nullable=False),
        Column("margin", Integer),
        Column("hands", JSON),
        Column("at", Double, nullable=False),
    )
    op.create_index("ix_tries_standings", "tries", ["contest", "margin", "at"])
    op.create_table(
        "tallies",
        Column("contest", Text, primary_key=True),
        Column("hand", Integer, primary_key=True),
        Column("margin", Integer, primary_key=True),
        Column("tries", Integer, nullable=False),
    )
    op.create_table(
        "event_log",
        Column("event_id", Text, primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("changes", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "events",
        Column("id", Text, primary_key=True),
        Column("title", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("active_at", Double, nullable=False),
    )
    op.create_table(
        "event_members",
        Column("player_id", Text, primary_key=True),
        Column("event_id", Text, primary_key=True, index=True),
    )
    op.create_table(
        "event_codes",
        Column("code", Text, primary_key=True),
        Column("event_id", Text, nullable=False, index=True),
    )
