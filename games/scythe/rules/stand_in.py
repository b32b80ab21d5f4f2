"""A simple, unofficial player for the human's side of a demo. It pays for nothing."""

from collections.abc import Sequence

from gameai.events import Answered, Asked, Event, Input, MoveEntered, ScoreRequested, TurnRequested
from gameai.events.scythe import Faction, Hex, Place, Position, Unit
from gameai.games.scythe.rules import cards, effects, seats
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.variants import influence
from gameai.projections.scythe import State
from gameai.rules.chance import SeededChoices


class StandIn:
    def __init__(self, position: Position, seeded: SeededChoices) -> None:
        self.position, self.seeded = position, seeded

    def next_input(self, state: State, step: Sequence[Event]) -> Input:
        position = self.position
        if step and isinstance(step[-1], Asked):
            return Answered(self.answer(step[-1]))
        if state.over:
            return ScoreRequested()
        faction = seats.up_next(position, state.last)
        if position.players[faction].level:
            return TurnRequested()
        line = self.line(faction) or "pass"
        return MoveEntered(f"{faction} {line}" if position.humans[1:] else line)

    def answer(self, question: Asked) -> str:
        pick = self.seeded.pick
        values = [value for value, copies in cards.COMBAT_DECK.items() for _ in range(copies)]
        match question.id:
            case "commit":
                return f"{pick(range(cards.MAX_DIAL + 1))}+{pick(values)}"
            case "combat_cards":
                return " ".join(str(pick(values)) for _ in question.example.split())
        return pick(question.choices) if question.choices else question.example

    def line(self, faction: Faction) -> str:
        position, seeded = self.position, self.seeded
        human, board = position.players[faction], board_of(position)
        sites = board.on_land(human.workers)
        built = {hex for player in position.players.values() for hex in player.structures}
        unbuilt = [hex for hex in sites if hex not in built]
        villages = [hex for hex in sites if board.terrain[hex] == "village"]
        match seeded.pick(("move", "move", "move", "move", "deploy", "produce", "build")):
            case "deploy" if sites and len(human.mechs) < cards.PIECES["mech"]:
                return f"deploy {seeded.pick(sites)}"
            case "produce" if villages and len(human.workers) < cards.PIECES["worker"]:
                return f"produce {seeded.pick(villages)}"
            case "build" if unbuilt and len(human.structures) < cards.MAX_STRUCTURES:
                return f"build {seeded.pick(unbuilt)}"
        orders = []
        for unit in cards.PIECES:
            if human.places(unit):
                origin = seeded.pick(human.places(unit))
                if to := _step(position, faction, unit, origin, seeded):
                    orders.append(f"{unit} {origin} {to}")
                    token = _token(position, faction, to) if unit == "character" else None
                    if token and seeded.one_in(2):
                        orders.append(token)
        return ", ".join(orders)


def _token(position: Position, faction: Faction, hex: Hex) -> str | None:
    """What its character could leave there."""
    if not effects.token_obstacle(position, faction, hex):
        return "flag" if faction == "albion" else "trap"
    return None if influence.obstacle(position, faction, hex) else "influence"


def _step(
    position: Position, faction: Faction, unit: Unit, origin: Place, seeded: SeededChoices
) -> Hex | None:
    """Workers wander. Combat units seek a fight or the Factory, and a mech lets them wade."""
    board, here = board_of(position), position.spot(faction, origin)
    wades = unit != "worker" and bool(position.players[faction].mechs)
    enemies = seats.enemies(position, faction) if unit != "worker" else []
    near = [
        hex
        for hex in board.in_order(board.touching(here))
        if (board.is_dry(here, hex) or (wades and board.terrain[hex] != "lake"))
        and seats.holder(position, hex, faction) in (None, *enemies)
    ]
    if not near or unit == "worker" or seeded.one_in(4):
        return seeded.pick(near) if near else None
    fights = [hex for hex in near if seats.holder(position, hex, faction)]
    if fights:
        return seeded.pick(fights)
    return min(near, key=lambda hex: board.distance(hex, board.factory))
