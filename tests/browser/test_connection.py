"""Dropping out and coming back."""

from playwright.sync_api import expect

from tests.browser.table_page import MOVE, PLAIN_DEAL, cards_of, control, make, make_any, play_now, play_until
from tests.servers import server_process

PANELS = "#score, #tracker, #trick, #hand, #status"


def test_reloading_after_two_tricks_brings_everything_back(server, visit):
    server.deals = [PLAIN_DEAL]
    page = visit(server)
    play_now(page)
    make(page, "order")
    make(page, "play Jh")
    make(page, "play 9s")
    page.wait_for_selector(MOVE)
    before = (page.locator(PANELS).all_text_contents(), cards_of(page), page.locator("#trick .card").count())
    page.reload()
    page.wait_for_selector(MOVE)
    assert (
        page.locator(PANELS).all_text_contents(),
        cards_of(page),
        page.locator("#trick .card").count(),
    ) == before
    assert len(before[1]) == 3


def test_a_socket_that_only_looks_open_is_replaced_and_the_lost_move_is_sent_again(server, visit):
    server.deals = [PLAIN_DEAL]
    page, sockets = visit(server), []

    def relay(socket):
        sockets.append(socket)
        upstream, is_dead = socket.connect_to_server(), len(sockets) == 1
        socket.on_message(lambda sent: is_dead or upstream.send(sent))

    page.route_web_socket("**/ws", relay)
    page.clock.install()
    play_now(page)
    make(page, "order")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(4000)
    expect(control(page, "play Jh")).to_be_enabled()
    assert len(sockets) >= 2


def test_an_open_page_carries_on_after_the_server_is_killed(database_url, visit):
    with server_process(database_url) as server:
        page = visit(server)
        play_now(page, target=5)
        page.evaluate("window.neverReloaded = true")
        make_any(page)
        server.kill()
    expect(page.locator("#offline")).to_contain_text("You are offline")
    expect(page.locator(MOVE)).to_have_count(0)
    with server_process(database_url, port=server.port):
        play_until(page)
        expect(page.locator("#offline")).to_have_count(0)
    assert page.evaluate("neverReloaded")
