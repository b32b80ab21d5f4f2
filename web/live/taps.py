"""What the page sends back. The server remembers nothing between taps, so each says it all."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gameai.app.requests import Amend
from gameai.events.refusal import NextStep, Problem

Words = Annotated[tuple[Annotated[str, Meta(max_length=400)], ...], Meta(max_length=100)]
ScreenName = Literal[
    "play",
    "menu",
    "why",
    "fix",
    "overrule",
    "check",
    "score",
    "report",
    "turns",
    "turn",
    "rewrite",
    "preview",
    "go_back",
    "games",
    "new",
    "stats",
    "settings",
]

UNKNOWN_TAP = Problem("unknown_tap", "That tap fits nothing on this screen.")


class Draft(Struct, frozen=True, omit_defaults=True):
    """A line that is being put together tap by tap. Nothing of it is in the log yet."""

    parts: Words = ()  # that are finished
    held: Words = ()  # what has been chosen towards the next part
    # What the line is about, where that is picked first: whose it is, or what it corrects.
    about: Words = ()

    def plus(self, part: str) -> "Draft":
        return Draft((*self.parts, part), (), self.about)

    def holding(self, *held: str) -> "Draft":
        return Draft(self.parts, held, self.about)

    def with_last(self, part: str) -> "Draft":
        return Draft((*self.parts[:-1], part), self.held, self.about)

    def back(self) -> "Draft":
        return self.holding() if self.held else Draft(self.parts[:-1], (), self.about)


class Place(Struct, frozen=True, omit_defaults=True):
    """Where the player is on the page."""

    screen: ScreenName = "play"
    draft: Draft = Draft()
    topic: str = ""  # the game that is being set up, the report, or how far an amendment has got
    answers: dict[str, str] = {}  # so far, to a set-up or for an estimate of the score
    turn: int = 0  # that is being looked at
    amend: Amend | None = None


class Tap(Struct, frozen=True, omit_defaults=True):
    place: Place = Place()  # with `send`, where to stay if that is refused
    send: NextStep | None = None  # a command, with the line that a player would type
    touched: Words = ()  # on the board: a thing, then any target


class Call(Struct, frozen=True):
    tap: Tap = Tap()
    seen: str = ""  # the hash of the log's last line, when the page was drawn
    since: int | None = None  # the log's length before what the page showed as new
