"""What people type: text in any script, on one line."""

import re
import unicodedata

# Control characters, and the marks that would reverse the text around a name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
# Letters and symbols that draw nothing: the Hangul fillers, the empty Braille cell and the null notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_UNSEEN_CATEGORIES = ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp")
# Composing shortens text by no more than this.
_MOST_PARTS = 4


def one_line(typed: str, limit: int) -> str:
    """Empty if none of it can be seen. Far over `limit` it is left uncomposed, which takes time as n²."""
    text = _UNPRINTABLE.sub("", " ".join(typed.split())).strip()
    if not visible_part(text):
        return ""
    return text if len(text) > limit * _MOST_PARTS else unicodedata.normalize("NFC", text)


def visible_part(text: str) -> str:
    return "".join(c for c in text if c not in _BLANKS and unicodedata.category(c) not in _UNSEEN_CATEGORIES)


def look_of(name: str) -> str:
    """The same for two names that a reader would take for one."""
    return unicodedata.normalize("NFKC", visible_part(name)).casefold().replace("’", "'")
