"""A combat, whoever attacks whom (S40 to S46, S60)."""

import re
from collections import Counter
from functools import partial

from msgspec import Struct

from gameai.events import scythe as ev
from gameai.events.common import Asked
from gameai.events.refusal import Impossible, Unreadable, quote
from gameai.events.scythe import BASE, BOARD, MAT, Faction, Place, Unit
from gameai.rules import words
from gameai.rules.scythe import board, cards, effects, seats
from gameai.rules.scythe.effects import Table

MAX_CARDS = 6  # one for each of five combat units, and one from an ability


class Combat(Struct, frozen=True):
    attacker: Faction
    defender: Faction
    hex: Place
    units: dict[Faction, Unit] = {}  # each Automa's, where there is no map to find it on

    def other(self, faction: Faction) -> Faction:
        return self.defender if faction == self.attacker else self.attacker


def fight(table: Table, combat: Combat) -> None:
    players = table.state.position.players
    sides = (combat.attacker, combat.defender)
    table.record(ev.CombatBegan(*sides, combat.hex))
    if not any(players[side].level for side in sides):
        winner = table.ask_choice("winner", sides, hex=combat.hex)
        table.record(ev.CombatWon(winner, combat.other(winner), combat.hex, None))
        _settle(table, combat, winner)
        return
    totals = {side: _commit(table, combat, side) for side in sides if not players[side].level}
    totals |= {side: _reveal(table, side) for side in sides if players[side].level}
    winner = max(sides, key=totals.__getitem__)  # the attacker comes first, so wins a tie
    loser = combat.other(winner)
    table.record(ev.CombatWon(winner, loser, combat.hex, (totals[winner], totals[loser])))
    _settle(table, combat, winner)
    if totals[loser] >= 1:
        effects.change(table, loser, "combat_cards", 1, "defeat")


def _commit(table: Table, combat: Combat, human: Faction) -> int:
    automa = combat.other(human)
    _use_ability(table, combat, human)
    position = table.state.position
    has_mechs = bool(position.players[human].mechs) or not position.mapped
    artillery = human == "nordic" and has_mechs and position.players[automa].power > 0
    about = {"against": automa, "hex": combat.hex} | ({"artillery": "yes"} if artillery else {})
    read = partial(_read_commitment, human, artillery, _card_limit(position, human, combat.hex))
    fired, revealed = table.ask(Asked("commit", "4+3", human, about=about), read)
    if fired:
        effects.change(table, human, "power", -1, "artillery")
        effects.change(table, automa, "power", -2, "artillery")
    table.record(revealed)
    return revealed.total


def _card_limit(position: ev.Position, faction: Faction, hex: Place) -> int:
    """One for each combat unit, and one that People's Army or Suiton may add (S42, S46)."""
    human = position.players[faction]
    if hex == BOARD:
        return MAX_CARDS
    army = faction == "rusviet" and hex in human.workers
    suiton = faction == "togawa" and board.TERRAIN[hex] == "lake"
    return human.combat_units.count(hex) + (army or suiton)


def _read_commitment(
    human: Faction, artillery: bool, limit: int, text: str
) -> tuple[bool, ev.TotalRevealed]:
    parts = re.findall(r"[0-9]+|[^\s0-9+,]+", text.lower())
    figures = [part for part in parts if not "artillery".startswith(part)]
    fired = len(figures) < len(parts)
    if fired and not artillery:
        raise Impossible("Artillery can't be fired in this combat.", "Type the numbers alone.")
    most = cards.MAX_DIAL + limit * max(cards.COMBAT_DECK)
    form = f"Type your total, at most {most}, or the dial and each card: 4+3."
    if len(figures) > 1 + limit:
        raise Impossible(f"Your units there allow {limit} of your combat cards.", form)
    if len(figures) > 1:
        power = words.number(figures[0], 0, cards.MAX_DIAL, "the power dialled, which comes first")
        values = read_combat_cards(" ".join(figures[1:]))
        return fired, ev.TotalRevealed(human, power + sum(values), power, values)
    if not figures or figures[0] not in map(str, range(most + 1)):
        raise Unreadable(f"{quote(text)} can't be your total.", form)
    return fired, ev.TotalRevealed(human, int(figures[0]), None, ())


def read_combat_cards(text: str) -> tuple[int, ...]:
    """Values are single digits, so `34` is a 3 and a 4."""
    low, high = min(cards.COMBAT_DECK), max(cards.COMBAT_DECK)
    digits = re.findall(r"[0-9]|[^\s0-9+,]+", text)
    values = tuple(words.number(digit, low, high, "a combat card") for digit in digits)
    for value, count in Counter(values).items():
        if count > cards.COMBAT_DECK[value]:
            raise Impossible(
                f"The combat deck has only {cards.COMBAT_DECK[value]} cards of value {value}.",
                "Check the values.",
            )
    return values


