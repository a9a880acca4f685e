"""Names and chat: text in any script, on one line."""

import re
import unicodedata
from typing import Literal, TypeAlias

from euchre_web.refusal import Refusal
from euchre_web.tables.draft import Draft

# Sent by key, so that each reader sees them in their own language.
Phrase: TypeAlias = Literal[
    "hello", "good_luck", "well_played", "thanks", "oops", "be_right_back", "good_game"
]

# Control characters, and the marks that would reverse the text around a name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def clean_name(typed: str | None, limit: int) -> str | None:
    name = _one_line(typed or "")
    if len(name) > limit:
        raise Refusal("too_long", f"A name can have at most {limit} characters.")
    return name or None


def rename(draft: Draft, player_id: str, name: str | None) -> None:
    draft.add("rename", player=player_id, name=name)


def chat(draft: Draft, player_id: str, typed: str, limit: int) -> None:
    text = _one_line(typed)
    if not text:
        raise Refusal("bad_message", "The message is empty.")
    if len(text) > limit:
        raise Refusal("too_long", f"A message can have at most {limit} characters.")
    _say(draft, "chat", player_id, text)


def say_phrase(draft: Draft, player_id: str, phrase: Phrase) -> None:
    _say(draft, "phrase", player_id, phrase)


def _say(draft: Draft, kind: str, player_id: str, text: str) -> None:
    if draft.table.status == "playing" and not draft.table.options.chat:
        raise Refusal("illegal", "The host has switched off chat during play.")
    draft.add(kind, player=player_id, text=text)


def _one_line(typed: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", " ".join(typed.split()))).strip()
