"""A combat, whoever attacks whom (S40 to S46, S60)."""

from collections.abc import Mapping
from functools import partial

from gameai.events import Asked
from gameai.events import scythe as ev
from gameai.events.refusal import Impossible
from gameai.events.scythe import BASE, MAT, Faction, Place, Unit
from gameai.games.scythe.rules import VERSION, cards, effects, readings, retreat
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.commitment import MAX_CARDS, read_combat_cards, read_commitment
from gameai.games.scythe.rules.effects import Table


def card_limit(position: ev.Position, faction: Faction, hex: Place, version: int = VERSION) -> int:
    """One for each combat unit, and one that People's Army or Suiton may add (S42, S46)."""
    human, terrain = position.players[faction], board_of(position).terrain.get(hex)
    if terrain is None or cards.abilities_unknown(position, faction, version):
        return MAX_CARDS
    army = faction == "rusviet" and hex in human.workers
    suiton = faction == "togawa" and terrain == "lake"
    return human.combat_units.count(hex) + (army or suiton)


class Combat:
    def __init__(
        self,
        table: Table,
        attacker: Faction,
        defender: Faction,
        hex: Place,
        fighters: Mapping[Faction, Unit] = {},
    ) -> None:
        """With no map, `fighters` says which unit of each Automa's is there."""
        self.table, self.position = table, table.state.position
        self.attacker, self.defender, self.hex = attacker, defender, hex
        self.fighters = fighters

    def fight(self) -> None:
        table, players = self.table, self.position.players
        sides = (self.attacker, self.defender)
        table.record(ev.CombatBegan(*sides, self.hex))
        if not any(players[side].level for side in sides):
            winner = table.ask_choice("winner", sides, hex=self.hex)
            table.record(ev.CombatWon(winner, self.other(winner), self.hex, None))
            self._settle(winner)
            return
        totals = {side: self._commit(side) for side in sides if not players[side].level}
        totals |= {side: self._reveal(side) for side in sides if players[side].level}
        winner = max(sides, key=totals.__getitem__)  # the attacker comes first, so wins a tie
        loser = self.other(winner)
        table.record(ev.CombatWon(winner, loser, self.hex, (totals[winner], totals[loser])))
        self._settle(winner)
        if totals[loser] >= 1:
            effects.change(table, loser, "combat_cards", 1, "defeat")

    def other(self, faction: Faction) -> Faction:
        return self.defender if faction == self.attacker else self.attacker

    def units_of(self, faction: Faction) -> list[Unit]:
        there = self.position.players[faction].units_on(self.hex)
        if self.position.mapped:
            return there
        return [self.fighters[faction]] if self.fighters.get(faction) in there else []

    def may_have_new_mech(self, human: Faction, since: int) -> bool:
        return not self.position.mapped or len(self.position.players[human].mechs) > since

    def on_tunnel_or_mine(self, human: Faction) -> bool | None:
        """None if only the player knows."""
        built = self.position.players[human].structures
        if self.hex in board_of(self.position).tunnels or built.get(self.hex) == "mine":
            return True
        may_be_mine = built.get(self.hex) == "structure" and "mine" not in built.values()
        return None if may_be_mine or not self.position.mapped else False

    def _commit(self, human: Faction) -> int:
        table, automa = self.table, self.other(human)
        self._use_ability(human)
        has_power = self.position.players[automa].power > 0
        artillery = human == "nordic" and self.may_have_new_mech(human, 0) and has_power
        abilities = cards.abilities_unknown(self.position, human, table.version)
        about = {"against": automa, "hex": self.hex}
        about |= {"artillery": "yes"} if artillery else {}
        about |= {"abilities": "yes"} if abilities else {}
        read = partial(
            read_commitment,
            limit=card_limit(self.position, human, self.hex, table.version),
            artillery=artillery,
            abilities=abilities,
            death_ray=human == "fenris" and self.may_have_new_mech(human, 0),
        )
        committed = table.ask(Asked("commit", "4+3", human, about=about), read)
        if committed.artillery:
            effects.change(table, human, "power", -1, "artillery")
            effects.change(table, automa, "power", -2, "artillery")
        for stock, by in committed.changes:
            effects.change(table, automa, stock, by, "ability")
        table.record(ev.TotalRevealed(human, committed.total, committed.power, committed.cards))
        return committed.total

    def _use_ability(self, human: Faction) -> None:
        """Ask about an ability only where it would change the Automa's numbers (S46)."""
        table, target = self.table, self.other(human)
        automa = self.position.players[target]
        match cards.ABILITIES.get(human):
            case "sword" if human == self.attacker and automa.power and self._unlocked(human):
                effects.change(table, target, "power", -2, "sword")
            case "scout" if automa.combat_cards and self._unlocked(human):
                effects.change(table, target, "combat_cards", -1, "scout")
            case "disarm" if automa.power:
                there = self.on_tunnel_or_mine(human)
                if there is False or not self._unlocked(human):
                    return
                if there or table.ask_yes("mine", human, hex=self.hex):
                    effects.change(table, target, "power", -2, "disarm")

    def _unlocked(self, faction: Faction) -> bool:
        human, ability = self.position.players[faction], cards.ABILITIES[faction]
        all_out = len(human.mechs) == cards.PIECES["mech"]
        # A Mech Mod may have taken the ability's place.
        if human.unlocked or (all_out and not cards.abilities_unknown(self.position, faction)):
            return True
        # Only a new mech unlocks an ability, so a "no" holds until there is one.
        if self.may_have_new_mech(faction, human.locked_with):
            unlocked = self.table.ask_yes("ability", faction, ability=ability)
            self.table.record(ev.AbilityLearnt(faction, ability, unlocked))
        return human.unlocked

    def _reveal(self, faction: Faction) -> int:
        table, automa = self.table, self.position.players[faction]
        card = effects.draw(table, faction, "combat")
        power, count = card.spends(automa.power), min(card.combat_cards, automa.combat_cards)
        example = " ".join("324"[:count])

        def read(text: str) -> tuple[int, ...]:
            values = read_combat_cards(text)
            if len(values) != count:
                raise Impossible(
                    "scythe.plays_other_cards",
                    (
                        "The Automa plays {count} combat card.",
                        "The Automa plays {count} combat cards.",
                    ),
                    "Type the value of each, as in {example}.",
                    count=count,
                    example=example,
                )
            return values

        question = Asked("combat_cards", example, faction, about={"count": str(count)})
        values = table.ask(question, read) if count else ()
        table.record(ev.TotalRevealed(faction, power + sum(values), power, values))
        effects.change(table, faction, "power", -power, "combat")
        effects.change(table, faction, "combat_cards", -count, "combat")
        return power + sum(values)

    def _settle(self, winner: Faction) -> None:
        table, players, loser = self.table, self.position.players, self.other(winner)
        beaten = self.units_of(loser)
        if players[loser].level:
            self._retreat_automa(loser, beaten)
        else:
            self._retreat_human(loser, beaten)
        if players[winner].level:
            table.record(ev.ResourcesRemoved(winner, self.hex))
        elif winner == self.attacker:
            if workers := beaten.count("worker"):
                effects.change(table, winner, "popularity", -workers, "combat")
            effects.spoils(table, winner, loser, self.hex)
        effects.star(table, winner, "combat")
        effects.after_clash(table, winner, loser, len(beaten) if self.position.mapped else None)

    def _retreat_automa(self, faction: Faction, units: list[Unit]) -> None:
        """S43."""
        spared = readings.has_extras(self.position, self.position.players[faction])
        for unit in units:
            to = BASE if unit == "worker" or spared else MAT
            self.table.record(ev.UnitsRetreated(faction, (unit,), self.hex, to))

    def _retreat_human(self, faction: Faction, units: list[Unit]) -> None:
        table, plan = self.table, {BASE: units}
        lakes = retreat.lakes_in_reach(self.position, faction, self.hex, table.version)
        if units and lakes:
            # Under the first rules, workers went home whatever the answer.
            riding = table.version >= 2
            read = partial(retreat.read_retreat, units=units, lakes=lakes, riding=riding)
            plan = table.ask(Asked("retreat", BASE, faction, (BASE, *lakes)), read)
        for to, going in plan.items():
            table.record(ev.UnitsRetreated(faction, tuple(going), self.hex, to))
        for to in plan:
            effects.arrive(table, faction, to)
