"""`fix [FACTION] THING VALUE...`, or `fix [FACTION] MOVE` for a move with a count or riders."""

from collections.abc import Iterator

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.scythe import BOARD, MAT, Faction, Position
from gameai.games.scythe.rules import cards, effects
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.corrections import edits, things
from gameai.games.scythe.rules.effects import Table
from gameai.games.scythe.rules.human import grammar, parsing, walks
from gameai.games.scythe.rules.human.orders import Walk
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.human.tokens import Token, tokenize
from gameai.games.scythe.rules.position import faults
from gameai.projections import copy_of
from gameai.rules import words
from gameai.rules.table import CORRECTION_UPSETS_TURN

_FILLERS = ("to", "from", "on")
_SECOND_HALVES = {
    "combat": ("card", "star"),
    "factory": ("card",),
    "last": ("card",),
    "power": ("star",),
    "to": ("move",),
    "encounters": ("taken",),
}
_NEVER_AT_A_BASE = (*things.HUMANS, *things.AUTOMAS, *things.ANYONES)
_OFF_THE_MAP = {place: Token("place", place) for place in (MAT, BOARD)}
_NOT_PLAYING = Problem("scythe.not_playing", "{typed} is not in this game.")


def correct(table: Table, text: str) -> None:
    before = table.state.position
    typed = list(_words(text))
    named = None
    if typed[2:] and typed[1] in before.players and typed[0] in _NEVER_AT_A_BASE:
        typed[:2] = typed[1], typed[0]  # as in `power togawa 7`
    if typed and parsing.faction_named(before, typed[0]):
        named = words.one_of(typed.pop(0), before.players, _NOT_PLAYING)
    after = _in_order(before)
    faction: Faction | None
    if move := _as_move(before, typed):
        faction = things.owner(before, "mech", named)
        fields = _make_move(after, faction, move)
    else:
        faction, field = _set_thing(after, named, typed)
        fields = [field]
    _check(table, after)
    for player in after.players.values():
        # The event names every character's place. msgspec would omit the very object `BASE`.
        player.character = player.character.encode().decode()
    shown = [(_shown(before, faction, field), _shown(after, faction, field)) for field in fields]
    for field, (was, now) in zip(fields, shown, strict=True):
        table.record(ev.PositionCorrected(faction, field, was, now, after))
    effects.end_if_due(table)


def holds(position: Position, correction: ev.PositionCorrected) -> bool:
    """Whether the thing already is what this correction once made it."""
    return _shown(position, correction.seat, correction.what) == correction.now


def _words(text: str) -> Iterator[str]:
    """A thing of two words may be typed with a space."""
    typed = words.split(text)
    while typed:
        word = typed.pop(0)
        if typed and typed[0].startswith(_SECOND_HALVES.get(word, ())):
            yield f"{word}_{typed.pop(0)}"
        elif word not in _FILLERS:
            yield word


def _in_order(position: Position) -> Position:
    """A copy that lists its tokens and structures in reading order, as a correction stores them."""
    board, copy = board_of(position), copy_of(position)
    copy.flags = board.in_order(copy.flags)
    copy.traps = {hex: copy.traps[hex] for hex in board.in_order(copy.traps)}
    for player in copy.players.values():
        built = player.structures
        player.structures = {hex: built[hex] for hex in board.in_order(built)}
    return copy


def _set_thing(
    position: Position, named: Faction | None, typed: list[str]
) -> tuple[Faction | None, str]:
    """Tell whose field it set, and which."""
    if len(typed) < 2:
        options = tuple(things.things(position))
        raise Unreadable(*things.NAME_THE_THING, example="fix workers D1 E2", options=options)
    thing, values = things.read(position, typed[0]), typed[1:]
    field = things.FIELDS.get(thing, thing)
    is_count = values[0].isdigit() and (named or not board_of(position).find_hex(values[0]))
    if thing in (*things.SHARED, "marker") or (thing == "influence" and not is_count):
        edits.set_shared(position, thing, values)
        return None, field
    faction = things.owner(position, thing, named)
    edit = edits.set_pieces if thing in things.PIECES else edits.set_own
    edit(position, faction, thing, values)
    return faction, field


def _as_move(position: Position, typed: list[str]) -> list[Token]:
    """The line's tokens, if it has a count or riders, or is run together as in `md1e2`."""
    text = " ".join(typed)
    begins_as_one = bool(typed) and any(character.isdigit() for character in typed[0])
    if begins_as_one or "+" in text or "with" in typed:
        return tokenize(text, board_of(position), _OFF_THE_MAP)
    return []


def _make_move(position: Position, faction: Faction, tokens: list[Token]) -> list[str]:
    """Tell which fields it changed."""
    so_far = TurnSoFar(position, faction)
    clause, *more = grammar.clauses(tokens, so_far)
    if more or not isinstance(clause, grammar.MoveClause):
        raise things.misshapen("mech", "D1 E2 +2")
    if clause.unit and clause.origin == _OFF_THE_MAP[MAT] and clause.path[0].kind == "place":
        meant = [Walk(clause.unit, MAT, so_far.place(clause.path[0]))] * clause.count
    else:
        meant = walks.meant(so_far, clause)
    fields = []
    for walk in meant:
        edits.shift(position, faction, walk.unit, walk.origin, walk.to)
        fields.append(things.FIELDS.get(walk.unit, walk.unit))
        for _ in range(walk.riders):
            edits.shift(position, faction, "worker", walk.origin, walk.to)
            fields.append("workers")
    return list(dict.fromkeys(fields))


def _check(table: Table, after: Position) -> None:
    before = table.state.position
    # In the middle of a turn two factions may share a hex, so only a new fault counts.
    known = [(fault.code, fault.facts) for fault in faults(before)]
    for fault in faults(after, table.version):
        if (fault.code, fault.facts) not in known:
            raise fault
    if effects.sixth_star(before) and not effects.sixth_star(after):
        raise Impossible(
            "scythe.star_ended_the_game",
            "That star ended the game.",
            "{step} takes the ending back.",
            step="undo",
        )
    # A combat that this turn has begun needs both its sides.
    for event in table.events:
        if isinstance(event, ev.CombatBegan) and _is_on(before, event) and not _is_on(after, event):
            raise Impossible(*CORRECTION_UPSETS_TURN, step="undo")


def _is_on(position: Position, combat: ev.CombatBegan) -> bool:
    sides = (position.players[combat.seat], position.players[combat.defender])
    return all(combat.hex in side.combat_units for side in sides)


def _shown(position: Position, faction: Faction | None, field: str) -> str:
    """A field's value, as the log stores it."""
    board = board_of(position)
    if field == "traps":
        return ", ".join(_trap(hex, position) for hex in board.in_order(position.traps)) or "none"
    if faction and field == "abilities":
        is_unlocked = position.players[faction].unlocked
        return cards.ABILITIES[faction] if is_unlocked else "none"
    value = getattr(position.players[faction] if faction else position, field)
    return words.spelled(board.in_order(value) if field in ("flags", "structures") else value)


def _trap(hex: ev.Hex, position: Position) -> str:
    trap = position.traps[hex]
    return f"{hex} {'armed' if trap.armed else 'disarmed'} {trap.penalty or ''}".strip()
