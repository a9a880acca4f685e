"""Makes the icons, the link preview and the README's screenshots: `python -m scripts.make_images`."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import launch
from tests.games import deal_with
from tests.servers import ThreadServer

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "static" / "images"
DEAL = deal_with("Qh", s0="Jh Jd Th Ac Ks", s1="Ah Qs 9s 9d Td", s2="9h As Kc Qc Qd", s3="Kh Ad Kd Tc 9c")
MOVE = '[data-action]:not([aria-disabled="true"])'


def icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((IMAGES / "icon.svg").as_uri())
        page.screenshot(path=IMAGES / f"icon-{size}.png")


def link_preview(browser: Browser, url: str) -> None:
    """Cards alone, so that one picture serves every language."""
    page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
    page.goto(url)
    page.add_style_tag(
        content=".hero {position: fixed; inset: 0; z-index: 9; grid-template: 1fr / 1fr; border-radius: 0}"
        ".hero {background: #175d44} .card {box-shadow: 0 0 0 2px #0004}"
        ".hero .stack {display: none} .fan {--card: 290px; padding: 0}"
    )
    page.screenshot(path=IMAGES / "preview.png")


def screenshot(browser: Browser, url: str, language: str) -> None:
    """The second hand, with the player last to a trick."""
    page = browser.new_page(viewport={"width": 1280, "height": 720}, locale=language)
    page.add_init_script("""localStorage["euchre.preferences"] = '{"speed": "instant"}'""")
    page.goto(url)
    page.click("#play-now")
    page.click('[data-action="order"]')
    while True:
        page.wait_for_selector(MOVE)
        if page.locator("#score-rows th").count() and page.locator("#trick .card").count() >= 2:
            break
        page.locator(MOVE).last.click()
    page.mouse.move(0, 0)
    page.wait_for_selector("#toasts > *", state="detached")
    page.screenshot(path=ROOT / "docs" / f"table-{language}.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ThreadServer(f"sqlite:///{folder}/euchre.db")
        server.deals, server.secret = [DEAL], bytes(32)
        browser = launch(playwright)
        icons(browser)
        link_preview(browser, server.url)
        for language in ("en", "zh-CN"):
            screenshot(browser, server.url, language)
        browser.close()
        server.stop()


if __name__ == "__main__":
    main()
