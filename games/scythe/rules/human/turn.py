"""A human's turn on the map, and all that follows from it (S46, S48, S62, S65)."""

from gameai.events import scythe as ev
from gameai.events.refusal import Caution, Refusal
from gameai.events.scythe import BASE, Faction, Hex, Place
from gameai.games.scythe.rules import cards, effects, seats, stars
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.combat import Combat
from gameai.games.scythe.rules.effects import Table
from gameai.games.scythe.rules.human import parsing, placings
from gameai.games.scythe.rules.human.movement import Movement, may_be_fanatical
from gameai.games.scythe.rules.human.orders import TOKENS, Placing, Recruit, Star, Walk, written
from gameai.games.scythe.rules.human.reach import MoveCheck
from gameai.games.scythe.rules.human.slips import slips_in
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.rules.human.walks import check_arrival
from gameai.rules.table import GameOver


def take_turn(table: Table, text: str) -> None:
    faction, text = begin(table, text)
    so_far = parsing.read(table.state.position, faction, text, table.version)
    table.cautions += slips_in(MoveCheck(so_far, table.state.this_turn))
    turn = _Turn(table, so_far)
    for order in so_far.orders:
        if isinstance(order, Walk):
            turn.walk(order)
        elif isinstance(order, Placing) and order.what in TOKENS:
            turn.tokens.append(order)
        elif turn.finish_moving():
            turn.act(order)
        if effects.end_if_due(table):
            return
    turn.finish_moving()


def begin(table: Table, text: str) -> tuple[Faction, str]:
    """Whose turn it is, and what is left of the line."""
    if table.state.over:
        raise GameOver
    faction, text = parsing.whose(table.state, text)
    table.record(ev.TurnBegan(faction, table.state.position.to_move))
    return faction, text


def enlist(table: Table, faction: Faction, recruit: Recruit) -> None:
    left = placings.recruits_left(table.state.position.players[faction])
    bonus = recruit.bonus
    if left and bonus not in left:
        bonus = table.ask_choice("recruit", left, faction)
    if bonus in left:
        effects.enlist(table, faction, BONUSES[bonus])


