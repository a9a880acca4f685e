"""The pages that lead to a table, and the table itself."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from euchre_web.people.keys import should_offer_key
from euchre_web.store.contests import challenge_news
from euchre_web.store.groups import groups_of_player
from euchre_web.store.index import current_tables
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.sessions import KnownPlayer, Visitor
from euchre_web.web.site import ThisSite

router = APIRouter()

TABLES_LISTED = 20
PAGE = ["GET", "HEAD"]


@router.api_route("/", methods=PAGE)
async def home(request: Request, site: ThisSite, visitor: Visitor) -> Response:
    tables = await site.database.read(current_tables, visitor.id, TABLES_LISTED) if visitor else []
    return site.pages.render(
        request,
        "home.html",
        tables=tables,
        player=visitor,
        offer_key=visitor and await site.database.read(should_offer_key, visitor.id),
        groups=await site.database.read(groups_of_player, visitor.id) if visitor else [],
        challenge_news=await site.database.read(challenge_news, visitor.id) if visitor else [],
        events=await site.events.current(visitor.id) if visitor else [],
        open_tables=await site.hub.open_tables(),
    )


@router.get("/tables/{table_id}")
async def table(table_id: str, request: Request, site: ThisSite, player: KnownPlayer) -> Response:
    (table := (await site.hub.room(table_id)).table).require_member(player.id)
    data = {"table_id": table_id, "site_url": site.link(request, "")}
    return site.pages.render(request, "table.html", group=table.group, data=data)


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
