"""What the player has begun to enter. It is kept by the server, in a file, and not by a screen.

So it outlasts any other screen, a reload, a closed tab and a stopped server. A draft belongs to a
game and the last line of its log, unless its kind is `lasting`.
"""

from contextlib import suppress
from pathlib import Path
from typing import ClassVar

import msgspec
from msgspec import Raw, Struct

from gameai.app.amending import Progress
from gameai.app.saved_game import SavedGame
from gameai.events import GameForked, GameStarted, store
from gameai.web.live.taps import PLAY, PagePlace

_MOST_KEPT = 200  # the oldest go first


class Begun(Struct, frozen=True, omit_defaults=True):
    """Any kind of draft. As what a button leads to, it is kept in place of the last of its kind."""

    lasting: ClassVar[bool] = False  # it belongs to no game, as an editor's does

    def is_missed(self) -> bool:
        """Whether the player is told if the game moves on from it."""
        return True


class Draft(Begun, frozen=True):
    """A line that is being put together tap by tap. Each place has its own."""

    parts: tuple[str, ...] = ()  # that are finished
    held: tuple[str, ...] = ()  # what has been chosen towards the next part
    # What the line is about, where that is picked first: whose it is, or what it corrects.
    about: tuple[str, ...] = ()

    def is_missed(self) -> bool:
        return bool(self.parts or self.held)

    def plus(self, part: str) -> "Draft":
        return Draft((*self.parts, part), (), self.about)

    def holding(self, *held: str) -> "Draft":
        return Draft(self.parts, held, self.about)

    def with_last(self, part: str) -> "Draft":
        return Draft((*self.parts[:-1], part), self.held, self.about)

    def back(self) -> "Draft":
        return self.holding() if self.held else Draft(self.parts[:-1], (), self.about)


class AmendmentDraft(Begun, frozen=True):
    said: tuple[Progress, ...]  # after each stage so far, so that the player can go back
    fix: bool = False  # the line that is being added is a correction
    anew: bool = False  # what was set aside is being entered again
    way: int = 0  # that the board shows

    @property
    def place(self) -> PagePlace:
        """One for each line that can be amended, since each place has its own `Draft`."""
        first = self.said[0].request
        line = f"{first.what} {first.question} {first.occasion} {first.replaces} {self.fix}"
        return PagePlace("amend", line, first.turn)


class Dropped(Begun, frozen=True):
    """What the game has moved on from. Every device says so, until the player has taken note."""

    lasting = True

    words: tuple[str, ...]


class Kept(Struct, frozen=True):
    value: Raw
    game: str = ""  # its `owner`, or nothing for a lasting draft
    seen: str = ""  # the hash of its last line
    words: str | None = None  # to say what is dropped; None until it has been drawn
    place: PagePlace = PLAY  # where it was drawn


Drafts = dict[str, Kept]


def owner(saved: SavedGame) -> str:
    """The hash of the line that began the game or the fork, which outlasts a change of name."""
    commands = reversed(saved.match.history.commands)
    began = next(c for c in commands if isinstance(c.input, GameStarted | GameForked))
    return str(saved.records[began.last_seq - 1]["hash"])


def path() -> Path:
    return store.home() / "table-drafts.json"


def load() -> Drafts:
    try:
        return msgspec.json.decode(path().read_bytes(), type=Drafts)
    except (OSError, ValueError, msgspec.DecodeError):
        return {}


def save(drafts: Drafts) -> None:
    """Where the folder can't be written, drafts last as long as the server runs."""
    newest = dict(list(drafts.items())[-_MOST_KEPT:])
    with suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
        fresh = path().with_suffix(".new")
        fresh.write_bytes(msgspec.json.encode(newest))
        fresh.replace(path())
