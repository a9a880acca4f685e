"""Invite codes, which are read aloud and typed on phones, and the ids that are not."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No 0, O, 1, I or L.
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 8
_LONGEST_PASTE = 2000
_HALF = f"[{_ALPHABET}]{{{CODE_LENGTH // 2}}}"
_IN_LINK = re.compile(f"/join/({_HALF}-?{_HALF})", re.IGNORECASE)
_IN_WORDS = re.compile(f"(?<![A-Z0-9])(?=({_HALF}[- ]?{_HALF})(?![A-Z0-9]))", re.IGNORECASE)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """Ignores case, width, spaces and dashes, and a link or words around the code."""
    text = unicodedata.normalize("NFKC", unquote(typed[:_LONGEST_PASTE]))
    # An English word may be spelled from the same letters, but has no digit and is seldom in capitals.
    likeliest = max(
        _IN_LINK.findall(text) or _IN_WORDS.findall(text) or [text],
        key=lambda found: (found.isupper(), any(map(str.isdigit, found)), found.isalnum()),
    )
    return "".join(filter(str.isalnum, likeliest.upper()))


def new_id() -> str:
    return secrets.token_hex(8)
