"""What a human's line can order."""

from msgspec import Struct

from gameai.events.scythe import Hex, Place, Unit
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.rules.human.tokens import base_word


class Walk(Struct, frozen=True):
    unit: Unit
    origin: Place
    to: Place
    riders: int = 0
    passes: tuple[Hex, ...] = ()  # known only where directions were typed


class Placing(Struct, frozen=True):
    what: str  # "mech", "worker", a structure, or one of TOKENS
    hex: Hex
    count: int = 1


class Star(Struct, frozen=True):
    nth: int | None
    reason: str | None = None  # one of stars.REASONS


class Recruit(Struct, frozen=True):
    bonus: str | None  # as typed, if it was


Order = Walk | Placing | Star | Recruit

TOKENS = ("token", "rearm", "influence")  # placed only after the combats and the encounter


def written(board: Board, order: Walk | Placing) -> str:
    """The clause that means this order and no other."""
    if isinstance(order, Walk):
        places = [base_word(at) if at in board.bases else at for at in (order.origin, order.to)]
        riders = [f"+{order.riders}"] if order.riders else []
        return " ".join([order.unit, *places, *riders])
    if order.what == "token":
        return "flag"
    verbs = {"mech": "deploy", "worker": f"produce {order.count}", "structure": "build"}
    return f"{verbs.get(order.what, order.what)} {order.hex}"
