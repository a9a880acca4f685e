"""The bot protocol: a JSON line of what one seat knows, answered by a JSON line. See docs/bots.md."""

import io
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from euchre_web.bots.levels import choose, evaluate
from euchre_web.engine import EuchreError, Rules, SeatView
from euchre_web.engine.view import view_from_history
from euchre_web.records import RecordError
from euchre_web.records.document import parse_request
from euchre_web.records.errors import in_entry, located
from euchre_web.records.notation import encoding_of, is_blank, read_action, read_card
from euchre_web.records.shape import Many, Shape, Whole, typed_rules

MAX_LINE = 65_536  # characters


def _known(cards: Any) -> Any:
    if isinstance(cards, str):
        return cards.replace(",", " ").split()
    return [card for card in cards if not is_blank(card)] if isinstance(cards, list) else cards


_Cards = Annotated[Many[str], BeforeValidator(_known)]


class _Request(Shape):
    seat: Whole
    dealer: Whole
    hand: _Cards = ()
    up_card: str = ""
    history: Many[str] = ()
    score: Many[Whole] | None = None
    rules: dict[str, Any] = Field(default_factory=dict)
    kitty: _Cards = ()


def write_request(view: SeatView) -> dict[str, Any]:
    request = {
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": view.dealt,
        "up_card": view.up_card,
        "history": view.history,
        "score": view.score,
        "rules": view.rules.to_dict(),
    }
    if not view.up_card:
        del request["up_card"]
    return request | {"kitty": view.kitty} if view.kitty else request


def read_request(line: str) -> SeatView:
    if len(line) > MAX_LINE:
        raise RecordError("the request is over the limit of {count} characters", count=format(MAX_LINE, ","))
    request = _Request.read(parse_request(line))
    with located(in_entry("rules")):
        rules = Rules.from_dict(typed_rules(request.rules))
    with located(in_entry("history")):
        history = [read_action(action) for action in request.history]
    hand, kitty = ([read_card(card) for card in cards] for cards in (request.hand, request.kitty))
    up_card = request.up_card and read_card(request.up_card)
    return view_from_history(
        request.seat, request.dealer, hand, up_card, history, score=request.score, rules=rules, kitty=kitty
    )


def answer(line: str, level: str, seed: int | None, with_values: bool) -> dict[str, Any]:
    try:
        view = read_request(line)
        if not with_values:
            return {"action": choose(view, level, seed=seed)}
        found = evaluate(view, seed=seed or 0)
    except EuchreError as error:
        return {"error": str(error)}
    values = {action: round(value, 5) for action, value in found.values.items()}
    return {"action": found.best if level == "expert" else choose(view, level), "values": values}


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line that is not blank, as soon as it ends. One that is too long is cut just past the limit."""
    text = io.TextIOWrapper(stream, encoding_of(stream.peek(4)), errors="replace")
    while line := text.readline(MAX_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE)
        if len(line) > MAX_LINE or line.strip().strip("\ufeff\x1a"):
            yield line
