"""A line as far as it is read, played on a copy of the position as if every combat were won."""

from collections import Counter

from gameai.events.scythe import BASE, Faction, Hex, Place, Position, Unit
from gameai.games.scythe.rules import VERSION, seats
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human.orders import Order, Placing, Walk
from gameai.games.scythe.rules.human.tokens import FACTORY, Token
from gameai.projections import copy_of


class TurnSoFar:
    def __init__(self, position: Position, faction: Faction, version: int = VERSION) -> None:
        self.version = version  # of the rules
        self.before = position
        self.position = copy_of(position)
        self.board = board_of(position)
        self.faction = faction
        self.human = self.position.players[faction]
        self.orders: list[Order] = []
        self.arrived = Counter[tuple[Unit, Place]]()  # riders aside

    @property
    def walks(self) -> list[Walk]:
        return [order for order in self.orders if isinstance(order, Walk)]

    @property
    def placings(self) -> list[Placing]:
        return [order for order in self.orders if isinstance(order, Placing)]

    def sites_of(self, kind: str) -> list[Hex]:
        """Where that structure stands. Until it is named, it may be any that has no name."""
        built = self.human.structures
        sought = kind if kind in built.values() else "structure"
        return [hex for hex in built if built[hex] == sought]

    def place(self, token: Token) -> Place:
        """The place that a token names, as the position has it."""
        return self.board.factory if token == FACTORY else self.place_at(token.value)

    def spot(self, place: Place) -> str:
        """One of the player's places, by its name on the board."""
        return self.position.spot(self.faction, place)

    def place_at(self, name: str) -> Place:
        return BASE if name == self.position.base_of(self.faction) else name

    def fits(self, place: Place, token: Token) -> bool:
        if token.kind == "place":
            return place == self.place(token)
        if token.value == "tunnel":
            return place in self.board.tunnels
        return self.board.terrain.get(place) in token.value.split(" or ")

    def stands_on(self, unit: Unit, token: Token) -> bool:
        return any(self.fits(place, token) for place in self.human.places(unit))

    def holder(self, place: Place) -> Faction | None:
        """The other faction that had units there before this line."""
        is_territory = place in self.board.terrain
        return seats.holder(self.position, place, self.faction) if is_territory else None

    def disarmed_traps(self) -> list[Hex]:
        """Togawa's own, under its combat units."""
        traps = self.position.traps if self.faction == "togawa" else {}
        return [
            hex for hex, trap in traps.items() if not trap.armed and hex in self.human.combat_units
        ]

    def trap_to_rearm(self) -> Hex | None:
        """The one under the combat unit that moved last, which a bare `trap` means (S68)."""
        arrivals = [place for unit, place in self.arrived if unit != "worker"]
        latest = arrivals[-1] if arrivals else self.human.character
        return latest if latest in self.disarmed_traps() else None
