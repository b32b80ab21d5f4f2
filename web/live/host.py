"""Answering the page: find the game, carry out the tap, and draw the screen that follows."""

from contextlib import suppress
from pathlib import Path

from gameai.app import playing, settings
from gameai.app.saved_game import MovedOn, SavedGame
from gameai.events import store
from gameai.events.refusal import Caution, Refusal, Unreadable
from gameai.web.live import commands, steps
from gameai.web.live.layout import Alert, View, lay_out
from gameai.web.live.screens import SCREENS
from gameai.web.live.taps import UNKNOWN_TAP, Call, Place, Tap
from gameai.web.live.visit import Screen, Visit
from gameai.wording import language
from gameai.wording.live import screens
from gameai.wording.refusals import phrase
from gameai.wording.text import say

# These mean the same whatever happens in the game meanwhile.
_LASTING = ("menu", "games", "new", "stats", "settings", "report")


class Host:
    """It keeps the log as last read, to save parsing it again, and nothing else of a game."""

    def __init__(self, pinned: Path | None = None) -> None:
        self._pinned = pinned  # instead of the current game, until the page picks another
        self._saved: SavedGame | None = None

    def speak(self) -> None:
        setting = None
        with suppress(Refusal):  # the screen of settings says what is wrong with them
            setting = settings.load().language
        language.speak(language.chosen(setting))

    def follow_the_current_game(self) -> None:
        self._pinned = None

    def stamp(self) -> str:
        """Changes whenever the page is out of date."""
        return _stamp(self._find())

    def answer(self, call: Call) -> View:
        visit, tap = Visit(self._find(), call.tap.place, call.since), call.tap
        alerts: list[Alert] = []
        if call.seen != (visit.game.seen if visit.game else ""):
            tap = _caught_up(visit, call, alerts)
        try:
            if tap.touched:
                tap = _touched(visit, tap)
            if tap.send:
                self._carry_out(visit, tap, call.seen, alerts)
            else:
                visit.place = tap.place
        except Refusal as refusal:
            alerts += _refused(visit, refusal)
        screen = _screen(visit, call.tap.place, alerts)
        return lay_out(visit, screen, alerts, _stamp(visit.found))

    def own_up(self) -> View:
        """After a bug: the menu, from where whatever failed can be undone."""
        visit, alerts = (
            Visit(self._find(), Place("menu")),
            [Alert(say("gameai has a bug, and that tap failed. Your game is safe."))],
        )
        return lay_out(visit, _screen(visit, Place("games"), alerts), alerts, _stamp(visit.found))

    def _find(self) -> SavedGame | Refusal:
        try:
            path = self._pinned or store.find(None)
            if self._saved is None or self._saved.path != path:
                self._saved = SavedGame(path)
            return self._saved.read()
        except Refusal as refusal:
            return refusal

    def _carry_out(self, visit: Visit, tap: Tap, seen: str, alerts: list[Alert]) -> None:
        assert tap.send
        length = len(visit.game.records) if visit.game else 0
        done = commands.carry_out(visit, tap.send, seen)
        self.speak()
        if done.switched:
            self.follow_the_current_game()
            visit.found, visit.since = self._find(), None
        elif visit.game and len(visit.game.records) > length:
            visit.since = length
        visit.place = done.place
        alerts += [_alert(visit, caution) for caution in done.cautions]


def _stamp(found: SavedGame | Refusal) -> str:
    return f"{language.spoken()} {found.code if isinstance(found, Refusal) else found.seen}"


def _caught_up(visit: Visit, call: Call, alerts: list[Alert]) -> Tap:
    """The tap of a page that is behind the log. One that was meant for the game is dropped."""
    saved, tap = visit.game, call.tap
    if saved and not saved.moved_since(call.seen):
        return tap
    hashes = [record["hash"] for record in saved.records] if saved else []
    visit.since = hashes.index(call.seen) + 1 if call.seen in hashes else None
    if tap.send or tap.touched:
        alerts.append(Alert(screens.MOVED_ON()))
    lasts = visit.since and tap.place.screen in _LASTING and not tap.send
    visit.place = tap.place if lasts else Place()
    return Tap(visit.place)


def _touched(visit: Visit, tap: Tap) -> Tap:
    """What a touch of the board means on the screen that was showing."""
    screen = SCREENS[visit.place.screen](visit)
    moves, spots = (screen.control.moves, screen.control.spots) if screen.control else (None, None)
    match tap.touched:
        case [piece, hex] if moves and piece in moves.near:
            return screen.resolve(visit, moves.then(piece, hex))
        case [thing] if spots and (spots.any_hex or thing in spots.plausible):
            return screen.resolve(visit, spots.then(thing))
    raise Unreadable(*UNKNOWN_TAP)


def _screen(visit: Visit, came_from: Place, alerts: list[Alert]) -> Screen:
    """The screen of the visit's place or, if that is refused, of the nearest place before it."""
    earlier = [came_from, Place(), Place("games"), Place("new")]
    one_back = visit.stay(draft=visit.place.draft.back()).place
    for place in (visit.place, one_back, *earlier):
        visit.place = place
        try:
            return SCREENS[place.screen](visit)
        except Refusal as refusal:
            if not alerts and not isinstance(refusal, store.NoGame):
                alerts += _refused(visit, refusal)
    raise AssertionError("choosing a game needs nothing that could be refused")


def _refused(visit: Visit, refusal: Refusal) -> list[Alert]:
    if isinstance(refusal, MovedOn):
        visit.place = Place()
        return [Alert(screens.MOVED_ON())]
    slip = playing.earlier_slip(visit.game, refusal) if visit.game else None
    return [_alert(visit, said) for said in (refusal, slip) if said]


def _alert(visit: Visit, said: Refusal | Caution) -> Alert:
    # A hint with no next step says what to type, which is no help here.
    cause, hint = phrase(said)
    return Alert(
        f"{cause} {hint}".strip() if said.step else cause, steps.offered(visit.place, said.step)
    )
