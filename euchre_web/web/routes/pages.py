"""The pages that lead to a table, and the table itself."""

from io import BytesIO

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from euchre_web.store.index import unfinished_tables
from euchre_web.tables import seating
from euchre_web.tables.codes import CODE_LENGTH, read_code
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.sessions import KnownPlayer, Visitor
from euchre_web.web.routes.tables import follow_invitation
from euchre_web.web.site import ThisSite

router = APIRouter()

UNFINISHED_LISTED = 20
PAGE = ["GET", "HEAD"]


@router.api_route("/", methods=PAGE)
async def home(request: Request, site: ThisSite, visitor: Visitor) -> Response:
    tables = await site.database.read(unfinished_tables, visitor.id, UNFINISHED_LISTED) if visitor else []
    return site.pages.render(request, "home.html", tables=tables)


@router.get("/tables/{table_id}")
async def table(table_id: str, request: Request, site: ThisSite, player: KnownPlayer) -> Response:
    (await site.hub.room(table_id)).table.seat_of(player.id)
    data = {"table_id": table_id, "site_url": site.link(request, ""), "lan_url": site.lan_url}
    return site.pages.render(request, "table.html", data=data)


@router.get("/join")
async def typed_code(site: ThisSite, code: str = "") -> Response:
    if not (code := read_code(code.rstrip("/").rpartition("/")[2])):
        raise seating.dead_invitation()
    return RedirectResponse(f"{site.settings.base_path}/join/{code}", 303)


@router.api_route("/join/{code}", methods=PAGE)
async def invitation(code: str, request: Request, site: ThisSite, visitor: Visitor) -> Response:
    code = read_code(code)
    room, seat = await follow_invitation(request, site, code, visitor)
    table = room.table
    if visitor and visitor.id in table.people:
        return RedirectResponse(f"{site.settings.base_path}/tables/{table.id}", 303)
    return site.pages.render(
        request,
        "join.html",
        table=table,
        seat=seat,
        host_seat=table.seat_of(table.host or ""),
        name=visitor.name if visitor else None,
        site_url=site.link(request, "").removesuffix(site.settings.base_path),
        data={"code": code},
    )


@router.get("/join/{code}/qr.svg")
async def invitation_qr(code: str, request: Request, site: ThisSite, lan: bool = False) -> Response:
    """Draws any code without looking it up, so it tells a guesser nothing."""
    path = f"/join/{read_code(code)[:CODE_LENGTH]}"
    image = BytesIO()
    link = site.lan_url + path if lan and site.lan_url else site.link(request, path)
    segno.make_qr(link, error="m").save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/manifest.webmanifest")
async def manifest(request: Request, site: ThisSite) -> Response:
    _ = translator(language_of(request))
    icons = [
        {
            "src": site.pages.static_url(f"images/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": _("Euchre"),
        "start_url": f"{site.settings.base_path}/",
        "display": "standalone",
        "background_color": "#14503c",
        "theme_color": "#14503c",
        "icons": icons,
    }
    return JSONResponse(app, media_type="application/manifest+json")


@router.get("/static/{version}/{name:path}")
async def static_file(version: str, name: str, request: Request, site: ThisSite) -> Response:
    return site.pages.assets.respond(request, version, name)
