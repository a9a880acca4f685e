"""Today's tables. Every change here needs a migration. Times are seconds since 1970."""

from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# The truth. A row is a JSON list of changes that happened together; its key settles every race.
# A table's log has the table's id, an event's is `events/ID`, and a group's `groups/ID`.
log = Table(
    "log",
    metadata,
    Column("log_id", Text, primary_key=True),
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
    Column("face", Integer),
    Column("key_hash", Text, index=True),  # of the recovery key
    Column("settings", JSON),  # as their pages keep them
)

# One row for each browser of a player.
credentials = Table(
    "credentials",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("label", Text),
    Column("last_seen", Double),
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

# The next seven are indexes of the log, written in the same transaction.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("active_at", Double, nullable=False),
    Column("listed", Boolean, index=True),
)

# Every code ever given out. The table's log says whether one still works.
invites = Table(
    "invites",
    metadata,
    Column("code", Text, primary_key=True),
    Column("table_id", Text, nullable=False, index=True),
)

# `seat` is null for a watcher, and for someone who has left. `shown` is whether their home page lists the
# table: `always`, `if_latest` or `never`.
members = Table(
    "members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True, index=True),
    Column("seat", Integer),
    Column("shown", Text),
    Column("changed_at", Double),
    Index("ix_members_shown", "shown", "player_id", "changed_at"),
)

# In this log, the player also went by `earlier_id`.
aliases = Table(
    "aliases",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("log_id", Text, primary_key=True, index=True),
    Column("earlier_id", Text, primary_key=True),
)

# `revision` is the log's row that starts the game, and `numbers` are those of its people, by seat.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("finished_at", Double),
    Column("format", Text),
    Column("counts", Boolean),
    Column("revision", Integer),
    Column("numbers", JSON),
    Column("result", JSON(none_as_null=True)),
    Column("undone", Boolean),
    Column("rules", JSON),
    Index("ix_games_table_id_revision", "table_id", "revision"),
)

# The table just before the row of this revision, which starts a game.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("state", Text, nullable=False),
)

# `statistics` are written with the game's last move, and `review` and `accuracy` by a job.
game_players = Table(
    "game_players",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
    Column("statistics", JSON(none_as_null=True)),
    Column("review", JSON(none_as_null=True)),
    Column("took_part", Boolean),
    Column("accuracy", Double),
    Column("counted", Boolean),  # in the player's row of `skills`
)

# See `coach.skill.Totals`.
skills = Table(
    "skills",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("totals", JSON, nullable=False),
)

# Of the shipped puzzles that have been tried here.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("doubt", Double, nullable=False),
)

# First tries only, each with the player's rating after it.
puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("change", Integer, nullable=False),
    Column("rating", Double, nullable=False),
    Column("doubt", Double, nullable=False),
    Column("at", Double, nullable=False),
    Column("action", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
)

# A player's mistakes. `due_at` is null once one is solved.
own_puzzles = Table(
    "own_puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("game_id", Text, nullable=False),
    Column("hand", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("puzzle", JSON, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("due_at", Double),
)

# Slow work that is not done yet. A server holds a job for a while at a time; then any other may take it.
# `held_until` is 0 until it is first begun. One that keeps failing is queued for a time in the future.
jobs = Table(
    "jobs",
    metadata,
    Column("key", Text, primary_key=True),
    Column("queued_at", Double, nullable=False, index=True),
    Column("server_id", Text),
    Column("held_until", Double, nullable=False),
    Column("tries", Integer, nullable=False),
)

# The secret that a day's deals follow from.
days = Table("days", metadata, Column("date", Text, primary_key=True), Column("secret", Text, nullable=False))

challenges = Table(
    "challenges",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game_id", Text, nullable=False, index=True, unique=True),
    Column("player_id", Text, nullable=False, index=True),  # empty once the challenger is deleted
    Column("checked_at", Double),  # when the challenger last looked at the tries
)

# A share link showed the player these deals, so a later try at them is not ranked.
seen_games = Table(
    "seen_games",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
)

# These two index the log too: the tries at daily deals and challenges, and what they made of each hand.
tries = Table(
    "tries",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("contest", Text, primary_key=True),
    Column("table_id", Text, nullable=False, index=True),
    Column("game_id", Text, nullable=False),
    Column("margin", Integer),
    Column("hands", JSON(none_as_null=True)),
    Column("at", Double, nullable=False),
    Index("ix_tries_standings", "contest", "margin", "at"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("contest", Text, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("margin", Integer, primary_key=True),
    Column("tries", Integer, nullable=False),
)

# These three index the events' logs.
events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("active_at", Double, nullable=False),
)

event_members = Table(
    "event_members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("event_id", Text, primary_key=True, index=True),
)

event_codes = Table(
    "event_codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("event_id", Text, nullable=False, index=True),
)

# These two index the groups' logs. `number` is null for someone who is no longer a member.
groups = Table(
    "groups",
    metadata,
    Column("id", Text, primary_key=True),
    *(Column(name, Text, nullable=False) for name in ("title", "status", "time_zone")),
    Column("code", Text, index=True),
    Column("active_at", Double, nullable=False),
)

group_members = Table(
    "group_members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("group_id", Text, primary_key=True, index=True),
    Column("number", Integer),
)

# The games that count in a group. `numbers` are its members', by seat.
group_games = Table(
    "group_games",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("group_id", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("year", Integer, nullable=False),
    *(Column(name, JSON, nullable=False) for name in ("numbers", "sides", "score")),
    Column("winner", Integer),
    Index("ix_group_games_latest", "group_id", "finished_at"),
)

# Their sums for each two members: games `together` and those `won`, and each one's wins over the other.
group_totals = Table(
    "group_totals",
    metadata,
    Column("group_id", Text, primary_key=True),
    *(Column(name, Integer, primary_key=True) for name in ("year", "first_number", "second_number")),
    *(Column(name, Integer, nullable=False) for name in ("together", "won", "first_won", "second_won")),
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
    Column("log_id", Text, primary_key=True),
    Column("server_id", Text, primary_key=True, index=True),
    Column("player_id", Text, primary_key=True),
)
