"""`serve --share`, with a stand-in for cloudflared."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.clients import Person
from tests.hosting.test_proxy import open_table
from tests.hosting.tunnels import cloudflare, process_of
from tests.servers import eventually, server_process


@pytest.fixture
def edge(tmp_path, monkeypatch):
    with cloudflare(tmp_path, monkeypatch) as url:
        yield url


def is_running(number):
    try:
        return psutil.Process(number).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_every_link_is_public_and_each_visitor_is_their_own(edge, start_server):
    server = start_server(share=True, tables_an_hour=1)
    public = eventually(lambda: server.site.tunnel.url)
    host, friend = Person(server.url), Person(edge)
    links = [
        host.create()["invite_url"],
        host.http.post("/api/events", json={"title": "Friday", "rounds": 1}).json()["invite_url"],
        host.http.post("/api/groups", json={"title": "Sunday"}).json()["invite_url"],
        host.http.post("/api/me/move").json()["url"],
    ]
    assert [link.startswith(f"{public}/") for link in links] == [True] * 4
    assert friend.try_to_join(links[0].rpartition("/")[2]).status_code == 200
    assert [cookie.secure for each in (host, friend) for cookie in each.http.cookies.jar] == [False, True]
    assert [open_table(edge, source) for source in ("127.0.0.2", "127.0.0.3")] == [201, 201]
    assert open_table(edge, "127.0.0.2", **{"X-Forwarded-For": "192.0.2.7"}) == 429


def test_a_tunnel_that_dies_is_logged_and_brought_back_and_the_host_is_told(edge, start_server, caplog):
    server = start_server(share=True)
    first = eventually(lambda: server.site.tunnel.url)
    host = Person(server.url)
    code = host.create(start=False)["invite_code"]
    with host.sit() as seat:
        os.kill(process_of(first), signal.SIGKILL)
        assert seat.next_of("site")["url"] is None
        assert host.get("/healthz")["tunnel"] == "down"
        second = seat.next_of("site")["url"]
    assert second not in (None, first) and "the tunnel ended" in caplog.text
    assert Person(edge).join(code) == 2
    server.stop()
    eventually(lambda: not is_running(process_of(second)))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_the_address_is_printed_and_the_tunnel_ends_with_the_server(edge, database_url, ending):
    with server_process(database_url, "--share") as server:
        public = next(line for line in server.stdout if "https://" in line).split()[-1]
        assert "█" in server.stdout.readline()
        assert Person(edge).create()["url"].startswith(public)
        server.send_signal(ending)
        eventually(lambda: not is_running(process_of(public)))


def test_nothing_is_opened_unasked(edge, server):
    assert server.site.tunnel is None and Person(server.url).get("/healthz")["status"] == "ok"
    assert Person(edge).http.get("/healthz").status_code == 502


def test_without_cloudflared_one_line_says_how_to_install_it(tmp_path, database_url):
    command = [sys.executable, "-m", "euchre_web", "serve", "--share", "--port=0", "--database", database_url]
    ended = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    [line] = ended.stderr.splitlines()
    assert ended.returncode and not ended.stdout and "cloudflared" in line and "install" in line
