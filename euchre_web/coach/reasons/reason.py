"""A reason is a text with a name, by which two actions' reasons are compared."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from euchre_web.coach.text import Text


class Reason(Text):
    kind: str


Reasons: TypeAlias = Iterator[Reason]


def because(kind: str, template: str, **params: Any) -> Reason:
    return {"kind": kind, "template": template, "params": params}
