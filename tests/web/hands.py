"""Using the browser table from a program: a finger with no browser, and a hand on a real page."""

import re
import shutil
from html import unescape
from typing import TYPE_CHECKING, Literal, NamedTuple

from gameai.app import playing
from gameai.app.playing import Request
from gameai.app.saved_game import SavedGame
from gameai.web.live import drafts
from gameai.web.live.drafts import Draft
from gameai.web.live.host import Host
from gameai.web.live.taps import PagePlace, Tap
from gameai.web.live.visit import Visit
from tests.web.markup import parse

if TYPE_CHECKING:
    from playwright.sync_api import Page

Point = tuple[float, float]

_BUTTON = re.compile(r'data-id="([^"]*)" data-tap')
# The page's clock stands still between taps, so a busy machine can't pull a double tap apart.
_CLOCK = """() => {
  window.now ??= 0;
  Object.defineProperty(Event.prototype, "timeStamp", {get: () => window.now, configurable: true});
}"""
_SETTLE = """async () => {
  const table = document.getElementById("table");
  while (table.ariaBusy === "true") await new Promise(go => setTimeout(go, 5));
}"""
_FIND = """selector => {
  const element = document.querySelector(selector);
  if (!element) throw Error(`There is no ${selector}. ${document.body.innerText}`);
  element.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = element.getBoundingClientRect();
  if (!width) throw Error(`${selector} is hidden.`);
  return [x + width / 2, y + height / 2];
}"""


class Touch(NamedTuple):
    where: Literal["button", "board", "terminal"]
    what: str | Request  # a button's id, the key of a thing on the board, or what was typed


class Finger:
    """Taps what the page would show, with no browser."""

    def __init__(self) -> None:
        self.host = Host()
        self.touches: list[Touch] = []
        self.view = self.host.answer(Tap())

    @property
    def buttons(self) -> list[str]:
        """The ids of those that can be pressed."""
        return [unescape(id) for id in _BUTTON.findall(self.view.html)]

    @property
    def draft(self) -> Draft:
        return Visit(SavedGame.find().read(), drafts.load(), self.view.trail).draft

    @property
    def hexes(self) -> list[str]:
        return re.findall(r'data-hex="([^"]*)"', self.view.html)

    def send(self, pressed: str = "", typed: str = "", touched: tuple[str, ...] = ()) -> None:
        """With nothing given, the page only catches up."""
        view = self.view
        self.view = self.host.answer(Tap(view.trail, view.id, pressed, typed, touched))

    def go(self, *trail: PagePlace) -> None:
        self.view = self.host.answer(Tap(trail))

    def press(self, *ids: object) -> None:
        for id in map(str, ids):
            if id not in self.buttons:
                raise SystemExit(f"{self.view.screen} has no button {id}. {self.view.prompt}")
            self.touches.append(Touch("button", id))
            self.send(id)

    def touch(self, *keys: str) -> None:
        """One thing on the board, or a piece and then its hex."""
        self.touches += [Touch("board", key) for key in keys]
        if self.view.board.get("by") == "place":
            things = (thing.attributes for thing in parse(self.view.html).all("g"))
            places = {thing.get("data-key"): thing.get("data-place") or "" for thing in things}
            keys = tuple(places[key] for key in keys)
        self.send(touched=keys)

    def type(self, request: Request) -> None:
        """In the terminal, beside the page."""
        self.touches.append(Touch("terminal", request))
        playing.play(SavedGame.find(), request)
        self.send()

    def count_up(self, field: int, number: int) -> None:
        """A row shows its next number once the last is picked."""
        while f"{field}:{number}" not in self.buttons:
            self.press([id for id in self.buttons if id.startswith(f"{field}:")][-1])
        self.press(f"{field}:{number}")


class Hand:
    """Taps the middle of things on a real page, and waits for the answer."""

    def __init__(self, page: "Page") -> None:
        self.page = page
        self._has_touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.taps = 0
        page.evaluate(_CLOCK)
        self.wait()

    def wait(self) -> None:
        self.page.evaluate(_SETTLE)

    def button(self, id: str) -> str:
        return f'[data-id="{id}"]'

    def thing(self, key: str) -> str:
        return f'[data-key="{key}"]'

    def middle(self, selector: str) -> Point:
        x, y = self.page.evaluate(_FIND, selector)
        return x, y

    def tap(self, point: Point, after: int = 2000) -> None:
        """So many milliseconds after the last."""
        self.taps += 1
        self.page.evaluate("pause => window.now += pause", after)
        (self.page.touchscreen.tap if self._has_touch else self.page.mouse.click)(*point)
        self.wait()

    @property
    def is_held_back(self) -> bool:
        held: bool = self.page.evaluate("!!document.querySelector('.gate')?.offsetParent")
        return held

    def read_on(self) -> int:
        """Press the big button for as long as it holds the controls back. Tell how often."""
        taps = 0
        while self.is_held_back:
            self.tap(self.middle(self.button("read_on")))
            taps += 1
        return taps

    def press(self, *ids: str) -> None:
        for id in ids:
            if self.is_held_back and not self.page.is_visible(self.button(id)):
                self.read_on()
            self.tap(self.middle(self.button(id)))

    def touch(self, *keys: str) -> None:
        self.read_on()
        for key in keys:
            self.tap(self.middle(self.thing(key)))
            if ":" not in key and self.page.is_visible(self.button("put_here")):
                self.press("put_here")  # the finger came down on a piece that stands on that hex

    def repeat(self, touch: Touch) -> None:
        """What a `Finger` did."""
        if not isinstance(touch.what, str):
            playing.play(SavedGame.find(), touch.what)
            self.reload()
        elif touch.where == "board":
            self.touch(touch.what)
        else:
            self.press(touch.what)

    def drag(self, key: str, hex: str) -> None:
        mouse = self.page.mouse
        mouse.move(*self.middle(self.thing(key)))
        mouse.down()
        mouse.move(*self.middle(self.thing(hex)), steps=4)
        mouse.up()
        self.wait()

    def reload(self) -> None:
        self.page.reload()
        self.page.evaluate(_CLOCK)
        self.wait()

    def text(self, selector: str) -> str:
        return self.page.locator(selector).first.inner_text()

    def keys(self, selector: str) -> set[str]:
        return set(self.page.locator(selector).evaluate_all("all => all.map(e => e.dataset.key)"))


def chromium() -> str | None:
    """The system's, since Playwright's own would have to be downloaded."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)
