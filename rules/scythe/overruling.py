"""The Automa's move as the player rules it: `[UNIT] [FROM] TO`, or `none`."""

from msgspec import structs

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Unreadable, quote
from gameai.events.scythe import BASE, Faction, Position
from gameai.rules import words
from gameai.rules.choice import Reason
from gameai.rules.scythe import automa, board, cards, moves, seats
from gameai.rules.scythe.effects import Table
from gameai.rules.scythe.moves import Move

_FORM = "Type [UNIT] [FROM] TO, as in `gameai overrule mech G4`, or none."


def obey(table: Table, faction: Faction, scheme: cards.Scheme, ruling: str) -> None:
    position = table.state.position
    table.explain(Reason("overruled", about={"ruling": ruling}))
    if ruling.lower() == "none":
        table.record(ev.NothingMoved(faction))
        return
    if not position.mapped:
        raise Impossible(
            "With no map, the move is the one that you said was possible.",
            "`gameai undo --answer` lets you answer again.",
        )
    intended = _intended(position, faction, scheme)
    move = _read(position, faction, ruling, intended)
    _check(position, faction, move)
    if move.unit == "character" and intended and intended.action == "encounter_factory":
        trap = position.traps.get(move.to)
        rearms = faction == "togawa" and trap is not None and not trap.armed
        move = structs.replace(move, action=intended.action, rearms=rearms)
    automa.carry_out(table, faction, move)


def _intended(position: Position, faction: Faction, scheme: cards.Scheme) -> Move | None:
    """The rules' own move. Resources could change its hex, but not its unit or action."""
    for option in scheme.moves:
        if not automa.barred(position.players[faction], faction, option) and (
            move := moves.decide(position, faction, option.action, moves.by_count({}))[0]
        ):
            return move
    return None


def _read(position: Position, faction: Faction, ruling: str, intended: Move | None) -> Move:
    player = position.players[faction]
    typed = [word for word in words.split(ruling) if word not in ("from", "to")]
    unit = None
    if typed and typed[0].isalpha() and typed[0] not in (BASE, "factory"):
        unit = words.one_of(typed.pop(0), cards.PIECES, "a unit")
    if len(typed) not in (1, 2):
        raise Unreadable(f"{quote(ruling)} is no move.", _FORM)
    to = board.read_hex(typed[-1])
    if len(typed) == 2:
        origin = BASE if typed[0] == BASE else board.read_hex(typed[0])
        there = {found for found in player.units_on(origin) if unit in (None, found)}
        if len(there) > 1 and intended and intended.unit in there:
            there = {intended.unit}
        if len(there) != 1:
            how_many = "several kinds of unit" if there else f"no {unit or 'unit'}"
            raise Impossible(f"Before this turn it had {how_many} on {origin}.", _FORM)
        return Move(there.pop(), origin, to)
    lifted = moves.select(position, faction, [unit])[1] if unit else intended
    if lifted is None:
        raise Impossible(f"It had no {unit or 'unit picked'} to move this turn.", _FORM)
    return Move(lifted.unit, lifted.origin, to)


def _check(position: Position, faction: Faction, move: Move) -> None:
    """A ruling may break any rule but those that keep the position a valid one (S26)."""
    player = position.players[faction]
    alike = player.workers if move.unit == "worker" else player.combat_units
    if move.to in alike and move.to != move.origin:
        kind = "worker" if move.unit == "worker" else "combat unit"
        raise Impossible(f"It has a {kind} on {move.to} already.", "Name another hex.")
    other = seats.holder(position, move.to, faction)
    if other and (move.unit == "worker" or other not in seats.enemies(position, faction)):
        raise Impossible(
            f"Its {move.unit} can't enter {move.to}, which {other.title()} holds.",
            "Name another hex.",
        )
