"""What the page sends: which of the things that it was shown the player tapped.

A tap never says what it means. The server kept that when it drew the screen, so no tap can be
misshapen, and none can come to mean something that the player did not see.
"""

from typing import Annotated

from msgspec import Meta, Struct

from gameai.events.refusal import Problem

Name = Annotated[str, Meta(max_length=400)]

UNKNOWN_TAP = Problem("unknown_tap", "That tap fits nothing on this screen.")


class PagePlace(Struct, frozen=True, omit_defaults=True):
    """A screen, and what it is about. As what a button leads to, it goes there."""

    screen: Name = "play"  # one of a game's own is "GAME:NAME"
    topic: Name = ""
    turn: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


PLAY = PagePlace()
BACK = PagePlace("back")  # to wherever the player came from

# The places that led from the play screen to the one that shows, which is the last.
Trail = Annotated[tuple[PagePlace, ...], Meta(max_length=50)]


def leading_to(trail: Trail, place: PagePlace) -> Trail:
    """Coming to a screen again cuts the trail short there, and the menu is only passed through."""
    if place == BACK:
        return trail[:-1]
    if place.screen == PLAY.screen:
        return ()
    screens = [earlier.screen for earlier in trail]
    before = trail[: screens.index(place.screen)] if place.screen in screens else trail
    return (*(earlier for earlier in before if earlier.screen != "menu"), place)


class Tap(Struct, frozen=True, omit_defaults=True):
    """With nothing pressed or touched, it asks for the trail's screen as it is now."""

    trail: Trail = ()
    view: Name = ""  # the id of the view that was showing
    pressed: Name = ""  # the id of a button or field
    typed: Annotated[str, Meta(max_length=20_000)] = ""  # into that field
    touched: Annotated[tuple[Name, ...], Meta(max_length=1000)] = ()  # things on the board
