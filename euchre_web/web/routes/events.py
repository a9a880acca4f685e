"""Events: their pages, and the routes that make, run and report them."""

import asyncio
from functools import partial
from typing import Any, Literal

import orjson
from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import RedirectResponse, StreamingResponse
from starlette.requests import HTTPConnection

from euchre_web.contests.events import commands
from euchre_web.contests.events.arrivals import arrivals_in
from euchre_web.contests.events.conductor import connected_at
from euchre_web.contests.events.event import Entrant, Event, Plan
from euchre_web.contests.events.files import match_file, rounds_csv, standings_csv
from euchre_web.contests.events.live import VISIT_SECONDS, LiveEvent
from euchre_web.contests.events.report import report_for, round_for
from euchre_web.contests.events.results import results_of, tell_later_weeks
from euchre_web.engine import EuchreError, Rules
from euchre_web.engine.rules import CHOICES
from euchre_web.groups.season import add_event, evening_of, usual_best
from euchre_web.refusal import Refusal
from euchre_web.store.players import Player
from euchre_web.user_text import one_line
from euchre_web.web.rendering.pages import PRIVATE
from euchre_web.web.requests import event_messages as asked
from euchre_web.web.requests.bodies import read_json
from euchre_web.web.requests.event_wishes import decide, names_in
from euchre_web.web.requests.sessions import KnownPlayer, Visitor, known_player, sign_in
from euchre_web.web.requests.streams import stream_to, while_asked
from euchre_web.web.routes.groups import own_group
from euchre_web.web.site import Site, ThisSite, address_of

router = APIRouter()

HANDS_A_ROUND = 8
# 200 rows of a spreadsheet are more than other requests may have.
LIST_BYTES = 64_000


@router.get("/events/new")
async def new_page(request: Request, site: ThisSite, visitor: Visitor, group: str | None = None) -> Response:
    found = None if group is None else (await own_group(group, site, visitor)).state
    data: dict[str, Any] = {"group": found and {"id": found.id, "title": found.title, "rules": found.rules}}
    data["settings"] = Plan._field_defaults | {"best": await usual_best(site.events, found) if found else 0}
    name, most_hands = visitor.name if visitor else None, CHOICES["hands"][-1]
    return site.pages.render(request, "event_new.html", name=name, most_hands=most_hands, data=data)


@router.get("/events/{event_id}")
async def page(event_id: str, request: Request, site: ThisSite) -> Response:
    return await _page(request, site, event_id, "event.html")


@router.get("/events/{event_id}/tv")
async def television(event_id: str, request: Request, site: ThisSite) -> Response:
    return await _page(request, site, event_id, "event_tv.html")


async def _page(request: Request, site: Site, event_id: str, template: str) -> Response:
    plan = (await site.events.live(event_id)).event.plan
    return site.pages.render(request, template, plan=plan, data={"id": event_id})


async def invitation_page(
    request: Request, site: Site, live: LiveEvent, code: str, visitor: Player | None
) -> Response:
    mine, offered = live.event.entrant_of(visitor.id if visitor else ""), live.event.offers.get(code)
    if mine and not offered and (mine.status == "in" or commands.is_only_organising(live.event, mine)):
        return RedirectResponse(f"{site.settings.base_path}/events/{live.event.id}", 303)
    return site.pages.render(
        request,
        "event_join.html",
        rules=live.event.plan.rules,
        site_url=site.origin(request),
        event=orjson.loads(await report_for(site.events, live, "", _links(request, site, live.event))),
        name=visitor.name if visitor else None,
        handed_back=(live.event.entrants[offered].name or f"#{offered}") if offered else None,
        data={"code": code},
    )


async def join_event(site: Site, live: LiveEvent, code: str, player: Player) -> None:
    connected = await connected_at(site.hub, live.event, live.event.offers.get(code))
    before = live.event
    mine = (await live.change(lambda event: commands.join(event, code, player, connected))).require_member(
        player.id
    )
    if mine.number in before.entrants and not before.entrants[mine.number].player:
        claim = partial(commands.claim_past_place, number=mine.number, player_id=player.id)
        for week in before.earlier:
            await (await site.events.live(week)).change(claim)
    live.note_visit(VISIT_SECONDS, is_member=True)


