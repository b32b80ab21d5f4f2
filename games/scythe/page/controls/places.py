"""Between the keys of the drawing and the words of a line."""

from collections.abc import Iterable

from gameai.events.scythe import BASE, Faction, Place, Position, Unit
from gameai.games.scythe.page import map_drawing, pieces
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.human.tokens import base_word
from gameai.games.scythe.wording import names
from gameai.web.board import icon
from gameai.web.live.controls import Piece


def stack_key(position: Position, faction: Faction, unit: Unit, place: Place) -> str:
    return f"{faction}:{unit}:{position.spot(faction, place)}"


def stacks(position: Position, factions: Iterable[Faction]) -> list[Piece]:
    return [
        Piece(
            stack_key(position, faction, unit, place),
            position.spot(faction, place),
            names.piece(unit),
            icon(pieces.unit(faction, unit)),
        )
        for faction in factions
        for unit in cards.PIECES
        for place in dict.fromkeys(position.players[faction].places(unit))
    ]


def word(position: Position, faction: Faction, hex: str) -> str:
    if hex == position.base_of(faction):
        return BASE
    return base_word(hex) if hex in position.bases else hex


def walk(position: Position, stack: str, hex: str) -> tuple[Faction, str]:
    """Whose stack it is, and the words that take one of its units to that hex."""
    faction, unit, origin = stack.split(":")
    return faction, f"{unit} {word(position, faction, origin)} {word(position, faction, hex)}"


def toggled(position: Position, token: str, hex: str) -> str:
    """The correction that puts that token there, or takes it away."""
    lies_there = hex in map_drawing.tokens_lying(position)[token]
    return f"{token} {hex} {'no' if lies_there else 'yes'}"
