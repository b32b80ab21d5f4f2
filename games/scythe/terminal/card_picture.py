"""Small pictures of the Automa's star tracker, and of the card that it has just drawn."""

from gameai.app.game import Events
from gameai.cli.terminal import hexmap, layout, screen
from gameai.cli.terminal.hexmap import Ink
from gameai.cli.terminal.screen import Size
from gameai.events.scythe import CardRevealed, Faction, Position
from gameai.games.scythe.rules import cards
from gameai.games.scythe.terminal import colours
from gameai.games.scythe.wording import card_faces, names, standing

_CARD_LINES = 4


def draw(position: Position, events: Events, size: Size) -> list[str]:
    """The card lies beside the trackers. With less room it is one line, beside its own."""
    if size.lines < 1:
        return []
    drawn = next((e for e in events if isinstance(e, CardRevealed) and e.purpose == "turn"), None)
    first = drawn.seat if drawn else position.to_move
    automas = sorted(position.automas, key=lambda faction: faction != first)
    rows = [tracker(position, faction) for faction in automas[: size.lines]]
    if drawn:
        left = max(hexmap.width(row) for row in rows) + 2
        card = _card(position, drawn, Size(size.columns - left, size.lines))
        rows += [[] for _ in card[len(rows) :]]
        for row, line in zip(rows, card, strict=False):
            row += [Ink(" " * (left - hexmap.width(row))), line]
    return [hexmap.paint(row) for row in rows]


def tracker(position: Position, faction: Faction) -> list[Ink]:
    """Its spaces from the left: closed water, stars, and the token."""
    automa = position.players[faction]
    track = cards.tracker(automa)
    plain = "·" if screen.in_colour() else "."  # in ASCII, a middle dot would become a bar
    spaces = "".join(
        "★" if space in track.stars else "≈" if space < track.water_opens else plain
        for space in range(track.stars[-1] + 1)
    )
    return [
        colours.of_faction(faction, names.faction(faction)),
        Ink(f" {spaces[: automa.tracker]}", "bright_black"),
        Ink("●", bold=True),
        Ink(spaces[automa.tracker + 1 :]),
    ]


def _card(position: Position, drawn: CardRevealed, size: Size) -> list[Ink]:
    automa, card = position.players[drawn.seat], cards.card(drawn.card)
    half = card.schemes[drawn.scheme - 1]
    brackets = (drawn.seat, *automa.borrows)
    moves, gains = card_faces.moves(half, brackets), card_faces.gains(half, brackets)
    star = " ★" if card.star else ""
    room = size.columns - 4
    if size.lines >= _CARD_LINES and max(map(layout.width, (moves, gains))) <= room:
        title = f" {standing.card(drawn.card, drawn.scheme)}{star} "
        width = max(map(layout.width, (title, moves, gains)))
        lines = [
            f"┌─{title:─<{width}}─┐",
            *(f"│ {layout.pad(row, width)} │" for row in (moves, gains)),
            f"└─{'─' * width}─┘",
        ]
    else:
        forms = [
            f"[{' │ '.join(parts)}]"
            for parts in ((f"{card.number}{star}", moves, gains)[:n] for n in (3, 2, 1))
        ]
        lines = [form for form in forms if layout.width(form) <= size.columns][:1]
    return [Ink(line, colours.WHITE, background=colours.SCHEMES[drawn.scheme]) for line in lines]
