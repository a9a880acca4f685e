"""What must hold on every page, in every state."""

import os
import re
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Words that Chinese text uses as they are.
LOANWORDS = re.compile(
    r"English|[Ee]uchre(-web replay)?|Bower|Benny|EGN|EMN|CSV|JSON|HTTP|JavaScript|WebSocket|Enter|"
    r"localhost|--host|EUCHRE_\w+"
)

_SMALL_TARGETS = """() => [...document.querySelectorAll('a, button, input, summary, select')]
  .filter((control) => control.checkVisibility({visibilityProperty: true}) && !control.closest('[inert]'))
  .filter((control) => getComputedStyle(control).display !== 'inline')
  .map((control) => control.closest('label') ?? control)
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML.slice(0, 120))"""

_VISIBLE_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [document.title];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    const isWording = parent.checkVisibility() && !parent.closest('[translate=no], code, [id$=-code]');
    if (isWording) texts.push(walker.currentNode.data);
  }
  for (const element of document.querySelectorAll('[aria-label], [alt]')) {
    texts.push(element.ariaLabel ?? element.alt);
  }
  return texts.join(' ');
}"""

_COVERED = """() => {
  if (document.querySelector('dialog[open]')) return [];
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({visibilityProperty: true, opacityProperty: true}))
    .map((one) => [one.id || one.className || one.textContent, one.getBoundingClientRect()]);
  const covers = boxes(`#asides, #toasts > *, #hand-result, #game-over, #status, #corner > *, .shortcut,
    #board :is(.bubble, .reaction, .bid, .seat .name, .marks > *, .avatar), #trick > *, #kitty > *`);
  return boxes('#contract, #ranks, #tracker-rows, #hand .card').flatMap(([name, a]) => [
    ...(Math.min(a.left, a.top) < 0 || a.right > innerWidth || a.bottom > innerHeight
      ? [`${name} is cut off`] : []),
    ...covers
      .filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1)
      .filter(([, b]) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
      .map(([cover]) => `${cover} covers ${name}`),
  ]);
}"""

# A function of a board: what overlaps on it, or lies off it.
CLASHES = """(board) => {
  const things = [...board.querySelectorAll(`.board-contract, .board-tally, .board-status, .felt-button,
    .round-button, .seat :is(.avatar, .name, .marks > *, .bubble, .held .card),
    .board-bids :is(.bid, .switch, p), .board-trick > *, .board-kitty > [data-card], .board-hand .card`)]
    .filter((thing) => thing.checkVisibility({visibilityProperty: true}));
  const boxOf = (thing) => {
    const {left, top, right, bottom} = thing.getBoundingClientRect(), rim = thing.clientLeft;
    return {left: left + rim, top: top + rim, right: right - rim, bottom: bottom - rim};
  };
  const nameOf = (thing) => [thing.closest('[data-place]')?.dataset.place, thing.id ||
    thing.closest('.marks, .held, .board-trick, .board-kitty, .board-hand')?.className ||
    thing.className || thing.tagName].filter(Boolean).join(' ');
  const areLayered = (a, b) => ['.board-hand', '.board-trick', '.held']
    .some((pile) => a.closest(pile)?.contains(b))
    || (a.matches('.avatar') && b.matches('.name, .bubble') && a.closest('.seat').contains(b));
  const [boxes, edge, found] = [things.map(boxOf), board.getBoundingClientRect(), []];
  for (const [index, a] of boxes.entries()) {
    const thing = things[index];
    if (Math.min(a.left - edge.left, a.top - edge.top, edge.right - a.right, edge.bottom - a.bottom) < -2) {
      found.push(`${nameOf(thing)} is off the board`);
    }
    for (const [other, b] of boxes.entries()) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (other > index && Math.min(across, down) > 3 && !areLayered(thing, things[other])) {
        found.push(`${nameOf(thing)} overlaps ${nameOf(things[other])}`);
      }
    }
  }
  return found;
}"""

# A name is cut if it is clipped, or if a word of it is broken over two lines.
_CUT_NAMES = """() => [...document.querySelectorAll('bdi')]
  .filter((name) => name.checkVisibility() && name.offsetWidth > 1 && name.firstChild?.data)
  .filter((name) => (name.clientWidth && name.scrollWidth > name.clientWidth + 1)
    || [...name.firstChild.data.matchAll(/[A-Za-z]+/g)].some(({0: word, index}) => {
      const range = new Range();
      range.setStart(name.firstChild, index);
      range.setEnd(name.firstChild, index + word.length);
      return range.getClientRects().length > 1;
    }))
  .map((name) => `${name.textContent} in #${name.closest('[id]').id}`)"""


# Text that is too small to read, is cut off by its box, or lies off the side of the window.
_UNREADABLE = """(least) => {
  const top = document.querySelector('dialog[open]') ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, parent = text.parentElement, range = new Range();
    const isShown = parent.checkVisibility({visibilityProperty: true, opacityProperty: true})
      && getComputedStyle(parent).clipPath !== 'inset(50%)';
    if (!text.data.trim() || !isShown || parent.closest('.unseen, .brand, .card, option, textarea')) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect(), size = parseFloat(getComputedStyle(parent).fontSize);
    const say = (fault) => found.push(`${text.data.trim().slice(0, 30)}: ${fault}`);
    if (size < least - 0.05) say(`${size} px`);
    let scrolls = false;
    for (let outer = parent; outer && !scrolls && outer !== document.body; outer = outer.parentElement) {
      const style = getComputedStyle(outer), edge = outer.getBoundingClientRect();
      scrolls = /auto|scroll/.test(style.overflowY);
      const sideways = box.left < edge.left - 2 || box.right > edge.right + 2;
      const above = box.top < edge.top - size / 2 || box.bottom > edge.bottom + size / 2;
      const clips = style.overflowX !== 'visible' && (sideways || above);
      if (scrolls ? sideways && !outer.matches('[tabindex]') : clips) {
        say(`cut by ${outer.id || outer.className || outer.tagName}`);
      }
    }
    if (!scrolls && (box.left < -1 || box.right > innerWidth + 1)) say('off the side');
  }
  return found;
}"""


def settle(page):
    """Inside a closed `<details>`, Chromium never says that a transition has finished."""
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
          .filter((animation) => animation.effect.target.checkVisibility())
          .map((animation) => animation.finished))"""
    )


