"""The Automa's move as the player rules it: `[UNIT] [FROM] TO`."""

from msgspec import structs

from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.scythe import BASE, Faction, Place, Position, Unit
from gameai.games.scythe.rules import cards, moves, seats
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human.placings import SITE_IS_HELD
from gameai.games.scythe.rules.moves import AutomaMove
from gameai.rules import words

_EXAMPLE = "mech G4"

_WHICH_UNIT = Problem("scythe.which_unit", "Which of its units moves?", "Type it like {example}.")


def ruled_move(
    position: Position, faction: Faction, ruling: str, intended: AutomaMove | None
) -> AutomaMove:
    """`intended` is the rules' own, which fills in what the ruling leaves out."""
    move = _read(position, faction, ruling, intended)
    _check(position, faction, move)
    if move.unit == "character" and intended and intended.action == "encounter_factory":
        trap = position.traps.get(move.to)
        rearms = faction == "togawa" and trap is not None and not trap.armed
        return structs.replace(move, action=intended.action, rearms=rearms)
    return move


def _read(
    position: Position, faction: Faction, ruling: str, intended: AutomaMove | None
) -> AutomaMove:
    board = board_of(position)
    typed = [word for word in words.split(ruling) if word not in ("from", "to")]
    unit = None
    if typed and typed[0].isalpha() and typed[0] != BASE and not board.find_hex(typed[0]):
        unit = words.one_of(typed.pop(0), cards.PIECES)
    if len(typed) not in (1, 2):
        raise Unreadable(
            "scythe.misshapen_ruling",
            "{typed} is no move.",
            "Type the unit and where it goes, as in {example}.",
            typed=ruling,
            example=_EXAMPLE,
        )
    to = board.read_hex(typed[-1])
    if len(typed) == 2:
        origin = BASE if typed[0] == BASE else board.read_hex(typed[0])
        return AutomaMove(_unit_on(position, faction, origin, unit, intended), origin, to)
    lifted = moves.select(position, faction, [unit])[1] if unit else intended
    if lifted is None and unit:
        raise Impossible("scythe.none_to_move", "It had no {unit} to move in this turn.", unit=unit)
    if lifted is None:
        raise Impossible(*_WHICH_UNIT, example=_EXAMPLE)
    return AutomaMove(lifted.unit, lifted.origin, to)


def _unit_on(
    position: Position,
    faction: Faction,
    origin: Place,
    named: Unit | None,
    intended: AutomaMove | None,
) -> Unit:
    there = {unit for unit in position.players[faction].units_on(origin) if named in (None, unit)}
    if not there:
        raise Impossible(
            "scythe.none_was_there",
            "Before this turn it had no {unit} on {place}.",
            unit=named or "unit",
            place=origin,
        )
    if intended and intended.unit in there:
        return intended.unit
    if len(there) > 1:
        raise Impossible(*_WHICH_UNIT, example=_EXAMPLE)
    return there.pop()


def _check(position: Position, faction: Faction, move: AutomaMove) -> None:
    """A ruling may break any rule but those that keep the position a valid one (S26)."""
    player = position.players[faction]
    alike = player.workers if move.unit == "worker" else player.combat_units
    if move.to in alike and move.to != move.origin:
        raise Impossible(
            "scythe.one_of_a_kind",
            "It has such a unit on {hex} already.",
            "Name another hex.",
            hex=move.to,
        )
    other = seats.holder(position, move.to, faction)
    if other and (move.unit == "worker" or other not in seats.enemies(position, faction)):
        raise Impossible(*SITE_IS_HELD, faction=other, hex=move.to)