@router.post("/api/events", status_code=201)
async def create(request: Request, response: Response, site: ThisSite, visitor: Visitor) -> dict[str, str]:
    wish = await read_json(request, site, asked.NewEvent)
    group = None if wish.group is None else await own_group(wish.group, site, visitor)
    # A round is a number of hands, whatever the group's games go to.
    usual = (
        {name: value for name, value in group.state.rules.items() if name not in ("target", "hands")}
        if group
        else {}
    )
    title, rules = one_line(wish.title, asked.LONGEST_TITLE), usual if wish.rules is None else wish.rules
    if not 0 < len(title) <= asked.LONGEST_TITLE:
        raise Refusal(
            "bad_message", "An event needs a title of up to {limit} characters.", limit=asked.LONGEST_TITLE
        )
    if wish.hands is not None and rules.get("hands", wish.hands) != wish.hands:
        raise Refusal("bad_message", "'hands' is given twice, and differently: once in 'rules'.")
    hands = rules.get("hands", HANDS_A_ROUND) if wish.hands is None else wish.hands
    try:
        in_force = Rules.from_dict(rules | {"hands": hands})
    except EuchreError as error:
        raise Refusal.because("bad_message", error) from None
    plan = Plan(
        title, wish.rounds, wish.movement, wish.duplicate, in_force, wish.clock or 0, wish.break_seconds
    )
    plan = plan._replace(cards=wish.cards, best=await usual_best(site.events, group.state) if group else 0)
    plan = plan._replace(**wish.values)
    site.limits.events.spend(address_of(request))
    organiser = Entrant(
        1, *await sign_in(request, response, site, wish.name), "in" if wish.playing else "organising"
    )
    opening = evening_of(group.state, plan, organiser) if group else commands.opening(plan, [organiser], 1)
    return await _opened(request, site, await site.events.create(opening))


async def _opened(request: Request, site: Site, live: LiveEvent) -> dict[str, str]:
    if live.event.group:
        await (await site.groups.live(live.event.group)).change(partial(add_event, event_id=live.event.id))
    return _links(request, site, live.event)


@router.post("/api/events/{event_id}/again", status_code=201)
async def again(event_id: str, request: Request, site: ThisSite, player: KnownPlayer) -> dict[str, str]:
    wish, live = await read_json(request, site, asked.Again), await site.events.live(event_id)
    live.event.require_organiser(player.id)
    site.limits.events.spend(address_of(request))
    if live.event.group:
        await own_group(live.event.group, site, player)
    return await _opened(request, site, await site.events.again(live, wish.cards))


@router.get("/api/events/{event_id}")
async def report(
    event_id: str,
    request: Request,
    site: ThisSite,
    visitor: Visitor,
    format: Literal["json", "csv", "emn"] = "json",
    season: bool = False,
    rounds: bool = False,
    after: str = "",
) -> Response:
    site.limits.looks.spend(address_of(request))
    live, player_id = await site.events.live(event_id), visitor.id if visitor else ""
    if format == "emn":
        live.event.require_member(player_id)
        site.limits.exports.spend(address_of(request))
    if format != "json":
        return await _file(site, live, format, "season" if season else "rounds" if rounds else "")
    await while_asked(request, anext(live.follow(player_id, after)))
    return await _told(request, site, live, player_id)


@router.websocket("/api/events/{event_id}/ws")
async def reports(event_id: str, socket: WebSocket, site: ThisSite, visitor: Visitor) -> None:
    site.limits.looks.spend(address_of(socket))
    live, player_id = await site.events.live(event_id), visitor.id if visitor else ""
    await stream_to(
        socket,
        site,
        (
            await report_for(site.events, live, player_id, _links(socket, site, live.event))
            async for _ in live.follow(player_id)
        ),
    )


@router.get("/api/events/{event_id}/round")
async def this_round(event_id: str, request: Request, site: ThisSite, visitor: Visitor) -> dict[str, Any]:
    site.limits.looks.spend(address_of(request))
    return round_for(await site.events.live(event_id), visitor.id if visitor else "")


