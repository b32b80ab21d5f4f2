"""`fix [FACTION] THING VALUE...`: editing the position as its file would have it."""

import re
from typing import Any

from gameai.events import scythe as ev
from gameai.events.refusal import Ambiguous, Impossible, Unreadable, listing
from gameai.events.scythe import MAT, Faction, Position
from gameai.rules import words
from gameai.rules.scythe import board, cards, effects, position_file
from gameai.rules.scythe.effects import Table

_PIECES = ("character", "mech", "mechs", "worker", "workers", "structure", "structures")
_AUTOMAS = ("power", "coins", "cards", "tracker", "power_star", "discards", "last_card", "level")
_ANYONES = ("stars", "combat_stars", "factory_card")
_SHARED = ("encounter", "encounters", "flag", "flags", "trap", "to_move")
THINGS = (*_PIECES, "ability", *_AUTOMAS, *_ANYONES, *_SHARED)
_STORED_AS = {
    "mech": "mechs",
    "worker": "workers",
    "cards": "combat_cards",
    "ability": "abilities",
    "encounter": "encounters",
    "flag": "flags",
    "structure": "structures",
    "trap": "traps",
}
_ALIASES = {"combat_cards": "cards", "star": "stars", "coin": "coins", "traps": "trap"}
_ALIASES |= {"c": "character", "m": "mech", "w": "worker"}

Data = dict[str, Any]


def correct(table: Table, text: str) -> None:
    before = table.state.position
    # Two-word things may be typed with a space.
    text = re.sub(r"\b(combat|factory|last|power|to) (?=card|star|move)", r"\1_", text.lower())
    typed = [word for word in words.split(text) if word not in ("to", "from", "on")]
    faction = None
    if typed and len(typed[0]) >= 3 and any(f.startswith(typed[0]) for f in ev.FACTIONS):
        faction = words.one_of(typed.pop(0), before.players, "a faction in this game")
    if len(typed) < 2:
        raise Unreadable(
            "Name the thing, then what it really is.",
            f"For example `gameai fix workers D1 E2`. The things are {listing(THINGS)}.",
        )
    thing = words.one_of(_ALIASES.get(typed[0], typed[0]), THINGS, "a thing that is tracked")
    faction = None if thing in _SHARED else _owner(before, thing, faction)
    key = _STORED_AS.get(thing, thing)
    data = position_file.to_data(before)
    _edit(data["factions"][faction] if faction else data, faction, thing, key, typed[1:])
    after = position_file.from_data(data)
    for name, player in after.players.items():
        if (name, thing) != (faction, "ability"):
            player.locked_with = before.players[name].locked_with
    was, now = (_shown(position_file.to_data(p), faction, key) for p in (before, after))
    if effects.sixth_star(before) and not effects.sixth_star(after):
        raise Impossible("That star ended the game.", "`gameai undo` takes the ending back.")
    table.record(ev.PositionCorrected(faction, key, was, now, after))
    effects.end_if_due(table)


def _owner(position: Position, thing: str, named: Faction | None) -> Faction:
    if thing in _AUTOMAS and named in position.humans:
        raise Impossible(f"A human's {thing} is not tracked.", "There is nothing to correct.")
    if named:
        return named
    owners = position.automas if thing in _AUTOMAS else position.humans
    if thing in _ANYONES or (thing in _PIECES and not position.mapped):
        owners = list(position.players)
    if len(owners) > 1:
        ways = listing((f"`gameai fix {owner} {thing} ...`" for owner in owners), "or")
        raise Ambiguous(f"Whose {thing}?", f"Type {ways}.")
    return owners[0]


def _edit(data: Data, faction: Faction | None, thing: str, key: str, values: list[str]) -> None:
    listed = [] if values == ["none"] else values
    match thing, values:
        case ("mechs" | "workers" | "encounters" | "flags", _):
            data[key] = listed
        case ("mech" | "worker", [origin, target]):
            if (place := position_file.read_place(origin)) not in (*data[key], MAT):
                raise Impossible(f"No {thing} is on {place}.", "`gameai check` lists the pieces.")
            data[key].append(target)
            if place != MAT:
                data[key].remove(place)
        case ("structures", _) if key in data:
            _set_structures(data, listed)
        case ("discards", _):
            data[key] = [effects.read_card(value) for value in listed]
        case ("encounter" | "flag" | "structure", [name, there]) if (
            key in data and name not in ev.STRUCTURES
        ):
            hex = board.read_hex(name)
            data[key] = [other for other in data[key] if other != hex] + [hex] * words.yes(there)
        case ("trap", [name, state, *penalty]) if len(penalty) < 2:
            _set_trap(data, board.read_hex(name), state, penalty)
        case ("ability", [value]) if key in data and faction in cards.ABILITIES:
            data[key] = [cards.ABILITIES[faction]] * words.yes(value)
        case ("character" | "level" | "to_move", [value]) | ("character", [_, value]):
            data[key] = value
        case ("factory_card" | "power_star", [value]):
            data[key] = words.yes(value)
        case ("last_card", [value]):
            data[key] = effects.read_card(value) if listed else None
        case ("power" | "coins" | "cards" | "tracker" | "stars" | "combat_stars", [value]):
            data[key] = words.number(value, 0, 999, f"the {thing.replace('_', ' ')}")
        case _:
            raise Unreadable(f"That is no way to correct '{thing}'.", _FORMS.get(thing, _ONE_VALUE))


_ONE_VALUE = "Give one value after it."
_FORMS = {
    "mech": "Type `mech FROM TO` for one (mat is off the board), or `mechs` and all their places.",
    "worker": "Type `worker FROM TO` for one (mat is off the board), or `workers` and all places.",
    "encounter": "Type `encounter HEX yes` or `encounter HEX no`.",
    "flag": "Type `flag HEX yes` or `flag HEX no`.",
    "structure": "Type `structure HEX yes` or `no`, or `structures` and all of a human's hexes.",
    "trap": "Type `trap HEX armed`, `disarmed` or `none`, and its penalty if you know it.",
    "ability": "Type yes or no. Only a human's Sword, Scout and Disarm are tracked.",
    "structures": "Only a human has structures.",
}


def _set_structures(data: Data, values: list[str]) -> None:
    """Hexes, each after its kind if that is given."""
    data["structures"], kind = [], None
    for value in values:
        if value.isalpha() and value != "factory":
            kind = words.one_of(value, ev.STRUCTURES, "a structure or a hex")
            continue
        data["structures"].append(hex := board.read_hex(value))
        if kind:
            data["structure_kinds"][hex], kind = kind, None
    if kind:
        raise Unreadable(f"Where is the {kind}?", "Type each kind before its hex: mine D1 mill E2.")


def _set_trap(data: Data, hex: str, state: str, penalty: list[str]) -> None:
    if state == "none":
        data["traps"].pop(hex, None)
    else:
        data["traps"][hex] = state
    if penalty == ["unknown"]:
        data["trap_penalties"].pop(hex, None)
    elif penalty:
        data["trap_penalties"][hex] = penalty[0]


def _shown(data: Data, faction: Faction | None, key: str) -> str:
    value = (data["factions"][faction] if faction else data)[key]
    if isinstance(value, dict):
        penalties = data["trap_penalties"]
        shown = (f"{hex} {state} {penalties.get(hex, '')}".strip() for hex, state in value.items())
        return ", ".join(shown) or "none"
    if isinstance(value, list):
        return " ".join(map(str, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
