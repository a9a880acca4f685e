"""The addresses at which people can reach this server."""

import os
import socket
from ipaddress import ip_address
from pathlib import Path

import psutil

from euchre_web.web.settings import Settings


class CannotListen(Exception):
    @classmethod
    def on(cls, host: str, port: int, error: OSError, setting: str) -> "CannotListen":
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        return cls(f"cannot listen on {host} port {port}: {cause}; try another {setting}")


def own_address(settings: Settings) -> str:
    """At which a program on this machine reaches the server, and from which it then comes."""
    return {"0.0.0.0": "127.0.0.1", "localhost": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)


def local_url(settings: Settings) -> str:
    host = "localhost" if settings.host in ("0.0.0.0", "::", "127.0.0.1") else settings.host
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}{settings.base_path}"


def lan_url(settings: Settings) -> str | None:
    """A container's own address is of no use to anyone outside it."""
    if settings.host != "0.0.0.0" or _in_container():
        return None
    is_up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    addresses = [
        ip_address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in is_up and address.family == socket.AF_INET
    ]
    usable = [address for address in addresses if not (address.is_loopback or address.is_link_local)]
    # Home routers give out 192.168 and 10; 172 is more often a bridge for containers.
    best = min(usable, key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2), default=None)
    return f"http://{best}:{settings.port}{settings.base_path}" if best else None


def _in_container() -> bool:
    return Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
