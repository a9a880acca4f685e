"""What every route needs, and how it learns who is asking."""

import asyncio
from dataclasses import dataclass, field
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from euchre_web.contests.events.registry import EventRegistry
from euchre_web.groups.registry import GroupRegistry
from euchre_web.jobs.workers import Workers
from euchre_web.people.devices import OpenSockets
from euchre_web.people.reviews import Reviews
from euchre_web.store.database import Database
from euchre_web.supervisor import Supervisor
from euchre_web.tables.hub import Hub
from euchre_web.web.rendering.pages import Pages
from euchre_web.web.serving.limits import Limits
from euchre_web.web.serving.tunnel import Tunnel
from euchre_web.web.settings import Settings


@dataclass(frozen=True)
class Site:
    settings: Settings
    database: Database
    supervisor: Supervisor
    hub: Hub
    limits: Limits
    pages: Pages
    search: Workers  # for whoever is waiting at a table: bots and hints
    reviewers: Workers  # for reviews, which can wait
    readers: Workers  # for uploaded files
    reviews: Reviews
    events: EventRegistry
    groups: GroupRegistry
    sockets: OpenSockets
    tunnel: Tunnel | None
    lan_url: str | None
    rough_turns: asyncio.Lock = field(default_factory=asyncio.Lock)
    export_turns: asyncio.Lock = field(default_factory=asyncio.Lock)

    def link(self, connection: HTTPConnection, path: str) -> str:
        """From the public address if there is one, else from the address that the visitor is using."""
        scheme = "https" if connection.url.is_secure else "http"
        public = self.tunnel.url if self.tunnel else self.settings.public_url
        return (public or f"{scheme}://{connection.url.netloc}") + path

    def links_to(self, connection: HTTPConnection, kind: str, id_: str, code: str) -> dict[str, str]:
        """The page and the invitation of one of the `events` or `groups`."""
        return {
            "id": id_,
            "url": self.link(connection, f"/{kind}/{id_}"),
            "invite_code": code,
            "invite_url": self.link(connection, f"/join/{code}"),
        }

    def origin(self, connection: HTTPConnection) -> str:
        """What goes before a path that already has the base path."""
        return self.link(connection, "").removesuffix(self.settings.base_path)


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    """Whom a rate limit counts. An IPv6 household has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


ThisSite = Annotated[Site, Depends(site_of)]