@router.websocket("/api/events/{event_id}/round/ws")
async def rounds(event_id: str, socket: WebSocket, site: ThisSite, visitor: Visitor) -> None:
    site.limits.looks.spend(address_of(socket))
    live, player_id = await site.events.live(event_id), visitor.id if visitor else ""
    await stream_to(socket, site, (round_for(live, player_id) async for _ in live.follow(player_id)))


async def _file(site: Site, live: LiveEvent, format: str, part: str) -> Response:
    # The tables' scores are followed only while someone is looking.
    await site.events.conduct(live)
    results, name = await results_of(site.events, live), f"{part}{'-' * bool(part)}{live.event.id}.{format}"
    saved = {**PRIVATE, "Content-Disposition": f'attachment; filename="euchre-{name}"'}
    if format == "csv":
        sheet = (
            rounds_csv(results) if part == "rounds" else standings_csv(results, of_season=part == "season")
        )
        return Response(sheet, headers=saved, media_type="text/csv")
    try:
        parts = match_file(site.database, results, site.export_turns)
    except EuchreError as error:
        raise Refusal.because("unsupported", error) from None
    return StreamingResponse(parts, headers=saved, media_type="application/json")


@router.post("/api/events/{event_id}/start")
async def start(event_id: str, request: Request, site: ThisSite, player: KnownPlayer) -> Response:
    return await _carry_out(request, site, event_id, player, None)


@router.post("/api/events/{event_id}/changes")
async def change_event(event_id: str, request: Request, site: ThisSite, visitor: Visitor) -> Response:
    wish = (await read_json(request, site, asked.EventChange, LIST_BYTES)).root
    # A table's card is enough to enter its score.
    has_card = isinstance(wish, asked.Score) and wish.key is not None
    return await _carry_out(
        request, site, event_id, visitor if has_card else await known_player(visitor), wish
    )


@router.post("/api/events/{event_id}/names")
async def preview_names(
    event_id: str, request: Request, site: ThisSite, player: KnownPlayer
) -> dict[str, Any]:
    """What `add_people` would make of a text."""
    site.limits.looks.spend(address_of(request))
    wish, event = (
        await read_json(request, site, asked.Names, LIST_BYTES),
        (await site.events.live(event_id)).event,
    )
    event.require_organiser(player.id)
    names = await asyncio.to_thread(names_in, event, wish)
    people = [each._asdict() for each in arrivals_in(event, names, site.settings.max_name_length)]
    return {"people": people, "skipped": names.skipped, "joins_cells": names.joins_cells}


async def _carry_out(
    request: Request, site: Site, event_id: str, player: Player | None, wish: asked.Wish | None
) -> Response:
    player_id = player.id if player else ""
    site.limits.event_changes.spend(player_id or address_of(request))
    live = await site.events.live(event_id)
    is_slow = live.event.plan.has_real_cards and (wish is None or wish.type in ("next_round", "add_people"))
    event = await (live.change_off_the_loop if is_slow else live.change)(
        partial(decide, me=player_id, wish=wish, longest_name=site.settings.max_name_length)
    )
    if wish and wish.type in ("correct", "score", "settings", "remove", "readmit"):
        await tell_later_weeks(site.events, event)
    live.note_visit(VISIT_SECONDS, is_member=True)
    await site.events.conduct(live)
    if isinstance(wish, asked.AboutPerson) and wish.type == "hand_back":
        code = next(code for code, number in event.offers.items() if number == wish.number)
        return await _told(
            request, site, live, player_id, code=code, link=site.link(request, f"/join/{code}")
        )
    return await _told(request, site, live, player_id)


async def _told(request: Request, site: Site, live: LiveEvent, player_id: str, **more: str) -> Response:
    told = await report_for(site.events, live, player_id, _links(request, site, live.event) | more)
    return Response(told, headers=PRIVATE, media_type="application/json")


def _links(request: HTTPConnection, site: Site, event: Event) -> dict[str, str]:
    return site.links_to(request, "events", event.id, event.code)
