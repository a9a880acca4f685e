"""Players' skill, their tries at puzzles, and their own mistakes as puzzles."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("game_players", Column("counted", Boolean))
    op.create_table(
        "skills",
        Column("player_id", Text, primary_key=True),
        Column("totals", JSON, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        Column("id", Text, primary_key=True),
        *(Column(name, Double, nullable=False) for name in ("rating", "doubt")),
    )
    op.create_table(
        "puzzle_tries",
        *(Column(name, Text, primary_key=True) for name in ("player_id", "puzzle_id")),
        *(Column(name, Integer, nullable=False) for name in ("number", "change")),
        *(Column(name, Double, nullable=False) for name in ("rating", "doubt", "at")),
        Column("action", Text, nullable=False),
        Column("solved", Boolean, nullable=False),
    )
    op.create_table(
        "own_puzzles",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("game_id", Text, nullable=False),
        *(Column(name, Integer, nullable=False) for name in ("hand", "place")),
        Column("puzzle", JSON, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("due_at", Double),
    )