class _Turn:
    def __init__(self, table: Table, so_far: TurnSoFar) -> None:
        self.table, self.so_far, self.faction = table, so_far, so_far.faction
        self.position = table.state.position
        self.human = self.position.players[self.faction]
        self.walks: list[Walk] = []
        self.tokens: list[Placing] = []
        self.lost: list[Hex] = []

    def walk(self, walk: Walk) -> None:
        table, faction = self.table, self.faction
        if self.is_overtaken(walk):
            return
        table.record(ev.UnitMoved(faction, walk.unit, walk.origin, walk.to, walk.riders))
        for _ in range(walk.riders):
            table.record(ev.UnitMoved(faction, "worker", walk.origin, walk.to, riding=True))
        self.walks.append(walk)
        effects.arrive(table, faction, walk.to)
        if table.version >= 3 and self.is_fanatical(walk):
            table.record(ev.InfluenceTaken(faction, walk.to))
        victim = self.enemy_on(walk.to)
        if victim and walk.to not in self.position.players[victim].combat_units:
            effects.drive_off(table, faction, victim, walk.to)

    def is_fanatical(self, walk: Walk) -> bool:
        """V14. The player is asked only if the unit could have got there in another way."""
        if not may_be_fanatical(self.position, self.faction, walk):
            return False
        if Placing("influence", walk.to) in self.so_far.orders:  # so the old token is gone
            return True
        movement = Movement(self.so_far, without="fanatical")
        origin = self.so_far.spot(walk.origin)
        if walk.to in movement.ways(walk.unit, origin, movement.allowance(walk.unit), {}):
            return self.table.ask_yes("fanatical", self.faction, hex=walk.to)
        return True

    def is_overtaken(self, order: Walk | Placing) -> bool:
        """Whether a correction in the middle of this turn has made the order impossible."""
        if not any(isinstance(event, ev.PositionCorrected) for event in self.table.events):
            return False
        line = written(board_of(self.position), order)
        try:
            so_far = parsing.read_so_far(self.position, self.faction, line, self.table.version)
            if isinstance(order, Walk) and order.unit != "worker":
                check_arrival(so_far, order)
        except Refusal:
            self.table.cautions.append(
                Caution(
                    "scythe.order_overtaken",
                    "After your correction {example} no longer fits, so it is left out.",
                    step="undo",
                    example=line,
                )
            )
            return True
        return False

    def enemy_on(self, place: Place) -> Faction | None:
        is_territory = place in board_of(self.position).terrain
        return seats.holder(self.position, place, self.faction) if is_territory else None

    def finish_moving(self) -> bool:
        """Combats in the order typed, the encounter, then tokens. Tell whether play goes on."""
        walks, tokens, self.walks, self.tokens = self.walks, self.tokens, [], []
        for walk in walks:
            self.attack(walk)
        if effects.end_if_due(self.table):
            return False
        if any(walk.unit == "character" and walk.to == self.human.character for walk in walks):
            effects.visit(self.table, self.faction)
        if effects.end_if_due(self.table):
            return False
        for token in tokens:
            self.place(token)
        return True

    def attack(self, walk: Walk) -> None:
        victim = self.enemy_on(walk.to)
        if not victim or walk.to not in self.human.units:
            return
        if effects.sixth_star(self.position):
            self.pull_back(walk)
            return
        Combat(self.table, self.faction, victim, walk.to).fight()
        if walk.to not in self.human.units:
            self.lost.append(walk.to)

    def pull_back(self, walk: Walk) -> None:
        """The game ended before this combat, so the attack never happened."""
        there = self.human.units_on(walk.to)
        if walk.unit in there:
            there.remove(walk.unit)
            riders: list[ev.Unit] = ["worker"] * min(walk.riders, there.count("worker"))
            back = BASE if self.enemy_on(walk.origin) else walk.origin
            self.table.record(ev.UnitsRetreated(self.faction, (walk.unit, *riders), walk.to, back))

    def act(self, order: Placing | Star | Recruit) -> None:
        match order:
            case Star(cards.MAX_STARS) if self.lost:  # it was typed before the result was known
                self.table.record(ev.EntryDropped(self.faction, "sixth star", self.lost[0]))
            case Star(nth, reason):
                stars.enter_star(self.table, self.faction, nth, reason)
            case Recruit():
                enlist(self.table, self.faction, order)
            case Placing():
                self.place(order)

    def place(self, order: Placing) -> None:
        table, faction = self.table, self.faction
        if self.enemy_on(order.hex):
            table.record(ev.EntryDropped(faction, order.what, order.hex))
        elif order.what == "influence" and self.lost and self.human.character == BASE:
            table.record(ev.EntryDropped(faction, order.what, self.lost[0]))  # nor the second token
        elif self.is_overtaken(order):
            return
        elif order.what == "token":
            effects.place_token(table, faction, order.hex)
        elif order.what == "rearm":
            table.record(ev.TrapRearmed(faction, order.hex))
        elif order.what == "influence":
            table.record(ev.InfluencePlaced(faction, order.hex))
        elif order.what in ("mech", "worker"):
            unit: ev.Unit = "mech" if order.what == "mech" else "worker"
            table.record(ev.UnitsPlaced(faction, unit, order.count, order.hex))
            if unit == "worker" and table.version >= 3:  # a mill's worker may meet a token (V12)
                effects.take_influence(table, faction, order.hex)
            if len(self.human.places(unit)) == cards.PIECES[unit]:
                effects.star(table, faction, f"{unit}s")
        else:
            table.record(ev.StructureBuilt(faction, order.hex, order.what))
            if len(self.human.structures) == cards.MAX_STRUCTURES:
                effects.star(table, faction, "structures")
