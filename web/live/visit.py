"""One request's view of the game, and the screen that is made of it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec import Struct, structs

from gameai.app.game import Events
from gameai.app.saved_game import SavedGame
from gameai.events.refusal import NextStep, Refusal
from gameai.web.live.controls import Control, Controls, Finished, Then, controls_of
from gameai.web.live.taps import Draft, Place, Tap
from gameai.wording.narrator import Narrator, narrator_of


class Visit(Struct):
    found: SavedGame | Refusal  # the game, or why there is none
    place: Place
    since: int | None = None  # what the log has gained beyond this length is new to the player

    @property
    def game(self) -> SavedGame | None:
        return None if isinstance(self.found, Refusal) else self.found

    @property
    def saved(self) -> SavedGame:
        if isinstance(self.found, Refusal):
            raise self.found
        return self.found

    @property
    def state(self) -> Any:
        return self.saved.match.state

    @property
    def narrator(self) -> Narrator[Any]:
        return narrator_of(self.saved.name)

    @property
    def controls(self) -> Controls[Any]:
        return controls_of(self.saved.name)

    def send(self, action: str, *arguments: str) -> Tap:
        return Tap(self.place, NextStep(action, arguments))

    def stay(self, **changes: object) -> Tap:
        return Tap(structs.replace(self.place, **changes))


class Scene(NamedTuple):
    """What the board shows."""

    state: Any
    events: Events = ()
    map_only: bool = False


class Screen(Struct, kw_only=True):
    title: str
    story: Sequence[Markup] = ()
    scene: Scene | None = None
    control: Control | None = None
    finish: Callable[[Finished], Tap] | None = None  # what the control's line is for
    way_out: Place | None = Place()  # None where there is nothing to go back to
    news: str = ""  # for a screen reader, if more than the title

    def resolve(self, visit: Visit, then: Then) -> Tap:
        if isinstance(then, Draft):
            return visit.stay(draft=then)
        if isinstance(then, Finished):
            assert self.finish
            return self.finish(then)
        return then
