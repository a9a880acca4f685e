import json
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import DESKTOP, launch
from tests.browser.line import Line
from tests.browser.table_page import PLAIN_DEAL, script_bots

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)
# The browser's own notes on requests that a test meant to fail.
EXPECTED = ("Failed to load resource", "WebSocket connection to", "Cross-Origin-Opener-Policy")


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # To a browser, a name other than localhost is plain, insecure HTTP.
        browser = launch(playwright, "--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server")
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a blank page in a browser of its own. Speed is instant unless `speed` says otherwise."""
    contexts, errors = [], []

    def open_page(server, size=DESKTOP, language="en", **preferences):
        # Nor are the frames of transitions drawn then.
        motion = "no-preference" if "speed" in preferences else "reduce"
        context = browser.new_context(
            **size, locale=language, base_url=server.url, reduced_motion=motion, ignore_https_errors=True
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        stored = json.dumps(json.dumps({"speed": "instant", **preferences}))
        context.add_init_script(f"if (location.host) localStorage['euchre.preferences'] ??= {stored}")
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda failure: errors.append(str(failure.error.stack)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert [error for error in errors if not any(note in error for note in EXPECTED)] == []


@pytest.fixture
def line_to():
    """A line that `visit` takes in place of its server."""
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(closing(Line(server)))


@pytest.fixture
def passing_bots(server, monkeypatch):
    """The plain deal, in which the bots pass."""
    server.deals = [PLAIN_DEAL]
    script_bots(monkeypatch, {"Qh": {}})
