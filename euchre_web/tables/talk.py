"""Chat, phrases and reactions."""

from typing import Literal, TypeAlias

from euchre_web.refusal import Refusal
from euchre_web.tables.draft import Draft
from euchre_web.user_text import one_line

# Sent by key, so that each reader sees them in their own language.
Phrase: TypeAlias = Literal[
    "hello", "good_luck", "well_played", "thanks", "oops", "be_right_back", "good_game"
]
Emoji: TypeAlias = Literal["thumbs_up", "clap", "laugh", "wow", "sad", "think"]


def chat(draft: Draft, player_id: str, typed: str, limit: int) -> None:
    if not draft.table.can_chat:
        raise Refusal("illegal", "With strangers at the table, only the phrases can be sent.")
    text = one_line(typed, limit)
    if not text:
        raise Refusal("bad_message", "The message is empty.")
    if len(text) > limit:
        raise Refusal("too_long", "A message can have at most {limit} characters.", limit=limit)
    say(draft, "chat", player_id, text)


def say(draft: Draft, kind: str, player_id: str, text: str) -> None:
    if draft.table.status == "playing" and not draft.table.options.chat:
        raise Refusal("illegal", "The host has switched off chat during play.")
    draft.add(kind, player=player_id, text=text)
