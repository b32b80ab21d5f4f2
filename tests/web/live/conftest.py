"""A hand on the live page."""

import math
import time
from contextlib import ExitStack

import pytest

from tests.web.serving import serving

DOUBLE_TAP = 0.4  # seconds, as in table.js
SETTLE = """async () => {
  const table = document.getElementById("table");
  while (table.ariaBusy === "true") await new Promise(go => setTimeout(go, 5));
}"""
FIND = """selector => {
  const element = document.querySelector(selector);
  if (!element) throw Error(`There is no ${selector}. ${document.body.innerText}`);
  element.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = element.getBoundingClientRect();
  return {middle: [x + width / 2, y + height / 2], plays: "tap" in element.dataset};
}"""


class Hand:
    """Taps the middle of things, as a finger would, and waits for the answer."""

    def __init__(self, page):
        self.page = page
        self.touches = page.evaluate("navigator.maxTouchPoints > 0")
        self._played_at, self._played_when = None, 0
        self.wait()

    def wait(self):
        self.page.evaluate(SETTLE)

    def button(self, id):
        return f'[data-id="{id}"]'

    def thing(self, key):
        return f'[data-key="{key}"]'

    def middle(self, selector):
        return self.page.evaluate(FIND, selector)["middle"]

    def tap(self, point):
        (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(*point)
        self.wait()

    def press(self, *ids):
        for id in ids:
            found = self.page.evaluate(FIND, self.button(id))
            point = found["middle"]
            if self._played_at and math.dist(point, self._played_at) < 40:
                # Any sooner, and it would count as a double tap.
                time.sleep(max(0, self._played_when + DOUBLE_TAP - time.monotonic()))
            self.tap(point)
            if found["plays"]:
                self._played_at, self._played_when = point, time.monotonic()

    def touch(self, *keys):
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