def assert_accessible(page, schemes=("light", "dark")):
    """No WCAG 2.2 AA violation that axe-core can find, and no touch target under 44 pixels."""
    if not page.evaluate("'axe' in window"):
        if not AXE.exists() and not os.environ.get("CI"):
            pytest.skip("axe-core is missing: run `npm install`")
        page.evaluate(AXE.read_text(encoding="utf-8"))
    for index, scheme in enumerate(schemes):
        page.emulate_media(color_scheme=scheme)
        settle(page)
        # Only the colours differ between schemes.
        only = {"type": "rule", "values": ["color-contrast"]} if index else {"type": "tag", "values": WCAG}
        found = page.evaluate(
            # Working out a selector for each element would take 40% of the time.
            "(runOnly) => axe.run(document.querySelector('dialog[open]') ?? document,"
            "{runOnly, resultTypes: ['violations'], preload: false, selectors: false})"
            ".then((results) => results.violations)",
            only,
        )
        faults = [(scheme, node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]]
        assert not faults, faults
    page.emulate_media(color_scheme="light")
    small = page.evaluate(_SMALL_TARGETS)
    assert not small, small


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"


def assert_readable(page):
    """At the usual text size and at twice that: nothing is too small, cut off or off to one side."""
    usual = page.evaluate("document.documentElement.style.fontSize")
    for size, least in (("200%", 24), (usual, 14)):
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", size)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        settle(page)
        faults = page.evaluate(_UNREADABLE, least)
        assert not faults, (page.url, size, faults)
        assert_fits(page)


def assert_translated(page):
    """On a Chinese page, no English word is left. Give people Chinese names in such tests."""
    text = re.sub(r"https?://\S+", "", page.evaluate(_VISIBLE_WORDS))
    english = re.findall(r"[A-Za-z]{3,}", LOANWORDS.sub("", text))
    assert not english, english


def assert_nothing_covered(page):
    """Trump, the rank order, the tracker and the player's cards are in view, with nothing over them."""
    settle(page)
    covered = page.evaluate(_COVERED)
    assert not covered, covered


def assert_names_whole(page):
    cut = page.evaluate(_CUT_NAMES)
    assert not cut, cut
