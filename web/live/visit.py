"""The player at one screen: the game, the drafts, and the buttons that were drawn."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from markupsafe import Markup
from msgspec import Raw, Struct

from gameai.app.game import part
from gameai.app.saved_game import SavedGame
from gameai.events import Events
from gameai.events.refusal import Impossible, Refusal
from gameai.web.live import drafts, markup
from gameai.web.live.controls import Control, Field, Finished, Key, KeyRow, Then
from gameai.web.live.drafts import Begun, Draft, Drafts, Kept
from gameai.web.live.game_controls import Controls, controls_of
from gameai.web.live.taps import BACK, PLAY, UNKNOWN_TAP, PagePlace, Trail
from gameai.web.picture import Figure, Picture, picture_of
from gameai.web.svg import tag
from gameai.wording.narrator import Narrator, narrator_of

B = TypeVar("B", bound=Begun)
Offered = TypeVar("Offered", Key, Field)


class Alert(NamedTuple):
    """A refusal, a warning or a notice, with any next step as a button."""

    text: str
    keys: Sequence[Key] = ()


class Visit(Struct):
    found: SavedGame | Refusal  # the game, or why there is none
    drafts: Drafts
    trail: Trail = ()
    alerts: list[Alert] = []  # for the next screen
    offered: dict[str, Key | Field] = {}  # all that has been drawn, by id
    switched: bool = False
    opening: Draft = Draft()  # what this place's control shows until it is changed

    @property
    def place(self) -> PagePlace:
        return self.trail[-1] if self.trail else PLAY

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

    @property
    def picture(self) -> Picture[Any]:
        return picture_of(self.saved.name)

    def playing(self, game: str) -> SavedGame:
        """For a screen of that game's own, which may still be open when another is picked."""
        if self.saved.name != game:
            raise Impossible(*UNKNOWN_TAP)
        return self.saved

    def tell(self, text: str, *keys: Key) -> None:
        """On the next screen."""
        self.alerts.append(Alert(text, keys))

    def to_the_current_game(self) -> PagePlace:
        """After another game has become the current one."""
        self.switched = True
        return PLAY

    # Drafts

    @property
    def draft(self) -> Draft:
        return self.begun(Draft) or self.opening

    def draft_from(self, opening: Draft) -> Draft:
        """For a control that mends something, and so opens with what is there now."""
        self.opening = opening
        return self.draft

    def begun(self, kind: type[B]) -> B | None:
        kept = self.drafts.get(self._name(kind))
        try:
            return msgspec.json.decode(kept.value, type=kind) if kept else None
        except msgspec.DecodeError:  # another version of gameai kept it
            return None

    def keep(self, draft: Begun) -> None:
        self.drop(type(draft))
        if draft != self.opening:
            saved = None if draft.lasting else self.game
            game, seen = (drafts.owner(saved), saved.seen) if saved else ("", "")
            value, words = Raw(markup.as_json(draft).encode()), None if draft.is_missed() else ""
            self.drafts[self._name(type(draft))] = Kept(value, game, seen, words)

    def drop(self, kind: type[Begun]) -> None:
        self.drafts.pop(self._name(kind), None)

    def _name(self, kind: type[Begun]) -> str:
        game = drafts.owner(self.game) if self.game and not kind.lasting else ""
        place = markup.as_json(self.place) if kind is Draft else ""
        return f"{game} {kind.__module__}.{kind.__name__} {place}"

    # Buttons and fields. They are drawn here, so that what each leads to is known at its tap.

    def button(self, key: Key, style: str = "") -> Markup:
        return markup.button(self._offer(key), style)

    def row(self, row: KeyRow) -> Markup:
        drawn = [
            self.button(key) if isinstance(key, Key) else markup.field(self._offer(key))
            for key in row.keys
        ]
        if not drawn:
            return Markup()
        label = tag("span", row.label, class_="label", aria_hidden="true") if row.label else ""
        keys = tag("div", *drawn, class_="keys")
        name = row.label or None
        return tag("div", label, keys, class_=f"row {row.style}", role="group", aria_label=name)

    def answers(self, *keys: Key) -> Markup:
        return self.row(KeyRow(keys, style="answers"))

    def _offer(self, key: Offered) -> Offered:
        while key.id in self.offered:
            key = key._replace(id=f"{key.id}+")
        self.offered[key.id] = key
        return key


class BoardScene(NamedTuple):
    """The board shows this state of the game, with what the events changed marked."""

    state: Any
    events: Events = ()
    map_only: bool = False


class Screen(Struct, kw_only=True):
    title: str = ""  # if it differs from its route's
    story: Sequence[Markup] = ()
    scene: BoardScene | Figure | None = None  # an editor's figure is no state of a game
    control: Control | None = None
    # What the control's line is for. Once that has gone well, the place's `Draft` is dropped.
    finish: Callable[[Finished], Then | None] | None = None
    way_out: Then | None = BACK  # None where there is nothing to go back to
    tools: Sequence[Key] = ()  # at the right of the header
    news: str = ""  # for a screen reader, if more than the title
    to_read: str = ""  # the id of the things to do in the story, which hold the control back


class Route(NamedTuple):
    """The way to a screen. One of a game's own is at `PagePlace("GAME:NAME")`."""

    show: Callable[[Visit], Screen]
    title: Callable[[], str] | None = None  # without one, the screen gives its own
    # The menu has it while that game is being played, or among what prepares a game.
    listed: Literal["playing", "preparing", ""] = ""


def screens_of(game: str) -> Mapping[str, Route]:
    found: Mapping[str, Route] = part(game, "page.screens", "SCREENS", {})
    return found
