"""Scythe's pieces, each centred on 0, 0. Shape tells the kind, and a letter the faction."""

from markupsafe import Markup

from gameai.events.scythe import Faction
from gameai.games.scythe.wording import names, signs
from gameai.web import svg
from gameai.web.svg import group, text, use
from gameai.wording import say

EMBLEMS = {
    "farm": "M0-11q5 5 0 10-5-5 0-10M0 3q0-7 8-7 0 7-8 7-8 0-8-7 8 0 8 7"
    "M0 10q0-7 8-7 0 7-8 7-8 0-8-7 8 0 8 7",
    "forest": "M0-11 6-2H3l6 7H2v5h-4V5h-7l6-7h-3z",
    "mountain": "M-11 8-3-8 2 1 5-3 11 8z",
    "tundra": "M-1-9h2V9h-2zM-8.3-3.6l1-1.8L8.3 3.6l-1 1.8zM7.3-5.4l1 1.8-15.6 9-1-1.8z",
    "village": "M-11 8V0l5-5 5 5v8zM1 8V-3l5-5 5 5V8z",
    "lake": "M-10-5q5-5 10 0t10 0v3q-5 5-10 0t-10 0zM-10 2q5-5 10 0t10 0v3q-5 5-10 0t-10 0z",
    "factory": "M-10 8V-3l6 3v-3l6 3v-9h6V8z",
}
_OUTLINES = {
    "character": "M-18-21l10 8 8-11 8 11 10-8V5q0 11-18 18Q-18 16-18 5z",
    "mech": "M-12-19h24l8 8v21l-3 3v8H8l-1-8H-7l-1 8h-9v-8l-3-3v-21z",
    "worker": "M-17 0a17 17 0 1 0 34 0 17 17 0 1 0-34 0z",
    "structure": "M-13 12V-3L0-14 13-3v15z",
    "flag": "M-9 14v-28l22 8-17 8v12z",
    "trap": "M-14-11h28L0 14z",
    "encounter": "M0-14 4-4 14 0 4 4 0 14-4 4-14 0-4-4z",
    "influence": "M0-14 13 0 0 14-13 0z",
    "star": "M0-10 3-3.5l7 1-5 5 1 7L0 6l-6 3.5 1-7-5-5 7-1z",
    "bolt": "M4-13-9 3h7l-2 10L9-3H2z",
    "shield": "M0-13 11-9V2q0 7-11 12Q-11 9-11 2V-9z",
    "heart": "M0 12C-20-2-8-18 0-6 8-18 20-2 0 12z",
}
SYMBOLS = {name: svg.path(outline) for name, outline in (EMBLEMS | _OUTLINES).items()}


TOKENS = {"flag": "albion", "trap": "togawa", "influence": "fenris"}  # with whose they are


def initial(faction: Faction) -> str:
    return signs.FACTIONS[faction]()


def owned(faction: Faction, piece: str) -> str:
    return say("{faction}'s {piece}", faction=names.faction(faction), piece=piece)


def stack_name(faction: Faction, kind: str, count: int) -> str:
    return owned(faction, names.units([kind] * count))


def unit(faction: Faction, kind: str, count: int = 1) -> Markup:
    middle = {"character": 1, "mech": -3}.get(kind, 0)
    shapes = [use(kind, style="piece"), text(initial(faction), (0, middle), 24, "letter", 26)]
    if count > 1:
        shapes.append(group((14, 16), svg.circle(12, "blank"), text(count, (0, 0), 20, "bold")))
    return group((0, 0), *shapes, colour=faction)


def structure(faction: Faction) -> Markup:
    letter = text(initial(faction), (0, 2), 17, "letter", 20)
    return group((0, 0), use("structure", style="piece"), letter, colour=faction)


def token(kind: str, *, armed: bool = True) -> Markup:
    if kind == "encounter":
        return use(kind, style=svg.paint("token", "piece"))
    dot = svg.circle(3) if kind == "influence" else Markup()
    return group((0, 0), use(kind, style="piece" if armed else "blank"), dot, colour=TOKENS[kind])


def combat() -> Markup:
    return svg.join([svg.circle(17, "blank"), use("bolt", style="loud")])


def named(symbol: str, side: str) -> Markup:
    """What stands beside a sentence about it. It is about 40 across."""
    if symbol in ("character", "mech", "worker") and side in signs.FACTIONS:
        return unit(side, symbol)
    coin = svg.join([svg.circle(13, "flat"), text("$", (0, 0), 18, "letter")])
    shapes = {
        **{kind: token(kind) for kind in ("encounter", *TOKENS)},
        "star": group((0, 0), use("star", style="piece", scale=1.5), colour=side),
        "structure": group((0, 0), use("structure", style="piece"), colour=side),
        "card": svg.rect((-10, -14, 20, 28), "blank", 3),
        "resource": svg.rect((-10, -10, 20, 20), "blank", 2),
        "coin": group((0, 0), coin, colour="coin"),
    }
    shape = shapes.get(symbol) or (use(symbol) if symbol in SYMBOLS else None)
    return group((0, 0), shape, scale=1.3) if shape else Markup()


def terrain(kind: str) -> Markup:
    return group(
        (0, 0), svg.hexagon(0.38, "flat"), use(kind, style="emblem", scale=1.2), colour=kind
    )


def tunnel() -> Markup:
    return svg.hexagon(0.35, "dashed")


def river() -> Markup:
    return svg.path("M-16 6 0-4 16 6", svg.paint("river", "band"))
