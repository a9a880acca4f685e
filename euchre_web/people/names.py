"""What a player is called, and how they look."""

from euchre_web.refusal import Refusal
from euchre_web.user_text import one_line

FACES = 12


def clean_name(typed: str | None, limit: int) -> str | None:
    name = one_line(typed or "", limit)
    if len(name) > limit:
        raise Refusal("too_long", "A name can have at most {limit} characters.", limit=limit)
    return name or None
