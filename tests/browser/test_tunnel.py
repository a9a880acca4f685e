"""A friend far away, through the stand-in for a tunnel; and what the host is told without one."""

import os
import signal

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.table_page import join_by_link, open_table, play_out
from tests.hosting.tunnels import cloudflare, process_of
from tests.servers import eventually


def test_a_friend_plays_a_whole_game_and_gets_its_review(start_server, visit, tmp_path, monkeypatch):
    with cloudflare(tmp_path, monkeypatch):
        server = start_server(share=True)
        first = eventually(lambda: server.site.tunnel.url)
        host, friend = visit(server), visit(server, PHONE)
        path = open_table(host, name="Ann", start=False, level="casual", rules={"target": 3})
        expect(host.locator("#invite-link")).to_have_value(first + path)

        os.kill(process_of(first), signal.SIGKILL)
        expect(host.locator("#toasts")).to_contain_text("Send your friends the new link")
        link = host.input_value("#invite-link")
        assert link == server.site.tunnel.url + path != first + path
        expect(host.locator("#invite-link-reach")).to_be_hidden()

        join_by_link(friend, link, "Hao")
        host.click("#start")
        play_out(host, friend)
        assert [cookie["secure"] for cookie in friend.context.cookies()] == [True]
        friend.goto(f"{server.site.tunnel.url}/history")
        friend.click("#games a")
        expect(friend.locator("#accuracy-label")).to_have_text("Accuracy")
        server.stop()


def test_a_link_that_stays_at_home_says_so_and_gives_the_command(server, visit):
    host = visit(server)
    open_table(host, start=False)
    note = host.locator("#invite-link-reach")
    expect(note).to_contain_text("Only this computer")
    expect(note.locator("code")).to_have_text("euchre-web serve --share")
    for link, words in (
        ("192.168.1.20:8000", "your network"),
        ("den.local", "your network"),
        ("cards.example", ""),
    ):
        said = host.evaluate(
            """async (link) => {
              const script = document.querySelector('script[src$="every_page.js"]').src;
              return (await import(new URL('reach.js', script))).reachOf(`http://${link}/join/A`).note;
            }""",
            link,
        )
        assert words in said and bool(said) == bool(words)
