"""Behind a real Caddy, with the shipped Caddyfile: HTTPS, a sub-path, and visitors' own addresses."""

import re
import ssl

import httpx
import pytest

from tests.clients import Person, play
from tests.hosting.programs import caddy, free_port


def any_certificate():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    # The threaded client reads while it writes, and can hang on the tickets that follow a TLS 1.3 handshake.
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    return context


def open_table(url, source, **headers):
    with httpx.Client(transport=httpx.HTTPTransport(local_address=source, verify=False)) as client:
        return client.post(f"{url}/api/tables", headers=headers, timeout=30).status_code


def test_two_servers_under_a_sub_path_and_one_of_them_goes_down(start_server, postgres_url, tmp_path):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    site = f"{origin}/euchre"
    servers = [start_server(database=postgres_url, public_url=site) for _ in range(2)]
    with caddy(tmp_path, port, servers):
        ann, bo = Person(site), Person(site)
        table = ann.create(rules={"target": 2})
        assert table["invite_url"] == f"{site}/join/{table['invite_code']}"
        assert [(cookie.secure, cookie.path) for cookie in ann.http.cookies.jar] == [(True, "/euchre")]
        assert bo.http.get(table["invite_url"]).status_code == 200
        assert bo.http.get(site).headers["location"] == f"{site}/"
        bo.join(table["invite_code"])
        links = set(re.findall(r'(?:href|src)="(/[^"]*\.\w+)"', ann.http.get(table["url"]).text))
        assert len(links) > 20
        for link in links:
            assert link.startswith("/euchre/") and ann.http.get(origin + link).status_code == 200, link
        browser = {"ssl": any_certificate(), "origin": origin}
        with ann.sit(**browser) as first, bo.sit(**browser) as second:
            seen = play(first, second, until=lambda state: state["version"] > 5)
        servers[0].stop()
        with ann.sit(**browser) as first, bo.sit(**browser) as second:
            assert first.state["hand"]["history"] == seen["hand"]["history"]
            assert play(first, second)["status"] == "finished"


def test_https_and_each_visitors_address_are_learned_from_the_proxy(start_server, tmp_path):
    port = free_port()
    site = f"https://127.0.0.1:{port}"
    with caddy(tmp_path, port, [start_server(tables_an_hour=1)]):
        ann = Person(site)
        assert ann.create()["invite_url"].startswith(f"{site}/join/")
        assert [cookie.secure for cookie in ann.http.cookies.jar] == [True]
        assert [open_table(site, source) for source in ("127.0.0.2", "127.0.0.3")] == [201, 201]
        assert open_table(site, "127.0.0.2", **{"X-Forwarded-For": "192.0.2.7"}) == 429


@pytest.mark.parametrize("prefix", ["", "/euchre"])
def test_the_proxy_may_strip_the_sub_path_or_not(start_server, prefix):
    server = start_server(public_url="http://cards.example/euchre")
    visitor = Person(server.url + prefix).http
    assert visitor.get("/healthz").status_code == 200
    assert visitor.get("/healthz/").headers["location"] == f"{server.url}/euchre/healthz"


@pytest.mark.parametrize(("trusted", "second"), [("none", 429), ("10.0.0.5", 429), ("::1, 127.0.0.1/8", 201)])
def test_forwarded_headers_are_believed_only_from_trusted_proxies(start_server, trusted, second):
    url = start_server(tables_an_hour=1, trusted_proxies=trusted).url
    statuses = [open_table(url, "127.0.0.1", **{"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)]
    assert statuses == [201, second]
