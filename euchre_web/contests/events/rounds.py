"""Drawing a round, and keeping its tables as the event says that they should be."""

import secrets
from collections.abc import Collection

from euchre_web import bots
from euchre_web.contests.events.event import Event, Points
from euchre_web.contests.events.movements import next_seating
from euchre_web.contests.same_deals import played_by_club
from euchre_web.engine import Game, seat_view
from euchre_web.engine.shuffle import SECRET_BYTES
from euchre_web.store.events import EVENT_LOG
from euchre_web.store.log import Change, change
from euchre_web.store.players import Player
from euchre_web.tables import playing, seating
from euchre_web.tables.draft import Deals, Draft
from euchre_web.tables.formats import DUPLICATE, EVENT
from euchre_web.tables.table import Options


def draw(event: Event, deals: Deals) -> list[Change]:
    """The changes that begin the next round."""
    changes, tables = next_seating(event)
    secret = secrets.token_bytes(SECRET_BYTES)
    needs_par = event.plan.duplicate and len(tables) == 1
    par = points_by_hand(played_by_club(deals, secret, event.plan.rules)) if needs_par else []
    return [*changes, change("round", secret=secret.hex(), tables=tables, par=par)]


def points_by_hand(game: Game) -> list[Points]:
    return [list(result.points) for hand in game.hands if (result := hand.result)]


def open_table(event: Event, table: int, draft: Draft) -> None:
    if draft.table.game:
        return
    plan, round_ = event.plan, event.rounds[-1]
    people = [(seat, event.entrants[number]) for seat, number in enumerate(round_.tables[table]) if number]
    for seat, each in people:
        # Someone who has deleted their data since the draw is seated only to be unseated.
        player = Player(each.player or f"gone{seat}", each.name, each.face)
        if draft.table.contest:
            draft.add("join", player=player.id, name=player.name, face=player.face, seat=seat)
        else:
            options, format = (
                Options(rules=plan.rules, clock=plan.clock),
                DUPLICATE if plan.duplicate else EVENT,
            )
            seating.open_table(draft, player, options, format, seat, EVENT_LOG + event.id)
    playing.new_game(draft, round_.secret if plan.duplicate else None)


def follow_event(event: Event, table: int, absent: Collection[int], draft: Draft) -> None:
    """Unseats those who have gone, follows a change of phone, and covers for the `absent` seats."""
    if draft.table.status != "playing":
        return
    round_ = event.rounds[-1]
    seated = [
        (seat, person, event.entrants[number])
        for seat, number in enumerate(round_.tables[table])
        if number and (person := draft.table.seats[seat])
    ]
    for _, person, entrant in seated:
        if entrant.number in round_.gone:
            draft.add("leave", player=person.id, removed=entrant.status == "removed")
    for seat, person, entrant in seated:
        if entrant.number in round_.gone:
            continue
        if person.id != entrant.player:
            draft.add("hand_over", player=entrant.player, name=entrant.name, seat=seat)
        elif seat in absent and not person.covered:
            draft.add("cover", seat=seat, covered=True)
    if draft.table.paused != event.paused:
        draft.add("pause", paused=event.paused)


def play_out_hand(draft: Draft) -> None:
    """`club` plays every seat. A hand at a time, so that other tables get their turns."""
    hands = len(draft.table.game.hands) if draft.table.game else 0
    while (game := draft.table.game) and game.turn is not None and len(game.hands) == hands:
        playing.move(draft, bots.choose(seat_view(game, game.turn), "club"), None)
