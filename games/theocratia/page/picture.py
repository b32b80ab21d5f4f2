"""Theocratia as the replay and the live table draw it."""

from collections.abc import Iterator

from markupsafe import Markup

from gameai.events import Events
from gameai.events.theocratia import CIVILIZATIONS
from gameai.games.theocratia.page import card_row, dice_table, map_drawing, pieces
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.picture import Figure, Picture, Standing
from gameai.web.svg import group, text, use
from gameai.wording import Message, drawings, say, say_as

_PRACTICE = {
    "deck": Message("Played with our unofficial practice deck, not the real game's."),
    "map": Message("Played with our unofficial practice map, not the real game's."),
    "deck map": Message("Played with our unofficial practice deck and map, not the real game's."),
}


class TheocratiaPicture(Picture[State]):
    symbols = pieces.SYMBOLS

    def figures(self, state: State, events: Events) -> list[Figure]:
        small = [dice_table.figure(state, events), card_row.figure(state, events)]
        if not (whole := state.options.map):
            return small
        drawn = map_drawing.figure(state.hexes, whole.colours, whole.north, state.colour, events)
        return [drawn, *small]

    def hexes(self, state: State) -> list[str]:
        return list(state.hexes)

    def standings(self, state: State) -> Iterator[Standing]:
        colours = state.map_colours or (*state.players, *filter(None, [state.colour]))
        style, built = names.style(state.options.style), sum(state.position.pyramids.values())
        facts = [names.colour(state.colour)] if state.colour else []
        facts.append(say("pyramids {built}/{most}", built=built, most=state.pyramid_limit))
        if state.transformations is not None:
            facts.append(say("transformations {used}", used=state.transformations))
        yield Standing(style, style[:1], pieces.tint(state.colour, colours), " · ".join(facts))
        for seat, colour in zip(state.humans, state.players, strict=False):
            name = names.seat(seat)
            initial = name[:1] if state.solo else seat[-1]
            yield Standing(name, initial, pieces.tint(colour, colours), names.colour(colour))

    def key(self, state: State) -> Iterator[tuple[Markup, str]]:
        first = CIVILIZATIONS[0]
        for civilization in CIVILIZATIONS:
            yield pieces.die(civilization, 3), names.die(f"{civilization[0]}3")
        yield pieces.gap(first, 3), say_as("key", "die just taken")
        yield use("token", style="blank", scale=1.4), say_as("key", "pyramid token")
        yield group((0, 0), pieces.priest(first), scale=1.4), say_as("key", "the AI's priest")
        yield svg.rect((-13, -16, 26, 32), "mark thin", 4), say_as("key", "the card played")
        yield use("left", style="line", scale=1.4), say_as("key", "a card's arrow")
        yield text("+2", (0, 0), 18, "soft"), say_as("key", "a card's worship")
        if not state.hexes:
            return
        for piece in pieces.OUTLINES:
            hex = pieces.sample(piece, first)
            yield group((0, 0), pieces.piece(hex), scale=0.8), names.piece(hex)
        yield svg.hexagon(0.35, "dashed"), say_as("key", "a hex of the AI's")
        yield svg.hexagon(0.35, "mark thin"), drawings.CHANGED()
        yield svg.arrow((-20, 4), (20, 4), size=0.6), say_as("key", "from the acting fortress")
        yield use("lost", style="mark"), say_as("key", "piece removed")

    def notes(self, state: State) -> list[str]:
        return [_PRACTICE[" ".join(state.unofficial)]()] if state.unofficial else []


PICTURE = TheocratiaPicture()
