"""A hand on the live page."""

from contextlib import ExitStack

import pytest

from tests.web.serving import serving

# The page's clock stands still between taps, so a busy machine can't pull a double tap apart.
CLOCK = """() => {
  window.now ??= 0;
  Object.defineProperty(Event.prototype, "timeStamp", {get: () => window.now, configurable: true});
}"""
SETTLE = """async () => {
  const table = document.getElementById("table");
  while (table.ariaBusy === "true") await new Promise(go => setTimeout(go, 5));
}"""
FIND = """selector => {
  const element = document.querySelector(selector);
  if (!element) throw Error(`There is no ${selector}. ${document.body.innerText}`);
  element.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = element.getBoundingClientRect();
  if (!width) throw Error(`${selector} is hidden.`);
  return [x + width / 2, y + height / 2];
}"""


class Hand:
    """Taps the middle of things, as a finger would, and waits for the answer."""

    def __init__(self, page):
        self.page = page
        self.touches = page.evaluate("navigator.maxTouchPoints > 0")
        page.evaluate(CLOCK)
        self.wait()

    def wait(self):
        self.page.evaluate(SETTLE)

    def button(self, id):
        return f'[data-id="{id}"]'

    def thing(self, key):
        return f'[data-key="{key}"]'

    def middle(self, selector):
        return self.page.evaluate(FIND, selector)

    def tap(self, point, after=2000):
        """So many milliseconds after the last."""
        self.page.evaluate("pause => window.now += pause", after)
        (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(*point)
        self.wait()

    def read_on(self):
        """Press the big button for as long as it holds the controls back. Tell how often."""
        taps = 0
        while self.page.is_visible(".gate"):
            self.tap(self.middle(self.button("read_on")))
            taps += 1
        return taps

    def press(self, *ids):
        for id in ids:
            if not self.page.is_visible(self.button(id)):
                self.read_on()
            self.tap(self.middle(self.button(id)))

    def touch(self, *keys):
        self.read_on()
        for key in keys:
            self.tap(self.middle(self.thing(key)))

    def drag(self, key, hex):
        mouse = self.page.mouse
        mouse.move(*self.middle(self.thing(key)))
        mouse.down()
        mouse.move(*self.middle(self.thing(hex)), steps=4)
        mouse.up()
        self.wait()

    def reload(self):
        self.page.reload()
        self.page.evaluate(CLOCK)
        self.wait()

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def keys(self, selector):
        return set(self.page.locator(selector).evaluate_all("all => all.map(e => e.dataset.key)"))


@pytest.fixture
def hand_on(visit):
    return lambda address, size="phone", **settings: Hand(visit(address, size, **settings))


@pytest.fixture
def table(hand_on):
    """Start a server, and open its page."""
    with ExitStack() as servers:
        yield lambda *size, **settings: hand_on(servers.enter_context(serving()), *size, **settings)
