"""Scythe with no map: the player finds the hexes, and says what happened."""

import re

from gameai.events import scythe as ev
from gameai.events.common import Asked
from gameai.events.refusal import Ambiguous, Impossible, Unreadable, listing, quote
from gameai.events.scythe import BASE, BOARD, Action, Faction, Unit
from gameai.rules import words
from gameai.rules.choice import Reason
from gameai.rules.scythe import cards, effects, moves, seats
from gameai.rules.scythe.combat import Combat, fight
from gameai.rules.scythe.effects import Table


def try_move(table: Table, faction: Faction, action: Action) -> bool:
    position = table.state.position
    automa = position.players[faction]
    # A unit on the base is always selected first (S22), and we know which are there.
    units = [unit for unit in moves.UNITS[action] if BASE in automa.places(unit)][:1]
    origin = BASE if units else BOARD
    units = units or [unit for unit in moves.UNITS[action] if automa.places(unit)]
    if not units:
        table.explain(Reason("unit"))
        return False
    said = _ask_possible(table, faction, action, units)
    table.explain(Reason("asked", about={"action": action, "answer": " ".join(sorted(said))}))
    if "no" in said:
        return False
    unit = next((unit for unit in units if unit in said), units[-1])
    table.record(ev.UnitMoved(faction, unit, origin, BOARD))
    if "trap" in said:
        effects.spring_trap(table, faction, BOARD)
    if action.startswith("attack"):
        _attack(table, faction, unit, with_combat=action == "attack_combat_unit")
    if unit == "character" and automa.character == BOARD and not effects.sixth_star(position):
        on_factory = "factory" in said
        table.record(
            ev.FactoryCardTaken(faction) if on_factory else ev.EncounterTaken(faction, BOARD)
        )
        if "rearm" in said:
            table.record(ev.TrapRearmed(faction, BOARD))
        elif action == "encounter_factory":
            effects.place_token(table, faction, BOARD)
    return True


def _ask_possible(table: Table, faction: Faction, action: Action, units: list[Unit]) -> set[str]:
    position = table.state.position
    automa = position.players[faction]
    choices = [*(units if len(units) > 1 else ["yes"]), "no"]
    if "character" in units and not automa.factory_card and not cards.water_closed(automa):
        choices.append("factory")
    if action == "encounter_factory" and faction == "togawa":
        choices.append("rearm")
    if "togawa" in seats.enemies(position, faction):
        choices.append("trap")

    def read(text: str) -> set[str]:
        said = {words.one_of(word, choices, "one of the choices") for word in words.split(text)}
        if not said or ("no" in said and len(said) > 1):
            raise Unreadable(f"{quote(text)} is no answer.", f"Type {listing(choices, 'or')}.")
        if "no" not in said and len(units) > 1 and len(said & {*units}) != 1:
            raise Ambiguous("Which unit went?", f"Start with {listing(units, 'or')}.")
        return said

    about = {"action": str(action)}
    return table.ask(Asked("possible", choices[0], faction, tuple(choices), about), read)


def attackable(position: ev.Position, faction: Faction, *, with_combat: bool) -> list[Faction]:
    players = position.players
    return [
        enemy
        for enemy in seats.enemies(position, faction)
        if not with_combat or not players[enemy].level or BOARD in players[enemy].combat_units
    ]


def _attack(table: Table, faction: Faction, unit: Unit | None, *, with_combat: bool) -> None:
    players = table.state.position.players
    if not (targets := attackable(table.state.position, faction, with_combat=with_combat)):
        raise Impossible(
            "No enemy has a combat unit on a territory.",
            "For a lone worker, type raid. If the table differs, `gameai fix` it.",
        )
    victim = table.ask_choice("target", targets, faction)
    if not with_combat:
        effects.drive_off(table, faction, victim, BOARD)
        return
    units = {faction: unit} if unit else {}
    if players[victim].level:
        there = list(dict.fromkeys(players[victim].units_on(BOARD)))
        fighters = [found for found in there if found != "worker"]
        units[victim] = table.ask_choice("defender", fighters, victim)
    fight(table, Combat(faction, victim, BOARD, units))


def enter(table: Table, faction: Faction, text: str) -> None:
    """A human's line: `attack`, `raid`, `star [N]`, `end` or `pass`, any number of them."""
    entries: list[tuple[str, int | None]] = []
    for word in re.findall(r"[0-9]+|[^\s0-9,;]+", text.lower()):
        if word.isdigit() and entries and entries[-1] == ("star", None):
            entries[-1] = ("star", effects.read_star(table.state.position.players[faction], word))
            continue
        try:
            verb = words.one_of(word, ("attack", "raid", "star", "end", "pass"), "an entry")
        except Unreadable as refusal:
            raise Unreadable(
                "This game has no map, so your moves are not entered.",
                "Type attack for a combat, raid for a lone worker driven off, or end.",
            ) from refusal
        entries.append(("star", cards.MAX_STARS) if verb == "end" else (verb, None))
    if entries.count(("attack", None)) > 1:  # the first may leave nothing for the second
        raise Impossible("With no map, a line has one attack.", "Enter them one after the other.")
    for verb, stars in entries:
        if verb == "star":
            effects.enter_star(table, faction, stars)
        elif verb != "pass":
            _attack(table, faction, None, with_combat=verb == "attack")
        if effects.end_if_due(table):
            return
