"""A whole game with a friend in Firefox, through the released page hooks."""

import os
import shutil

import pytest

from tests.firefox.firefox import PATIENCE, Window, launch
from tests.servers import eventually

MOVE = '[data-action]:not([aria-disabled="true"])'
INVITE_CODE = """() => new Promise((resolve) => {
  const socket = new WebSocket(`ws://${location.host}/api${location.pathname}/ws`);
  socket.onmessage = ({data}) => { socket.close(); resolve(JSON.parse(data).table.invite_code); };
})"""


@pytest.fixture
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program and not os.environ.get("CI"):
        pytest.skip("Firefox is missing")
    with launch(program, tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


def play_with_a_friend(host, friend, url, target):
    """Gives the score at the head of each one's review."""
    for window, language in ((host, "en"), (friend, "zh-CN")):
        window.goto(f"{url}/?lang={language}")
        window.run("""() => localStorage['euchre.preferences'] = '{"speed": "instant"}'""")
    host.click("summary")
    host.click(f'[name=target][value="{target}"]')
    host.follow("#play-now", "/tables/")
    eventually(lambda: host.spot(MOVE), PATIENCE)
    friend.goto(f"{url}/join/{host.run(INVITE_CODE)}")
    friend.follow("#take-seat", "/tables/")

    moves = {host: 0, friend: 0}
    while not all(window.spot("#review-link") for window in moves):
        for window in moves:
            if spot := window.spot('[data-action="pass"]') or window.spot(MOVE):
                window.click_at(spot)
                moves[window] += 1
    assert min(moves.values()) >= 5

    for window in moves:
        window.follow("#review-link", "/games/")
        eventually(lambda window=window: window.spot("[data-board] [data-card]"), PATIENCE)
        assert not window.spot("#too-old")
    return host.text("#game-title"), friend.text("#game-title")


def test_two_people_play_a_whole_game_in_two_languages(server, firefox):
    server.secret = bytes(32)
    english, chinese = play_with_a_friend(Window(firefox), Window(firefox), server.url, 5)
    assert english.startswith("You ") and chinese.startswith("你")
    assert english.split()[-1] in chinese
    assert firefox.errors == []
