"""`render`, the one way from state to screen."""

import pytest
from playwright.sync_api import expect

LOAD = """async () => {
  const entry = document.querySelector('script[src$="every_page.js"]').src;
  Object.assign(window, await import(new URL('dom.js', entry)));
  window.root = document.body.appendChild(create(h('div', {tabindex: -1, id: 'root'})));
}"""
# Any run of renders must end as the last one alone would.
RANDOM_RUNS = """() => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const pick = (...options) => options[below(options.length)];
  const children = (depth) => Array.from({length: below(5)}, () => child(depth));
  const child = (depth) => pick(
    () => pick(false, null, '', 0, 'a', '<b>'),
    () => depth > 0 && children(depth - 1),
    ...Array(3).fill(() => h(
      pick('p', 'span', 'svg'),
      {key: pick(undefined, 1, 2, 3), ...pick({}, {title: pick('x', 'y', true, false, null)})},
      ...(depth ? children(depth - 1) : []),
    )),
  )();
  return Array.from({length: 500}, () => children(3))
    .filter((state) => !render(root, state).isEqualNode(render(root.cloneNode(), state)));
}"""
LIST = """(keys) => void render(root, keys.length > 2 && h('p', {}, 'Many'), keys.map((key) =>
  h('details', {key, 'data-key': key}, h('summary', {}, keys.length), h('input', {value: 'first'}))))"""


@pytest.fixture
def page(server, visit):
    page = visit(server)
    page.goto("/join/AAAABBBB")
    page.evaluate(LOAD)
    return page


def test_a_patched_page_is_the_same_as_one_drawn_afresh(page):
    assert page.evaluate(RANDOM_RUNS) == []


def test_what_a_person_is_doing_survives_and_the_focus_is_never_dropped(page):
    page.evaluate(LIST, ["a", "b"])
    item = page.locator("[data-key=b]")
    item.locator("summary").click()
    item.locator("input").fill("half typed")
    item.evaluate("(item) => { window.fading = item.animate({opacity: [1, 0.5]}, 1e6); }")
    page.evaluate(LIST, ["b", "c", "a", "a"])
    expect(page.locator("#root summary")).to_have_text(["4"] * 4)
    page.keyboard.type(" on")
    expect(item.locator("input")).to_have_value("half typed on")
    assert item.evaluate("(item) => item.open && item.getAnimations().includes(fading)")
    page.evaluate(LIST, ["a"])
    expect(page.locator("#root")).to_be_focused()
