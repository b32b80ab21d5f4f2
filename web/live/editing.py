"""What the screens that paint a board or copy a position have in common."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, Self, TypeVar

from markupsafe import Markup
from msgspec.structs import replace

from gameai.events.refusal import Refusal
from gameai.rules.hexes import Axial
from gameai.web import board, svg
from gameai.web.live import icons
from gameai.web.live.controls import Control, Key, KeyRow, Then
from gameai.web.live.drafts import Begun
from gameai.web.live.visit import Screen, Visit
from gameai.web.picture import Figure
from gameai.wording import say, say_as
from gameai.wording.refusals import phrase

T = TypeVar("T")
Tools = dict[str, tuple[Markup, str]]  # each with its picture and its name

_MOST_VERSIONS = 40


class Edited(Begun, Generic[T], frozen=True):
    """An editor's draft. It is lasting, so it is there again whenever the editor is opened."""

    lasting = True

    versions: tuple[T, ...] = ()  # for Undo, the latest last
    edited: bool = False
    tab: str = ""
    tool: str = ""  # in hand
    wrong: tuple[str, ...] = ()  # the hexes that the last refusal named

    @property
    def now(self) -> T:
        return self.versions[-1]

    def begun_from(self, first: Callable[[], T]) -> Self:
        """Until it has been edited, it follows whatever it begins from."""
        return self if self.edited else replace(self, versions=(first(),))

    def then(self, version: T) -> Self:
        if version == self.now:
            return self
        versions = (*self.versions[1 - _MOST_VERSIONS :], version)
        return replace(self, versions=versions, edited=True, wrong=())

    def undo(self) -> Key:
        before = replace(self, versions=self.versions[:-1], wrong=())
        label = say_as("button", "Undo")
        return Key("undo", label, before if before.versions else None, icons.UNDO, bare=True)

    def tools(self, shown: Tools) -> tuple[str, KeyRow]:
        """The one in hand, which at first is the first, and a key for each."""
        in_hand = self.tool if self.tool in shown else next(iter(shown), "")
        keys = [
            Key(f"tool:{tool}", label, replace(self, tool=tool), board.icon(shape), tool == in_hand)
            for tool, (shape, label) in shown.items()
        ]
        return in_hand, KeyRow(keys, style="tools")

    def tabs(self, labels: Mapping[str, str]) -> KeyRow:
        keys = [
            Key(f"tab:{tab}", label, replace(self, tab=tab), pressed=tab == self.tab)
            for tab, label in labels.items()
        ]
        return KeyRow(keys, style="inline")

    def screen(self, title: str, how: Markup, figure: Figure, control: Control) -> Screen:
        control.wrong = self.wrong
        return Screen(title=title, story=[how], scene=figure, control=control, tools=[self.undo()])

    def trying(self, visit: Visit, change: Callable[[], Then]) -> Then:
        """If it is refused, the board rings the hexes. Any next step would be about a game."""
        try:
            return change()
        except Refusal as refusal:
            refusal.places = [place for place in refusal.places if place.kind == "hex"]
            visit.tell(phrase(refusal).cause)
            return replace(self, wrong=tuple(_named(refusal)))


def _named(refusal: Refusal) -> Iterator[str]:
    """Whatever in it could be a hex. The board rings those that are."""
    yield from (place.name for place in refusal.places)
    for fact in refusal.facts.values():
        for one in fact if isinstance(fact, list | tuple) else [fact]:
            if isinstance(one, str):
                yield str(one)


def hint(text: str) -> Markup:
    """An alert takes its room, so that the board stays where it is under the finger."""
    return svg.tag("p", text, class_="note how")


def blank(
    name: str, row: object, column: object, at: svg.Point, place: Axial | None = None
) -> list[Markup]:
    """Where a hex could be."""
    title = say("No hex in row {row}, column {column}", row=row, column=column)
    return [svg.use("rim", at, "slot"), svg.spot(name, title, at, place=place)]


def eraser() -> Markup:
    return svg.join([svg.hexagon(0.36, "slot"), svg.path("M-8-8 8 8M8-8-8 8", "line")])


def mover() -> Markup:
    arrows = "M-16 0H16M0-16V16M-11-5l-5 5 5 5M11-5l5 5-5 5M-5-11l5-5 5 5M-5 11l5 5 5-5"
    return svg.path(arrows, "line")
