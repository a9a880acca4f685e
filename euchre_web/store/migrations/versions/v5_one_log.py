"""One log for tables and events; aliases; more in the indexes, which `tables.indexing` fills in."""

from alembic import op
from sqlalchemy import JSON, Column, Double, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    for table in ("log", "presence"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN table_id TO log_id")
    op.execute(
        "INSERT INTO log (log_id, revision, changes, at) "
        "SELECT 'events/' || event_id, revision, changes, at FROM event_log"
    )
    op.drop_table("event_log")
    op.create_table(
        "aliases",
        Column("player_id", Text, primary_key=True),
        Column("log_id", Text, primary_key=True, index=True),
        Column("earlier_id", Text, primary_key=True),
    )
    op.create_table(
        "seen_games", Column("player_id", Text, primary_key=True), Column("game_id", Text, primary_key=True)
    )
    op.add_column("challenges", Column("checked_at", Double))
    op.add_column("games", Column("rules", JSON))
    op.add_column("members", Column("shown", Text))
    op.add_column("members", Column("changed_at", Double))
    op.create_index("ix_members_shown", "members", ["shown", "player_id", "changed_at"])
