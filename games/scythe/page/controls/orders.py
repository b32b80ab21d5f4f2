"""How the things that a human can order look: on a button, in the line so far, and on the board."""

from collections.abc import Iterator

from markupsafe import Markup

from gameai.events import Event
from gameai.events import scythe as ev
from gameai.events.scythe import BASE, MAT, Faction
from gameai.games.scythe.page import automa, pieces
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.human.orders import Order, Placing, Star, Walk
from gameai.games.scythe.rules.human.possibilities import Possibilities
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names
from gameai.web import svg
from gameai.web.board import icon
from gameai.web.live.controls import Key, Then

# The piece that stands for a verb, where their names differ.
_PIECES = {
    "deploy": "mech",
    "produce": "worker",
    "build": "structure",
    "enlist": "recruit",
    "end": "star",
    "attack": "combat",
    "raid": "worker",
    "rearm": "trap",
}


def token(faction: Faction) -> str:
    return "trap" if faction == "togawa" else "flag"


def action(faction: Faction, verb: str, then: Then) -> Key:
    return Key(verb, words.ACTIONS[verb](), then, _icon(faction, _PIECES.get(verb, verb)))


def recruit(bonus: str, then: Then) -> Key:
    stock = BONUSES[bonus]
    return Key(bonus, names.recruit(stock), then, icon(automa.recruit(stock), 30))


def so_far(can: Possibilities) -> Iterator[Markup]:
    for order in can.orders:
        piece, text = _in_short(can.faction, order)
        name = words.ACTIONS["enlist"]() if piece == "recruit" else names.piece(piece)
        yield svg.join([_icon(can.faction, piece), svg.tag("span", name, class_="unseen"), text])


def marks(can: Possibilities) -> Iterator[Event]:
    """Events for the drawing alone, which gives them arrows and rims."""
    for order in can.orders:
        if isinstance(order, Walk):
            yield ev.UnitMoved(can.faction, order.unit, order.origin, order.to)
        elif isinstance(order, Placing):
            yield ev.UnitMoved(can.faction, "worker", MAT, order.hex)


def _in_short(faction: Faction, order: Order) -> tuple[str, str]:
    match order:
        case Walk(unit, origin, to, riders):
            way = " → ".join((names.home if at == BASE else names.place)(at) for at in (origin, to))
            return unit, f"{way} +{riders}" if riders else way
        case Placing("token" | "rearm", hex):
            return token(faction), hex
        case Placing("mech" | "worker" as unit, hex, count):
            return unit, f"{hex} +{count}"
        case Placing(piece, hex):
            return piece, hex
        case Star(nth):
            return "star", f"{nth}/{cards.MAX_STARS}" if nth else "+1"
    return "recruit", names.recruit(BONUSES[order.bonus]) if order.bonus else "+1"


def _icon(faction: Faction, piece: str) -> Markup:
    if piece in cards.PIECES:
        return icon(pieces.unit(faction, piece))
    if piece in ("structure", *ev.STRUCTURES):
        return icon(pieces.structure(faction), 32)
    if piece in pieces.TOKENS:
        return icon(pieces.token(piece), 32)
    shapes = {
        "combat": pieces.combat(),
        "recruit": automa.recruit("power"),
        "star": svg.use("star", style="blank", scale=1.4),
    }
    return icon(shapes[piece], 32)
