"""Access, fit and translation in every state."""

import pytest

from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    assert_nothing_covered,
    assert_readable,
    assert_translated,
)
from tests.browser.chromium import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.browser.table_page import BIDS, DEALS, script_bots
from tests.browser.tour import SETTINGS, tour

# A phone on its side is also what a desktop becomes at 200% zoom.
SIZES = {"phone": PHONE, "sideways": PHONE_ON_ITS_SIDE, "desktop": DESKTOP}

# One of each layout. tests/browser/pages/test_text_size.py has the other pages.
READ_AT_TWICE_THE_SIZE = {
    *("lobby", "own_seat", "chat", "players", "friend-away", "round-one", "hint", "menu", "settings"),
    *("hand-over", "everyones-cards", "round-two", "mid-trick", "going-under", "score-card", "game-over"),
}


@pytest.mark.parametrize(
    ("size", "language", "scheme"),
    [("phone", "en", "light"), ("sideways", "zh-CN", "dark"), ("desktop", "en", "dark")],
)
def test_every_state(start_server, visit, monkeypatch, size, language, scheme):
    server = start_server(**SETTINGS)
    server.deals, server.secret = DEALS, bytes(32)
    script_bots(monkeypatch, BIDS)
    seen = []
    for name, page in tour(*(visit(server, SIZES[size], language) for _ in range(2))):
        seen.append(name)
        assert_fits(page)
        if size == "phone" and name in READ_AT_TWICE_THE_SIZE:
            assert_readable(page)
        assert_nothing_covered(page)
        assert_accessible(page, [scheme])
        if language != "en":
            assert_translated(page)
    assert {"hint", "sitting-out", "offline", "game-over"} | READ_AT_TWICE_THE_SIZE <= set(seen)
