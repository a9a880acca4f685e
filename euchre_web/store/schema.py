"""Today's tables. Every change here needs a migration. Times are seconds since 1970."""

from sqlalchemy import JSON, Boolean, Column, Double, Integer, MetaData, Table, Text

metadata = MetaData()

# The truth. A row is a JSON list of changes that happened together; its key settles every race.
log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("changes", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", Double, nullable=False),
)

# One row for each browser of a player.
credentials = Table(
    "credentials",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
)

# Single-use links that move a player to another device.
transfers = Table(
    "transfers",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
)

shares = Table(
    "shares",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game_id", Text, nullable=False, index=True),
    Column("player_id", Text, nullable=False, index=True),
)

# The next five are indexes of the log, written in the same transaction.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("active_at", Double, nullable=False),
)

# Every code ever given out. The table's log says whether one still works.
invites = Table(
    "invites",
    metadata,
    Column("code", Text, primary_key=True),
    Column("table_id", Text, nullable=False, index=True),
)

# `seat` is null for someone who has left.
members = Table(
    "members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True, index=True),
    Column("seat", Integer),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False, index=True),
    Column("practice", Boolean, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("finished_at", Double),
)

# `statistics` and `review` are worked out from the log when first asked for, and kept.
game_players = Table(
    "game_players",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
    Column("statistics", JSON(none_as_null=True)),
    Column("review", JSON(none_as_null=True)),
)

# Who is connected where, when several servers share the database. A killed server's lease runs out.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("server_id", Text, primary_key=True, index=True),
    Column("player_id", Text, primary_key=True),
)
