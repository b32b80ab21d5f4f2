"""What a human's line means on this board. All of it is checked before any of it happens."""

from collections import Counter
from copy import deepcopy

from gameai.events.refusal import Impossible, Unreadable
from gameai.events.scythe import Faction, Place, Position, Unit
from gameai.rules.scythe.notation import BREAK, tokens
from gameai.rules.scythe.orders import Order, Placing, Walk
from gameai.rules.scythe.placings import PlacingReader
from gameai.rules.scythe.walks import WalkReader


def read_orders(position: Position, faction: Faction, text: str) -> list[Order]:
    line = tokens(text)
    if set(line) <= {BREAK}:
        raise Unreadable("That line has no move in it.", "Type one like `mech ne`.")
    draft = (deepcopy(position), faction, line, Counter[tuple[Unit, Place]]())
    walks, placings = WalkReader(*draft), PlacingReader(*draft)
    orders: list[Order] = []
    while line:
        if line[0] == BREAK:
            del line[0]
        elif line[0].kind in ("verb", "structure"):
            orders += placings.action(placings.take("verb") or "build")
        else:
            orders += walks.move()
    token_placed = False
    for order in orders:
        token_placed |= isinstance(order, Placing) and order.what == "token"
        if isinstance(order, Walk):
            walks.check_entry(order)
            if token_placed and order.unit == "character":
                raise Impossible(
                    "A token goes where the character ends.", "Type it after the move."
                )
    return orders
