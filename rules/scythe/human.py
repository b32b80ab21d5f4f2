"""A human's turn, and all that follows from it (S46, S48, S62, S65)."""

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible
from gameai.events.scythe import BASE, FACTIONS, Faction, Hex
from gameai.rules import words
from gameai.rules.scythe import cards, effects, seats
from gameai.rules.scythe.combat import Combat, fight
from gameai.rules.scythe.effects import Table
from gameai.rules.scythe.entry import read_orders
from gameai.rules.scythe.orders import Placing, Star, Walk
from gameai.rules.table import GameOver


def take_turn(table: Table, text: str) -> None:
    if table.state.over:
        raise GameOver
    position = table.state.position
    faction, text = _whose(table, text)
    table.record(ev.TurnBegan(faction, position.to_move))
    if not position.mapped:
        from gameai.rules.scythe.mapless import enter

        enter(table, faction, text)
        return
    turn = _Turn(table, faction)
    for order in read_orders(position, faction, text):
        if isinstance(order, Walk):
            turn.walk(order)
        elif isinstance(order, Placing) and order.what in ("token", "rearm"):
            turn.tokens.append(order)
        elif turn.finish_moving():
            turn.act(order)
        if effects.end_if_due(table):
            return
    turn.finish_moving()


def _whose(table: Table, text: str) -> tuple[Faction, str]:
    """A line may start with a faction, or with a hex that tells whose it is."""
    position = table.state.position
    first = next(iter(words.split(text.replace(":", " "))), "")
    named = [faction for faction in FACTIONS if len(first) >= 3 and faction.startswith(first)]
    if named and named[0] not in position.humans:
        raise Impossible(
            f"No human plays {named[0].title()}.",
            "`gameai next` plays an Automa, and `gameai overrule` changes its move.",
        )
    if named:
        return named[0], text.lstrip(",;: ")[len(first) :].lstrip(":")
    there = [human for human in position.humans if first.upper() in position.players[human].units]
    return (there[0] if there else seats.human_to_move(position, table.state.last)), text


class _Turn:
    def __init__(self, table: Table, faction: Faction) -> None:
        self.table, self.faction = table, faction
        self.position = table.state.position
        self.human = self.position.players[faction]
        self.walks: list[Walk] = []
        self.tokens: list[Placing] = []
        self.lost: list[Hex] = []

    def walk(self, walk: Walk) -> None:
        table, faction = self.table, self.faction
        table.record(ev.UnitMoved(faction, walk.unit, walk.origin, walk.to, walk.riders))
        table.record(
            *[ev.UnitMoved(faction, "worker", walk.origin, walk.to, 0, True)] * walk.riders
        )
        self.walks.append(walk)
        effects.spring_trap(table, faction, walk.to)
        victim = self.enemy_on(walk.to)
        if victim and walk.to not in self.position.players[victim].combat_units:
            effects.drive_off(table, faction, victim, walk.to)

    def enemy_on(self, hex: Hex) -> Faction | None:
        return None if hex == BASE else seats.holder(self.position, hex, self.faction)

    def finish_moving(self) -> bool:
        """Combats in the order typed, the encounter, then tokens. Tell whether play goes on."""
        walks, tokens, self.walks, self.tokens = self.walks, self.tokens, [], []
        for walk in walks:
            victim = self.enemy_on(walk.to)
            if not victim or walk.to not in self.human.units:
                continue
            if effects.sixth_star(self.position):
                self.pull_back(walk)
            else:
                fight(self.table, Combat(self.faction, victim, walk.to))
                self.lost += [walk.to] * (walk.to not in self.human.units)
        if effects.end_if_due(self.table):
            return False
        if any(walk.unit == "character" and walk.to == self.human.character for walk in walks):
            effects.visit(self.table, self.faction)
        for token in tokens:
            self.act(token)
        return True

    def pull_back(self, walk: Walk) -> None:
        """The game ended before this combat, so the attack never happened."""
        there = self.human.units_on(walk.to)
        if walk.unit in there:
            there.remove(walk.unit)
            riders: list[ev.Unit] = ["worker"] * min(walk.riders, there.count("worker"))
            back = BASE if self.enemy_on(walk.origin) else walk.origin
            self.table.record(ev.UnitsRetreated(self.faction, (walk.unit, *riders), walk.to, back))

    def act(self, order: Placing | Star) -> None:
        table, faction = self.table, self.faction
        if order == Star(cards.MAX_STARS) and self.lost:  # it was typed before the result was known
            table.record(ev.EntryDropped(faction, "sixth star", self.lost[0]))
        elif isinstance(order, Star):
            effects.enter_star(table, faction, order.nth)
        elif self.enemy_on(order.hex):
            table.record(ev.EntryDropped(faction, order.what, order.hex))
        elif order.what == "token":
            effects.place_token(table, faction, order.hex)
        elif order.what == "rearm":
            table.record(ev.TrapRearmed(faction, order.hex))
        elif order.what in ("mech", "worker"):
            unit: ev.Unit = "mech" if order.what == "mech" else "worker"
            table.record(ev.UnitsPlaced(faction, unit, order.count, order.hex))
            if len(self.human.places(unit)) == cards.PIECES[unit]:
                effects.star(table, faction, f"{unit}s")
        else:
            table.record(ev.StructureBuilt(faction, order.hex, order.what))
            if len(self.human.structures) == cards.MAX_STRUCTURES:
                effects.star(table, faction, "structures")
