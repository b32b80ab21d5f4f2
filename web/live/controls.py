"""How a line is entered by taps, and what each game provides for that."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from markupsafe import Markup, escape
from msgspec import Struct

from gameai.events import Events
from gameai.events.refusal import NextStep
from gameai.web.live.drafts import Begun
from gameai.web.live.taps import PagePlace

_DRAWN = re.compile(r"<text.*?</text>|<[^>]*>")  # tags, and the letters on a piece


class Finished(NamedTuple):
    """A whole line. The screen decides what it is for: to play, say, or to amend."""

    line: str
    go_on: bool = False  # the opponent plays straight after it


class Confirm(NamedTuple):
    """Asks first."""

    question: str
    yes: str  # the label of the button that goes ahead
    then: "Then"


# What a tap leads to. A function is called only at the tap, and may refuse. Whatever it returns
# follows in turn, and after None the same screen is drawn again.
Then = PagePlace | Begun | Finished | NextStep | Confirm | Callable[[], "Then | None"]


class Key(NamedTuple):
    """A button."""

    id: str  # the same in every language, so that the focus can stay on it
    label: str
    then: Then | None  # None while it can't be pressed
    icon: Markup | None = None
    pressed: bool | None = None  # for one of several alternatives
    bare: bool = False  # only the icon shows, and the label is for screen readers
    note: str = ""


class Field(NamedTuple):
    """A box to type in. Its text is sent as it is typed, and Enter presses the big button."""

    id: str
    label: str
    text: str
    then: Callable[[str], Then]  # usually a draft with that text
    digits: bool = False


# "answers" fill the width, a "list" has one a line, and "inline" keys stand beside their label.
Style = Literal["wrap", "answers", "list", "stored", "inline", "tools"]
# These lay out small keys of one kind.
PadStyle = Literal["numbers", "keypad", "dial", "dice", "six", "entered", "face", "cards"]


class KeyRow(NamedTuple):
    keys: Sequence[Key | Field]
    label: str = ""
    style: Style | PadStyle = "wrap"


class Piece(NamedTuple):
    key: str
    hex: str
    name: str
    icon: Markup


class Moves(NamedTuple):
    """Pieces that can be taken to any hex, each with those that are plausible."""

    near: Mapping[str, Sequence[str]]
    then: Callable[[str, str], Then]  # given the keys of the piece and of the hex
    pieces: Sequence[Piece] = ()  # for buttons, where several share a hex
    far: Mapping[str, Sequence[str]] = {}  # plausible too, but less likely
    any_hex: bool = True
    lights: Mapping[str, Sequence[str]] = {}  # what goes along with a piece that is picked up


class Spots(NamedTuple):
    """Things on the board that can be tapped."""

    plausible: Sequence[str]
    then: Callable[[str], Then]
    any_hex: bool = False


class Control(Struct, kw_only=True):
    title: str = ""  # whose turn it is
    prompt: str = ""
    hint: str = ""  # for a newcomer, and left out where there is no room
    so_far: Sequence[object] = ()  # the draft, in words or pictures
    rows: Sequence[KeyRow] = ()
    beside: Sequence[Key] = ()  # the small buttons next to the big one
    main: Key | None = None
    moves: Moves | None = None
    spots: Spots | None = None
    strokes: Callable[[Sequence[str]], Then] | None = None  # a finger is drawn over these hexes
    touches: Literal["key", "place"] = "key"  # which of a thing's data names it to `then`
    chosen: Sequence[str] = ()  # things on the board that are marked
    wrong: Sequence[str] = ()
    preview: tuple[Any, Events] | None = None  # the state and the changes that the draft would make

    def in_words(self) -> str:
        """What has been entered so far."""
        parts = [Markup(_DRAWN.sub(" ", escape(part))).striptags() for part in self.so_far]
        for row in self.rows:
            chosen = [key.label for key in row.keys if isinstance(key, Key) and key.pressed]
            typed = [box.text for box in row.keys if isinstance(box, Field)]
            parts += [f"{row.label} {words}".strip() for words in (*chosen, *typed)]
        return ", ".join(filter(None, parts))
