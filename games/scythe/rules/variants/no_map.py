"""Scythe with no map: the player finds the hexes, and says what happened.

Every territory is the one place BOARD, and a human's pieces are not tracked. Questions replace the
steps of a turn that look at a hex.
"""

import re
from collections import deque
from collections.abc import Collection, Iterator
from typing import Literal

from gameai.events import Asked, MoveEntered, TurnOverruled, TurnRequested
from gameai.events import scythe as ev
from gameai.events.refusal import Ambiguous, Impossible, Problem, Unreadable
from gameai.events.scythe import BASE, BOARD, Action, Faction, Player, Position, Unit
from gameai.games.scythe.rules import cards, effects, moves, seats, stars
from gameai.games.scythe.rules.automa import AutomaTurn
from gameai.games.scythe.rules.combat import Combat
from gameai.games.scythe.rules.effects import Table
from gameai.games.scythe.rules.human.orders import Recruit, Star
from gameai.games.scythe.rules.human.tokens import BONUSES, IDLE_ACTIONS, RECRUITS, RESOURCES
from gameai.games.scythe.rules.stand_in import StandIn
from gameai.projections import copy_of
from gameai.rules import words
from gameai.rules.choice import Reason

# Any beginning will do. Of those that start alike, the first is meant.
_VERBS = ("attack", "raid", "star", "end", "enlist", *IDLE_ACTIONS)

_Entry = Literal["attack", "raid"] | Star | Recruit

_NOTHING_TO_ATTACK = Problem(
    "scythe.nothing_to_attack",
    "No enemy has a combat unit on a territory.",
    "Driving off a lone worker is a raid. If the table differs, {step} corrects it.",
)


def forget_hexes(position: Position, but: Collection[Faction] = ()) -> None:
    """Turn a position into one with no map. `but` are those whose workers are placed already."""
    position.mapped, position.encounters = False, []
    for faction, player in position.players.items():
        if faction not in but:
            player.workers = [BOARD] * len(player.workers) if player.level else []


def play(table: Table) -> None:
    match table.input:
        case TurnRequested() | TurnOverruled():
            TurnWithoutMap(table).play()
        case MoveEntered(text):
            _humans_turn(table, text)


def _humans_turn(table: Table, text: str) -> None:
    """Only what concerns the Automa or the stars is entered."""
    from gameai.games.scythe.rules.human import turn  # off the path of an Automa's turn

    faction, text = turn.begin(table, text)
    entries = list(_entries(copy_of(table.state.position.players[faction]), text))
    if entries.count("attack") > 1:  # the first may leave nothing for the second
        raise Impossible(
            "scythe.one_attack_a_line",
            "With no map, a line has one attack.",
            "Enter them one after the other.",
        )
    for entry in entries:
        if isinstance(entry, Star):
            stars.enter_star(table, faction, entry.nth, entry.reason)
        elif isinstance(entry, Recruit):
            turn.enlist(table, faction, entry)
        else:
            _attack(table, faction, with_combat=entry == "attack")
        if effects.end_if_due(table):
            return


def _entries(human: Player, text: str) -> Iterator[_Entry]:
    from gameai.games.scythe.rules.human import placings

    line = deque(re.findall(r"[0-9]+|[^\s0-9,;]+", text.lower()))
    while line:
        word = line.popleft()
        following = line[0] if line else ""
        match next((verb for verb in _VERBS if verb.startswith(word)), None):
            case "attack":
                yield "attack"
            case "raid":
                yield "raid"
            case "star" if following.isdigit():
                yield Star(stars.read_star(human, line.popleft()), _reason(line))
            case "star":
                yield Star(None, _reason(line))
            case "end":
                yield Star(cards.MAX_STARS, _reason(line))
            case "enlist" if following in RECRUITS:
                yield placings.recruit(human, RECRUITS[line.popleft()])
            case "enlist":
                is_named = following and any(bonus.startswith(following) for bonus in BONUSES)
                bonus = words.one_of(line.popleft(), BONUSES) if is_named else None
                yield placings.recruit(human, bonus)
            case None:
                raise Unreadable(
                    "scythe.moves_need_a_map",
                    "This game has no map, so your moves are not entered.",
                    "Type {attack} for a combat, {raid} for a lone worker driven off, or {end}.",
                    attack="attack",
                    raid="raid",
                    end="end",
                )
            case _:  # what an idle action gained is skipped
                while line and (line[0].isdigit() or line[0] in (*BONUSES, *RESOURCES)):
                    line.popleft()


def _reason(line: deque[str]) -> str | None:
    if len(line) > 1 and line[0] == "for" and line[1] in stars.REASONS:
        line.popleft()
    return line.popleft() if line and line[0] in stars.REASONS else None


