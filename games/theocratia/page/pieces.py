"""Theocratia's pieces, dice and cards, each centred on 0, 0. A letter tells the civilization."""

from collections.abc import Sequence

from markupsafe import Markup

from gameai.events.theocratia import DESERT, FORTRESS, MONSTER, PLAINS, Card, Civilization, Hex
from gameai.games.theocratia.wording import names
from gameai.web import svg
from gameai.web.svg import group, text, use
from gameai.wording.typed import vocabulary

OUTLINES = {
    "house": "M-17 18V-4L0-20 17-4v22z",
    "factory": "M-22 18V-12l11 5v-5l11 5v-5l12 5v-14h10v39z",
    "barracks": "M-24 18V3a24 20 0 0 1 48 0v15z",
    "pyramid": "M-26 18 0-24l26 42z",
    FORTRESS: "M-25 20v-40h11v7h8v-7H6v7h8v-7h11v40z",
    MONSTER: "M-16 17V-4l-3-14 10 7h18l10-7-3 14v21l-8-6-8 6-8-6zM-9-2l5 3M9-2 4 1",
}
SYMBOLS = {
    **{name: svg.path(outline) for name, outline in OUTLINES.items()},
    "die": svg.rect((-18, -18, 36, 36), None, 7),
    "card": svg.rect((-14, -19, 28, 38), None, 4),
    "crystal": svg.path("M0-19 13-5 0 19-13-5zM-13-5h26"),
    "priest": svg.path("M-12 18-4-3a8 8 0 1 1 8 0l8 21z"),
    "transformation": svg.hexagon(0.33),
    "token": svg.path("M-7 6 0-7 7 6z"),
    "left": svg.path("M7 0H-7l5-5m0 10-5-5"),
    "right": svg.path("M-7 0H7L2-5m0 10 5-5"),
    "lost": svg.path("M-14-14 14 14M14-14-14 14"),
    "round": svg.path("M-7 11v-22l17 6-14 6v10z"),
    "war": svg.path("M4-13-9 3h7l-2 10L9-3H2z"),
    "peak": svg.path("M-11 9 0-11 11 9z"),
}
CARD = (-33, -38, 66, 76)

_TINTS = ("blue", "red", "orange", "white", "black", "purple", "brown", "grey", "teal")


def tint(ground: str | None, colours: Sequence[str] = ()) -> str:
    """A map may name any colours. One that we have no tint for gets one that it doesn't use."""
    if ground in (PLAINS, DESERT):
        return f"ground-{ground}"
    names = dict.fromkeys((*colours, ground or "grey"))
    tints = {name: name for name in names if name in _TINTS}
    for name in names:
        meant = tints.get(name) or vocabulary.spelt(name, _TINTS)
        if meant and meant not in tints.values():
            tints[name] = meant
    spare = (tint for tint in reversed(_TINTS) if tint not in tints.values())
    tints |= {name: next(spare, "grey") for name in names if name not in tints}
    return f"ground-{tints[ground or 'grey']}"


def sample(kind: str, civilization: Civilization) -> Hex:
    """With such a piece on it."""
    return Hex(PLAINS, kind, None if kind == MONSTER else civilization)


def piece(hex: Hex) -> Markup:
    if not hex.civilization:
        return use(MONSTER, style="blank")
    initial = text(names.capital(hex.civilization), (0, 3), 25, "letter", 30)
    return group((0, 0), use(str(hex.piece), style="piece"), initial, colour=hex.civilization)


def die(civilization: Civilization, value: int) -> Markup:
    face = (
        text(value, (5, 0), 21, "letter"),
        text(names.capital(civilization), (-9, 3), 12, "letter", 13),
    )
    return group((0, 0), use("die", style="piece"), *face, colour=civilization)


def pips(value: int) -> Markup:
    """A die of no colour, as a card shows it."""
    pairs = [(9, -9), (9, 9), (9, 0)][: value // 2]
    places = [*pairs, *((-x, -y) for x, y in pairs), *[(0, 0)] * (value % 2)]
    return svg.join([use("die", style="blank"), *(svg.circle(3.5, at=at) for at in places)])


def gap(civilization: Civilization, value: int) -> Markup:
    """Where a die lay."""
    face = text(f"{names.capital(civilization)}{value}", (0, 0), 14, "soft", 32)
    return svg.join([use("die", style="slot"), face])


def card(number: int, face: Card | None) -> Markup:
    shapes = [svg.rect(CARD, "blank"), text(number, (0, -25), 14, "bold")]
    if face:
        action = names.action(face.action)
        # An action of two words takes two lines.
        lines = action.split(" ", 1) if len(action) > 9 else [action]
        shapes += [
            use(face.arrow, (-22 if face.arrow == "left" else 22, -25), "line"),
            *(
                text(line, (0, -2 + 12 * n - 6 * (len(lines) - 1)), 12.5, room=60)
                for n, line in enumerate(lines)
            ),
            group((-17, 23), pips(face.die), scale=0.55),
        ]
        if face.action != "festival":
            shapes.append(text(f"+{face.worship}", (27, 24), 13, "end soft"))
    return svg.join(shapes)


def priest(civilization: Civilization) -> Markup:
    initial = text(names.capital(civilization), (0, -1), 11, "letter", 13)
    return group((0, 0), svg.circle(8.5, "piece"), initial, colour=civilization)
