"""The table as a player uses it, and bots that bid as a test tells them."""

from playwright.sync_api import expect

from euchre_web import bots
from tests.games import deal_with

MOVE = '[data-action]:not([aria-disabled="true"])'
ENDED = "#game-over:not([hidden], [data-kept])"

PLAIN_DEAL = deal_with(
    "Qh", s0="Jh Jd Th Ac 9s", s1="Ah Ks Qs 9d Td", s2="9h As Kc Qc Qd", s3="Kh Ad Kd Tc 9c"
)
TOP_HEARTS = "Jh Jd Ah Kh Qh"
# A discard, sitting out, a loner, a hand to go under with, and a stuck dealer.
DEALS = [
    deal_with("9s", 0, s0="Js Jc As 9d Ah"),
    deal_with("9d", 1, s2="9s Ts 9c Tc 9h"),
    deal_with("9h", 2, s0=TOP_HEARTS),
    deal_with("9c", 3, s0="9s Ts 9d Td Ah"),
    deal_with("Ts", 0),
]
BIDS = {"9s": {}, "9d": {2: "order alone"}, "9h": {}, "9c": {1: "order"}, "Ts": {}}


def script_bots(monkeypatch, bids):
    """In a hand whose up-card is in `bids`, a bot makes its seat's bid or passes, and plays high."""
    choose = bots.choose

    def scripted(view, level, **options):
        if view.up_card not in bids:
            return choose(view, level, **options)
        wishes = (bids[view.up_card].get(view.seat), "pass", *view.legal)
        return next(wish for wish in wishes if wish in view.legal)

    monkeypatch.setattr(bots, "choose", scripted)


def play_now(page, **rules):
    """Straight to the first turn at a new table."""
    invitation = open_table(page, rules=rules)
    page.wait_for_selector(MOVE)
    return invitation


def play_from_home(page, **rules):
    page.goto("/")
    if rules:
        page.click("summary")
    for name, value in rules.items():
        if name == "target":
            page.check(f'[name=target][value="{value}"]')
        else:
            page.set_checked(f"[name={name}]", value)
    page.click("#play-now")
    page.wait_for_selector(MOVE)


def join(page, invitation, name, **body):
    """As a program would, which is quicker."""
    table = page.request.post(f"/api/invites/{invitation.split('/')[-1]}", data={"name": name, **body})
    page.goto(f"/tables/{table.json()['id']}")
    page.wait_for_selector('#room:not([data-status="loading"])')


def join_by_link(page, link, name):
    page.goto(link)
    page.wait_for_selector("#take-seat:enabled")
    page.fill("[name=name]", name)
    page.click("#take-seat")
    page.wait_for_selector('#room:not([data-status="loading"])')


def control(page, action):
    return page.locator(f'[data-action="{action}"]')


def make(page, action):
    """Playwright waits for the control to be enabled."""
    control(page, action).click(position={"x": 14, "y": 24})


def make_any(page):
    """Passes if it can, else takes the first choice."""
    passing = page.locator('[data-action="pass"]')
    (passing if passing.count() else page.locator(MOVE).first).click(position={"x": 14, "y": 24})


def play_until(page, selector=ENDED):
    """Stops at a turn, or the end, at which `selector` is on the page. Far quicker than real taps."""
    page.wait_for_function(_NEXT_MOVE, arg=[MOVE, ENDED, selector], polling=5, timeout=240_000)
    assert page.locator(selector).count(), "the game ended first"


# Like a real tap, it waits while something else lies over the control.
_NEXT_MOVE = """([move, ended, selector]) => {
  const control = document.querySelector('[data-action=pass]') ?? document.querySelector(move);
  const isThere = document.querySelector(ended) || (control && document.querySelector(selector));
  // Drawing moves that nobody looks at would take a third of the time.
  document.body.style.opacity = isThere ? '' : 0;
  if (isThere) return true;
  const box = control?.getBoundingClientRect();
  if (box && control.contains(document.elementFromPoint(box.x + 14, box.y + 24))) control.click();
}"""


def hand_number(number):
    return f"#score-rows tr:nth-child({number - 1}) th"


def cards_of(page):
    return page.locator("#hand .card").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def heard(page):
    """What a screen reader has been told."""
    return page.locator("#announcer p").all_text_contents()


def open_lobby(host, name="Ann"):
    """Returns the invitation's path, which works through any line."""
    return open_table(host, name=name, start=False)


def start_together(host, friend, name="Hao"):
    invitation = open_lobby(host)
    join(friend, invitation, name)
    host.click("#start")
    friend.wait_for_selector("#hand .card")
    return invitation


def unfolded(page, selector):
    """A control that may be under a fold, which is then opened first."""
    found = page.locator(selector)
    found.wait_for(state="attached")
    for summary in found.locator("xpath=ancestor::details[not(@open)]/summary").element_handles():
        summary.click()
    return found


def from_menu(page, selector):
    page.click("#open-menu")
    unfolded(page, f"#menu-dialog {selector}").click()


def open_settings(page):
    from_menu(page, "[data-opens=settings-dialog]")


def open_seat(page, seat):
    if not page.is_visible("#lobby"):
        from_menu(page, "[data-opens=table-dialog]")
    page.click(f'[data-seat="{seat}"]')
    page.wait_for_selector("#seat-dialog[open]")


def say(page, text):
    page.fill("#chat-form input", text)
    page.keyboard.press("Enter")


def double_tap(page, selector):
    """Two separate taps on one spot. The clock stands still, so that a slow machine cannot part them."""
    expect(page.locator(selector).first).to_be_enabled()
    page.locator(selector).first.hover()
    box = page.locator(selector).first.bounding_box()
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(120)
    page.evaluate("delete performance.now")


def open_table(page, **options):
    """Makes a table as a program would, and opens it. Returns the invitation's path."""
    table = page.request.post("/api/tables", data=options).json()
    page.goto(f"/tables/{table['id']}")
    page.wait_for_selector('#room:not([data-status="loading"])')
    return f"/join/{table['invite_code']}"


def play_out(*pages):
    """Each takes its first move, until all show the end. Far quicker than real taps."""
    for page in pages:
        page.evaluate(_PLAY_OUT, [MOVE, ENDED])
    for page in pages:
        page.wait_for_function(
            "(ended) => document.querySelector(ended) && !document.body.style.opacity", arg=ENDED
        )


_PLAY_OUT = """([move, ended]) => {
  const playing = setInterval(() => {
    document.body.style.opacity = document.querySelector(ended) ? '' : 0;
    if (document.querySelector(ended)) clearInterval(playing);
    else (document.querySelector('[data-action=pass]') ?? document.querySelector(move))?.click();
  }, 5);
}"""


def shown_invitation(page):
    return page.wait_for_selector("#invite-link").input_value()
