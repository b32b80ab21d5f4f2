"""Answering the page: find the game, carry out the tap, and draw the screen that follows."""

import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from gameai.app import settings
from gameai.app.saved_game import MovedOn, SavedGame
from gameai.events import store
from gameai.events.refusal import Refusal
from gameai.web.live import acting, drafts, icons, screens
from gameai.web.live.controls import Confirm, Key
from gameai.web.live.drafts import Draft, Dropped
from gameai.web.live.layout import PageView, lay_out
from gameai.web.live.taps import PLAY, PagePlace, Tap, Trail
from gameai.web.live.visit import Screen, Visit
from gameai.wording import drawings, language, say
from gameai.wording.commands import spelled
from gameai.wording.live.buttons import on_the_page

_VIEWS_KEPT = 16  # each open page needs its last


class _Shown(NamedTuple):
    """A view that some page is showing, with what its buttons lead to."""

    visit: Visit
    screen: Screen
    view: PageView


class Host:
    def __init__(self, pinned: Path | None = None) -> None:
        self._pinned = pinned  # instead of the current game, until the page picks another
        self._saved: SavedGame | None = None
        self._browsers: str | None = None
        self._drafts = drafts.load()
        self._revision = secrets.token_hex(4)  # of the drafts, and new after a restart
        self._shown: dict[str, _Shown] = {}

    def speak(self, browsers: str | None = None) -> None:
        """The browser's language, until the player has chosen one."""
        self._browsers = browsers
        setting = None
        with suppress(Refusal):  # the screen of settings says what is wrong with them
            setting = settings.load().language
        language.speak(language.chosen(setting or browsers))

    def stamp(self) -> str:
        """Changes whenever a page is out of date."""
        return self._stamp(self._find())

    @spelled(on_the_page)
    def answer(self, tap: Tap) -> PageView:
        found, shown = self._find(), self._shown.pop(tap.view, None)
        visit = Visit(found, dict(self._drafts), tap.trail)
        confirm = None
        if tap.pressed or tap.touched:
            if shown and shown.view.stamp == self._stamp(found):
                visit = shown.visit
                confirm = self._carry_out(shown, tap)
            else:
                visit.alerts += acting.refused(visit, MovedOn())
        return self._show(visit, tap.trail, confirm)

    @spelled(on_the_page)
    def own_up(self) -> PageView:
        """After a bug: the menu, from where whatever failed can be undone."""
        visit = Visit(self._find(), dict(self._drafts), (PagePlace("menu"),))
        visit.tell(say("gameai has a bug, and that tap failed. Your game is safe."))
        return self._show(visit, (PagePlace("games"),))

    def _find(self) -> SavedGame | Refusal:
        try:
            path = self._pinned or store.find(None)
            if self._saved is None or self._saved.path != path:
                self._saved = SavedGame(path)
            return self._saved.read()
        except Refusal as refusal:
            return refusal

    def _stamp(self, found: SavedGame | Refusal) -> str:
        game = found.code if isinstance(found, Refusal) else f"{hash(found.path)} {found.seen}"
        return f"{language.spoken()} {game} {self._revision}"

    def _carry_out(self, shown: _Shown, tap: Tap) -> Confirm | None:
        visit, confirm = shown.visit, None
        visit.alerts, visit.drafts = [], dict(self._drafts)
        try:
            confirm = acting.act(visit, shown.screen, shown.view, tap)
        except Refusal as refusal:
            visit.drafts = dict(self._drafts)
            visit.alerts += acting.refused(visit, refusal)
        self.speak(self._browsers)
        if visit.switched:
            self._pinned, visit.switched = None, False
        visit.found = self._find()
        return confirm

    def _show(self, visit: Visit, came_from: Trail, confirm: Confirm | None = None) -> PageView:
        screen = self._screen(visit, came_from)
        if dropped := visit.begun(Dropped):
            told = say(
                "The game has moved on, so what you had begun is dropped: {what}",
                what="; ".join(dropped.words),
            )
            forget = partial(visit.drop, Dropped)
            noted = Key("noted", drawings.CLOSE(), forget, icons.CLOSE, bare=True)
            visit.tell(told, noted)
        self._keep(visit, screen)
        view = lay_out(visit, screen, confirm, secrets.token_hex(8), self._stamp(visit.found))
        self._shown[view.id] = _Shown(visit, screen, view)
        if len(self._shown) > _VIEWS_KEPT:
            del self._shown[next(iter(self._shown))]
        return view

    def _screen(self, visit: Visit, came_from: Trail) -> Screen:
        """If the screen is refused, the tap is taken back, or else a place before it shows."""
        earlier = Visit(visit.found, dict(self._drafts))
        for each in (visit, earlier):
            _drop_outdated(each)
        before = earlier.drafts
        is_first = isinstance(visit.found, Refusal) and visit.found.code == "no_games"
        lasting = {name: kept for name, kept in before.items() if not kept.game}
        attempts = [
            (visit.trail, visit.drafts),
            (came_from, before),
            ((), before),
            ((), lasting),  # an older version may have kept a draft that is refused now
            ((PagePlace("new" if is_first else "games"),), before),
            ((PagePlace("new"),), before),
        ]
        for trail, kept in attempts:
            visit.trail, visit.drafts, visit.offered, visit.opening = trail, dict(kept), {}, Draft()
            try:
                return screens.show(visit)
            except Refusal as refusal:
                if not visit.alerts and not isinstance(refusal, store.NoGame):
                    visit.alerts += acting.refused(visit, refusal)
        raise AssertionError("choosing a game needs nothing that could be refused")

    def _keep(self, visit: Visit, screen: Screen) -> None:
        if visit.drafts != self._drafts:
            entered = screen.control.in_words() if screen.control else ""
            title = "" if entered and visit.place == PLAY else screen.title
            words = " · ".join(filter(None, [title, entered]))
            self._drafts = {
                name: replace(kept, words=words, place=visit.place) if kept.words is None else kept
                for name, kept in visit.drafts.items()
            }
            self._revision = secrets.token_hex(4)
            drafts.save(self._drafts)


def _drop_outdated(visit: Visit) -> None:
    """Drop the drafts that the game has moved on from."""
    if not (saved := visit.game):
        return
    outdated = [
        name
        for name, kept in visit.drafts.items()
        if kept.game == drafts.owner(saved) and saved.moved_since(kept.seen)
    ]
    missed = filter(None, [visit.drafts.pop(name).words for name in outdated])
    if words := tuple(dict.fromkeys(missed)):
        visit.keep(Dropped(words))
