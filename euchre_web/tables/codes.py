"""Invite codes, which are read aloud and typed on phones, and the ids that are not."""

import secrets
import unicodedata

# No 0, O, 1, I or L.
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """Ignores case, width, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))


def new_id() -> str:
    return secrets.token_hex(8)
