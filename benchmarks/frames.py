"""Frames a second while a hand is dealt and played on a phone-sized table: `python -m benchmarks.frames`.

The baseline is the same hand with the processor at full speed. The frames in which something moves are
counted apart from the wait before it does, while the page draws the move.
"""

import statistics
import tempfile

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import PHONE, launch
from tests.browser.table_page import PLAIN_DEAL
from tests.servers import ThreadServer

# The page plays for itself, so that the driver's own scripts cost it no frames.
PLAY_A_HAND = """() => new Promise((resolve) => {
  const gaps = { drawing: [], moving: [] }, animate = Element.prototype.animate;
  let last = 0, animations = [], wasMoving = false, wasWaiting = false;
  Element.prototype.animate = function (frames, options) {
    animations.push(animate.call(this, frames, options));
    return animations.at(-1);
  };
  const frame = (now) => {
    animations = animations.filter((each) => each.playState === 'running');
    const waiting = animations.some((each) => each.pending);
    if (wasMoving) gaps.moving.push(now - last);
    else if (wasWaiting) gaps.drawing[gaps.drawing.length - 1] += now - last;
    else if (waiting) gaps.drawing.push(now - last);
    wasWaiting = waiting && !wasMoving;
    wasMoving = animations.some((each) => !each.pending);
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


def frame_gaps(browser: Browser, url: str, slowdown: int) -> dict[str, list[float]]:
    page = browser.new_page(**PHONE)  # type: ignore[arg-type]
    page.goto(url)
    page.click("#play-now")
    page.wait_for_selector('[data-action="order"]')
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    gaps: dict[str, list[float]] = page.evaluate(PLAY_A_HAND)
    page.close()
    return gaps


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ThreadServer(f"sqlite:///{folder}/euchre.db", warm_up=False)
        server.deals, server.secret = [PLAIN_DEAL], bytes(32)
        browser, rates = launch(playwright), []
        for slowdown in (1, 4):
            measured = frame_gaps(browser, server.url, slowdown)
            gaps, drawing = measured["moving"], measured["drawing"]
            rates.append(1000 / statistics.mean(gaps))
            late = sum(gap > LATE_MS for gap in gaps)
            print(
                f"processor ÷{slowdown}: {rates[-1]:.1f} frames a second ({rates[-1] / rates[0]:.2f} of the "
                f"baseline); {late} of {len(gaps)} late, the longest {max(gaps):.0f} ms; "
                f"a movement starts after {statistics.median(drawing):.0f} ms, at most {max(drawing):.0f}"
            )
        browser.close()
        server.stop()


if __name__ == "__main__":
    main()
