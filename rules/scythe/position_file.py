"""A position as JSON or TOML, in the shape of docs/scripting.md."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Unreadable, printable, quote, suggest, within
from gameai.events.scythe import BASE, BOARD, MAT, CardNumber, Count, Faction, Player, Position
from gameai.events.textfile import MAX_NESTING, read_text, too_deep
from gameai.rules.scythe import board, cards, position, seats
from gameai.rules.words import one_of

T = TypeVar("T", bound=Struct)

_COUNTS = ("tracker", "power", "coins", "combat_cards", "power_star", "discards", "last_card")
_SHARED = ("stars", "combat_stars", "factory_card")


class _Faction(Struct):
    """None is "as at set-up"."""

    level: str | None = None
    character: str | None = None
    mechs: list[str] | None = None
    workers: list[str] | None = None
    structures: list[str] = []
    structure_kinds: dict[str, str] = {}
    abilities: list[str] = []
    stars: Count | None = None
    combat_stars: Count | None = None
    factory_card: bool | None = None
    tracker: Count | None = None
    power: Count | None = None
    coins: Count | None = None
    combat_cards: Count | None = None
    popularity: Count | None = None  # accepted and not tracked, like a human's power and coins
    power_star: bool | None = None
    discards: list[CardNumber] | None = None
    last_card: CardNumber | None = None


class _File(Struct):
    factions: dict[str, dict[str, Any]]
    to_move: str | None = None
    encounters: list[str] | None = None
    resources: dict[str, Count] = {}
    flags: list[str] = []
    traps: dict[str, str] = {}
    trap_penalties: dict[str, str] = {}
    cooperative: bool = False
    extras: bool = False
    map: bool = True


def load(path: Path) -> Position:
    text = read_text(path)
    with within(path.name):
        return from_data(_parse(text, path.suffix.lower()))


def _parse(text: str, suffix: str) -> object:
    if too_deep(text.encode()):
        raise Unreadable(f"It nests deeper than the limit of {MAX_NESTING}.", "Is it a position?")
    is_json = text.lstrip().startswith("{") or (suffix == ".json" and "=" not in text)
    try:
        return msgspec.json.decode(text) if is_json else msgspec.toml.decode(text)
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        fault = re.sub(
            r"\(byte (\d+)\)",
            lambda m: f"(line {len(text.encode()[: int(m[1]) + 1].splitlines())})",
            str(error),
        )
        raise Unreadable(
            f"This is not valid {'JSON' if is_json else 'TOML'}. {printable(fault)[:200]}.",
            "Mend it there. Quotes must be plain ones." + " JSON has no comments." * is_json,
        ) from error


def _shape(data: object, kind: type[T], where: str) -> T:
    if not isinstance(data, dict):
        raise Unreadable(f"{where} should be a table of fields.", "See docs/scripting.md.")
    fields = {}
    for key, value in data.items():
        name = re.sub(r"[ -]", "_", key.strip().lower())
        if name not in kind.__struct_fields__:
            hint = suggest(name, kind.__struct_fields__)
            raise Unreadable(f"{where} has the unknown field {quote(key)}.", hint)
        if name in fields:
            raise Unreadable(f"{where} has {quote(name)} twice.", "Remove one.")
        if value is not None:
            fields[name] = value
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        fault = str(error).replace("`$.", "`")
        raise Unreadable(f"{where} has a fault. {fault}.", "See docs/scripting.md.") from error


def from_data(data: object) -> Position:
    file = _shape(data, _File, "The position")
    players: dict[Faction, Player] = {}
    for name, fields in file.factions.items():
        faction = one_of(name, ev.FACTIONS, "a faction")
        if faction in players:
            raise Unreadable(f"{faction.title()} is there twice.", "Remove one.")
        players[faction] = _player(faction, _shape(fields, _Faction, faction.title()), file.map)
    found = position.seat(players, mapped=file.map)
    if file.to_move is not None:
        mover = one_of(file.to_move, players, "a faction of this position")
        found.to_move = mover if players[mover].level else seats.next_automa(found, mover)
    if file.encounters is not None:
        found.encounters = sorted({board.read_hex(hex) for hex in file.encounters})
    found.resources = {board.read_hex(hex): count for hex, count in file.resources.items()}
    found.flags = [board.read_hex(hex) for hex in file.flags]
    penalties = {board.read_hex(hex): word for hex, word in file.trap_penalties.items()}
    for name, word in file.traps.items():
        hex = board.read_hex(name)
        armed = one_of(word, ("armed", "disarmed"), "the state of a trap") == "armed"
        penalty = one_of(penalties[hex], ev.PENALTIES, "a penalty") if hex in penalties else None
        found.traps[hex] = ev.Trap(armed, penalty)
    found.cooperative, found.extras = file.cooperative, file.extras
    if fault := next(position.faults(found), None):
        raise Impossible(f"That can't be: {fault}.", "Check it against the table.")
    return found


def read_place(word: str) -> ev.Place:
    return (
        word.strip().lower() if word.strip().lower() in (BASE, MAT, BOARD) else board.read_hex(word)
    )


def _player(faction: Faction, given: _Faction, mapped: bool) -> Player:
    level = None if given.level is None else one_of(given.level, ev.LEVELS, "a level")
    player = position.new_player(faction, level, mapped=mapped)
    if not level and (given.tracker or given.discards or given.last_card):
        raise Impossible(
            f"{faction.title()} has a tracker or cards, but no level.",
            'For an Automa, add "level": "automa".',
        )
    if given.character is not None:
        player.character = read_place(given.character)
    for name in ("mechs", "workers"):
        if (places := getattr(given, name)) is not None:
            setattr(player, name, sorted(p for p in map(read_place, places) if p != MAT))
    for name in (*_SHARED, *(_COUNTS if level else ())):
        if (value := getattr(given, name)) is not None:
            setattr(player, name, value)
    if given.power_star is None:
        player.power_star = player.power == cards.MAX_POWER
    kinds = {board.read_hex(hex): kind for hex, kind in given.structure_kinds.items()}
    for hex in map(board.read_hex, given.structures):
        if hex in player.structures:
            raise Impossible(f"That can't be: {hex} has two structures.", "Name each hex once.")
        named = hex in kinds and one_of(kinds[hex], ev.STRUCTURES, "a structure")
        player.structures[hex] = named or "structure"
    player.unlocked = cards.ABILITIES.get(faction) in [name.lower() for name in given.abilities]
    return player


def to_data(found: Position) -> dict[str, Any]:
    traps = sorted(found.traps.items())
    return {
        "to_move": found.to_move,
        "factions": {
            faction: _fields(faction, player) for faction, player in found.players.items()
        },
        "encounters": list(found.encounters),
        "resources": dict(found.resources),
        "flags": sorted(found.flags),
        "traps": {hex: "armed" if trap.armed else "disarmed" for hex, trap in traps},
        "trap_penalties": {hex: trap.penalty for hex, trap in traps if trap.penalty},
        "cooperative": found.cooperative,
        "extras": found.extras,
        "map": found.mapped,
    }


def _fields(faction: Faction, player: Player) -> dict[str, Any]:
    names: tuple[str, ...] = ("character", "mechs", "workers", *_SHARED)
    names = ("level", *names, *_COUNTS) if player.level else names
    fields: dict[str, Any] = msgspec.to_builtins({name: getattr(player, name) for name in names})
    if not player.level:
        structures = sorted(player.structures.items())
        fields["structures"] = [hex for hex, _ in structures]
        fields["structure_kinds"] = {hex: kind for hex, kind in structures if kind in ev.STRUCTURES}
        known = player.unlocked and faction in cards.ABILITIES
        fields["abilities"] = [cards.ABILITIES[faction]] if known else []
    return fields
