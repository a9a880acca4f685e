"""Frames a second while a hand is dealt and played on a phone-sized table: `python -m benchmarks.frames`.

The baseline is the same hand with the processor at full speed. Only frames during an animation count.
"""

import statistics
import tempfile

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import PHONE, launch
from tests.browser.table_page import PLAIN_DEAL
from tests.servers import ThreadServer

# The page plays for itself, so that the driver's own scripts cost it no frames.
PLAY_A_HAND = """() => new Promise((resolve) => {
  const gaps = [], animate = Element.prototype.animate;
  let last = 0, movingUntil = 0;
  Element.prototype.animate = function (frames, options) {
    movingUntil = Math.max(movingUntil, performance.now() + options.delay + options.duration);
    return animate.call(this, frames, options);
  };
  const frame = (now) => {
    if (last && last < movingUntil) gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  setInterval(() => {
    const move = document.querySelector('[data-action]:not([aria-disabled="true"])');
    if (move && document.querySelector('#score-rows th')) resolve(gaps);
    else move?.click();
  }, 700);
})"""
LATE_MS = 25


def frame_gaps(browser: Browser, url: str, slowdown: int) -> list[float]:
    page = browser.new_page(**PHONE)  # type: ignore[arg-type]
    page.goto(url)
    page.click("#play-now")
    page.wait_for_selector('[data-action="order"]')
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    gaps: list[float] = page.evaluate(PLAY_A_HAND)
    page.close()
    return gaps


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ThreadServer(f"sqlite:///{folder}/euchre.db", warm_up=False)
        server.deals, server.secret = [PLAIN_DEAL], bytes(32)
        browser, rates = launch(playwright), []
        for slowdown in (1, 4):
            gaps = frame_gaps(browser, server.url, slowdown)
            rates.append(1000 / statistics.mean(gaps))
            late = sum(gap > LATE_MS for gap in gaps)
            print(
                f"processor ÷{slowdown}: {rates[-1]:.1f} frames a second ({rates[-1] / rates[0]:.2f} of the "
                f"baseline); {late} of {len(gaps)} late, the longest {max(gaps):.0f} ms"
            )
        browser.close()
        server.stop()


if __name__ == "__main__":
    main()
