"""Walks through every state of the home, lobby and table pages, yielding a name and a page for each."""

from playwright.sync_api import expect

from tests.browser.table_page import (
    MOVE,
    hand_number,
    join_by_link,
    make,
    make_any,
    open_seat,
    play_until,
    shown_invitation,
    unfolded,
)

PLAYERS = ["#open-menu", "#menu-dialog [data-opens=table-dialog]"]
SETTINGS = {"cover_away_seconds": 0}
RESULT, SKIP = "#hand-result:not([hidden])", "#skip:not([hidden])"
# Keeps a passing state on the screen: the table's pauses do not end while the selector matches.
HOLD_WHILE = """(selector) => {
  window.held = selector;
  window.later ??= setTimeout.bind(window);
  window.setTimeout = (work, wait) => later(function due() {
    if (wait > 0 && wait < 2400 && document.querySelector(held)) later(due, 50);
    else work();
  }, wait);
}"""


def set_speed(page, speed):
    page.evaluate("(speed) => document.querySelector(`[name=speed][value=${speed}]`).click()", speed)


def dialogs(page, **openers):
    for name, clicks in openers.items():
        for selector in clicks:
            unfolded(page, selector).click()
        page.wait_for_selector("dialog[open]")
        yield name, page
        page.keyboard.press("Escape")


def with_friends(host, friend):
    host.goto("/")
    host.click("summary")
    host.check("[name=going_under]")
    yield "home", host
    host.click("#play-with-friends")
    host.fill("#introduce input", "安娜")
    host.keyboard.press("Enter")
    expect(host.locator("#lobby-name input")).to_be_hidden()
    link = shown_invitation(host)
    friend.goto("/join/AAAABBBB")
    yield "dead-link", friend
    friend.goto(link)
    yield "join", friend
    join_by_link(friend, link, "小明")
    expect(host.locator("#seat-map")).to_contain_text("小明")
    yield "lobby", host
    yield from dialogs(host, own_seat=['[data-seat="0"]'], friends_seat=['[data-seat="2"]'])
    host.click("#start")
    friend.click("#open-chat")
    friend.click("#phrases button")
    host.wait_for_selector("#unread")
    yield "with-a-friend", host
    yield from dialogs(host, chat=["#open-chat"], invite=["#open-invite"], players=PLAYERS)
    friend.goto("about:blank")
    host.wait_for_selector("#notices button")
    yield "friend-away", host
    open_seat(host, 2)
    host.locator("#seat-choices button").nth(1).click()
    host.wait_for_selector("#seat-link")
    yield "seat-link", host
    host.keyboard.press("Escape")
    open_seat(host, 2)
    host.locator("#seat-choices button").last.click()
    yield "confirm", host
    host.click("#confirm")
    host.wait_for_selector("#open-chat", state="hidden")


def alone(page, sockets):
    page.wait_for_selector(MOVE)
    yield "round-one", page
    page.click("#ask-hint")
    page.wait_for_selector("#hint li", timeout=240_000)
    yield "hint", page
    make(page, "order")
    page.wait_for_selector('[data-action="discard 9d"]:not([aria-disabled="true"])')
    yield "discard", page
    make(page, "discard 9d")
    page.wait_for_selector(MOVE)
    play_until(page, "#room:has(#open-last-trick:not([hidden]))")
    yield "after-a-trick", page
    menu = "#open-menu"
    yield from dialogs(
        page,
        last_trick=["#open-last-trick"],
        menu=[menu],
        settings=[menu, "[data-opens=settings-dialog]"],
        rules=["#open-rules"],
        keys=[menu, "[data-opens=keys-dialog]"],
        fair=[menu, "#open-fair"],
    )
    play_until(page, "#hand button:only-child")
    set_speed(page, "fast")
    page.evaluate(HOLD_WHILE, RESULT)
    make_any(page)
    page.wait_for_selector(RESULT)
    yield "hand-over", page
    page.click("#show-cards")
    page.wait_for_selector("#everyones-cards:not([aria-busy])")
    yield "everyones-cards", page
    page.keyboard.press("Escape")
    page.evaluate(HOLD_WHILE, SKIP)
    page.click("#next-hand")
    page.wait_for_selector(SKIP)
    yield "sitting-out", page
    page.click(SKIP)
    set_speed(page, "instant")
    make(page, "pass")
    page.wait_for_selector('[data-action="call s"]')
    yield "round-two", page
    make(page, "call s")
    play_until(page, "#trick .card")
    yield "mid-trick", page
    page.click("#ask-hint")
    page.wait_for_selector("#hint li", timeout=240_000)
    yield "hint-in-play", page
    play_until(page, ".swaps")
    yield "going-under", page
    page.click("#score summary")
    yield "score-card", page
    page.click("#score summary")
    play_until(page, hand_number(5))
    make(page, "pass")
    page.wait_for_selector('[data-action="call h"]')
    yield "stuck-dealer", page
    sockets.cut()
    page.wait_for_selector("#offline")
    yield "offline", page
    sockets.mend()
    play_until(page)
    yield "game-over", page


class Sockets:
    """Stands between a page and the server."""

    def __init__(self, page):
        self.is_cut, self.open = False, []
        page.route_web_socket("**/ws", self._relay)

    def _relay(self, socket):
        if self.is_cut:
            socket.close()
        else:
            socket.connect_to_server()
            self.open.append(socket)

    def cut(self):
        self.is_cut = True
        self.open.pop().close()

    def mend(self):
        self.is_cut = False


def tour(host, friend):
    sockets = Sockets(host)
    yield from with_friends(host, friend)
    yield from alone(host, sockets)
    host.click("#rematch")
    host.wait_for_selector(MOVE)
    host.goto("/")
    yield "home-again", host
