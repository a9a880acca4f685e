import re

import pytest

from tests.clients import Person


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh-CN"),
        ("fr, zh-TW;q=0.5, en;q=0.7", "en"),
        ("zh;q=0", "en"),
        (";q=x", "en"),
    ],
)
def test_the_browsers_language_is_used(server, header, language):
    page = Person(server.url).http.get("/", headers={"Accept-Language": header})
    assert f'<html lang="{language}">' in page.text


def test_a_chosen_language_is_remembered(server):
    visitor = Person(server.url).http
    visitor.get("/?lang=zh-CN")
    assert "马上开局" in visitor.get("/", headers={"Accept-Language": "en"}).text


def test_invite_links_use_the_public_url_or_else_the_address_in_use(start_server, tmp_path):
    nearby = Person(start_server().url).http.post("/api/tables", headers={"Host": "192.168.1.5:8000"}).json()
    assert nearby["invite_url"] == f"http://192.168.1.5:8000/join/{nearby['invite_code']}"
    public = start_server(
        public_url="https://cards.example/euchre/", database=f"sqlite:///{tmp_path / 'b.db'}"
    )
    table = Person(public.url).create()
    assert table["invite_url"] == f"https://cards.example/euchre/join/{table['invite_code']}"


def test_everything_that_a_page_links_to_is_served_and_cached_by_content(server):
    ann = Person(server.url)
    table = ann.create()
    pages = ["/", f"/tables/{table['id']}", "/manifest.webmanifest"]
    texts = [ann.http.get(path).text for path in pages] + [
        Person(server.url).http.get(table["invite_url"]).text
    ]
    links = set(re.findall(r'/static/[^"]+', "".join(texts)))
    assert len(links) > 30
    for link in links:
        response = ann.http.get(link)
        assert response.status_code == 200 and "immutable" in response.headers["cache-control"], link
