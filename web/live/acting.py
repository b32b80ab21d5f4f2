"""Following a tap to whatever its button was drawn to lead to."""

from functools import partial

from markupsafe import escape

from gameai.app import playing
from gameai.app.saved_game import MovedOn
from gameai.events.refusal import NextStep, Refusal, Unreadable
from gameai.web.live import commands
from gameai.web.live.controls import Confirm, Control, Field, Finished, Key, Then
from gameai.web.live.drafts import Begun, Draft
from gameai.web.live.layout import PageView
from gameai.web.live.taps import UNKNOWN_TAP, PagePlace, Tap, leading_to
from gameai.web.live.visit import Alert, Screen, Visit
from gameai.wording import say


def act(visit: Visit, screen: Screen, view: PageView, tap: Tap) -> Confirm | None:
    """It stops at anything that the player must confirm."""
    control = screen.control or Control()
    if not all(f'data-{control.touches}="{escape(name)}"' in view.html for name in tap.touched):
        raise Unreadable(*UNKNOWN_TAP)
    then: Then | None = _meant(visit, control, tap)
    while then is not None:
        match then:
            case Confirm():
                return then
            case PagePlace():
                visit.trail, then = leading_to(visit.trail, then), None
            case Begun():
                visit.keep(then)
                then = None
            case NextStep():
                then = commands.carry_out(visit, then)
            case Finished():
                assert screen.finish
                then = _using_up(visit, screen.finish(then))
            case _:
                then = then()
    return None


def _using_up(visit: Visit, then: Then | None) -> Then | None:
    """A finished line takes its draft with it, but only once it is confirmed."""
    if isinstance(then, Confirm):
        return then._replace(then=partial(_using_up, visit, then.then))
    visit.drop(Draft)
    return then


def _meant(visit: Visit, control: Control, tap: Tap) -> Then:
    moves, spots = control.moves, control.spots
    match visit.offered.get(tap.pressed), tap.touched:
        case Key(then=then), _ if then is not None:
            return then
        case Field(then=typed), _:
            return typed(tap.typed)
        case None, [_, *_] if control.strokes:
            return control.strokes(tap.touched)
        case None, [piece, hex] if moves and piece in moves.near:
            return moves.then(piece, hex)
        case None, [thing] if spots and (spots.any_hex or thing in spots.plausible):
            return spots.then(thing)
    raise Unreadable(*UNKNOWN_TAP)


def refused(visit: Visit, refusal: Refusal) -> list[Alert]:
    if isinstance(refusal, MovedOn):
        return [Alert(say("The game has moved on meanwhile, so that tap was left out."))]
    slip = playing.earlier_slip(visit.game, refusal) if visit.game else None
    return [commands.alert(visit.place, said) for said in (refusal, slip) if said]