class TurnWithoutMap(AutomaTurn):
    def obey(self, scheme: cards.Scheme, ruling: str) -> bool:
        if ruling.lower() != "none":
            raise Impossible(
                "scythe.no_move_to_overrule",
                "With no map, the move is the one that you said was possible.",
                "{step} lets you answer again.",
                step="undo_answer",
            )
        return super().obey(scheme, ruling)

    def try_action(self, action: Action) -> bool:
        # A unit on the base is always selected first (S22), and we know which are there.
        units = [unit for unit in moves.UNITS[action] if BASE in self.automa.places(unit)][:1]
        origin = BASE if units else BOARD
        units = units or [unit for unit in moves.UNITS[action] if self.automa.places(unit)]
        table, faction = self.table, self.faction
        if not units:
            table.explain(Reason("unit"))
            return False
        said = self._ask_possible(action, units)
        table.explain(Reason("asked", about={"action": action, "answer": " ".join(sorted(said))}))
        if "no" in said:
            return False
        unit = next((unit for unit in units if unit in said), units[-1])
        table.record(ev.UnitMoved(faction, unit, origin, BOARD))
        if "trap" in said:
            effects.pay_trap(table, faction, BOARD, None)
        if action.startswith("attack"):
            _attack(table, faction, unit, with_combat=action == "attack_combat_unit")
        holds = unit == "character" and self.automa.character == BOARD
        if holds and not effects.sixth_star(self.position):
            self._follow_character(action, said)
        return True

    def _follow_character(self, action: Action, said: set[str]) -> None:
        table, faction = self.table, self.faction
        sought = action == "encounter_factory" and "rearm" not in said
        if "factory" in said:
            effects.take_factory_card(table, faction)
        elif sought or "encounter" in said or not self._counts_encounters():
            effects.take_encounter(table, faction, BOARD)  # told as "if there is one"
        if "rearm" in said:
            table.record(ev.TrapRearmed(faction, BOARD))
        elif sought:
            effects.place_token(table, faction, BOARD)
        if faction == "fenris":
            table.record(ev.InfluencePlaced(faction, BOARD))

    def _counts_encounters(self) -> bool:
        wanted = self.automa.encounters < cards.ENCOUNTERS_FOR_A_STAR
        return wanted and stars.limit(self.position, self.faction, "encounters") > 0

    def _ask_possible(self, action: Action, units: list[Unit]) -> set[str]:
        choices = [*(units if len(units) > 1 else ["yes"]), "no"]
        if "character" in units:
            if not self.automa.factory_card and not cards.water_closed(self.automa):
                choices.append("factory")
            if action != "encounter_factory" and self._counts_encounters():
                choices.append("encounter")
        if action == "encounter_factory" and self.faction == "togawa":
            choices.append("rearm")
        if "togawa" in seats.enemies(self.position, self.faction):
            choices.append("trap")

        def read(text: str) -> set[str]:
            said = {words.one_of(word, choices) for word in words.split(text)}
            if not said or ("no" in said and len(said) > 1):
                raise Unreadable(
                    "scythe.no_answer",
                    "{typed} is no answer.",
                    "Type {options}.",
                    typed=text,
                    options=choices,
                )
            if "no" not in said and len(units) > 1 and len(said & {*units}) != 1:
                raise Ambiguous(
                    "scythe.which_unit_went",
                    "Which unit went?",
                    "Begin with {options}.",
                    options=units,
                )
            return said

        about = {"action": str(action)}
        question = Asked("possible", choices[0], self.faction, tuple(choices), about)
        return self.table.ask(question, read)


def _attackable(position: Position, faction: Faction, *, with_combat: bool) -> list[Faction]:
    players = position.players
    return [
        enemy
        for enemy in seats.enemies(position, faction)
        if not with_combat or not players[enemy].level or BOARD in players[enemy].combat_units
    ]


def _attack(table: Table, faction: Faction, unit: Unit | None = None, *, with_combat: bool) -> None:
    """Anyone's attack. Only an Automa's has a `unit`."""
    position = table.state.position
    if not (targets := _attackable(position, faction, with_combat=with_combat)):
        raise Impossible(*_NOTHING_TO_ATTACK, step="fix")
    victim = table.ask_choice("target", targets, faction)
    if not with_combat:
        effects.send_home(table, faction, victim, BOARD, ())
        return
    units = {faction: unit} if unit else {}
    if position.players[victim].level:
        there = dict.fromkeys(position.players[victim].units_on(BOARD))
        if not (fighters := [found for found in there if found != "worker"]):
            raise Impossible(*_NOTHING_TO_ATTACK, step="fix")
        units[victim] = table.ask_choice("defender", fighters, victim)
    Combat(table, faction, victim, BOARD, units).fight()


class StandInWithoutMap(StandIn):
    def answer(self, question: Asked) -> str:
        if question.id != "possible":
            return super().answer(question)
        attacks = question.about["action"] == "attack_combat_unit"
        possible = not attacks or _attackable(self.position, question.seat or "", with_combat=True)
        return question.example if possible and self.seeded.one_in(2) else "no"

    def line(self, faction: Faction) -> str:
        if _attackable(self.position, faction, with_combat=True) and self.seeded.one_in(5):
            return "attack"
        return self.seeded.pick(("raid", "star", *["pass"] * 8))
