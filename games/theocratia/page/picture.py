"""Theocratia as the replay and the live table draw it."""

from collections.abc import Iterator

from markupsafe import Markup

from gameai.app.game import Events
from gameai.events.theocratia import CIVILIZATIONS
from gameai.games.theocratia.page import card_row, dice_table, hexes, pieces
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording import picture as words
from gameai.games.theocratia.wording.picture import KEY
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.picture import Figure, Picture, Standing
from gameai.web.svg import group, text, use
from gameai.wording import drawings


class TheocratiaPicture(Picture[State]):
    symbols = pieces.SYMBOLS

    def figures(self, state: State, events: Events) -> list[Figure]:
        small = [dice_table.figure(state, events), card_row.figure(state, events)]
        if not (whole := state.options.map):
            return small
        return [hexes.figure(state.hexes, whole.colours, whole.north, state.colour, events), *small]

    def hexes(self, state: State) -> list[str]:
        return list(state.hexes)

    def standings(self, state: State) -> Iterator[Standing]:
        colours = state.map_colours or (*state.players, *filter(None, [state.colour]))
        style = names.style(state.options.style)
        yield Standing(style, style[:1], pieces.tint(state.colour, colours), words.standing(state))
        for seat, colour in zip(state.humans, state.players, strict=False):
            name = names.seat(seat)
            initial = name[:1] if state.solo else seat[-1]
            yield Standing(name, initial, pieces.tint(colour, colours), names.colour(colour))

    def key(self, state: State) -> Iterator[tuple[Markup, str]]:
        first = CIVILIZATIONS[0]
        for civilization in CIVILIZATIONS:
            yield pieces.die(civilization, 3), names.die(f"{civilization[0]}3")
        yield pieces.gap(first, 3), KEY["gap"]()
        yield use("token", style="blank", scale=1.4), KEY["token"]()
        yield group((0, 0), pieces.priest(first), scale=1.4), KEY["priest"]()
        yield svg.rect((-13, -16, 26, 32), "mark thin", 4), KEY["played"]()
        yield use("left", style="line", scale=1.4), KEY["arrow"]()
        yield text("+2", (0, 0), 18, "soft"), KEY["worship"]()
        if not state.hexes:
            return
        for piece in pieces.OUTLINES:
            hex = pieces.sample(piece, first)
            yield group((0, 0), pieces.piece(hex), scale=0.8), names.piece(hex)
        yield svg.hexagon(0.35, "dashed"), KEY["own"]()
        yield svg.hexagon(0.35, "mark thin"), drawings.CHANGED()
        yield svg.arrow((-20, 4), (20, 4), size=0.6), KEY["way"]()
        yield use("lost", style="mark"), KEY["lost"]()

    def notes(self, state: State) -> list[str]:
        return [words.PRACTICE[" ".join(state.unofficial)]()] if state.unofficial else []


PICTURE = TheocratiaPicture()
