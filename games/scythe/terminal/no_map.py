"""What the terminal shows in place of a board."""

from gameai.app.game import Events
from gameai.cli.terminal import layout
from gameai.cli.terminal.screen import Size
from gameai.events.scythe import Position
from gameai.games.scythe.terminal import card_picture
from gameai.games.scythe.wording.no_map import pieces_out


def draw(position: Position, events: Events, size: Size) -> list[str]:
    """The card, and which of each Automa's pieces are out."""
    out = [
        line for automa in position.automas for line in layout.dotted(pieces_out(position, automa))
    ]
    return [*card_picture.draw(position, events, Size(size.columns, size.lines - len(out))), *out]
