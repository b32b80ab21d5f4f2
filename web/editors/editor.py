"""What an editor is: a way from one draft to the next, and a view of each."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from markupsafe import Markup
from msgspec import Struct

from gameai.app.parts import part
from gameai.web.picture import Figure, Picture
from gameai.wording.text import Message

D = TypeVar("D", bound=Struct)

# The acts that all editors share. Any other is one of an editor's own controls.
STROKE = "stroke"  # its keys are the hexes crossed
MOVE = "move"  # its keys are the thing and its target
AFRESH = "afresh"  # the button that every editor has, for its first draft again


class Tap(Struct, frozen=True):
    act: str = ""
    value: str = ""
    keys: tuple[str, ...] = ()
    fields: dict[str, str] = {}  # whatever stands in the page's inputs


class Gestures(Struct, frozen=True):
    """What the board takes, as board.js is told it."""

    paint: bool = False
    moves: Mapping[str, Sequence[str]] = {}
    free: bool = False
    lights: Mapping[str, Sequence[str]] = {}  # what goes along with a thing that is picked up
    sends: Literal["key", "place"] = "key"  # places, where one stroke can rename the hexes


class View(NamedTuple):
    figure: Figure
    gestures: Gestures
    hint: str
    tabs: Markup
    panel: Markup
    finish: Markup


class Notice(NamedTuple):
    text: str
    kind: Literal["done", "started", "warning"] = "done"


class Editor(ABC, Generic[D]):
    draft: type[D]
    makes: str  # the id of the question in the set-up that its work answers
    title: Message
    picture: Picture[Any]
    in_hand: tuple[str, ...]  # the draft's fields for its tab and tools, each set by that act
    opening = Tap()  # what is done to the first draft before it is shown

    @abstractmethod
    def first(self) -> D: ...

    @abstractmethod
    def apply(self, draft: D, tap: Tap) -> Notice | None:
        """Change the draft in place, or refuse."""

    @abstractmethod
    def view(self, draft: D) -> View: ...


def editors_of(game: str) -> Mapping[str, Editor[Any]]:
    found: Mapping[str, Editor[Any]] = part(game, "page.editors.by_address", "EDITORS", {})
    return found
