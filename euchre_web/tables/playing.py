"""Starting games, and making moves in them."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from euchre_web.engine import Deal, EuchreError, Game, InvalidRules, SeatView, seat_view
from euchre_web.engine.actions import HIDDEN_VERBS
from euchre_web.engine.shuffle import SECRET_BYTES
from euchre_web.refusal import Refusal
from euchre_web.store.players import Player
from euchre_web.tables.codes import new_id
from euchre_web.tables.draft import Draft
from euchre_web.tables.formats import PRACTICE
from euchre_web.tables.seating import fit_seats, keep_a_host, open_table
from euchre_web.tables.table import Options, Table
from euchre_web.tables.watching import rotate, seat_the_line

OPEN_TABLE_CLOCK = 30


def set_options(
    draft: Draft, player_id: str, values: Mapping[str, Any], present: Collection[str] = ()
) -> None:
    draft.table.require_host(player_id)
    if draft.table.status == "playing" and values.keys() & {"rules", "level"}:
        raise Refusal("illegal", "Rules and level can be changed only between games.")
    try:
        draft.add("choose", values=values)
    except InvalidRules as error:
        raise Refusal.because("bad_message", error) from None
    if draft.table.options.listed and not draft.table.options.clock:
        if "listed" not in values:
            raise Refusal("illegal", "An open table must have a clock.")
        draft.add("choose", values={"clock": OPEN_TABLE_CLOCK})
    if draft.table.status == "lobby":
        fit_seats(draft, present)


def start(draft: Draft, player_id: str, present: Collection[str] = ()) -> None:
    draft.table.require_host(player_id)
    if draft.table.status != "lobby":
        raise Refusal("stale", "The game has already started.")
    seat_the_line(draft, present)
    new_game(draft)


def rematch(draft: Draft, *, swap_partners: bool, present: Collection[str] = ()) -> None:
    if draft.table.status != "finished" or not draft.table.format.hosted:
        raise Refusal("stale", "There is no finished game to play again.")
    rotate(draft, present)
    keep_a_host(draft, present)
    fit_seats(draft, present)
    seat_the_line(draft, present)
    sides = draft.table.options.rules.variant.sides
    if swap_partners and len(set(sides)) < len(sides):
        before = _partnerships(draft.table)
        # The other seats move round seat 0. With two people, one turn may only trade their bots.
        for _ in range(2):
            draft.apply({"do": "arrange", "from": [0, len(sides) - 1, *range(1, len(sides) - 1)]})
            if _partnerships(draft.table) != before:
                break
    new_game(draft)


def act(draft: Draft, player_id: str, version: int, action: str) -> None:
    _require_turn(draft.table, player_id, version)
    if action in HIDDEN_VERBS:
        raise Refusal("illegal", "'{action}' must name its cards", action=action)
    try:
        move(draft, action, player_id)
    except EuchreError as error:
        raise Refusal.because("illegal", error) from None


def move(draft: Draft, action: str, player_id: str | None, *, stood_in: bool = False) -> None:
    """`player_id` is None for a bot. A hand's last move brings the next deal with it."""
    draft.apply({"do": "move", "action": action, "by": player_id, **({"stood_in": True} if stood_in else {})})
    table = draft.table
    if table.game and table.game.needs_deal and table.format.deals_on:
        _deal(draft, draft.deals(table.secret, table.game))


def undo(draft: Draft, player_id: str, version: int) -> None:
    """Takes back the player's last move of this hand, with the bots' moves since."""
    table = draft.table
    if version != table.version:
        raise Refusal("stale", "The table has moved on since that view.")
    if not table.can_undo:
        raise Refusal("illegal", "A move can be taken back only in an ordinary game against bots.")
    made = len(table.game.hand.actions) if table.game and table.status == "playing" else 0
    latest_first = table.movers[::-1][:made]
    if player_id not in latest_first:
        raise Refusal("illegal", "You have no move to take back in this hand.")
    draft.add("undo", by=player_id, moves=latest_first.index(player_id) + 1)


def take_hint(draft: Draft, player_id: str, version: int) -> SeatView:
    """Notes that the coming move was hinted, and gives what the hint may be based on."""
    table = draft.table
    game, seat = _require_turn(table, player_id, version)
    if not table.format.help:
        raise Refusal("illegal", "There are no hints in a contest.")
    if not table.hints_allowed:
        raise Refusal("illegal", "Hints are off while other people are at the table.")
    if not table.hinted:
        draft.add("hint")
    return seat_view(game, seat)


def open_practice(draft: Draft, player: Player, seat: int, position: Game, level: str) -> None:
    """A table for the rest of one hand, from `position`. Every card of that hand must be known."""
    hand = position.hand
    open_table(draft, player, Options(level, position.rules), PRACTICE, seat)
    draft.add("start", game=new_id(), secret="", score=position.score)
    _deal(draft, hand.deal)
    for action in hand.actions:
        move(draft, action, None)


def new_game(draft: Draft, secret: bytes | None = None, script: Sequence[Sequence[str]] = ()) -> None:
    secret, game = secret or secrets.token_bytes(SECRET_BYTES), Game.new(draft.table.options.rules)
    draft.add("start", game=new_id(), secret=secret.hex(), score=game.score, script=script)
    _deal(draft, draft.deals(secret, game))


def _deal(draft: Draft, deal: Deal) -> None:
    draft.add("deal", **deal.to_dict())


def _partnerships(table: Table) -> set[frozenset[str]]:
    people, sides = table.people.items(), table.options.rules.variant.sides
    return {frozenset(player for player, seat in people if sides[seat] == side) for side in sides}


def _require_turn(table: Table, player_id: str, version: int) -> tuple[Game, int]:
    seat = table.seat_of(player_id)
    if version != table.version:
        raise Refusal("stale", "The table has moved on since that view.")
    if table.game is None or table.game.turn != seat:
        raise Refusal("not_your_turn", "It is not your turn.")
    if table.person_at(seat).covered:
        raise Refusal("not_your_turn", "A bot is covering for you. Take your seat back first.")
    return table.game, seat