def _use_ability(table: Table, combat: Combat, human: Faction) -> None:
    """Ask about an ability only where it would change the Automa's numbers (S46)."""
    players = table.state.position.players
    target = combat.other(human)
    automa = players[target]
    match cards.ABILITIES.get(human):
        case "sword" if human == combat.attacker and automa.power and _unlocked(table, human):
            effects.change(table, target, "power", -2, "sword")
        case "scout" if automa.combat_cards and _unlocked(table, human):
            effects.change(table, target, "combat_cards", -1, "scout")
        case "disarm" if automa.power:
            structure = players[human].structures.get(combat.hex)
            surely = combat.hex in board.TUNNELS or structure == "mine"
            unnamed = structure == "structure" and "mine" not in players[human].structures.values()
            if (
                (surely or unnamed or combat.hex == BOARD)
                and _unlocked(table, human)
                and (surely or table.ask_yes("mine", human, hex=combat.hex))
            ):
                effects.change(table, target, "power", -2, "disarm")


def _unlocked(table: Table, faction: Faction) -> bool:
    position = table.state.position
    human, ability = position.players[faction], cards.ABILITIES[faction]
    if human.unlocked or len(human.mechs) == cards.PIECES["mech"]:
        return True
    # Only a new mech unlocks an ability, so a "no" holds until there is one.
    if len(human.mechs) > human.locked_with or not position.mapped:
        unlocked = table.ask_yes("ability", faction, ability=ability)
        table.record(ev.AbilityLearnt(faction, ability, unlocked))
    return human.unlocked


def _reveal(table: Table, faction: Faction) -> int:
    automa = table.state.position.players[faction]
    card = effects.draw(table, faction, "combat")
    power, count = card.spends(automa.power), min(card.combat_cards, automa.combat_cards)

    def read(text: str) -> tuple[int, ...]:
        values = read_combat_cards(text)
        if len(values) != count:
            raise Impossible(
                f"It plays {count} of its combat cards, not {len(values)}.",
                f"Type the value of each, as in {question.example}.",
            )
        return values

    question = Asked("combat_cards", " ".join("324"[:count]), faction, about={"count": str(count)})
    values = table.ask(question, read) if count else ()
    table.record(ev.TotalRevealed(faction, power + sum(values), power, values))
    effects.change(table, faction, "power", -power, "combat")
    effects.change(table, faction, "combat_cards", -count, "combat")
    return power + sum(values)


def _settle(table: Table, combat: Combat, winner: Faction) -> None:
    players = table.state.position.players
    loser = combat.other(winner)
    workers = 0 if combat.hex == BOARD else players[loser].workers.count(combat.hex)
    (_retreat_automa if players[loser].level else _retreat_human)(table, combat, loser)
    if players[winner].level:
        table.record(ev.ResourcesRemoved(winner, combat.hex))
    elif winner == combat.attacker:
        if workers:
            effects.change(table, winner, "popularity", -workers, "combat")
        effects.spoils(table, winner, loser, combat.hex)
    unlimited = winner == "saxony" and not players[winner].level  # S48
    if unlimited or players[winner].combat_stars < cards.MAX_COMBAT_STARS:
        effects.star(table, winner, "combat")


def _retreat_automa(table: Table, combat: Combat, faction: Faction) -> None:
    position = table.state.position
    automa = position.players[faction]
    refuge = BASE if cards.has_extras(position, faction) else MAT
    for unit in [combat.units[faction]] if combat.hex == BOARD else automa.units_on(combat.hex):
        to = BASE if unit == "worker" else refuge
        table.record(ev.UnitsRetreated(faction, (unit,), combat.hex, to))


def _retreat_human(table: Table, combat: Combat, faction: Faction) -> None:
    position = table.state.position
    human = position.players[faction]
    units = human.units_on(combat.hex)
    to = BASE
    if faction == "nordic" and human.mechs and combat.hex != BOARD:
        lakes = sorted(
            hex
            for hex in board.touching(combat.hex)
            if board.TERRAIN[hex] == "lake" and not seats.holder(position, hex, faction)
        )
        to = table.ask_choice("retreat", [BASE, *lakes], faction)
    # Seaworthy is for the character and mechs, so workers go home whatever the answer.
    workers = tuple(unit for unit in units if unit == "worker" and to != BASE)
    rest = tuple(units[: len(units) - len(workers)])
    table.record(ev.UnitsRetreated(faction, rest, combat.hex, to))
    if workers:
        table.record(ev.UnitsRetreated(faction, workers, combat.hex, BASE))
    if to != BASE:
        effects.spring_trap(table, faction, to)
