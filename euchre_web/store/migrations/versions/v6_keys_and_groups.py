"""Recovery keys, devices, settings and groups."""

from alembic import op
from sqlalchemy import JSON, Column, Double, Integer, Text

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("players", Column("key_hash", Text, index=True))
    op.add_column("players", Column("settings", JSON))
    op.add_column("credentials", Column("label", Text))
    op.add_column("credentials", Column("last_seen", Double))
    op.create_table(
        "groups",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("title", "status", "time_zone")),
        Column("code", Text, index=True),
        Column("active_at", Double, nullable=False),
    )
    op.create_table(
        "group_members",
        Column("player_id", Text, primary_key=True),
        Column("group_id", Text, primary_key=True, index=True),
        Column("number", Integer),
    )
    op.create_table(
        "group_games",
        Column("game_id", Text, primary_key=True),
        Column("group_id", Text, nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("year", Integer, nullable=False),
        *(Column(name, JSON, nullable=False) for name in ("numbers", "sides", "score")),
        Column("winner", Integer),
    )
    op.create_index("ix_group_games_latest", "group_games", ["group_id", "finished_at"])
    op.create_table(
        "group_totals",
        Column("group_id", Text, primary_key=True),
        *(Column(name, Integer, primary_key=True) for name in ("year", "first_number", "second_number")),
        *(Column(name, Integer, nullable=False) for name in ("together", "won", "first_won", "second_won")),
    )
